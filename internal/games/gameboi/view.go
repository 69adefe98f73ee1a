package gameboi

import (
	"pocketarcade/internal/game"
	"pocketarcade/internal/games/gameboi/rules"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

// screen is a level, its results card or its wheel.
type screen interface {
	// handle and cue are as in [game.View].
	handle(e ui.Event) bool
	cue(name string)
	// step lets time pass, and reports whether the next screen is due.
	step() (done bool)
	// narrating is true while it has an outcome that it has yet to show.
	narrating() bool
	draw(c *ui.Canvas, area ui.Rect)
}

// Each level has these screens, in this order.
const (
	levelScreen = iota
	resultsScreen
	wheelScreen
	screensPerLevel
)

// view takes a run from screen to screen.
type view struct {
	*show
	screen screen
	place  int // counts screens from the start of the run
	opened ui.Time
}

func newView(play game.Play) game.View {
	v := &view{show: &show{play: play}}
	state := v.state()
	switch first := state.Index() * screensPerLevel; {
	case state.JustSpun: // the player may not have seen it land
		v.index = len(state.Stops) - 1
		v.place, v.screen = v.index*screensPerLevel+wheelScreen, reopenWheel(v.show)
	case state.Level().Progress().Ended():
		v.open(first + resultsScreen)
	default:
		v.open(first + levelScreen)
	}
	v.opened = 0 // the shell slides the first screen in
	return v
}

func (v *view) open(place int) {
	v.place, v.index, v.opened = place, place/screensPerLevel, v.play.Now()
	switch place % screensPerLevel {
	case levelScreen:
		v.screen = levels[v.level().Stage()].open(v.show)
	case resultsScreen:
		v.screen = openResults(v.show)
	case wheelScreen:
		v.screen = openWheel(v.show)
	}
}

func (v *view) Handle(e ui.Event) bool {
	if e.Kind == ui.KeyDown {
		v.keyboard = v.keyboard || e.Key.Types()
	}
	return v.screen.handle(e)
}

// Cue first catches up with a run that is being played back, where nobody
// presses the buttons between screens.
func (v *view) Cue(cue sim.Cue) {
	place := cue.N * screensPerLevel
	if cue.Name == rules.CueSpin {
		place += wheelScreen
	}
	if place != v.place {
		v.open(place)
	}
	v.moveSent = false
	v.screen.cue(cue.Name)
}

func (v *view) Step() {
	if v.screen.step() {
		v.open(v.place + 1)
		v.play.Focus("")
	}
}

func (v *view) Narrating() bool { return v.screen.narrating() }

func (v *view) Draw(c *ui.Canvas, area ui.Rect) {
	area = area.Inset(ui.Margin, 0)
	area.CutBottom(ui.Margin)
	arriving := 1 - ui.EaseOut(c.Flourish(v.opened, 0.3))
	c.Group(ui.Look{Shift: ui.Pt(70*arriving, 0), Fade: arriving}, func() { v.screen.draw(c, area) })
	v.drawDoubling(c, area)
	if v.screen.narrating() {
		c.KeepMoving()
	}
}
