package gameboi_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"pocketarcade/internal/games/gameboi"
	"pocketarcade/internal/games/gameboi/gameboitest"
	"pocketarcade/internal/games/gameboi/rules"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/ui/uitest"
)

const theEnd = "Play again"

func unbrokenScore(t *testing.T, options ...string) int {
	p := begin(t, options...)
	p.playTo(theEnd, false)
	if score := p.finalScore(); score < 14 || score != p.Status().Score {
		t.Fatalf("%d was kept for a run that ended with %+v", score, p.Status())
	}
	return p.finalScore()
}

func TestTouchKeysAndAGamepadEachPlayAWholeRun(t *testing.T) {
	for _, difficulty := range difficulties {
		byTouch := unbrokenScore(t, "difficulty", difficulty)

		pad := begin(t, "difficulty", difficulty)
		pad.press = pad.steerTo
		pad.playTo(theEnd, false)

		keys := begin(t, "difficulty", difficulty)
		for keys.rest(); !keys.Has(theEnd); keys.rest() {
			move := gameboitest.Move{Confirm: true}
			if !slices.ContainsFunc(keys.Names(), gameboitest.LeadsOn) {
				move = gameboitest.Next(keys.state(), false)
			}
			if keys.Type(move.Digits); move.Confirm {
				keys.Press("Enter")
			}
		}
		if pad.finalScore() != byTouch || keys.finalScore() != byTouch {
			t.Errorf(
				"%s: %d by touch, %d by gamepad, %d by keys",
				difficulty,
				byTouch,
				pad.finalScore(),
				keys.finalScore(),
			)
		}
	}
}

func TestAKillAtEveryStepNeverChangesTheFinalScore(t *testing.T) {
	for _, difficulty := range difficulties {
		want, p := unbrokenScore(t, "difficulty", difficulty), begin(t, "difficulty", difficulty)
		cutShort := false
		for {
			if slices.ContainsFunc(p.Names(), gameboitest.LeadsOn) {
				p.act(false)
			}
			move := gameboitest.Next(p.state(), false)
			if p.Has("Start") {
				move.Controls = []string{"Start"}
			}
			p.make(move)
			p.Wait(0.9) // into a flash, a shake or a spin
			if p.Status().Over {
				break
			}
			// Every other flash is watched to its end.
			if move.Controls[0] == "Start" {
				if cutShort = !cutShort; !cutShort {
					p.rest()
				}
			}
			before := p.Status()
			if p.relaunch(); p.Status() != before {
				t.Fatalf("%+v came back as %+v", before, p.Status())
			}
		}
		for range 2 {
			p.relaunch()
			p.Tap("Back", "Leaderboard")
			p.Tap("Current score", "Multiplier", "Lives", "High score")
			if got := p.finalScore(); got != want {
				t.Errorf("%s: scored %d, want %d", difficulty, got, want)
			}
		}
	}
}

func TestAKillOnTheLeaderboardKeepsTheScoreAndStartsANewRun(t *testing.T) {
	p := begin(t)
	p.playTo(theEnd, false)
	want := p.finalScore()
	if p.relaunch(); p.finalScore() != want || p.state().Stage() != rules.StageMaths || p.Status().Score != 0 {
		t.Errorf("%d became %d, and signing in led to %+v", want, p.finalScore(), p.state().Visible())
	}
}

