package app_test

import (
	"slices"
	"strings"
	"testing"

	"pocketarcade/internal/app/apptest"
	"pocketarcade/internal/games"
	"pocketarcade/internal/run"
	"pocketarcade/internal/server/servertest"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/ui/uitest"
)

func TestAStrayFingerDoesNotDisturbASlider(t *testing.T) {
	for name, open := range map[string]func(*apptest.Arcade){
		"Settings":       func(a *apptest.Arcade) { a.Tap("Settings") },
		"Chase":          func(a *apptest.Arcade) { a.Tap("Chase") },
		"Hangman's menu": func(a *apptest.Arcade) { a.Tap("Evil Hangman", "Menu") },
		"a replay": func(a *apptest.Arcade) {
			file := servertest.Play(t, "snake", run.Header{Nonce: 3}).Run().Encode()
			a.Step(ui.Event{Kind: ui.FilesChosen, Files: []ui.File{{Data: file}}})
			a.Tap("Pause")
		},
	} {
		a := apptest.Open(t, games.All...)
		open(a)
		sliders := slices.DeleteFunc(slices.Clone(a.Scene.Controls), func(c ui.Control) bool {
			return c.Role != ui.SliderRole
		})
		if len(sliders) == 0 {
			t.Fatalf("%s has no slider", name)
		}
		for _, slider := range sliders {
			track := ui.SliderTrack(slider.Box)
			drag := uitest.Stroke(0, track.At(0.5, 0.5), track.At(0, 0.5))
			a.Wait(1)
			a.Step(drag[0])
			a.Wait(1)
			held := a.Find(slider.Name).Step

			a.Step(uitest.Stroke(1, track.At(1, 0.5))...)
			a.Step(uitest.Stroke(2, ui.Pt(20, 20))...) // Back is there.
			a.Wait(1)
			if got := a.Find(slider.Name).Step; got != held {
				t.Errorf("%s: a second finger moved %s from %d to %d", name, slider.Name, held, got)
			}
			a.Step(drag[1:]...)
			a.Wait(1)
			if got := a.Find(slider.Name).Step; got != 0 {
				t.Errorf("%s: the first finger left %s at %d", name, slider.Name, got)
			}
		}
	}
}

func TestAStrayFingerChoosesNobodyWhileThePlayersScroll(t *testing.T) {
	a := apptest.Open(t, signInGame)
	a.Tap(signInGame.Info.Title.String())
	for _, name := range []string{"Ann", "Bob", "Cy", "Di"} {
		newPlayer(a, name)
		a.Tap("Back")
	}
	a.Wait(1)
	from, other := a.Find("Cy").Box.Center(), a.Find("Di").Box.Center()
	drag := uitest.Stroke(0, from, from.Shift(0, 40))
	a.Step(slices.Concat(drag[:1], uitest.Stroke(1, other, other.Shift(0, 40)), drag[1:2], uitest.Stroke(2, other))...)
	a.Step(drag[2:]...)
	a.Expect("Who's playing?", "Bob", "Cy", "Di")
}

func TestAStrayFingerOpensNoRunWhileTheStatisticsScroll(t *testing.T) {
	a := apptest.Open(t, signInGame)
	for range 8 {
		a.Begin(signInGame)
		finishExample(a)
	}
	a.Step(ui.Event{Kind: ui.RouteRequested})
	a.Tap("Scores", "Statistics")
	a.Wait(1)
	isRow := func(c ui.Control) bool { return strings.HasPrefix(c.Name, "Watch ") && c.Value != "" }
	firstRow := func() ui.Control {
		i := slices.IndexFunc(a.Scene.Controls, isRow)
		if i < 0 {
			t.Fatalf("no run is listed among %q", a.Names())
		}
		return a.Scene.Controls[i]
	}
	before := firstRow()
	from := before.Box.Center()
	drag := uitest.Stroke(0, from, from.Shift(0, -40))
	a.Step(slices.Concat(drag[:2], uitest.Stroke(1, from), drag[2:])...)
	a.Wait(1)
	if firstRow().ID == before.ID {
		t.Error("the list did not scroll")
	}
}
