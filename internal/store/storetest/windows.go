package storetest

import (
	"errors"

	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/store"
)

// These tests are of two windows that have one run or one level open.

// guessing returns the save of a run in which each letter was a move.
func guessing(letters string) store.Save {
	played := run.Run{Header: run.Header{Game: "hangman", Rules: 1, Player: ann}}
	for _, letter := range letters {
		played.Moves = append(played.Moves, run.Move{Input: sim.Input{A: letter - 'a'}})
	}
	return store.Save{Profile: ann, Game: played.Game, RunID: played.ID(), File: played.Encode()}
}

func finishing(letters string) store.Result {
	save := guessing(letters)
	return store.Result{
		ID:      store.ResultID(save.File),
		RunID:   save.RunID,
		Profile: ann,
		Game:    save.Game,
		Board:   board,
		File:    save.File,
	}
}

func (s subject) expectOvertaken(err error) {
	s.Helper()
	if !errors.Is(err, store.ErrOvertaken) {
		s.Fatalf("got %v, want it refused", err)
	}
}

func keepsSavesByRun(s subject) {
	want := []store.Save{
		save(ann, "chase", "4"), save(ann, "snake", "1"), save(ann, "snake", "2"), save(bob, "snake", "3"),
	}
	for _, i := range []int{2, 0, 3, 1, 2} {
		s.must(s.writer.PutSave(want[i]))
	}
	s.expect(s.load().Saves, want)
}

func refusesOvertakenSaves(s subject) {
	s.must(s.writer.PutSave(guessing("z")), s.reader.PutSave(guessing("zxq")))
	s.expectOvertaken(s.writer.PutSave(guessing("zj")))
	s.expectOvertaken(s.writer.PutSave(guessing("zx")))
	s.expectOvertaken(s.writer.Finish(finishing("zjabc")))
	s.expect(s.load().Saves, []store.Save{guessing("zxq")})
	s.must(s.writer.PutSave(guessing("zxqj")))
	s.expect(s.load().Saves, []store.Save{guessing("zxqj")})
}

func finishesOnce(s subject) {
	first := finishing("za")
	s.must(s.writer.PutSave(guessing("z")), s.writer.Finish(first), s.writer.Finish(first))
	s.expectOvertaken(s.reader.Finish(finishing("zb")))
	s.expectOvertaken(s.reader.PutSave(guessing("zb")))
	s.expect(s.top(10), []string{first.ID})
	s.expect(len(s.load().Saves), 0)
}

func dropsSaves(s subject) {
	s.must(s.writer.PutSave(guessing("zx")))
	s.expectOvertaken(s.reader.DropSave(guessing("z")))
	s.expect(len(s.load().Saves), 1)
	s.must(s.writer.DropSave(guessing("zx")), s.writer.DropSave(guessing("zx")))
	s.expect(len(s.load().Saves), 0)
}

func mergesOnlyLaterSaves(s subject) {
	merge := func(letters string) {
		s.must(s.writer.Merge(store.Archive{Contents: store.Contents{Saves: []store.Save{guessing(letters)}}}))
	}
	merge("z")
	merge("zx")
	merge("z")
	merge("abc")
	s.expect(s.load().Saves, []store.Save{guessing("zx")})
}

func swapsPrefs(s subject) {
	level := func(value string) store.Pref { return store.Pref{Profile: ann, Key: "level", Value: value} }
	s.must(s.writer.SwapPref(level("first"), ""), s.writer.SwapPref(level("first"), ""))
	s.expectOvertaken(s.reader.SwapPref(level("stale"), ""))
	s.must(s.reader.SwapPref(level("second"), "first"))
	s.expect(s.load().Prefs, []store.Pref{level("second")})
}
