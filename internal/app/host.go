package app

import (
	"pocketarcade/internal/game"
	"pocketarcade/internal/library"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

// host is the [game.Host] of a run.
type host struct {
	venue
	play *play
}

func (h host) Back()                   { h.app.stage.Back() }
func (h host) Options() sim.Settings   { return h.app.library.Options(h.app.me(), h.game.Rules()) }
func (h host) Content() game.Content   { return h.app.withAsset(h.game, h.next()) }
func (h host) HowToButton() ui.Button  { return h.app.howToButton(h.game) }
func (h host) ReviewButton() ui.Button { return h.app.reviewButton(h.game, h.play.table.State()) }

// next returns the content of the next game, which may come without its asset.
func (h host) next() game.Content { return h.app.nextContent(h.game, h.play.Own) }

func (h host) NewGame() {
	start := func() {
		h.play.table.givenUp = true
		h.app.playAgain(Launch{Game: h.game, Own: h.next()})
	}
	save, isUnfinished := h.app.library.SavedRun(h.play.table.runID)
	if !isUnfinished {
		start()
		return
	}
	h.app.replaceRun(&h.play.dialog, h.game, save, start)
}

func (h host) SetOptions(options sim.Settings) {
	for _, option := range options {
		h.app.library.SetPref(library.OptionKey(option.Key), option.Value)
	}
}

func (h host) FilesButton() ui.Button {
	if h.next().Data == "" {
		return h.app.filesButton(h.game, &h.play.dialog, h.choose)
	}
	return ui.Button{Name: msg.Verbatim("Usual " + h.game.OwnFiles.Noun), Icon: ui.CloseIcon, Size: 16, Do: func() { h.choose(game.Content{}) }}
}

// choose keeps content for the profile's later games.
func (h host) choose(own game.Content) {
	h.play.Own = own
	h.app.keepAsset(own)
	h.app.library.SetPref(contentKey(h.game), own.Data)
}
