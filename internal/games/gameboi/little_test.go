package gameboi_test

import (
	"slices"
	"strconv"
	"testing"

	"pocketarcade/internal/app/apptest"
	"pocketarcade/internal/games/gameboi"
	"pocketarcade/internal/games/gameboi/rules"
	"pocketarcade/internal/games/gametest"
	"pocketarcade/internal/must"
	"pocketarcade/internal/ui/uitest"
)

func TestLittleConforms(t *testing.T) {
	session := gametest.Start(t, rules.LittleVersions[0], 6)
	little := session.State().(*rules.Little)
	for !session.Status().Over {
		puzzle := little.Puzzles[little.Solved]
		must.Do(t, session.Apply(puzzle.Input(slices.Index(puzzle.Tried[:], false))))
	}
	gametest.Golden(t, "little/first-choices", session)
	gametest.Conform(t, gameboi.Little, "testdata/little")
}

func TestLittleSumsStayWithinTenAndOfferTheirAnswer(t *testing.T) {
	for seed := range uint64(200) {
		for _, p := range gametest.Start(t, rules.LittleVersions[0], seed).State().(*rules.Little).Puzzles {
			isOffered := slices.Contains(p.Choices[:], p.Answer)
			isCountable := p.Things+p.Change == p.Answer && max(p.Things, p.Choices[2]) <= 10 && p.Choices[0] > 0
			if !isOffered || !isCountable && !p.IsPattern() {
				t.Fatalf("seed %d has %+v", seed, p)
			}
		}
	}
}

func TestALittlePlayerWhoAlwaysErrsFirstStillEndsInACelebration(t *testing.T) {
	a := apptest.Open(t, gameboi.Game)
	a.Rate = 10
	a.Data.SetLittle(a.App.Me(), true)
	a.Step()
	a.Tap("GameBoi")
	tap := func(choice int) {
		for _, control := range a.Scene.Controls {
			if control.ID == "choice "+strconv.Itoa(choice) {
				a.Step(uitest.Touch(control.Box.Center())...)
			}
		}
	}
	for _, puzzle := range a.Saved().State().(*rules.Little).Puzzles {
		right := slices.Index(puzzle.Choices[:], puzzle.Answer)
		a.Wait(1)
		tap((right + 1) % rules.LittleChoices)
		a.Wait(5)
		a.Inspect()
		if a.Scene.Moving {
			t.Errorf("%+v does not come to rest", puzzle)
		}
		tap(right)
		a.Wait(0.5)
		tap(0) // This must not answer the next puzzle.
		a.Wait(1.5)
	}
	a.Until("Hooray!")
	result := must.Get(a.Disk.Dump())(t).Results[0]
	session := must.Get(a.App.Playable.Rulebook().Replay(result.File))(t)
	if result.Board != "" || len(session.Run().Moves) != 2*result.Score {
		t.Errorf("%d moves made the result %+v", len(session.Run().Moves), result)
	}
}

func TestSigningInAsALittlePlayerLeadsToTheLittleGame(t *testing.T) {
	a := apptest.Open(t, gameboi.Game)
	child := a.Data.AddProfile()
	a.Data.Rename(child, "Mia")
	a.Data.SetLittle(child, true)
	a.App.SetLook(child, a.App.LookOf(child))
	a.Tap("GameBoi", "Mia")
	a.Type(strconv.Itoa(a.Saved().State().(*rules.Little).Puzzles[0].Answer))
	a.Until("Stars: 1 of 8")
}
