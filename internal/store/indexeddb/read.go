//go:build js

package indexeddb

import (
	"cmp"
	"syscall/js"

	"pocketarcade/internal/identity"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/order"
	"pocketarcade/internal/run"
	"pocketarcade/internal/store"
)

// Load implements [store.Store].
func (s *Store) Load() (c store.Contents, err error) {
	err = s.transact("readonly", []any{profiles, prefs, saves, bests, device}, func(tx transaction) { c = tx.load() })
	return c, err
}

func (tx transaction) load() (c store.Contents) {
	c.Profiles = collect(tx.table(profiles), toProfile)
	order.Sort(c.Profiles, func(a, b store.Profile) int { return cmp.Compare(a.CreatedAt, b.CreatedAt) })
	c.Prefs = collect(tx.table(prefs), func(v js.Value) store.Pref {
		return store.Pref{Profile: toID(v.Get("profile")), Key: v.Get("key").String(), Value: v.Get("value").String()}
	})
	c.Saves = collect(tx.table(saves), toSave)
	c.Bests = collect(tx.table(bests), func(v js.Value) store.Best {
		return store.Best{
			Profile: toID(v.Get("profile")),
			Board:   run.Board(v.Get("board").String()),
			Score:   v.Get("score").Int(),
		}
	})
	high := tx.get(device, highScoreKey)
	if high.Truthy() {
		c.HighScore = high.Get("score").Int()
	}
	return c
}

// Dump implements [store.Store].
func (s *Store) Dump() (a store.Archive, err error) {
	err = s.transact("readonly", everyTable, func(tx transaction) {
		a.Contents = tx.load()
		a.Results = collect(tx.table(results), toResult)
		files := collect(tx.table(runFiles), toAsset) // in the same order, of their ids
		for i := range a.Results {
			if i >= len(files) || files[i].Name != a.Results[i].ID {
				panic(failedRequest{store.DamagedBy(msg.Error("store.no-run", "a result has no run"))})
			}
			a.Results[i].File = files[i].Data
		}
		order.Sort(a.Results, func(a, b store.Result) int { return cmp.Compare(a.FinishedAt, b.FinishedAt) })
		a.Assets = collect(tx.table(assets), toAsset)
	})
	return a, err
}

func toAsset(v js.Value) store.Asset {
	return store.Asset{Name: v.Get("id").String(), Data: toBytes(v.Get("file"))}
}

// Top implements [store.Store].
func (s *Store) Top(board run.Board, limit int) (top []store.Result, err error) {
	err = s.transact("readonly", []any{results}, func(tx transaction) {
		top = collect(tx.table(results).Call("index", "byRank"), toResult, startingWith(string(board)), limit)
	})
	return top, err
}

// History implements [store.Store].
func (s *Store) History(profile identity.ID, game string, limit int) (latest []store.Result, err error) {
	err = s.transact("readonly", []any{results}, func(tx transaction) {
		index := tx.table(results).Call("index", "byProfile")
		request := index.Call("openCursor", startingWith(profile.String(), game), "prev")
		cursor := result(request)
		for cursor.Truthy() && len(latest) < limit {
			latest = append(latest, toResult(cursor.Get("value")))
			cursor.Call("continue")
			cursor = result(request)
		}
	})
	return latest, err
}

// Results implements [store.Store].
func (s *Store) Results(profile identity.ID) (all []store.Result, err error) {
	err = s.transact("readonly", []any{results}, func(tx transaction) {
		all = collect(tx.table(results).Call("index", "byProfile"), toResult, startingWith(profile.String()))
	})
	order.Sort(all, func(a, b store.Result) int {
		return cmp.Or(cmp.Compare(a.FinishedAt, b.FinishedAt), cmp.Compare(a.ID, b.ID))
	})
	return all, err
}

// Count implements [store.Store].
func (s *Store) Count() (counts store.Counts, err error) {
	err = s.transact("readonly", []any{results, assets}, func(tx transaction) {
		counts.Results = result(tx.table(results).Call("count")).Int()
		counts.Assets = result(tx.table(assets).Call("count")).Int()
	})
	return counts, err
}

// File implements [store.Store].
func (s *Store) File(resultID string) ([]byte, error) { return s.file(runFiles, resultID) }

// Asset implements [store.Store].
func (s *Store) Asset(name string) ([]byte, error) { return s.file(assets, name) }

func (s *Store) file(table, id string) (file []byte, err error) {
	err = s.transact("readonly", []any{table}, func(tx transaction) {
		found := tx.get(table, id)
		if found.Truthy() {
			file = toBytes(found.Get("file"))
		}
	})
	return file, err
}

func toProfile(v js.Value) store.Profile {
	p := store.Profile{
		ID:        toID(v.Get("id")),
		Name:      v.Get("name").String(),
		CreatedAt: int64(v.Get("createdAt").Float()),
	}
	copy(p.Secret[:], toBytes(v.Get("secret")))
	return p
}

func toSave(v js.Value) store.Save {
	return store.Save{
		Profile:  toID(v.Get("profile")),
		Game:     v.Get("game").String(),
		RunID:    v.Get("runId").String(),
		Score:    v.Get("score").Int(),
		Caption:  v.Get("caption").String(),
		SavedAt:  int64(v.Get("savedAt").Float()),
		File:     toBytes(v.Get("file")),
		Snapshot: toBytes(v.Get("snapshot")),
	}
}

func toResult(v js.Value) store.Result {
	return store.Result{
		ID:         v.Get("id").String(),
		RunID:      v.Get("runId").String(),
		Profile:    toID(v.Get("profile")),
		Game:       v.Get("game").String(),
		Board:      run.Board(v.Get("board").String()),
		Options:    v.Get("options").String(),
		Course:     v.Get("course").String(),
		Score:      -v.Get("minusScore").Int(),
		Ticks:      v.Get("ticks").Int(),
		Won:        v.Get("won").Bool(),
		Summary:    v.Get("summary").String(),
		FinishedAt: int64(v.Get("finishedAt").Float()),
	}
}

func toID(v js.Value) identity.ID {
	id, err := identity.ParseID(v.String())
	if err != nil {
		panic(failedRequest{store.DamagedBy(err)})
	}
	return id
}
