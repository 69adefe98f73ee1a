//go:build !js

package smash

import (
	"math"
	"slices"
	"testing"

	"pocketarcade/internal/app/apptest"
	"pocketarcade/internal/games/smash/rules"
	"pocketarcade/internal/games/smash/smashtest"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/ui/uitest"
)

var (
	phones = []ui.Viewport{ui.Fit(320, 480), ui.Fit(390, 844)}
	// onTheFood is where no spider can be.
	onTheFood = ui.Pt(5, rules.Height-5)
)

type player struct{ *apptest.Arcade }

func openTitle(t *testing.T, viewport ui.Viewport) player {
	p := player{apptest.Open(t, Game)}
	p.Frame.Viewport = viewport
	p.Step()
	p.Tap("Spider Smash")
	return p
}

// start begins a run and waits for its first spider.
func start(t *testing.T, viewport ui.Viewport) player {
	p := openTitle(t, viewport)
	p.Tap("Play Game")
	p.awaitSpiders(1)
	return p
}

func (p player) state() *rules.State { return p.Play.State().(*rules.State) }

func (p player) awaitSpiders(n int) {
	p.T.Helper()
	for len(p.state().Spiders) < n {
		if p.Step(); p.Status().Over {
			p.T.Fatalf("%d spiders never came", n)
		}
	}
}

func (p player) onStage(at ui.Point) ui.Point { return at.Add(p.Find("Kitchen").Box.At(0, 0)) }

func (p player) touch(at ui.Point, times int) {
	p.Step(slices.Repeat(uitest.Touch(p.onStage(at)), times)...)
}

func (p player) smash() {
	p.awaitSpiders(1)
	p.touch(centerOf(smashtest.Lowest(p.state()), 0), 1)
}

// drawn returns the shapes on screen that are one of some sprites.
func (p player) drawn(sprites ...*ui.Sprite) []ui.Shape {
	return slices.DeleteFunc(
		slices.Clone(p.Scene.Shapes),
		func(s ui.Shape) bool { return !slices.Contains(sprites, s.Sprite) },
	)
}

func (p player) expectHeard(want ...*sound.Sound) {
	p.T.Helper()
	if got := p.Scene.Audio.Start; !slices.Equal(got, want) {
		p.T.Errorf("heard %v, want %v", got, want)
	}
}

func TestFromTheTitleToAStoredHighScore(t *testing.T) {
	p := openTitle(t, phones[0])
	p.Expect("Spider Smash", "Play Game", "High Score")
	p.Tap("Play Game")
	for range 7 {
		p.smash()
	}
	p.Until("Play again")
	p.Expect("New High Score")
	if !slices.Contains(p.Heard, sound.Fanfare) || p.Scene.Audio.Music != nil {
		t.Error("want the fanfare, and no music")
	}
	p.Tap("Play again")
	p.Heard = nil
	p.smash()
	p.Until("Play again")
	if p.Has("New High Score") || slices.Contains(p.Heard, sound.Fanfare) {
		t.Error("a lower score was celebrated")
	}

	p = player{p.Relaunch()}
	p.Tap("Spider Smash", "High Score")
	p.Expect("Best so far 7")
	p.Tap("Back")
	p.Expect("Play Game", "High Score")
}

func TestTheVoiceThenThreeSecondsThenMusicForAsLongAsPlay(t *testing.T) {
	p := openTitle(t, phones[0])
	p.Tap("Play Game")
	began := p.Frame.Seconds
	p.Wait(0.1)
	if !slices.Contains(p.Heard, getReadyRecording.Sound()) || !slices.Contains(p.Announced, "Get Ready") {
		t.Error("nobody said Get Ready")
	}
	for p.Has("Get Ready") {
		if p.Scene.Audio.Music != nil {
			t.Fatal("music played over the countdown")
		}
		p.Step()
	}
	if took := p.Frame.Seconds - began; math.Abs(took-3) > 0.04 {
		t.Errorf("the caption showed for %.2f s", took)
	}
	for _, step := range []struct {
		tap  []string
		want *sound.Sound
	}{{nil, music}, {[]string{"Pause"}, nil}, {[]string{"Resume"}, music}, {[]string{"Back"}, nil}} {
		p.Tap(step.tap...)
		if p.Wait(1.6); p.Scene.Audio.Music != step.want {
			t.Errorf("the music is wrong after %q", step.tap)
		}
	}
	p.Expect("Spider Smash", "High Score")
}

