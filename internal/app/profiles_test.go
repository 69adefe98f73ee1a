package app_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pocketarcade/internal/app/apptest"
	"pocketarcade/internal/app/menus"
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/game"
	"pocketarcade/internal/games/example"
	"pocketarcade/internal/games/example/rules"
	"pocketarcade/internal/ui"
)

// signInGame is the example game behind a sign-in, with its lives chosen in the profile.
var signInGame = func() *shell.Game {
	g := *example.Game
	lives := g.Options[0]
	lives.Place = game.InProfile
	g.Options = game.Options{lives}
	g.Flow = shell.Flow{
		Open:     func(env shell.Env, launch shell.Launch) ui.Screen { return menus.NewSignIn(env, launch) },
		Finish:   func(ending shell.Ending) { menus.ShowResults(ending) },
		Backdrop: shell.DrawMyBackdrop,
	}
	return &g
}()

func setName(a *apptest.Arcade, name string) {
	a.Edit("Name", name)
}

func newPlayer(a *apptest.Arcade, name string, choices ...string) {
	for !a.Has("New player") {
		a.Tap("Later players")
	}
	a.Tap("New player")
	a.Type(name)
	a.Tap(append(choices, "Done")...)
}

// addPlayer starts and ends at Home.
func addPlayer(a *apptest.Arcade, name string) {
	a.Tap("Players")
	newPlayer(a, name)
}

func TestSignInHasThreeSlotsAndMoreScroll(t *testing.T) {
	a := apptest.Open(t, signInGame)
	first := a.Data.Profile().Name
	a.Tap(signInGame.Info.Title.String())
	empty := slices.DeleteFunc(a.Names(), func(name string) bool { return name != "New player" })
	if len(empty) != 2 || a.Has("Later players") {
		t.Errorf("the screen has %q", a.Names())
	}
	for _, name := range []string{"Ann", "Bob", "Cy", "Di"} {
		newPlayer(a, name)
		a.Tap("Back")
	}
	a.Expect("Cy", "Di", "New player")
	a.Step(ui.Event{Kind: ui.Scrolled, At: ui.Point{Y: -1}})
	a.Expect("Bob", "Cy", "Di")

	from := a.Find("Bob").Box.Center()
	a.Step(
		ui.Event{Kind: ui.PointerDown, At: from},
		ui.Event{Kind: ui.PointerMove, At: from.Shift(0, 80)},
		ui.Event{Kind: ui.PointerUp, At: from},
	)
	a.Expect(first, "Ann", "Bob", "Who's playing?")
}

func TestTheFirstProfileIsCustomisedOnceAndKeepsItsScores(t *testing.T) {
	a := apptest.Open(t, signInGame)
	a.Begin(signInGame)
	best := finishExample(a)
	a.Tap("Back", a.Data.Profile().Name)
	a.Expect("New player")
	setName(a, "  Zoë   李 ")
	a.Tap("Robot", "Plum", "Done")
	got := a.Find("Your icon").Value
	if got != "Robot" || !slices.ContainsFunc(a.Scene.Shapes, func(s ui.Shape) bool { return s.Color == 0x401158ff }) {
		t.Errorf("play shows the %s, and perhaps not on plum", got)
	}
	a.Tap("Higher")

	a = a.Relaunch()
	a.Tap(signInGame.Info.Title.String(), "Zoë 李")
	a.Expect("Call 1/10")
	stored := a.Stored()
	if len(stored.Profiles) != 1 || best == 0 || stored.Bests[0].Score != best ||
		stored.Bests[0].Profile != stored.Profiles[0].ID {
		t.Errorf("after a best of %d, stored %+v", best, stored)
	}
}

func TestChangesApplyFromTheNextRun(t *testing.T) {
	a := apptest.Open(t, signInGame)
	a.Tap(signInGame.Info.Title.String())
	newPlayer(a, "Ann", "5")
	a.Tap("Back", "Edit Ann", "1", "Done", "Ann")
	a.Expect("5 lives")
	finishExample(a)
	a.Tap("Play again")
	a.Expect("1 life")
}

func TestABadNameGetsAMessageAndCostsNothing(t *testing.T) {
	a := apptest.Open(t, example.Game)
	addPlayer(a, "Ann")
	before := a.Stored()
	a.Tap("Players", "New player", "Pig")
	for name, want := range map[string]string{
		"":                      "Type a name first",
		" \u200b\u3164 ":        "Type a name first",
		strings.Repeat("李", 17): "A name has 16 characters at most",
		" aNN ":                 "That name is taken; choose another",
		"A\u200bnn":             "That name is taken; choose another",
		"Ann\u202e":             "A name cannot have control characters",
		"a\x00":                 "A name cannot have control characters",
	} {
		setName(a, name)
		a.Tap("Done")
		if a.Expect(want); a.Find("Name").Value != name || !a.Find("Pig").On {
			t.Errorf("%q lost what was entered", name)
		}
	}
	if after := a.Stored(); !slices.Equal(after.Profiles, before.Profiles) || !slices.Equal(after.Prefs, before.Prefs) {
		t.Errorf("stored %+v", after)
	}
	setName(a, strings.Repeat("e\u0301", 15)+",")
	a.Tap("Done")
	a.Expect("Pocket Arcade")
}

func TestEachProfileHasItsOwnSavesBestsAndStatistics(t *testing.T) {
	a := playExample(t)
	first, title := a.Data.Profile().Name, example.Game.Info.Title.String()
	best := finishExample(a)
	a.Tap("Back", "Back")
	addPlayer(a, "Ann")
	if got := a.Find(title).Value; got != example.Game.Info.Tagline.String() {
		t.Errorf("Ann starts with %q", got)
	}
	a.Tap(title, "Start Game", "Back", "Back", "Scores")
	a.Step()
	a.Expect(fmt.Sprintf("1. %s: %d", first, best))
	a.Tap("Statistics")
	a.Step()
	a.ExpectNo("Runs 1")
	a.Tap("Back")

	a = a.Relaunch()
	if got := a.Find(title).Value; got != "Paused: Call 0/10" {
		t.Errorf("Ann comes back to %q", got)
	}
	if a.Tap("Players", first); a.Find(title).Value != fmt.Sprint("Best ", best) {
		t.Errorf("%s has %q", first, a.Find(title).Value)
	}
	a.Tap("Scores")
	a.Step()
	a.Tap("Statistics")
	a.Step()
	a.Expect("Runs 1")
}

func TestDeletingAProfileNeedsAConfirmation(t *testing.T) {
	a := playExample(t)
	old := a.Data.Profile()
	finishExample(a)
	a.Tap("Play again", "Back", "Back", "Players", "Edit "+old.Name, "Delete")
	if a.Press("Enter"); len(a.Stored().Saves) != 1 {
		t.Fatal("the default answer deleted it")
	}
	a.Tap("Delete", "Delete for good")
	stored := a.Stored()
	if len(stored.Profiles) != 1 || stored.Profiles[0].ID == old.ID || len(stored.Saves)+len(stored.Bests) > 0 {
		t.Errorf("stored %+v", stored)
	}
}

func TestBackBeforeTheEndIsShownStillShowsTheResult(t *testing.T) {
	a := apptest.Open(t, signInGame)
	a.Begin(signInGame, "lives", "5")
	a.Disk.Stall() // so the run ends before the screen shows it
	a.Tap(slices.Repeat([]string{"Higher"}, rules.Calls)...)
	a.Press("Escape")
	a.Expect("Play again", "New High Score")
}
