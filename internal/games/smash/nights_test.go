//go:build !js

package smash

import (
	"math"
	"slices"
	"strconv"
	"testing"

	"pocketarcade/internal/app/apptest"
	"pocketarcade/internal/games/gametest"
	"pocketarcade/internal/games/smash/rules"
	"pocketarcade/internal/games/smash/smashtest"
	"pocketarcade/internal/must"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

func TestTheModesConform(t *testing.T) {
	gametest.Conform(t, Nights, "testdata/nights")
	gametest.Conform(t, Little, "testdata/little")
}

func TestANightShowsItsWorldAndTeachesItsNewCreature(t *testing.T) {
	p := player{apptest.Open(t, Game)}
	p.Begin(Nights, sim.StageKey, "7")
	night := p.Play.State().(*rules.Night)
	p.Until("It will drop!")
	p.Inspect()
	if p.Scene.Audio.Music != gardenMusic || len(p.drawn(leafSprite)) != 1 {
		t.Error("want the garden's tune, and its leaves")
	}
	at := centerOf(night.Creatures[0].Spider, 0).Add(p.Find("Garden").Box.At(0, 0))
	p.Step(ui.Event{Kind: ui.PointerDown, At: at})
	p.ExpectNo("It will drop!")
	if night.Points != 3 {
		t.Errorf("the press scored %d", night.Points)
	}
}

func TestANightThatIsWonKeepsItsStars(t *testing.T) {
	p := player{apptest.Open(t, Game)}
	p.Begin(Nights)
	night := p.Play.State().(*rules.Night)
	for !p.Status().Over {
		if len(night.Creatures) > 0 {
			must.Do(t, p.Play.Send(rules.Tap(night.Creatures[0].Box().Center())))
		}
		p.Wait(0.2)
	}
	p.Until("Try again")
	stars := 0
	for _, best := range p.App.Data.Bests(p.App.Me(), Nights.ID()) {
		stars += sim.StarsOf(best)
	}
	if stars != sim.MostStars {
		t.Errorf("%d stars were kept", stars)
	}
}

func TestATickledSpiderGigglesLightsAStarAndLeavesNoSplat(t *testing.T) {
	p := player{apptest.Open(t, Game)}
	p.Begin(Little)
	p.Until("Tickle me!")
	p.Inspect()
	p.touch(centerOf(p.Play.State().(*rules.Little).Spiders[0], 0), 1)
	p.expectHeard(giggles[0])
	lit := slices.DeleteFunc(p.drawn(ui.StarIcon), func(s ui.Shape) bool { return s.Tint != ui.Yellow })
	if len(lit) != 1 || len(p.drawn(splatSprites[:]...)) > 0 {
		t.Errorf("%d stars are lit, with %d splats", len(lit), len(p.drawn(splatSprites[:]...)))
	}
}

// playWithKeys plays a night through the real crosshair. The player chooses targets as the expert does,
// acts on what was seen some ticks ago, and rests after each smash.
func playWithKeys(t *testing.T, session *run.Session, lagTicks, restTicks int) {
	night := session.State().(*rules.Night)
	x := newCrosshair(night.TargetAt)
	x.shown = true
	var held [2]ui.Action
	aims := make([]*ui.Point, lagTicks)
	rest := 0
	for session.Tick() && !session.Status().Over {
		var aim *ui.Point
		target, found := smashtest.NightExpert.Choose(night, 0)
		if found {
			ahead := centerOf(target.Spider, float64(lagTicks))
			aim = &ahead
		}
		aims = append(aims[1:], aim)
		for axis, action := range actionsTowards(x.at, aims[0]) {
			if action != held[axis] {
				key := ui.Key(strconv.Itoa(axis))
				x.steer(ui.Event{Kind: ui.KeyUp, Key: key, Action: held[axis]})
				x.steer(ui.Event{Kind: ui.KeyDown, Key: key, Action: action})
				held[axis] = action
			}
		}
		x.tick()
		rest--
		_, isOnTarget := x.target()
		if isOnTarget && rest <= 0 {
			must.Do(t, session.Apply(rules.Tap(unitAt(x.at))))
			rest = restTicks
		}
	}
}

// actionsTowards returns the keys to hold for each axis. An aim of nil needs none.
func actionsTowards(from ui.Point, aim *ui.Point) (actions [2]ui.Action) {
	if aim == nil {
		return actions
	}
	towards := func(offset float64, less, more ui.Action) ui.Action {
		switch {
		case math.Abs(offset) < 14:
			return ui.NoAction
		case offset < 0:
			return less
		default:
			return more
		}
	}
	offset := aim.Sub(from)
	return [2]ui.Action{towards(offset.X, ui.Left, ui.Right), towards(offset.Y, ui.Up, ui.Down)}
}

func TestEveryStarCanBeEarnedWithTheCrosshair(t *testing.T) {
	bestStars := func(stage, lagTicks, restTicks int) int {
		best := 0
		for seed := range uint64(3) {
			session := gametest.Start(t, Nights.Rules.Current(), seed, sim.StageKey, strconv.Itoa(stage))
			playWithKeys(t, session, lagTicks, restTicks)
			best = max(best, sim.StarsOf(session.Status().Score))
		}
		return best
	}
	for i := range rules.Plans {
		if bestStars(i+1, 12, 15) == 0 {
			t.Errorf("a steady player cannot clear night %d", i+1)
		}
		if bestStars(i+1, 3, 8) < sim.MostStars {
			t.Errorf("a quick player cannot earn every star of night %d", i+1)
		}
	}
}
