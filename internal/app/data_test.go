package app_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"pocketarcade/internal/app/apptest"
	"pocketarcade/internal/games"
	"pocketarcade/internal/games/chase"
	"pocketarcade/internal/games/snake"
	"pocketarcade/internal/must"
	"pocketarcade/internal/store"
	"pocketarcade/internal/ui"
)

func exportFrom(a *apptest.Arcade) ui.File {
	a.Step(ui.Event{Kind: ui.RouteRequested})
	a.Tap("Settings", "Data", "Export")
	a.Until("Your export")
	return a.Downloads[0]
}

// importInto returns what the arcade says.
func importInto(a *apptest.Arcade, file ui.File) string {
	a.Step(ui.Event{Kind: ui.RouteRequested})
	a.Tap("Settings", "Data")
	a.Step(ui.Event{Kind: ui.FilesChosen, Files: []ui.File{file}})
	a.Until("OK")
	said := strings.Join(a.Names(), " ")
	a.Tap("OK", "Back", "Back")
	return said
}

func TestAProfileMovesToAnotherDeviceWithItsOnlineIdentity(t *testing.T) {
	phone := connect(t)
	phone.Tap("Players", "New player", "Pick a name for me", "Done")
	phone.loseAtSnake()
	phone.Tap("Yes")
	phone.await("You are 1st online")
	phone.Tap("Start Game")
	phone.Wait(2.5)
	file := exportFrom(phone.Arcade)

	desktop := phone.with(apptest.OpenAnother(t, games.All...))
	said := importInto(desktop.Arcade, file)
	if !strings.Contains(said, "Added 2 players, 1 finished run and 1 unfinished run.") {
		t.Errorf("it says %s", said)
	}
	got, want := desktop.Stored(), phone.Stored()
	got.Prefs = slices.DeleteFunc(got.Prefs, store.Pref.IsLocal)
	want.Prefs = slices.DeleteFunc(want.Prefs, store.Pref.IsLocal)
	if !reflect.DeepEqual(got, want) || desktop.Data.Profile() != phone.Data.Profile() {
		t.Fatalf("it has\n%+v\nwant\n%+v", got, want)
	}
	desktop.Tap("Snake", "Continue")
	desktop.Until("Start Game")
	desktop.await("You are 1st online")
	if got := phone.online(); len(got) != 2 || got[0].Player != got[1].Player {
		t.Errorf("the server has %v", got)
	}
}

func TestImportingKeepsAProfileThatHasBeenUsed(t *testing.T) {
	file, a := exportFrom(apptest.Open(t, games.All...)), apptest.OpenAnother(t, games.All...)
	mine := a.Data.Profile()
	a.Begin(snake.Game)
	if importInto(a, file); len(a.Data.Profiles()) != 2 || a.Data.Profile() != mine {
		t.Errorf("%s is playing, among %v", a.Data.Profile().Name, a.Data.Profiles())
	}
}

func TestABadImportChangesNothingAndSaysWhy(t *testing.T) {
	good, a := exportFrom(apptest.Open(t, games.All...)), apptest.OpenAnother(t, games.All...)
	newer := slices.Clone(good.Data)
	newer[7]++
	before := must.Get(a.Disk.Dump())(t)
	for why, file := range map[string]ui.File{
		"cut short": {Data: good.Data[:len(good.Data)-1]}, "newer version": {Data: newer}, "256 MiB": {Err: ui.ErrExportTooLarge},
		"Not a Pocket Arcade export": {Data: []byte("apple\n")},
	} {
		said := importInto(a, file)
		if !strings.Contains(said, why) || !reflect.DeepEqual(must.Get(a.Disk.Dump())(t), before) {
			t.Errorf("for %q it says %s, or changes something", why, said)
		}
	}
}

func TestTwoWindowsKeepEachOthersRunsProfilesAndSettings(t *testing.T) {
	first := apptest.Open(t, games.All...)
	second := first.Relaunch()
	first.Begin(snake.Game)
	second.Tap("Settings", "Off", "Back", "Players", "New player", "Pick a name for me", "Done")
	second.Begin(snake.Game)
	second.Until("Start Game")
	first.Until("Start Game")
	first.Frame.ReducedMotion = true
	first.Step(ui.Event{Kind: ui.FocusGained})
	first.Step()
	all := must.Get(first.Disk.Dump())(t)
	if len(all.Results) != 2 || len(first.Data.Profiles()) != 2 || first.Play.ReducedMotion() ||
		first.Data.Profile() == second.Data.Profile() {
		t.Errorf(
			"%d results; the first window has %v, and reducedMotion is %v",
			len(all.Results),
			first.Data.Profiles(),
			first.Play.ReducedMotion(),
		)
	}
}

func TestNewsOfARecoveryOutlastsTheAddressThatThePageOpensAt(t *testing.T) {
	a := apptest.Open(t, games.All...)
	a.App.TellAboutData("The last good copy has been restored.")
	a.Step(ui.Event{Kind: ui.RouteRequested, Target: "snake"})
	a.Wait(1)
	a.Inspect()
	a.Tap("OK")
	a.Expect("Start Game")
}

func TestAnImportIsTakenInWhereverThePlayerHasGone(t *testing.T) {
	from, a := apptest.Open(t, games.All...), apptest.OpenAnother(t, games.All...)
	a.Data.Import(exportFrom(from).Data)
	eventually(a, "the imported player is playing", func() bool { return a.Data.Profile() == from.Data.Profile() })
}

func TestAnImportBringsTheLaterStreakAndDailyAttempt(t *testing.T) {
	phone, desktop := apptest.Open(t, games.All...), apptest.OpenAnother(t, games.All...)
	desktop.Days = -98
	playDaily(phone, chase.Game, "Daily score")
	importInto(desktop, exportFrom(phone))
	for range 2 {
		phone.Days++
		playDaily(phone, chase.Game, "Daily score")
	}
	phone.Downloads = nil
	importInto(desktop, exportFrom(phone))
	desktop.Wait(0.1)
	today := phone.Data.Today()
	streak := desktop.Data.Dailies().Streak(today)
	if desktop.Data.Today() != today || streak != 3 || desktop.Data.Counts(chase.Game.ID(), today) {
		t.Errorf("on %v the streak is %d, or the day counts again", desktop.Data.Today(), streak)
	}
}

func TestAProfileThatAnotherWindowDeletesWhileItIsEditedIsMadeAnew(t *testing.T) {
	first := apptest.Open(t, games.All...)
	first.Tap("Players", "Edit "+first.Data.Profile().Name)
	second, gone := first.Relaunch(), first.Data.Profile()
	second.Data.Delete(gone.ID)
	second.Step()
	first.Step(ui.Event{Kind: ui.FocusGained})
	first.Edit("Name", "Wilhelmina Wendy")
	first.Tap("Done", "Back")
	if now := first.Data.Profile(); now.ID == gone.ID || now.Name != "Wilhelmina Wendy" {
		t.Errorf("%s is playing", now.Name)
	}
	if !slices.ContainsFunc(first.Scene.Shapes, func(s ui.Shape) bool { return strings.HasSuffix(s.Text, "Wendy") }) {
		t.Error("Home cuts the name short")
	}
}
