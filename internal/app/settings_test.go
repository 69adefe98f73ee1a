package app_test

import (
	"slices"
	"testing"

	"pocketarcade/internal/app/apptest"
	"pocketarcade/internal/games/snake"
	"pocketarcade/internal/games/snake/rules"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/ui/uitest"
)

func openSettings(t *testing.T) *apptest.Arcade {
	a := apptest.Open(t, snake.Game)
	a.Tap("Settings")
	return a
}

func TestEachVolumeIsSetApartAndKeptForTheProfile(t *testing.T) {
	a := openSettings(t)
	usual := a.Scene.Audio.Volumes
	a.Press(slices.Repeat([]ui.Key{"ArrowLeft"}, 12)...)
	if a.Scene.Audio.Music == nil {
		t.Error("no tune plays while its volume is set")
	}
	a.Step(uitest.Touch(ui.SliderTrack(a.Find("Voice").Box).At(0.5, 0.5))...)
	want := [...]float64{sound.Music: 0, sound.Effects: usual[sound.Effects], sound.Voice: 0.25}
	if a = a.Relaunch(); a.Scene.Audio.Volumes != want {
		t.Errorf("the volumes are %v, want %v", a.Scene.Audio.Volumes, want)
	}
	if addPlayer(a, "Ann"); a.Scene.Audio.Volumes != usual {
		t.Errorf("another profile has %v", a.Scene.Audio.Volumes)
	}
}

func TestMusicPlaysOnlyDuringLivePlay(t *testing.T) {
	a := playSnake(t)
	expect := func(when string, playing bool) {
		t.Helper()
		if (a.Scene.Audio.Music == snake.Game.Info.Music) != playing {
			t.Errorf("%s: music is %v", when, !playing)
		}
	}
	a.Wait(1.9)
	expect("in the countdown", false)
	a.Wait(0.2)
	expect("in play", true)
	a.Tap("Pause")
	expect("paused", false)
	a.Tap("Resume")
	expect("resuming", false)
	a.Wait(1.6)
	expect("resumed", true)
	a.Tap("Back")
	expect("after Back", false)
	a.Tap("Continue")
	a.Until("Game Over")
	expect("at Game Over", false)
}

func TestReducedMotionFollowsTheSystemUnlessChosen(t *testing.T) {
	for _, c := range []struct {
		system bool
		choice string
		slides bool
	}{{false, "Auto", true}, {true, "Auto", false}, {false, "On", false}, {true, "Off", true}} {
		a := openSettings(t)
		a.Frame.ReducedMotion = c.system
		a.Tap(c.choice, "Keys")
		slides := slices.ContainsFunc(a.Scene.Shapes, func(s ui.Shape) bool { return s.At.X > ui.Width })
		if slides != c.slides {
			t.Errorf("%+v", c)
		}
	}
}

func TestLosingALifeVibratesUnlessSwitchedOff(t *testing.T) {
	for _, taps := range [][]string{{"Back"}, {"Vibration", "Back"}} {
		a := openSettings(t)
		a.Tap(append(taps, "Snake", "Start Game")...)
		if a.Until("2 lives"); (a.Scene.Vibration > 0) != (len(taps) == 1) {
			t.Errorf("after %q it vibrates for %v s", taps, a.Scene.Vibration)
		}
	}
}

func TestSpeedIsPartOfTheRunAndHasItsOwnBoard(t *testing.T) {
	a := openSettings(t)
	a.Tap("50%", "Back", "Snake", "Start Game", "Pause", "Settings", "100%", "Back", "Resume")
	a.Until("Start Game")
	if bests := a.Stored().Bests; len(bests) != 1 || bests[0].Board != "snake/1/speed=50" {
		t.Fatalf("the bests are %+v", bests)
	}
	a.Tap("Back", "Scores")
	a.Step()
	a.Expect("Speed 50%", "1. "+a.Data.Profile().Name+": 0")
	a.Tap("Next board")
	a.Step()
	a.Expect("Speed 100%", "No scores yet")
}

func TestKeysCanBeRebound(t *testing.T) {
	a := openSettings(t)
	a.Tap("Keys", "Up")
	a.Press("ArrowDown")
	a.Expect("That key has a fixed job. Press another.")
	a.Step(ui.Event{Kind: ui.KeyDown, Key: "KeyQ"}, ui.Event{Kind: ui.Typed, Text: "a"}) // on a French keyboard
	a.Tap("Left")
	a.Press("KeyD")
	for name, want := range map[string]string{"Up": "A", "Left": "D", "Right": "A", "Down": "S"} {
		if got := a.Find(name).Value; got != want {
			t.Errorf("%s is on %q, want %q", name, got, want)
		}
	}

	a = a.Relaunch()
	a.Tap("Snake", "Start Game")
	a.Wait(2.3)
	a.Press("KeyW")
	a.Press("KeyQ", "KeyD", "ArrowDown")
	if got := a.Play.State().(*rules.State).Turns; !slices.Equal(got, []sim.Direction{sim.Up, sim.Left, sim.Down}) {
		t.Errorf("the turns are %v", got)
	}
}

func TestTheDPadAndTheStickSteer(t *testing.T) {
	a := playSnake(t)
	a.Wait(2.3)
	a.Pad(12)
	for _, tilt := range []ui.Point{{X: 0.2, Y: 0.2}, {X: -0.9, Y: 0.1}, {X: -0.4, Y: 0.1}, {X: -0.6}, {}, {Y: 1}} {
		a.Step(ui.Event{Kind: ui.PadChanged, At: tilt})
	}
	if got := a.Play.State().(*rules.State).Turns; !slices.Equal(got, []sim.Direction{sim.Up, sim.Left, sim.Down}) {
		t.Errorf("the turns are %v", got)
	}
}
