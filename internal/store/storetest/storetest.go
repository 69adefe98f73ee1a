// Package storetest is the contract that every store passes.
package storetest

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"pocketarcade/internal/identity"
	"pocketarcade/internal/run"
	"pocketarcade/internal/store"
)

// Place makes somewhere empty to keep data, and returns the way to open it.
type Place func(t *testing.T) (open func() (store.Store, error))

var tests = map[string]func(subject){
	"a new store is empty":                         startsEmpty,
	"everything comes back as it went in":          keepsEverything,
	"each run has a save of its own":               keepsSavesByRun,
	"a save must continue the stored one":          refusesOvertakenSaves,
	"a run is finished only once":                  finishesOnce,
	"a run that has gone further is not given up":  dropsSaves,
	"a merge passes over a save that is behind":    mergesOnlyLaterSaves,
	"a pref is swapped only from its stored value": swapsPrefs,
	"finishing removes only its own save":          finishingRemovesItsSave,
	"bests and the high score only rise":           bestsOnlyRise,
	"a board is by score and then by time":         ordersBoards,
	"a history is one profile's, latest first":     listsHistory,
	"deleting a profile leaves the others":         deletesProfiles,
	"an asset is found by its name":                keepsAssets,
	"a profile's results are listed and counted":   listsResults,
	"a dump merged into another store is the same": dumpsAndMerges,
	"a repeated write changes nothing":             repeatsAreHarmless,
	"two connections lose no finished runs":        twoWriters,
}

// Run tests a kind of store. Every read goes through a second connection, so it
// sees only what was committed.
func Run(t *testing.T, place Place) {
	for name, test := range tests {
		t.Run(name, func(t *testing.T) {
			open := place(t)
			connect := func() store.Store {
				s, err := open()
				if err != nil {
					t.Fatal(err)
				}
				t.Cleanup(func() { _ = s.Close() })
				return s
			}
			test(subject{t, connect(), connect()})
		})
	}
}

type subject struct {
	*testing.T
	writer, reader store.Store
}

func (s subject) must(errs ...error) {
	s.Helper()
	for _, err := range errs {
		if err != nil {
			s.Fatal(err)
		}
	}
}

func (s subject) expect(got, want any) {
	s.Helper()
	if !reflect.DeepEqual(got, want) {
		s.Fatalf("\n got %+v\nwant %+v", got, want)
	}
}

func (s subject) load() store.Contents {
	contents, err := s.reader.Load()
	s.must(err)
	return contents
}

func (s subject) top(limit int) (ids []string) {
	results, err := s.reader.Top(board, limit)
	s.must(err)
	for _, result := range results {
		ids = append(ids, result.ID)
	}
	return ids
}

const board run.Board = "snake/1/speed=100"

const (
	awkward = `Zoë, "李" '); --🐍`
	someday = 1_900_000_000_000
)

var ann, bob = identity.ID{1}, identity.ID{2}

func result(id string, profile identity.ID, score int, at int64) store.Result {
	return store.Result{
		ID:         id,
		RunID:      "run " + id,
		Profile:    profile,
		Game:       "snake",
		Board:      board,
		Course:     "course " + id,
		Score:      score,
		FinishedAt: someday + at,
		File:       []byte(id),
	}
}

func save(profile identity.ID, game, runID string) store.Save {
	return store.Save{
		Profile: profile,
		Game:    game,
		RunID:   runID,
		Score:   5,
		Caption: awkward,
		SavedAt: someday,
		File:    []byte{0, 255, 10},
	}
}

func startsEmpty(s subject) {
	s.expect(s.load(), store.Contents{})
	s.expect(len(s.top(10)), 0)
}

func keepsEverything(s subject) {
	want := store.Contents{
		Profiles: []store.Profile{
			{ID: bob, Secret: identity.Secret{0, 9, 255}, Name: awkward, CreatedAt: someday},
			{ID: ann, Name: awkward, CreatedAt: someday + 1},
		},
		Prefs: []store.Pref{{Key: "k", Value: "the device's"}, {Profile: ann, Key: "k", Value: awkward}},
		Saves: []store.Save{save(ann, "snake", "r")},
		Bests: []store.Best{{Profile: bob, Board: board, Score: 2_000_000_000}},
	}
	want.Saves[0].Snapshot = []byte{255, 0}
	finished := result("a", bob, 2_000_000_000, 0)
	finished.Ticks = 77
	finished.Won = true
	finished.Summary = awkward
	finished.Options = "n=1"
	s.must(
		s.writer.PutProfile(store.Profile{ID: ann, Name: "renamed later"}),
		s.writer.PutProfile(want.Profiles[1]), s.writer.PutProfile(want.Profiles[0]),
		s.writer.PutPref(store.Pref{Profile: ann, Key: "k", Value: "changed later"}),
		s.writer.PutPref(want.Prefs[0]), s.writer.PutPref(want.Prefs[1]),
		s.writer.PutSave(want.Saves[0]), s.writer.Finish(finished),
	)
	s.expect(s.load(), want)
	top, err := s.reader.Top(board, 1)
	s.must(err)
	finished.File = nil
	s.expect(top, []store.Result{finished})
}

func finishingRemovesItsSave(s subject) {
	other := save(bob, "snake", "started in another window")
	s.must(s.writer.PutSave(save(ann, "snake", "run a")), s.writer.PutSave(other))
	s.must(s.writer.Finish(result("a", ann, 1, 0)), s.writer.Finish(result("b", bob, 1, 0)))
	s.expect(s.load().Saves, []store.Save{other})
}