func TestTheScoreIsAtTheTopLeftAndTheFoodGetsEaten(t *testing.T) {
	p := start(t, phones[0])
	p.smash()
	score, lives := p.Find("Score 1").Box, p.Find("3 lives").Box
	if score.X >= lives.X || max(score.Bottom(), lives.Bottom()) > ui.BarHeight {
		t.Errorf("the score is at %v and the lives at %v", score, lives)
	}
	whole := []*ui.Sprite{dishes[0].whole, dishes[1].whole, dishes[2].whole}
	if food := p.drawn(whole...); len(food) != 3 || food[0].At.Y < p.onStage(ui.Pt(0, rules.FoodY)).Y {
		t.Errorf("the food is %v", food)
	}
	p.Until("2 lives")
	p.expectHeard(cueSounds[rules.CueBite])
	p.Until("Game Over")
	p.Wait(mealSeconds)
	if len(p.drawn(whole...)) > 0 || len(p.drawn(dishes[0].remains, dishes[1].remains, dishes[2].remains)) != 3 {
		t.Error("food is left")
	}
}

func TestSpidersGlideBetweenTicksWithTheirLegsMoving(t *testing.T) {
	p := start(t, phones[0])
	p.Wait(0.6)
	p.Rate = 144
	p.Step()
	perFrame, strides := inUnits(p.state().Spiders[0].Step).Y*60/144, map[*ui.Sprite]bool{}
	for range 144 {
		before := p.drawn(legSprites[:]...)[0]
		p.Step()
		if moved := p.drawn(legSprites[:]...)[0].At.Y - before.At.Y; math.Abs(moved-perFrame) > 0.01 {
			t.Fatalf("it moved %.3f in a frame, want %.3f", moved, perFrame)
		}
		strides[before.Sprite] = true
	}
	if len(strides) != strideFrames {
		t.Errorf("its legs took %d poses in a second", len(strides))
	}
}

func TestASpiderDiesOnThePressAtAnyCornerOfItsPictureOnAnyPhone(t *testing.T) {
	for _, phone := range phones {
		for _, corner := range []ui.Point{{X: -1, Y: -1}, {X: 1, Y: -1}, {X: -1, Y: 1}, {X: 1, Y: 1}} {
			p := start(t, phone)
			p.Wait(0.6)
			leg := p.drawn(legSprites[:]...)[0].At.Shift(
				corner.X*(rules.SpiderWidth/2-2),
				corner.Y*(rules.SpiderHeight/2-3),
			)
			p.Step(ui.Event{Kind: ui.PointerDown, At: leg})
			p.Expect("Score 1")
			if p.Step(ui.Event{Kind: ui.PointerUp, At: leg}); p.state().Kills != 1 || p.state().Misses != 0 {
				t.Error("the release counted too")
			}
		}
	}
}

func TestSeveralFingersSmashAtOnce(t *testing.T) {
	p := start(t, phones[0])
	p.awaitSpiders(3)
	var fingers []ui.Event
	for i, s := range slices.Backward(p.state().Spiders) {
		fingers = append(fingers, ui.Event{Kind: ui.PointerDown, Pointer: i, At: p.onStage(centerOf(s, 0))})
	}
	p.Step(fingers...)
	p.Expect("Score 3")
}

func TestAHundredInstantPressesAreAHundredInputs(t *testing.T) {
	for name, press := range map[string]func(player){
		"touches or clicks": func(p player) { p.touch(onTheFood, 100) },
		"keys":              func(p player) { p.Press(slices.Repeat([]ui.Key{"Space"}, 100)...) },
	} {
		p := start(t, phones[0])
		press(p)
		p.Tap("Pause")
		if got := len(p.Saved().Run().Moves); got != 100 {
			t.Errorf("%s gave %d inputs", name, got)
		}
	}
}

