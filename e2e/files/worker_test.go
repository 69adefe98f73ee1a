//go:build linux

package files_test

import (
	"net/http"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/xuri/excelize/v2"

	"pocketarcade/e2e/harness"
	"pocketarcade/internal/must"
)

// chooseWords gives Own words one of the sample lists.
func chooseWords(b *harness.Browser, name string) {
	openFile(b, must.Get(filepath.Abs("../../internal/games/hangman/words/testdata/"+name))(b.T))
}

func openFile(b *harness.Browser, path string) {
	b.Await("Open file")
	b.Do(chromedp.SetUploadFiles(chromedp.CSS(`input[aria-label="Open file"]`), []string{path}))
}

// workbook saves two words with their translations, and returns the file's path.
func workbook(t *testing.T) string {
	book := excelize.NewFile()
	must.Do(t, book.SetSheetCol("Sheet1", "A1", &[]string{"English", "cat", "dog"}))
	must.Do(t, book.SetSheetCol("Sheet1", "B1", &[]string{"Russian", "кошка", "собака"}))
	path := filepath.Join(t.TempDir(), "pets.xlsx")
	must.Do(t, book.SaveAs(path))
	return path
}

// awaitLoaded waits for the preview of a list.
func awaitLoaded(b *harness.Browser, words string) {
	harness.AwaitMatch(b, words+`.*`)
	b.Await("Save")
}

func TestWordListsAreReadByTheWorkerOverPlainHTTP(t *testing.T) {
	t.Parallel()
	b := harness.OpenArcade(t, harness.SmallPhone)
	b.Tap("Evil Hangman", "Menu", "Own words")
	chooseWords(b, "cut-short.plist")
	harness.AwaitMatch(b, `cut-short.plist: an incomplete property list.*`)
	b.Tap("OK")
	chooseWords(b, "notepad-utf16.txt")
	awaitLoaded(b, "6 words")
	b.Tap("Back")
	openFile(b, workbook(t))
	b.Await("cat")
	b.Tap("Column")
	b.Await("кошка")
	b.Tap("Back")
	chooseWords(b, "binary-records.plist")
	awaitLoaded(b, "3 words")
	b.Tap("Save", "Play evil")
	harness.GuessByTouch(b, "z")
	b.Await("5 misses left")
}

func TestTheWorkerIsFetchedWhenNeededAndThenKeptForOfflinePlay(t *testing.T) {
	t.Parallel()
	h := harness.NewHost(t, harness.Site(t, "1"))
	var fetches atomic.Int32
	var missing atomic.Bool
	h.Serve.Store(new(func(w http.ResponseWriter, name string, data []byte) {
		if strings.HasSuffix(name, "/jobs.wasm") {
			fetches.Add(1)
			if missing.Load() {
				w.WriteHeader(http.StatusServiceUnavailable)
				return
			}
		}
		_, _ = w.Write(data)
	}))
	b := h.Open(t)
	b.Offline.Store(true)
	b.Visit("")
	b.AwaitTrue(`navigator.serviceWorker.controller !== null`)
	b.Tap("Evil Hangman", "Menu", "Own words")
	if fetches.Load() > 0 {
		t.Error("the worker was fetched before it was needed")
	}

	missing.Store(true)
	chooseWords(b, "notepad-utf16.txt")
	harness.AwaitMatch(b, `.*could not be downloaded.*`)
	b.Screenshot("worker-missing")
	b.Tap("OK")
	missing.Store(false)
	chooseWords(b, "notepad-utf16.txt")
	awaitLoaded(b, "6 words")
	b.Tap("Back")

	// The next release keeps its worker too, without waiting to be asked.
	h.Site.Store(new(harness.Site(t, "2")))
	harness.Evaluate[bool](b, `new Promise((done) => {
		navigator.serviceWorker.oncontrollerchange = () => done(true);
		navigator.serviceWorker.getRegistration().then((registration) => registration.update());
	})`)
	h.Close()
	chooseWords(b, "binary-records.plist")
	awaitLoaded(b, "3 words")

	b.Do(chromedp.Navigate("about:blank"))
	b.Visit("")
	b.AwaitTrue(`window.release === 2`)
	b.Tap("Evil Hangman", "Menu", "Own words")
	chooseWords(b, "notepad-utf16.txt")
	awaitLoaded(b, "6 words")
}
