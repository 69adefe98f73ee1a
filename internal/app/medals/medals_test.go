package medals_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"pocketarcade/internal/app/apptest"
	"pocketarcade/internal/app/medals"
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/game"
	"pocketarcade/internal/games"
	"pocketarcade/internal/games/gameboi"
	"pocketarcade/internal/games/smash"
	"pocketarcade/internal/games/smash/smashtest"
	"pocketarcade/internal/games/snake"
	"pocketarcade/internal/must"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/store/export"
	"pocketarcade/internal/ui"
)

// standing turns the Medals screen to a medal's shelf, and returns what it says of that medal.
func standing(a *apptest.Arcade, name string) string {
	for _, medal := range medals.All(a.App.Arcade) {
		shelf := "Arcade"
		if medal.Game != nil {
			shelf = medal.Game.Info.Title.English()
		}
		if medal.Name.English() == name && !a.Has(name) {
			a.Tap(shelf)
		}
	}
	a.Step()
	return a.Find(name).Value
}

func perfectSums(t *testing.T, a *apptest.Arcade) *run.Session {
	return answerSums(t, must.Get(run.Start(gameboi.Sums.Rules.Current(), a.Data.FreshHeader()))(t))
}

// cheers finishes a run as the play screen does, and returns the text of the good news that follows.
func cheers(a *apptest.Arcade, session *run.Session) (shown []string) {
	medals.Finish(a.App.For(gameboi.Sums), session)
	for range 24 {
		a.Wait(0.5)
		for i, shape := range a.Scene.Shapes {
			isKind := shape.Text == "New medal" || shape.Text == "New look"
			if isKind {
				shown = append(shown, a.Scene.Shapes[i+1].Text)
			}
		}
	}
	return slices.Compact(shown)
}

func TestAMedalIsCheeredOnceWithTheLookThatItUnlocks(t *testing.T) {
	a := apptest.Open(t, games.All...)
	a.Rate = 10
	if got := cheers(a, perfectSums(t, a)); !slices.Equal(got, []string{"Quick thinker", "Party hat"}) {
		t.Errorf("the first run is cheered with %q", got)
	}
	if a.Scene.Moving {
		t.Error("the screen does not come to rest")
	}
	a = a.Relaunch()
	a.Rate = 10
	if got := cheers(a, perfectSums(t, a)); len(got) > 0 {
		t.Errorf("the second run is cheered with %q", got)
	}
}

func TestASecondWindowShowsStarsAndMedalsAndDoesNotCheerThemAgain(t *testing.T) {
	first := apptest.Open(t, games.All...)
	first.Step()
	second := first.Relaunch()
	second.Rate = 10
	night := must.Get(run.Start(smash.Nights.Rules.Current(), first.Data.FreshHeader()))(t)
	must.Do(t, smashtest.NightExpert.PlayNight(night))
	medals.Finish(first.App.For(smash.Nights), night)
	medals.Finish(first.App.For(gameboi.Sums), perfectSums(t, first))
	first.Step()

	second.Step(ui.Event{Kind: ui.FocusGained})
	second.Tap("Spider Smash")
	want := shell.StarCount(sim.StarsOf(night.Status().Score), 3*smash.Nights.Stages.Count()).English()
	if got := second.Find("Nights").Value; got != want {
		t.Errorf("the second window has %q, want %q", got, want)
	}
	if got := cheers(second, perfectSums(t, second)); len(got) > 0 {
		t.Errorf("the second window cheers %q", got)
	}
}

func TestMedalsFollowFromRunsAloneThroughAnExport(t *testing.T) {
	first := apptest.Open(t, games.All...)
	first.Data.Finish(gameboi.Sums.Rules, perfectSums(t, first))
	first.Step()
	file := must.Get(export.Encode(must.Get(first.Disk.Dump())(t)))(t)

	second := apptest.OpenAnother(t, games.All...)
	must.Get(export.Merge(second.Disk, must.Get(export.Decode(file))(t)))(t)
	second = second.Relaunch()
	second.Data.Use(first.App.Me())
	second.Tap("Medals")
	if got := standing(second, "Quick thinker"); got != "Earned" {
		t.Errorf("after an import, the medal is %q", got)
	}
}

func TestPlayersOfTheFirstReleaseGetWhatTheyHaveEarned(t *testing.T) {
	folder := t.TempDir()
	released := must.Get(os.ReadFile("../../../e2e/released/testdata/0.1.0/desktop/arcade.db"))(t)
	must.Do(t, os.WriteFile(filepath.Join(folder, "arcade.db"), released, 0o600))
	a := apptest.OpenFolder(t, folder, games.All...)
	want := map[string][]string{
		"Anne":  {"Pathfinder", "Picnic guard", "Slippery", "Contestant", "Full marks", "Wordsmith", "Devil beater"},
		"Bob":   {"Pathfinder", "Contestant", "Full marks", "Genius"},
		"Zoë 李": nil, // Her runs were on her own level and her own words.
	}
	for _, profile := range a.Data.Profiles() {
		a.Data.Use(profile.ID)
		a.Tap("Medals")
		var got []string
		for _, medal := range medals.All(a.App.Arcade) {
			if standing(a, medal.Name.English()) == "Earned" {
				got = append(got, medal.Name.English())
			}
		}
		if !slices.Equal(got, want[profile.Name]) {
			t.Errorf("%s has %q, want %q", profile.Name, got, want[profile.Name])
		}
		a.Wait(1)
		a.Inspect()
		a.Tap("Back")
	}
}

func TestALookIsKeptOnlyOnceItIsUnlockedAndIsWornInPlay(t *testing.T) {
	a := apptest.Open(t, games.All...)
	a.Tap("Medals", "Looks", "Party hat")
	a.Expect("Unlocks at 1 medal")
	if a.App.LookOf(a.App.Me()).Hat != 0 {
		t.Error("a locked hat is kept")
	}
	medals.Finish(a.App.For(gameboi.Sums), perfectSums(t, a))
	a.Tap("Party hat")

	a = a.Relaunch()
	a.Begin(snake.Game)
	a.Wait(1)
	hat := shell.Hats[1].Sprite
	isDrawn := slices.ContainsFunc(a.Scene.Shapes, func(s ui.Shape) bool { return s.Sprite == hat })
	if game.HatOf(a.Play) != hat || !isDrawn {
		t.Error("the snake does not wear the hat")
	}
}

func TestEveryLookCanBeUnlocked(t *testing.T) {
	most := shell.Wealth{Medals: len(medals.All(apptest.Open(t, games.All...).App.Arcade))}
	for _, mode := range games.Playable {
		if mode.Stages != nil {
			most.Stars += 3 * mode.Stages.Count()
		}
	}
	check := func(name string, takes shell.Wealth) {
		if !most.Unlocks(takes) {
			t.Errorf("%s takes %+v, and there are only %+v", name, takes, most)
		}
	}
	for _, hat := range shell.Hats {
		check(hat.Name.English(), hat.Takes)
	}
	for _, avatar := range shell.Avatars {
		check(avatar.Name.English(), avatar.Takes)
	}
	for _, background := range shell.Backgrounds {
		check(background.Name.English(), background.Takes)
	}
}
