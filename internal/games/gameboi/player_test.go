package gameboi_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"pocketarcade/internal/app/apptest"
	"pocketarcade/internal/games/gameboi"
	"pocketarcade/internal/games/gameboi/gameboitest"
	"pocketarcade/internal/games/gameboi/rules"
	"pocketarcade/internal/ui"
)

var difficulties = []string{"normal", "hard"}

// player plays through the whole shell. Every first run has the same seed.
type player struct {
	*apptest.Arcade
	// press operates a control by its name. It taps, unless a test says otherwise.
	press func(name string)
	// rested, if set, is called whenever the screen has come to rest.
	rested func()
}

func begin(t *testing.T, options ...string) *player {
	p := &player{Arcade: apptest.Open(t, gameboi.Game)}
	p.press = func(name string) { p.Tap(name) }
	p.Begin(gameboi.Game, options...)
	return p
}

func (p *player) state() *rules.State { return p.Play.State().(*rules.State) }

// rest makes frames only while they are asked for, as a front end does.
func (p *player) rest() {
	p.T.Helper()
	start := p.Frame.Seconds
	for p.Step(); p.Scene.Moving; p.Step() {
		if p.Frame.Seconds-start > 15 {
			p.T.Fatalf("the screen never comes to rest: %q", p.Names())
		}
	}
	if p.rested != nil {
		p.rested()
	}
}

// act makes the next move, or leaves a card or a wheel.
func (p *player) act(slip bool) {
	p.T.Helper()
	names := p.Names()
	if i := slices.IndexFunc(names, gameboitest.LeadsOn); i >= 0 {
		p.press(names[i])
		return
	}
	p.make(gameboitest.Next(p.state(), slip))
}

func (p *player) make(move gameboitest.Move) {
	p.T.Helper()
	for _, name := range move.Controls {
		p.press(name)
	}
	p.Step()
}

// playTo plays until a control is shown on a screen at rest.
func (p *player) playTo(name string, slip bool) {
	p.T.Helper()
	for acts := 0; ; acts++ {
		if p.rest(); p.Has(name) {
			return
		}
		if acts > 100 {
			p.T.Fatalf("%q never came; the screen has %q", name, p.Names())
		}
		p.act(slip)
	}
}

// relaunch is a kill, a new start and signing in.
func (p *player) relaunch() {
	p.Arcade = p.Relaunch()
	p.Tap("GameBoi", p.Data.Profile().Name)
	if p.Has("Done") {
		p.Tap("Done")
	}
}

func (p *player) expectSaid(words string) {
	p.T.Helper()
	if !strings.Contains(strings.Join(p.Announced, "\n"), words) {
		p.T.Fatalf("%q was not among the announcements %q", words, p.Announced)
	}
}

// finalScore returns that of the one finished run on disk.
func (p *player) finalScore() int {
	p.T.Helper()
	results, err := p.Disk.History(p.Data.Profile().ID, "gameboi", 10)
	if err != nil || len(results) != 1 {
		p.T.Fatalf("%d runs are finished, want 1: %v", len(results), err)
	}
	return results[0].Score
}

// steerTo operates a control with a gamepad's directions and Confirm.
func (p *player) steerTo(name string) {
	p.T.Helper()
	target := p.Find(name)
	for steps := 0; p.Scene.Focus != target.ID; steps++ {
		i := slices.IndexFunc(p.Scene.Controls, func(c ui.Control) bool { return c.ID == p.Scene.Focus })
		if i < 0 || steps > 8 {
			p.T.Fatalf("the focus is on %q, and does not reach %q", p.Scene.Focus, name)
		}
		switch way := target.Box.Center().Sub(p.Scene.Controls[i].Box.Center()); {
		case way.Y > math.Abs(way.X):
			p.Press("PadDown")
		case -way.Y > math.Abs(way.X) || way.Y < 0 && steps > 2:
			p.Press("PadUp")
		case way.X > 0:
			p.Press("PadRight")
		default:
			p.Press("PadLeft")
		}
	}
	p.Press("PadA")
}
