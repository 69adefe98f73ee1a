//go:build !js

package smash

import (
	"math"
	"testing"

	"pocketarcade/internal/games/smash/smashtest"
	"pocketarcade/internal/ui"
)

func (p player) crosshair() ui.Point {
	return p.drawn(crosshairSprite)[0].At.Sub(p.onStage(ui.Point{}))
}

// awaitTick also lets the drawn crosshair catch up with a nudge.
func (p player) awaitTick() {
	for before := p.Ticks(); p.Ticks() == before; {
		p.Step()
	}
}

func TestTheCrosshairComesWithKeysAndGoesWithATouch(t *testing.T) {
	p := start(t, phones[0])
	hiddenAtFirst := len(p.drawn(crosshairSprite)) == 0
	p.Press("ArrowLeft")
	shown := len(p.drawn(crosshairSprite)) == 1
	if p.touch(onTheFood, 1); !hiddenAtFirst || !shown || len(p.drawn(crosshairSprite)) > 0 {
		t.Errorf("hidden at first: %v; shown by a key: %v", hiddenAtFirst, shown)
	}
}

func TestTheBriefestPressNudgesTheCrosshairAndHoldingCrossesTheArenaQuickly(t *testing.T) {
	p := openTitle(t, phones[0])
	p.Tap("Play Game")
	p.Wait(0.5)
	p.Press("ArrowLeft", "KeyA", "PadLeft")
	if p.awaitTick(); p.crosshair().X != arena.W/2-3*nudge {
		t.Errorf("three presses took it to %v", p.crosshair())
	}
	for _, leg := range []struct {
		key  ui.Key
		edge float64
	}{{"ArrowLeft", 10}, {"ArrowRight", arena.W - 10}} {
		p.Step(ui.Event{Kind: ui.KeyDown, Key: leg.key})
		if p.Wait(0.65); p.crosshair().X != leg.edge {
			t.Errorf("holding %s took it to %v", leg.key, p.crosshair())
		}
		p.Step(ui.Event{Kind: ui.KeyUp, Key: leg.key})
	}
}

func TestAGamepadAloneCanScoreFifty(t *testing.T) {
	const (
		smash, up, down, left, right = 1 << 0, 1 << 12, 1 << 13, 1 << 14, 1 << 15
		// The thumb answers what it saw six frames ago, and rests after a smash.
		lagFrames, restSeconds = 6, 0.15
	)
	p := start(t, phones[0])
	p.Press("PadUp")
	towards := func(offset float64, less, more int) int {
		if math.Abs(offset) < 30 {
			return 0
		}
		return map[bool]int{true: less, false: more}[offset < 0]
	}
	for intents := make([]int, lagFrames); !p.Status().Over; intents = intents[1:] {
		intent := 0
		if len(p.state().Spiders) > 0 {
			offset := centerOf(smashtest.Lowest(p.state()), lagFrames).Sub(p.crosshair())
			intent = towards(offset.X, left, right) | towards(offset.Y, up, down)
		}
		if p.drawn(crosshairSprite)[0].Tint == ui.Yellow {
			intent |= smash
		}
		p.Step(ui.Event{Kind: ui.PadChanged, Buttons: intents[0]})
		if intents = append(intents, intent); intents[0]&smash != 0 {
			p.Step(ui.Event{Kind: ui.PadChanged})
			p.Wait(restSeconds)
			clear(intents)
		}
	}
	t.Logf("%d points in %d s", p.Status().Score, p.Ticks()/60)
	if p.Status().Score < 50 {
		t.Errorf("it scored %d", p.Status().Score)
	}
}
