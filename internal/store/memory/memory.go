// Package memory keeps a device's data only for as long as the program runs. It
// stands in where nothing can be saved, and is where an export is put together.
package memory

import (
	"bytes"
	"cmp"
	"slices"
	"strings"
	"sync"

	"pocketarcade/internal/identity"
	"pocketarcade/internal/order"
	"pocketarcade/internal/run"
	"pocketarcade/internal/store"
)

// Store is a [store.Store].
type Store struct {
	mu        sync.Mutex
	profiles  map[identity.ID]store.Profile
	prefs     map[prefKey]string
	saves     map[string]store.Save   // by run id
	results   map[string]store.Result // by id
	finished  map[string]bool         // by run id
	assets    map[string][]byte
	highScore int
}

type prefKey struct {
	profile identity.ID
	key     string
}

// New returns an empty store.
func New() *Store {
	return &Store{
		profiles: map[identity.ID]store.Profile{},
		prefs:    map[prefKey]string{},
		saves:    map[string]store.Save{},
		results:  map[string]store.Result{},
		finished: map[string]bool{},
		assets:   map[string][]byte{},
	}
}

// Close does nothing.
func (*Store) Close() error { return nil }

// Load implements [store.Store].
func (s *Store) Load() (store.Contents, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.contents(), nil
}

func (s *Store) contents() store.Contents {
	c := store.Contents{Bests: s.bests(), HighScore: s.highScore}
	c.Profiles = sortedValues(s.profiles, func(a, b store.Profile) int {
		return cmp.Or(cmp.Compare(a.CreatedAt, b.CreatedAt), compareIDs(a.ID, b.ID))
	})
	for key, value := range s.prefs {
		c.Prefs = append(c.Prefs, store.Pref{Profile: key.profile, Key: key.key, Value: value})
	}
	order.Sort(c.Prefs, func(a, b store.Pref) int {
		return cmp.Or(compareIDs(a.Profile, b.Profile), strings.Compare(a.Key, b.Key))
	})
	c.Saves = sortedValues(s.saves, func(a, b store.Save) int {
		return cmp.Or(compareIDs(a.Profile, b.Profile), cmp.Compare(a.Game, b.Game), cmp.Compare(a.RunID, b.RunID))
	})
	return c
}

func (s *Store) bests() []store.Best {
	var bests []store.Best
	for _, r := range s.results {
		if r.Board != "" {
			bests = append(bests, store.Best{Profile: r.Profile, Board: r.Board, Score: r.Score})
		}
	}
	order.Sort(bests, func(a, b store.Best) int {
		return cmp.Or(compareIDs(a.Profile, b.Profile), cmp.Compare(a.Board, b.Board), cmp.Compare(b.Score, a.Score))
	})
	return slices.CompactFunc(bests, func(a, b store.Best) bool { return a.Profile == b.Profile && a.Board == b.Board })
}

func sortedValues[K comparable, V any](table map[K]V, compare func(a, b V) int) []V {
	var values []V
	for _, value := range table {
		values = append(values, value)
	}
	order.Sort(values, compare)
	return values
}

func compareIDs(a, b identity.ID) int { return bytes.Compare(a[:], b[:]) }

func oldestFirst(a, b store.Result) int {
	return cmp.Or(cmp.Compare(a.FinishedAt, b.FinishedAt), strings.Compare(a.ID, b.ID))
}

// find returns the results that match, without their files, oldest first.
func (s *Store) find(matches func(store.Result) bool) []store.Result {
	s.mu.Lock()
	defer s.mu.Unlock()
	var found []store.Result
	for _, result := range s.results {
		if matches(result) {
			result.File = nil
			found = append(found, result)
		}
	}
	order.Sort(found, oldestFirst)
	return found
}

// Top implements [store.Store].
func (s *Store) Top(board run.Board, limit int) ([]store.Result, error) {
	top := s.find(func(r store.Result) bool { return r.Board == board })
	order.Sort(top, func(a, b store.Result) int {
		return cmp.Or(cmp.Compare(b.Score, a.Score), oldestFirst(a, b))
	})
	return top[:min(len(top), limit)], nil
}

// History implements [store.Store].
func (s *Store) History(profile identity.ID, game string, limit int) ([]store.Result, error) {
	history := s.find(func(r store.Result) bool { return r.Profile == profile && r.Game == game })
	slices.Reverse(history)
	return history[:min(len(history), limit)], nil
}

// Results implements [store.Store].
func (s *Store) Results(profile identity.ID) ([]store.Result, error) {
	return s.find(func(r store.Result) bool { return r.Profile == profile }), nil
}

// File implements [store.Store].
func (s *Store) File(resultID string) ([]byte, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.results[resultID].File, nil
}

// Asset implements [store.Store].
func (s *Store) Asset(name string) ([]byte, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.assets[name], nil
}

// Count implements [store.Store].
func (s *Store) Count() (store.Counts, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return store.Counts{Results: len(s.results), Assets: len(s.assets)}, nil
}

// Dump implements [store.Store].
func (s *Store) Dump() (store.Archive, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	all := store.Archive{Contents: s.contents(), Results: sortedValues(s.results, oldestFirst)}
	for name, data := range s.assets {
		all.Assets = append(all.Assets, store.Asset{Name: name, Data: data})
	}
	order.Sort(all.Assets, func(a, b store.Asset) int { return strings.Compare(a.Name, b.Name) })
	return all, nil
}