func bestsOnlyRise(s subject) {
	for i, score := range []int{30, 50, 40} {
		r := result(fmt.Sprint(i), ann, score, 0)
		r.RaisesHighScore = true
		s.must(s.writer.Finish(r))
	}
	unranked := result("unranked", ann, 900, 0)
	unranked.Board = ""
	s.must(s.writer.Finish(unranked), s.writer.Finish(result("bob's", bob, 70, 0)))
	contents := s.load()
	s.expect(contents.Bests, []store.Best{
		{Profile: ann, Board: board, Score: 50},
		{Profile: bob, Board: board, Score: 70},
	})
	s.expect(contents.HighScore, 50)
}

func ordersBoards(s subject) {
	elsewhere := result("elsewhere", ann, 500, 0)
	elsewhere.Board = "snake/1/speed=1000"
	for _, r := range []store.Result{
		result("later", ann, 100, 9),
		result("zero", bob, 0, 1),
		result("best", ann, 1000, 5),
		result("sooner", bob, 100, 2),
		elsewhere,
	} {
		s.must(s.writer.Finish(r))
	}
	s.expect(s.top(10), []string{"best", "sooner", "later", "zero"})
	s.expect(s.top(2), []string{"best", "sooner"})
}

func listsHistory(s subject) {
	otherGame := result("other game", ann, 1, 9)
	otherGame.Game = "snakes"
	finished := []store.Result{
		result("2nd", ann, 1, 2),
		result("3rd", ann, 0, 3),
		result("1st", ann, 9, 1),
		result("bob's", bob, 1, 8),
		otherGame,
	}
	for _, r := range finished {
		s.must(s.writer.Finish(r))
	}
	latest, err := s.reader.History(ann, "snake", 2)
	s.must(err)
	s.expect([]string{latest[0].ID, latest[len(latest)-1].ID}, []string{"3rd", "2nd"})
	file, err := s.reader.File("3rd")
	s.must(err)
	s.expect(string(file), "3rd")
}

func deletesProfiles(s subject) {
	fill := func(id identity.ID) {
		s.must(
			s.writer.PutProfile(store.Profile{ID: id}), s.writer.PutPref(store.Pref{Profile: id, Key: "k"}),
			s.writer.PutSave(save(id, "snake", "r"+id.String())), s.writer.Finish(result(id.String(), id, 5, 0)),
		)
	}
	fill(bob)
	before := s.load()
	fill(ann)
	s.must(s.writer.DeleteProfile(ann))
	s.expect(s.load(), before)
	s.expect(s.top(10), []string{bob.String()})
	file, err := s.reader.File(ann.String())
	s.must(err)
	s.expect(len(file), 0)
}

func keepsAssets(s subject) {
	s.must(s.writer.PutAsset("list", []byte{0, 255}), s.writer.PutAsset("list", []byte{0, 255}))
	for name, want := range map[string][]byte{"list": {0, 255}, "absent": nil} {
		got, err := s.reader.Asset(name)
		s.must(err)
		s.expect(got, want)
	}
	s.must(s.writer.DropAsset("list"), s.writer.DropAsset("absent"))
	counts, err := s.reader.Count()
	s.must(err)
	s.expect(counts, store.Counts{})
}

func repeatsAreHarmless(s subject) {
	s.must(s.writer.Finish(result("a", ann, 5, 0)))
	s.must(s.writer.Finish(result("b", ann, 5, 1)))
	s.must(s.writer.Finish(result("a", ann, 5, 2)))
	s.expect(s.top(10), []string{"a", "b"})
}

func twoWriters(s subject) {
	const each = 15
	errs := make(chan error, 2*each)
	for w, connection := range []store.Store{s.writer, s.reader} {
		go func() {
			for i := range each {
				errs <- connection.Finish(result(fmt.Sprint(w, i), ann, 2*i+w, 0))
			}
		}()
	}
	for range 2 * each {
		s.must(<-errs)
	}
	s.expect(len(slices.Compact(s.top(100))), 2*each)
	s.expect(s.load().Bests[0].Score, 2*each-1)
}

func listsResults(s subject) {
	later, earlier := result("a", ann, 1, 2), result("b", ann, 9, 1)
	earlier.Game = "tag"
	s.must(s.writer.Finish(later), s.writer.Finish(earlier), s.writer.Finish(result("bob's", bob, 1, 0)))
	s.must(s.writer.PutAsset("list", []byte{1}))
	results, err := s.reader.Results(ann)
	s.must(err)
	later.File, earlier.File = nil, nil
	s.expect(results, []store.Result{earlier, later})
	counts, err := s.reader.Count()
	s.must(err)
	s.expect(counts, store.Counts{Results: 3, Assets: 1})
}

func dumpsAndMerges(s subject) {
	later, earlier := result("a", ann, 9, 2), result("b", ann, 7, 1)
	want := store.Archive{
		Contents: store.Contents{
			Profiles:  []store.Profile{{ID: ann, Secret: identity.Secret{7}, Name: awkward, CreatedAt: someday}},
			Prefs:     []store.Pref{{Profile: ann, Key: "k", Value: awkward}},
			Saves:     []store.Save{save(ann, "snake", "run c")},
			Bests:     []store.Best{{Profile: ann, Board: board, Score: 9}},
			HighScore: 12,
		},
		Results: []store.Result{earlier, later},
		Assets:  []store.Asset{{Name: "words", Data: []byte{0, 1}}},
	}
	s.must(s.writer.PutSave(save(ann, "snake", "run a")))
	s.must(s.writer.Merge(want), s.writer.Merge(want), s.writer.Merge(store.Archive{}))
	got, err := s.reader.Dump()
	s.must(err)
	s.expect(got, want)
}
