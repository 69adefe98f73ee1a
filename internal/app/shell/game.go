package shell

import (
	"slices"

	"pocketarcade/internal/game"
	"pocketarcade/internal/link"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
)

// Game is the whole contract between a game and the arcade. A game supplies these parts, and the
// arcade does the rest, once, for all of them.
type Game struct {
	Rules   game.Rules
	Info    game.Info
	Text    game.Text
	Options game.Options
	// Files is set if players can bring content of their own.
	Files   *game.Files
	Flow    Flow
	NewView func(game.Play) game.View
	// Modes are other ways to play it. Each is a game of its own, with its own rules, saves and view,
	// that Home does not list. Its id is this game's, a hyphen, and the name of the mode.
	Modes []*Game
	// Stages is set on a mode that is a series of stages.
	Stages *game.Stages
	// Medals are those that it and its modes have to earn.
	Medals []Medal
	// Lessons are what it offers under Learn.
	Lessons []Lesson
	// Shelf is set if players keep content of their own under names.
	Shelf *Shelf
	// Recordings are the speech that it and its modes ship.
	Recordings []*sound.Recording
	// Match is set if several players can play it on one device.
	Match *game.Match
}

// LittleMode names the mode that a Little profile plays in place of the game.
const LittleMode = "little"

// Flow leads into a game's runs and out of them. A game that wants something other than the stock
// screens composes it in its own folder, from the parts in packages menus, play and scores.
type Flow struct {
	// Open returns the screen that choosing the game leads to. The stock one is menus.Open.
	Open func(Env, Launch) ui.Screen
	// Invite, if set, returns the screen for a link that has no score to beat, in place of the stock one.
	Invite func(Env, link.Challenge) ui.Screen
	// Finish is called once a run has ended and its view has shown how. It shows whatever comes
	// next, or leaves the view on screen by doing nothing. The stock one is menus.Finish.
	Finish func(Ending)
	// Backdrop, if set, draws behind the game's screens.
	Backdrop func(Env, *ui.Canvas)
}

// ID names the game on the command line, in addresses and in runs.
func (g *Game) ID() string { return g.Rules.ID() }

// Mode returns the mode that has a name.
func (g *Game) Mode(name string) (mode *Game, found bool) {
	mode, err := game.Find(g.Modes, game.ModeID(g.ID(), name))
	return mode, err == nil
}

// WithRankedModes returns the game, followed by those of its modes that have boards. It leaves out a mode
// of stages, whose bests are shown on its map.
func (g *Game) WithRankedModes() Registry {
	ranked := Registry{g}
	for _, mode := range g.Modes {
		if mode.Rules.HasBoards() && mode.Stages == nil {
			ranked = append(ranked, mode)
		}
	}
	return ranked
}

// Listing returns the game without its screens.
func (g *Game) Listing() *game.Listing {
	return &game.Listing{Rules: g.Rules, Info: g.Info, Options: g.Options}
}

// Split says what sets one of the game's boards apart.
func (g *Game) Split(board run.Board) msg.Message { return g.Listing().Split(board) }

// Registry lists games in the order of Home.
type Registry []*Game

// WithModes returns the games, followed by all their modes.
func (r Registry) WithModes() Registry {
	all := slices.Clone(r)
	for _, g := range r {
		all = append(all, g.Modes...)
	}
	return all
}

// Find returns the game with an id.
func (r Registry) Find(id string) (*Game, error) { return game.Find(r, id) }

// Rulebook returns every game's rules.
func (r Registry) Rulebook() game.Rulebook {
	var rulebook game.Rulebook
	for _, g := range r {
		rulebook = append(rulebook, g.Rules)
	}
	return rulebook
}

// Listings returns every game, and every mode that has boards, without its screens. A mode follows its game,
// and has that game's title before its own.
func (r Registry) Listings() []*game.Listing {
	var listings []*game.Listing
	for _, g := range r {
		for _, ranked := range g.WithRankedModes() {
			listing := ranked.Listing()
			listing.Info.Title = r.FullTitle(ranked)
			listings = append(listings, listing)
		}
	}
	return listings
}

// Parent returns the game that a mode belongs to. For anything else it returns what it was given.
func (r Registry) Parent(g *Game) *Game {
	for _, parent := range r {
		if slices.Contains(parent.Modes, g) {
			return parent
		}
	}
	return g
}

// FullTitle names a game, or a mode together with its game, as in "Snake · Classic".
func (r Registry) FullTitle(g *Game) msg.Message {
	parent := r.Parent(g)
	if parent == g {
		return g.Info.Title
	}
	return msg.Join(parent.Info.Title, g.Info.Title)
}
