// Package shell is what every screen is lent: the player's data, navigation, notices, dialogs and
// assets. It also says what a [Game] is. It has no screen that belongs to any one part of the arcade.
package shell

import (
	"slices"

	"pocketarcade/internal/link"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/userdata"
)

// Title is the arcade's name.
var Title = msg.New("title", "Pocket Arcade")

// Arcade is what all the screens share. It is for one goroutine.
type Arcade struct {
	Platform Platform
	// Games are those that Home lists. Playable has everything that a run can be of: those, and
	// their modes and matches.
	Games, Playable Registry
	Data            *userdata.Data
	Stage           *ui.Stage
	Stock           Stock

	languages languages
	notices   notices
	thinker   thinker
	cheers    []Cheer
	held      heldAddress
	assets    map[string]string // by file name, or by the content that names them
	// tasks are waiting for something that is done in the background. Each reports when it is over.
	tasks []func() (done bool)
}

// Stock holds the screens that lower packages lead to but cannot import. Package app fills it in.
type Stock struct {
	Open   func(Env, Launch) ui.Screen
	Finish func(Ending)
	// Little takes the place of Open and Finish for a [LittleMode].
	Little Flow
	// Share opens the screen that hands a challenge on.
	Share func(Env, link.Challenge)
	// Medals are the arcade's own, which belong to no one game.
	Medals []Medal
}

// NewArcade returns an arcade whose stage needs a first screen.
func NewArcade(games, playable Registry, data *userdata.Data, stock Stock) *Arcade {
	a := &Arcade{
		Games:    games,
		Playable: playable,
		Data:     data,
		Stage:    ui.NewStage(),
		Stock:    stock,
		assets:   map[string]string{},
	}
	a.takeInData()
	return a
}

// For returns the Env of a game's screens or, for nil, of the arcade's own.
func (a *Arcade) For(g *Game) Env { return Env{a, g} }

// Poll takes in whatever has been done in the background. It must be called before each frame.
func (a *Arcade) Poll() {
	if a.Data.Poll() {
		a.takeInData()
	}
	a.runTasks()
}

// Repeat has a task called before each frame, whichever screen is open, until it is done.
func (a *Arcade) Repeat(task func() (done bool)) { a.tasks = append(a.tasks, task) }

// Then calls take, between frames, once something that is being done in the background has ended.
func Then[T any](a *Arcade, pending *userdata.Pending[T], take func(T, error)) {
	a.Repeat(func() bool {
		value, ended, err := pending.Get()
		if ended {
			take(value, err)
		}
		return ended
	})
}

func (a *Arcade) takeInData() {
	a.Data.MigrateOptions(a.Games.Rulebook())
	a.shelveChosen()
	a.ApplySettings()
}

func (a *Arcade) runTasks() {
	waiting := a.tasks
	a.tasks = nil // a task may start another
	waiting = slices.DeleteFunc(waiting, func(task func() bool) bool { return task() })
	a.tasks = append(waiting, a.tasks...)
}