func TestAKillPlaysOneSquishAtRandom(t *testing.T) {
	p := start(t, phones[0])
	followers := map[[2]int]bool{}
	for last := -1; p.Status().Score < 60; {
		p.smash()
		heard := slices.IndexFunc(
			squishes,
			func(s *sound.Sound) bool { return slices.Contains(p.Scene.Audio.Start, s) },
		)
		if heard < 0 || heard == last {
			t.Fatalf("squish %d followed %d", heard, last)
		}
		followers[[2]int{last, heard}], last = true, heard
	}
	if len(followers) < 10 {
		t.Errorf("they come in a fixed order: %v", followers)
	}
}

func TestAKillLeavesASplatThatFades(t *testing.T) {
	p := start(t, phones[0])
	p.smash()
	fresh := p.drawn(splatSprites[:]...)
	p.Wait(splatSeconds / 2)
	faded := p.drawn(splatSprites[:]...)
	p.Wait(splatSeconds / 2)
	if len(fresh) != 1 || len(faded) != 1 || faded[0].Color >= fresh[0].Color || len(p.drawn(splatSprites[:]...)) > 0 {
		t.Errorf("it went from %v to %v", fresh, faded)
	}
}

func TestEveryPressThatKillsNothingIsAnswered(t *testing.T) {
	p := openTitle(t, phones[1])
	p.Tap("Play Game")
	p.Wait(0.5)
	p.touch(arena.Center(), 1)
	p.expectHeard(idleSound)
	p.awaitSpiders(1)
	p.touch(ui.Pt(centerOf(p.state().Spiders[0], 0).X, -0.5), 1)
	p.expectHeard(idleSound)
	p.touch(onTheFood, 1)
	p.expectHeard(cueSounds[rules.CueMiss])
	p.Expect("Score 0")
}

func TestAStunIsShownForHalfASecond(t *testing.T) {
	p := start(t, phones[0])
	p.touch(onTheFood, rules.StunMisses)
	p.expectHeard(cueSounds[rules.CueMiss], cueSounds[rules.CueStun])
	p.smash()
	p.Wait(0.4)
	p.Expect("Stunned!", "Score 0")
	p.Wait(0.1)
	p.ExpectNo("Stunned!")
}

func TestReducedMotionKeepsTheFoodAndTheSplatsStill(t *testing.T) {
	p := start(t, phones[0])
	p.Frame.ReducedMotion = true
	for p.smash(); p.Status().Lives == rules.Lives; p.Step() {
		for _, splat := range p.drawn(splatSprites[:]...) {
			if splat.Zoom != 1 {
				t.Fatal("a splat sprang")
			}
		}
	}
	for range 20 {
		if p.Step(); p.drawn(plateSprite)[0].At != p.onStage(plateAt(0)) {
			t.Fatal("the table shook")
		}
	}
}

func TestControlsAreHintedOnTheFirstPlayOnly(t *testing.T) {
	const hint = "Tap the spiders, or use arrows and Space"
	p := openTitle(t, phones[0])
	p.Tap("Play Game")
	p.Expect(hint)
	p.Until("Smash it!")
	p.smash()
	p.ExpectNo("Smash it!")
	p.Until("Play again")
	p.Tap("Play again")
	p.ExpectNo(hint)
}

func TestEveryScreenFitsASmallPhoneAndATallOne(t *testing.T) {
	for _, phone := range phones {
		p := openTitle(t, phone)
		check := func(seconds float64) {
			t.Helper()
			p.Wait(seconds)
			p.Inspect()
		}
		check(2)
		for _, name := range []string{"How to play", "Got it", "High Score", "Back", "Play Game"} {
			p.Tap(name)
			check(1)
		}
		p.Until("Smash it!")
		check(0)
		p.touch(onTheFood, rules.StunMisses)
		check(0.2)
		p.Wait(0.4)
		p.smash()
		check(0.2)
		p.Until("Play again")
		check(2)
	}
}
