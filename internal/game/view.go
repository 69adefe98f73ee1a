package game

import (
	"pocketarcade/internal/sim"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
)

// View shows a run and turns gestures into inputs. It never changes the state.
type View interface {
	// Handle is given the events of live play that no control took, and
	// FocusLost when play stops. It returns false for a key that it does not use,
	// and for BackRequested unless it has a menu to close.
	Handle(e ui.Event) bool
	// Cue is told each thing that happens, once the state shows it.
	Cue(cue sim.Cue)
	// Draw fills the area that the shell leaves it, and changes nothing.
	Draw(c *ui.Canvas, area ui.Rect)
}

// Narrator is a View that takes time to show what a move led to, as a wheel
// does. Until it has, the top bar stays as it was and the run does not end.
type Narrator interface {
	View
	Narrating() bool
}

// Mover is a View that acts as time passes, as a drag or a held key does.
type Mover interface {
	View
	// BeforeTick is called before each tick of live play, and may send inputs.
	BeforeTick()
}

// Stepper is a View with a timeline of its own, such as tones to play as pads
// light up.
type Stepper interface {
	View
	// Step is called on each frame, before Draw. Frames only come while the
	// canvas is kept moving.
	Step()
}

// TurnTaker is a View of a real-time run that is partly played in turns.
type TurnTaker interface {
	View
	// TakingTurns is true during those parts. Each move is then saved at once, and time stands still
	// soon after it, so that a player may think for as long as they like.
	TakingTurns() bool
}

// Successor is a View whose moves mean the same however far the run has gone, as a guessed letter
// does. When another window has played on, any other view's unshown moves are dropped.
type Successor interface {
	View
	// TakeOver is called on a new view of the run as the other window left it. It is given the
	// view that it replaces, and the moves made there that did not count.
	TakeOver(previous View, unshown []sim.Input)
}

// Play is the run that the shell lends to a view.
type Play interface {
	// State is for reading only. A turn-based game's is replaced once a move
	// has been saved, or has failed to be, so ask for it each time.
	State() sim.State
	// Send plays an input, or returns why it was refused.
	Send(in sim.Input) error
	// Waiting is true while a move that was sent has yet to show in State.
	Waiting() bool
	Now() ui.Time
	// Area is what the view is drawn in, and so where a press meets it.
	Area() ui.Rect
	// Ticks returns the ticks played, and how far into the next one this frame
	// is, for drawing between them.
	Ticks() (whole int, fraction float64)
	// Live is false while play is paused, about to resume, or over.
	Live() bool
	// ReducedMotion is true if the player wants reduced motion.
	ReducedMotion() bool
	// FirstPlay asks the view to hint at its controls.
	FirstPlay() bool
	// Announce has a screen reader say text.
	Announce(text string)
	Sound(effect *sound.Sound)
	// Focus gives a control the keyboard, by its ID, or the default one for "".
	Focus(id string)
	// Ghosts are other runs on this course at about the same tick, for reading only.
	Ghosts() []sim.State
	// Host returns nil if the run is only being watched.
	Host() Host
}

// GhostFade is how see-through a ghost is.
const GhostFade = 0.55

// Watched reports whether a run is being played back, and so needs no controls.
func Watched(play Play) bool { return play.Host() == nil }

// Seconds returns a run's time, for motion that stops when play does.
func Seconds(play Play) float64 {
	whole, fraction := play.Ticks()
	return (float64(whole) + fraction) / sim.TicksPerSecond
}

// Beat returns the number that a countdown shows with some ticks left, and how far that number's
// beat has got, from 0 to 1.
func Beat(play Play, ticksLeft, beatTicks int) (number int, t float64) {
	_, fraction := play.Ticks()
	number = (ticksLeft-1)/beatTicks + 1
	return number, (float64(number*beatTicks-ticksLeft) + fraction) / float64(beatTicks)
}

// PointOf converts a point of the rules for drawing.
func PointOf(p sim.Point) ui.Point { return ui.Pt(float64(p.X), float64(p.Y)) }
