//go:build linux

package harness

import (
	"os"
	"path/filepath"
	"testing"

	"pocketarcade/internal/must"
	"pocketarcade/internal/run"
	"pocketarcade/internal/store/sqlite"
)

// InDatabase runs a function of one of the page's object stores.
func InDatabase[T any](b *Browser, table, function string) T {
	return Evaluate[T](b, `new Promise((done, fail) => {
		const bytesAsBase64 = (_, value) => (value instanceof Uint8Array ? btoa(String.fromCharCode(...value)) : value);
		const opening = indexedDB.open("pocket-arcade");
		opening.onerror = fail;
		opening.onsuccess = () => {
			const db = opening.result;
			const tx = db.transaction(%[1]q, "readwrite");
			const request = (%[2]s)(tx.objectStore(%[1]q));
			tx.oncomplete = () => {
				db.close();
				done(JSON.parse(JSON.stringify(request.result, bytesAsBase64)));
			};
		};
	})`, table, function)
}

// Kept is what a device has stored.
type Kept struct {
	Unfinished map[string]run.Run
	Finished   int
}

// Add takes the file of an unfinished run.
func (k *Kept) Add(t testing.TB, file []byte) {
	r := must.Get(run.Decode(file))(t)
	if k.Unfinished == nil {
		k.Unfinished = map[string]run.Run{}
	}
	k.Unfinished[r.Game] = r
}

// ReadFolder returns what a desktop's data folder holds.
func ReadFolder(t testing.TB, folder string) (k Kept) {
	saved := must.Get(sqlite.Open(folder))(t)
	defer saved.Close()
	all := must.Get(saved.Dump())(t)
	for _, save := range all.Saves {
		k.Add(t, save.File)
	}
	k.Finished = len(all.Results)
	return k
}

// SavedRun returns the file of the one unfinished run.
func (b *Browser) SavedRun() []byte {
	return b.BytesOf(`(async () => {
		const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
		const database = await result(indexedDB.open((await indexedDB.databases())[0].name));
		const [save] = await result(database.transaction("saves").objectStore("saves").getAll());
		database.close();
		return btoa(String.fromCharCode(...save.file));
	})()`)
}

// NotAnExport returns the path of a file that an import refuses.
func NotAnExport(t *testing.T) string {
	path := filepath.Join(t.TempDir(), "letter.arcade")
	must.Do(t, os.WriteFile(path, []byte("Dear Ann"), 0o600))
	return path
}
