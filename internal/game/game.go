// Package game is the contract between a game and the shell. A game supplies
// rules, a view and some pictures; the shell does the rest, once, for all of
// them.
package game

import (
	"fmt"

	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
)

// Game describes one game to the shell and the command line.
type Game struct {
	// Versions holds every released version of the rules, oldest first.
	Versions []*sim.Rules

	Title, Tagline string
	Accent         ui.Color
	// Icon is about 48 units across.
	Icon *ui.Sprite
	// Poster fills the game's main screen. It may move for a while after the
	// screen opens, and must then come to rest.
	Poster func(c *ui.Canvas, box ui.Rect, opened ui.Time)
	// Tips are its How to play: four at most.
	Tips []Tip
	// Music loops during live play, from the end of the first countdown.
	Music *sound.Sound

	Opening Opening
	// StartLabel replaces "Start Game".
	StartLabel string
	// Picker, if set, lets the player choose an option on the main screen.
	Picker *Picker
	Ending Ending
	// Verdict replaces "Game Over".
	Verdict string
	// Measures are what a Standings ending sorts by, after the high score.
	Measures []Measure

	// Caption says in a word or two where a run stands, as in "Level 2".
	Caption func(sim.State) string
	// Summary says how a finished run went, as in "Level 6 · 14 gems".
	Summary func(sim.State) string
	// ScoreLine, if set, replaces the score in the top bar, as in "8 ×2".
	ScoreLine func(sim.State) string
	// Hearts shows the lives in the top bar.
	Hearts bool
	// DeviceHighScore has the game's best with default options kept for the
	// whole device. There is one such number, so only one game may ask for it.
	DeviceHighScore bool
	// OwnFiles is set if players can bring their own content.
	OwnFiles *OwnFiles

	NewView func(Play) View
}

// Opening is what a player meets on choosing a game.
type Opening uint8

const (
	// MainScreen shows the poster and the high score.
	MainScreen Opening = iota
	// TitleScreen shows the poster, and keeps the high score behind a button.
	TitleScreen
	// SignIn asks who is playing, and then resumes their run or starts one. The
	// game is shown with their icon and on their colour.
	SignIn
)

// Ending is where a finished run leads.
type Ending uint8

const (
	// Results shows the score among the device's best, with Play again.
	Results Ending = iota
	// BackToMain shows the verdict for three seconds, and then the result on the
	// main screen.
	BackToMain
	// Standings shows the top profiles, in an order that the player chooses.
	Standings
)

// Picker offers some values of a numeric option. On the command line, the
// option is the game's argument and starts one run at once.
type Picker struct {
	Key, Label string
	Values     []int
}

// Measure is a figure of a run, finished or not.
type Measure struct {
	Name string
	// Prefix goes before the figure, as "×" does.
	Prefix string
	Of     func(sim.State) int
}

// Tip is a sentence with a picture.
type Tip struct {
	Text    string
	Picture func(c *ui.Canvas, box ui.Rect)
}

// OwnFiles describes the files that players can bring to a game.
type OwnFiles struct {
	// Flag names them on the command line, as "level" does in --level.
	Flag string
	// Noun is their name on screen, in the plural.
	Noun string
	// Read is given one file or more. Its errors name the file at fault.
	Read func(files []ui.File) (Content, error)
}

// Content is what a player's own files held.
type Content struct {
	Data        string // see [sim.Setup]
	Description string // such as "2 levels"
}

// View shows a run and turns gestures into inputs. It never changes the state.
type View interface {
	// Handle is given the events of live play that no control took, and
	// FocusLost when play stops. It returns false for a key that it does not use.
	Handle(e ui.Event) bool
	// Cue is told each thing that happens, once the state shows it.
	Cue(cue sim.Cue)
	// Draw fills the area under the top bar, and changes nothing.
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
	// Ticks returns the ticks played, and how far into the next one this frame
	// is, for drawing between them.
	Ticks() (whole int, fraction float64)
	// Live is false while play is paused, about to resume, or over.
	Live() bool
	// FirstPlay asks the view to hint at its controls.
	FirstPlay() bool
	// Announce has a screen reader say text.
	Announce(text string)
	Sound(effect *sound.Sound)
	// Focus gives a control the keyboard, by its ID, or the default one for "".
	Focus(id string)
}

// Seconds returns a run's time, for motion that stops when play does.
func Seconds(play Play) float64 {
	whole, fraction := play.Ticks()
	return (float64(whole) + fraction) / sim.TicksPerSecond
}

// ID names the game on the command line, in addresses and in runs.
func (g *Game) ID() string { return g.Rules().Game }

// Rules returns the version that new runs play.
func (g *Game) Rules() *sim.Rules { return g.Versions[len(g.Versions)-1] }

// Resume replays a run of this game under the rules that it was played by.
func (g *Game) Resume(r run.Run) (*run.Session, error) {
	for _, rules := range g.Versions {
		if rules.Version == r.Rules {
			return run.Resume(rules, r)
		}
	}
	if r.Rules > g.Rules().Version {
		return nil, fmt.Errorf("%w (%s rules %d; this one has %d)", run.ErrNewer, g.Title, r.Rules, g.Rules().Version)
	}
	return nil, fmt.Errorf("%s has no rules version %d", g.Title, r.Rules)
}
