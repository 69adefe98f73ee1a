package gameboi

import (
	"pocketarcade/internal/game"
	"pocketarcade/internal/games/gameboi/rules"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

// screen is a level, its results card or its wheel.
type screen interface {
	// handle and cue do what Handle and Cue do in a [game.View].
	handle(e ui.Event) bool
	cue(name string)
	// step lets time pass, and reports whether it is time for the next screen.
	step() (done bool)
	// narrating reports whether the screen is still showing how a move turned out.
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

// screenNumber returns the place of one of a level's screens among all the screens of a run.
func screenNumber(levelIndex, kind int) int { return levelIndex*screensPerLevel + kind }

// view takes a run from screen to screen.
type view struct {
	*show
	screen screen
	// number is the screenNumber of screen.
	number   int
	openedAt ui.Time
}

func newView(play game.Play) game.View {
	v := &view{show: &show{play: play}}
	state := v.state()
	switch {
	case state.JustSpun:
		// The player may have left before seeing the wheel land.
		v.levelIndex = len(state.Stops) - 1
		v.number = screenNumber(v.levelIndex, wheelScreen)
		v.screen = reopenWheel(v.show)
	case state.Level().Progress().Ended():
		v.open(screenNumber(state.Index(), resultsScreen))
	default:
		v.open(screenNumber(state.Index(), levelScreen))
	}
	// The shell slides the first screen in, so the view must not do that too.
	v.openedAt = 0
	return v
}

// open shows the screen that has a screenNumber.
func (v *view) open(number int) {
	v.number = number
	v.levelIndex = number / screensPerLevel
	v.openedAt = v.play.Now()
	switch number % screensPerLevel {
	case levelScreen:
		v.screen = levels[v.level().Stage()].open(v.show)
	case resultsScreen:
		v.screen = openResults(v.show)
	case wheelScreen:
		v.screen = openWheel(v.show)
	}
}

// Handle implements [game.View].
func (v *view) Handle(e ui.Event) bool {
	v.noteKeyboard(e)
	return v.screen.handle(e)
}

// Cue implements [game.View]. It first opens the screen that the cue belongs to. A replay needs that,
// because nobody presses the buttons that lead from one screen to the next.
func (v *view) Cue(cue sim.Cue) {
	kind := levelScreen
	if cue.Name == rules.CueSpin {
		kind = wheelScreen
	}
	number := screenNumber(cue.N, kind)
	if number != v.number {
		v.open(number)
	}
	v.awaitingCue = false
	v.screen.cue(cue.Name)
}

// Step lets time pass, and opens the next screen when this one is done.
func (v *view) Step() {
	if v.screen.step() {
		v.open(v.number + 1)
		v.play.Focus("")
	}
}

// Narrating reports whether the outcome of a move is still being shown.
func (v *view) Narrating() bool { return v.screen.narrating() }

// Draw implements [game.View].
func (v *view) Draw(c *ui.Canvas, area ui.Rect) { v.drawScreen(c, area, v.screen, v.openedAt) }
