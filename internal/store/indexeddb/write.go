//go:build js

package indexeddb

import (
	"syscall/js"

	"pocketarcade/internal/identity"
	"pocketarcade/internal/store"
)

const highScoreKey = "highScore"

func (s *Store) put(name string, value record) error {
	return s.transact("readwrite", []any{name}, func(tx transaction) { tx.put(name, value) })
}

// PutProfile implements [store.Store].
func (s *Store) PutProfile(p store.Profile) error { return s.put(profiles, fromProfile(p)) }

func fromProfile(p store.Profile) record {
	return record{"id": p.ID.String(), "secret": fromBytes(p.Secret[:]), "name": p.Name, "createdAt": p.CreatedAt}
}

// DeleteProfile implements [store.Store].
func (s *Store) DeleteProfile(id identity.ID) error {
	return s.transact("readwrite", []any{profiles, prefs, saves, results, runFiles, bests}, func(tx transaction) {
		owned := startingWith(id.String())
		tx.table(profiles).Call("delete", id.String())
		for _, name := range []string{prefs, saves, bests} {
			tx.table(name).Call("delete", owned)
		}
		idOf := func(v js.Value) js.Value { return v.Get("id") }
		for _, resultID := range collect(tx.table(results).Call("index", "byProfile"), idOf, owned) {
			tx.table(results).Call("delete", resultID)
			tx.table(runFiles).Call("delete", resultID)
		}
	})
}

// PutPref implements [store.Store].
func (s *Store) PutPref(p store.Pref) error { return s.put(prefs, fromPref(p)) }

func fromPref(p store.Pref) record {
	return record{"profile": p.Profile.String(), "key": p.Key, "value": p.Value}
}

// SwapPref implements [store.Store].
func (s *Store) SwapPref(p store.Pref, old string) error {
	return s.transact("readwrite", []any{prefs}, func(tx transaction) {
		stored := ""
		found := tx.get(prefs, []any{p.Profile.String(), p.Key})
		if found.Truthy() {
			stored = found.Get("value").String()
		}
		if stored != old && stored != p.Value {
			tx.refuse()
		}
		tx.put(prefs, fromPref(p))
	})
}

// PutAsset implements [store.Store].
func (s *Store) PutAsset(name string, data []byte) error { return s.put(assets, fromFile(name, data)) }

// DropAsset implements [store.Store].
func (s *Store) DropAsset(name string) error {
	return s.transact("readwrite", []any{assets}, func(tx transaction) { tx.table(assets).Call("delete", name) })
}

func fromFile(id string, data []byte) record { return record{"id": id, "file": fromBytes(data)} }

// raise stores a record with a score, unless the one under its key has a score as high.
func (tx transaction) raise(name string, key any, value record, score int) {
	old := tx.get(name, key)
	if !old.Truthy() || old.Get("score").Int() < score {
		value["score"] = score
		tx.put(name, value)
	}
}

func (tx transaction) raiseHighScore(score int) {
	tx.raise(device, highScoreKey, record{"key": highScoreKey}, score)
}

// Merge implements [store.Store].
func (s *Store) Merge(a store.Archive) error {
	return s.transact("readwrite", everyTable, func(tx transaction) {
		for _, result := range a.Results {
			tx.putResult(result)
		}
		for _, profile := range a.Profiles {
			tx.put(profiles, fromProfile(profile))
		}
		for _, pref := range a.Prefs {
			tx.put(prefs, fromPref(pref))
		}
		for _, save := range a.Saves {
			if tx.mayWrite(keyOfSave(save), save.File) {
				tx.put(saves, fromSave(save))
			}
		}
		for _, asset := range a.Assets {
			tx.put(assets, fromFile(asset.Name, asset.Data))
		}
		tx.raiseHighScore(a.HighScore)
	})
}
