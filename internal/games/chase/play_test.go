//go:build !js

package chase

import (
	"math"
	"slices"
	"strings"
	"testing"

	"pocketarcade/internal/app/apptest"
	"pocketarcade/internal/game"
	"pocketarcade/internal/games/chase/chasetest"
	"pocketarcade/internal/games/chase/rules"
	"pocketarcade/internal/games/gametest"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
)

type arcade struct{ *apptest.Arcade }

var thumb = ui.Pt(200, 440)

// start returns once the countdown has ended.
func start(t *testing.T, options ...string) arcade {
	a := arcade{apptest.Open(t, Game)}
	a.Begin(Game, append([]string{"enemies", "1"}, options...)...)
	for a.Status().Countdown {
		a.Step()
	}
	return a
}

func (a arcade) state() *rules.State { return a.Play.State().(*rules.State) }

// travel returns how far the player goes in some seconds that begin with events.
func (a arcade) travel(seconds float64, events ...ui.Event) sim.Point {
	from := a.state().Player.Corner()
	a.Step(events...)
	a.Wait(seconds)
	return a.state().Player.Corner().Sub(from)
}

func (a arcade) expectStill(after ...ui.Event) {
	a.T.Helper()
	a.Step(after...)
	a.Step()
	if moved := a.travel(0.3); moved != (sim.Point{}) {
		a.T.Errorf("the player went on for %v", moved)
	}
}

func down(key ui.Key) ui.Event { return ui.Event{Kind: ui.KeyDown, Key: key} }

func finger(kind ui.EventKind, dx, dy float64) ui.Event {
	return ui.Event{Kind: kind, At: thumb.Shift(dx, dy)}
}

func swipe(dx, dy float64) []ui.Event {
	return []ui.Event{finger(ui.PointerDown, 0, 0), finger(ui.PointerMove, dx, dy)}
}

func TestFromHomeToTheResultAndAgain(t *testing.T) {
	a := arcade{apptest.Open(t, Game)}
	a.Tap("Chase", "Start Game")
	a.Expect(
		"Score 0",
		"0:00 · 5 enemies",
		"Arena",
		"This is you. Keep away from them!",
		"Drag anywhere, or hold the arrow keys",
	)
	for !a.Status().Over {
		a.Step()
	}
	if held := a.Until("Caught!"); held < 0.5 || !slices.Contains(a.Heard, cueSounds[rules.CueCaught]) {
		t.Errorf("the catch showed for %.2f s, or was silent", held)
	}
	a.Until("Play again")
	a.Wait(1)
	a.Tap("Play again")
	a.Expect("0:00 · 5 enemies")
	a.ExpectNo("Drag anywhere, or hold the arrow keys")
}

func TestAHundredInstantPressesAreAHundredVisibleSteps(t *testing.T) {
	a := start(t)
	for i := range 100 {
		key, want := ui.Key("ArrowLeft"), -1
		if i%20 >= 10 {
			key, want = "KeyD", 1
		}
		before := drawn(a.Scene, robotArt)[0].At
		moved := a.travel(2.0/60, down(key), ui.Event{Kind: ui.KeyUp, Key: key})
		if seen := drawn(a.Scene, robotArt)[0].At.Sub(before).Length(); moved != (sim.Point{X: want}) || seen < 2 {
			t.Fatalf("press %d went %v, and %.1f on the stage", i, moved, seen)
		}
		if i%20 == 19 { // before the enemy arrives
			a = start(t)
		}
	}
}

func TestEveryWayOfMovingHasOneTopSpeedAndAnswersAloud(t *testing.T) {
	for name, events := range map[string][]ui.Event{
		"a key":       {down("ArrowLeft")},
		"two keys":    {down("KeyA"), down("KeyS")},
		"the d-pad":   {{Kind: ui.PadChanged, Buttons: 1 << 14}},
		"the stick":   {{Kind: ui.PadChanged, At: ui.Pt(0.7, 0.7)}},
		"a drag":      swipe(-150, 0),
		"a skew drag": swipe(-110, 37),
	} {
		a := start(t)
		before := a.Ticks()
		moved := game.PointOf(a.travel(0.5, events...)).Length()
		if want := float64(a.Ticks() - before); math.Abs(moved-want) > 0.71 || !slices.Contains(a.Heard, stepSound) {
			t.Errorf("%s went %.1f units in %.0f ticks, or was silent", name, moved, want)
		}
	}
}

func TestADragMovesThePlayerAsFarAsTheFingerAndNotUnderIt(t *testing.T) {
	a := start(t)
	before := drawn(a.Scene, robotArt)[0].At
	a.travel(1, swipe(-70, 25)...)
	if seen := drawn(a.Scene, robotArt)[0].At.Sub(before); seen.Sub(ui.Pt(-70, 25)).Length() > 1.6 {
		t.Errorf("it went %v", seen)
	}
}

func TestADragThatTurnsBackIsObeyedAtOnce(t *testing.T) {
	a := start(t)
	a.travel(0.1, swipe(-150, 0)...)
	if moved := a.travel(0.1, finger(ui.PointerMove, -130, 0)); moved.X < 4 {
		t.Errorf("it went %v", moved)
	}
}

