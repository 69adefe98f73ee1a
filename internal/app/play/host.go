package play

import (
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/game"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

// host is the [game.Host] of a run. Most of its methods are those of its Env.
type host struct {
	shell.Env
	screen *Screen
}

func (h host) Content() game.Content       { return h.NextContent(h.screen.launch.Own) }
func (h host) Cleared(verdict string) bool { return h.screen.stopIfCleared(verdict) }

func (h host) IsInRoom() bool           { return false }
func (h host) Seating() *ui.Seating     { return h.Stage.Seating }
func (h host) Keycap(key ui.Key) string { return h.Stage.Keycap(key) }

func (h host) Pause(why string) {
	h.screen.pause()
	h.screen.pausedFor = why
}

// SetOptions keeps the language as it is if its asset cannot be fetched, so that there is always a game to play.
func (h host) SetOptions(options sim.Settings) {
	set := func() { h.Env.SetOptions(options) }
	if options.Get(sim.LanguageKey) == "" {
		set()
		return
	}
	h.WithAssets(run.Header{Options: options}, set)
}

func (h host) NewGame() { withAssets(h.Env, shell.Launch{Own: h.Content()}, h.replaceRun) }

func (h host) replaceRun() {
	start := func() {
		h.screen.run.saving.isGivenUp = true
		playAgain(h.Env, shell.Launch{Own: h.Content()})
	}
	save, isUnfinished := h.Data.SavedRun(h.screen.run.saving.runID)
	if !isUnfinished {
		start()
		return
	}
	replaceRun(h.Env, &h.screen.dialog, save, start)
}

func (h host) FilesButton() ui.Button {
	if h.Game.Shelf != nil {
		return h.ShelfButton(h.openShelf)
	}
	if h.Content().Data == "" {
		return h.Env.FilesButton(&h.screen.dialog, h.choose)
	}
	return ui.Button{
		Name: msg.New("files.usual", "Usual {things}", h.Game.Files.Noun),
		Icon: ui.CloseIcon,
		Size: 16,
		Do:   func() { h.choose(game.Content{}) },
	}
}

// choose keeps content for the profile's later runs, in place of any that was brought.
func (h host) choose(own game.Content) {
	h.screen.launch.Own = own
	h.ChooseContent(own)
}

func (h host) openShelf(dropped []ui.File) {
	// What the profile has chosen may be edited or deleted there, and the next run must follow that.
	if h.screen.launch.Own.Data == h.ChosenContent() {
		h.screen.launch.Own = game.Content{}
	}
	h.Push(h.Game.Shelf.Open(h.Env, dropped))
}