func TestEveryScreenFitsAndKeepsTheSecrets(t *testing.T) {
	giveaway := regexp.MustCompile(`(?i)secret|hidden|blue,? red,? green,? yellow`)
	for _, viewport := range []ui.Viewport{ui.Fit(320, 480), ui.Fit(390, 844), ui.Fit(1280, 1024), ui.Fit(844, 390)} {
		for _, difficulty := range difficulties {
			for _, slip := range []bool{false, true} {
				p := begin(t, "difficulty", difficulty, "lives", "5")
				p.Frame.Viewport, p.Rate = viewport, 20
				p.rested = func() {
					if p.Inspect(); p.Scene.Focus == "" {
						t.Fatalf("%s at %v has no focus", difficulty, viewport.Height)
					}
					if found := giveaway.FindString(strings.Join(p.Names(), "\n")); found != "" {
						t.Fatalf("the screen says %q", found)
					}
				}
				p.playTo(theEnd, slip)
			}
		}
	}
	for _, tip := range gameboi.Game.Info.Tips {
		if giveaway.MatchString(tip.Text.String()) || strings.Contains(tip.Text.String(), "double") {
			t.Errorf("How to play says %q", tip.Text.String())
		}
	}
}

func TestEveryPressSoundsAndEveryMoveIsAnnounced(t *testing.T) {
	for _, slip := range []bool{false, true} {
		p := begin(t)
		p.press = func(name string) {
			p.Heard = nil
			if p.Tap(name); len(p.Heard) == 0 {
				t.Errorf("%s is silent", name)
			}
		}
		p.rested = func() {
			if len(p.Announced) == 0 {
				t.Errorf("nothing was announced on the way to %q", p.Names())
			}
			p.Announced = nil
		}
		p.playTo(theEnd, slip)
	}
}

func TestAResultsCardFollowsEachLevel(t *testing.T) {
	p := begin(t, "lives", "2")
	p.playTo("Bonus wheel", false)
	p.Expect("Maths cleared!", "10 points won", "No life lost", "Score so far: 10", "2 lives")
	p.playTo("Colours lost", true)
	p.Expect("0 points won", "One life lost", "1 life")

	p = begin(t, "lives", "1")
	p.playTo("Maths lost", true)
	p.Expect("Last life lost", "3 sums to remember")
	missed := p.state().Levels[0].(*rules.Maths).Questions[0].Solved()
	missed = strings.NewReplacer("*", "×", "/", "÷", "-", "−").Replace(missed)
	p.Expect(missed)
	p.playTo("SPIN", true)
	p.Tap("SPIN")
	p.rest()
	p.Resize(uitest.TallPhone)
	p.Expect(theEnd, missed)
	p.Resize(uitest.SmallPhone)
	p.Tap("Missed sums")
	p.Wait(1)
	p.Inspect()
	p.Expect(missed)
	p.Tap("Got it")
	p.Expect(theEnd)
}

func TestOnlyAFirstPlayIsHinted(t *testing.T) {
	const hint = "Key it in and press Answer. Three slips and it's over."
	p := begin(t, "lives", "1")
	p.Expect(hint)
	p.playTo(theEnd, true)
	p.Tap(theEnd)
	p.Expect("Answer")
	p.ExpectNo(hint)
}

func TestReducedMotionTurnsAndShakesNothing(t *testing.T) {
	angles := func(p *player) map[float64]bool {
		seen := map[float64]bool{}
		for p.Step(); p.Scene.Moving; p.Step() {
			for _, shape := range p.Scene.Shapes {
				seen[shape.Angle] = true
			}
		}
		return seen
	}
	for _, control := range []string{"SPIN", "Rock"} {
		for _, reducedMotion := range []bool{false, true} {
			p := begin(t)
			p.Frame.ReducedMotion = reducedMotion
			p.playTo(control, false)
			p.Tap(control)
			if turned := len(angles(p)); reducedMotion != (turned < 8) {
				t.Errorf("%s drew at %d angles with reduced motion %v", control, turned, reducedMotion)
			}
		}
	}
}

// heardAt plays on until the screen rests, and returns when a sound started.
func (p *player) heardAt(wanted func(*sound.Sound) bool) (times []float64) {
	for p.Step(); p.Scene.Moving; p.Step() {
		if slices.ContainsFunc(p.Scene.Audio.Start, wanted) {
			times = append(times, p.Frame.Seconds)
		}
	}
	return times
}
