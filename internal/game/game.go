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
	// Review, if set, is a page about a finished run.
	Review *Review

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
	// Asset is set if the rules need data that a run only names.
	Asset *Asset
	// Substitute, if set, says when a run could not have an option as it was
	// asked for, and what it has instead.
	Substitute func(sim.State, sim.Settings) (key, note string)

	// Ghosts is true if the view draws [Play.Ghost].
	Ghosts bool
	// Workshop, if set, is a screen on which players make their own content.
	Workshop func(Studio) ui.Screen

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
	// AtOnce resumes the profile's run or starts one. The view has the whole
	// stage, and draws its own way back and menu through its [Host].
	AtOnce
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
	// WinnersOnly is Results for a win, with a board that can be narrowed to the
	// options played. A loss stays on screen, and is on no board.
	WinnersOnly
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

// Review is a page that looks back on a finished run.
type Review struct {
	Name string
	Draw func(c *ui.Canvas, area ui.Rect, state sim.State, opened ui.Time)
}

// Asset is the shipped game's bulk data. The browser version is built without
// it, under the tag "lean", and fetches it by name when it is first needed.
type Asset struct{ Name, Data string }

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
	// Several is true if a run can take more than one.
	Several bool
	// Read is given one file or more. Its errors name the file at fault.
	Read func(files []ui.File) (Content, error)
}

// Content is what a player's own files held.
type Content struct {
	Data        string // see [sim.Setup]
	Asset       string // if Data only names it
	Description string // such as "2 levels"
	Note        string // what the player should know, such as that entries were skipped
}

// ID names the game on the command line, in addresses and in runs.
func (g *Game) ID() string { return g.Rules().Game }

// Rules returns the version that new runs play.
func (g *Game) Rules() *sim.Rules { return g.Versions[len(g.Versions)-1] }

// Area returns the part of the stage that the game's view has.
func (g *Game) Area(stage ui.Rect) ui.Rect {
	if g.Opening != AtOnce {
		stage.CutTop(ui.BarHeight)
	}
	return stage
}

// Version returns one version of the rules.
func (g *Game) Version(number int) (*sim.Rules, error) {
	for _, rules := range g.Versions {
		if rules.Version == number {
			return rules, nil
		}
	}
	if number > g.Rules().Version {
		return nil, fmt.Errorf("%w (%s rules %d; this one has %d)", run.ErrNewer, g.Title, number, g.Rules().Version)
	}
	return nil, fmt.Errorf("%s has no rules version %d", g.Title, number)
}

// Resume replays a run of this game under the rules that it was played by.
func (g *Game) Resume(r run.Run) (*run.Session, error) {
	rules, err := g.Version(r.Rules)
	if err != nil {
		return nil, err
	}
	return run.Resume(rules, r)
}