func TestADragStopsHoweverItEndsAndTheNextOneWorks(t *testing.T) {
	for name, end := range map[string]ui.Event{"release": finger(ui.PointerUp, -150, 0), "cancel": {Kind: ui.PointerCancel}} {
		t.Run(name, func(t *testing.T) {
			a := start(t)
			a.travel(0.1, swipe(-150, 0)...)
			a.expectStill(end)
			a.expectStill(finger(ui.PointerMove, 40, 0))
			if moved := a.travel(0.3, swipe(0, 30)...); moved.X != 0 || moved.Y < 10 {
				t.Errorf("the next drag went %v", moved)
			}
		})
	}
}

func TestNothingStaysHeldAfterAPauseOrAKill(t *testing.T) {
	for _, events := range [][]ui.Event{swipe(-150, 0), {down("ArrowLeft")}} {
		a := start(t)
		a.travel(0.6, events...)
		continued := arcade{a.Relaunch()}
		continued.Tap("Chase", "Continue")
		a.Step(ui.Event{Kind: ui.FocusLost})
		a.Tap("Resume")
		for _, a := range []arcade{a, continued} {
			for !a.Play.Live() {
				a.Step()
			}
			a.expectStill()
		}
	}
}

func TestAQuickStraightDragIsAFewInputs(t *testing.T) {
	a := start(t)
	a.Step(finger(ui.PointerDown, 0, 0))
	for i := range 30 {
		a.Step(finger(ui.PointerMove, -4*float64(i+1), float64(i+1)))
	}
	a.Wait(1)
	a.Step(ui.Event{Kind: ui.FocusLost})
	if inputs, at := len(a.Saved().Run().Moves), a.state().Player.X; inputs > 8 || at > 10 {
		t.Errorf("it took %d inputs to reach x=%d", inputs, at)
	}
}

func TestThePlayerGlidesBetweenTicksAndLeavesATrailUnlessMotionIsReduced(t *testing.T) {
	a := start(t, "speed", "75")
	a.Rate = 144
	a.travel(0.4, down("ArrowLeft"))
	for range 40 {
		before := drawn(a.Scene, robotArt)[0].At.X
		a.Step()
		moved := before - drawn(a.Scene, robotArt)[0].At.X
		if math.Abs(moved-45*fieldOf(a.state().Arena).unit/144) > 0.01 {
			t.Fatalf("it moved %.3f in a frame", moved)
		}
	}
	lively := len(drawn(a.Scene, puffArt))
	a.Frame.ReducedMotion = true
	if a.Step(); lively == 0 || len(drawn(a.Scene, puffArt)) > 0 {
		t.Errorf("the trail had %d puffs, and %d with reduced motion", lively, len(drawn(a.Scene, puffArt)))
	}
}

func TestWhatHappensIsShownHeardAndAnnounced(t *testing.T) {
	session := gametest.Start(t, Game.Rules.Current(), 1)
	spectator, expert := gametest.Watch(Game, session), chasetest.Expert(1)
	var heard []*sound.Sound
	var said string
	for range 30 * sim.TicksPerSecond {
		chasetest.Play(session, expert, 1)
		scene := spectator.Frame(smallPhone)
		heard, said = append(heard, scene.Audio.Start...), said+scene.Announcement
		if marks := session.State().(*rules.State).Marks; len(drawn(scene, markArt)) != len(marks) {
			t.Fatalf("%v are not all drawn", marks)
		}
	}
	for _, cue := range []string{rules.CueCount, rules.CueGo, rules.CueWarning, rules.CueEnemy, rules.CueFaster} {
		if !slices.Contains(heard, cueSounds[cue]) {
			t.Errorf("%s was not heard", cue)
		}
	}
	if !slices.Contains(heard, gemSounds[1]) || !strings.Contains(said, "Enemy coming") ||
		!strings.Contains(said, "Faster") {
		t.Errorf("no chain was heard, or too little was said: %q", said)
	}
}

func TestEveryScreenFits(t *testing.T) {
	for _, viewport := range []ui.Viewport{smallPhone, ui.Fit(320, 540), tallPhone} {
		a := arcade{apptest.Open(t, Game)}
		a.Frame.Viewport = viewport
		look := func() {
			t.Helper()
			a.Wait(1.3)
			a.Inspect()
		}
		for _, name := range []string{"Chase", "How to play", "Back"} {
			a.Tap(name)
			look()
		}
		a.Begin(Game, "enemies", "1000")
		look()
		if a.Has("Drag here") != (viewport != smallPhone) {
			t.Errorf("at height %.0f the thumb's place is wrong: %q", viewport.Height, a.Names())
		}
		a.Until("Play again")
		look()
	}
}

func TestContinueSaysThatItsNumberIsPoints(t *testing.T) {
	a := start(t)
	a.Wait(2.6)
	a = arcade{a.Relaunch()}
	a.Tap("Chase")
	a.Wait(1)
	a.Inspect()
	if got := a.Find("Continue").Value; got != "0:02 · 1 enemy · 2 points" {
		t.Errorf("Continue says %q", got)
	}
}
