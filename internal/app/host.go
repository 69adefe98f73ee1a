package app

import (
	"pocketarcade/internal/game"
	"pocketarcade/internal/library"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

// host is the [game.Host] of a run.
type host struct{ *play }

func (h host) Back()                     { h.app.stage.Back() }
func (h host) NewGame()                  { h.app.playAgain(Launch{Game: h.Game, Own: h.Own}) }
func (h host) Options() sim.Settings     { return h.app.library.Options(h.app.me(), h.Game.Rules()) }
func (h host) Content() game.Content     { return h.app.withAsset(h.Game, h.Own) }
func (h host) Pref(key string) string    { return h.app.library.Pref(h.Game.ID() + "." + key) }
func (h host) SetPref(key, value string) { h.app.library.SetPref(h.Game.ID()+"."+key, value) }
func (h host) HowToButton() ui.Button    { return h.app.howToButton(h.Game) }
func (h host) ReviewButton() ui.Button   { return h.app.reviewButton(h.Game, h.table.State()) }

func (h host) SetOptions(options sim.Settings) {
	for _, option := range options {
		h.app.library.SetPref(library.OptionKey(option.Key), option.Value)
	}
}

func (h host) FilesButton() ui.Button {
	if h.Own.Data == "" {
		return h.app.filesButton(h.Game, &h.dialog, h.choose)
	}
	return ui.Button{Name: "Usual " + h.Game.OwnFiles.Noun, Icon: ui.CloseIcon, Size: 16, Do: func() { h.choose(game.Content{}) }}
}

// choose keeps content for the profile's later games.
func (h host) choose(own game.Content) {
	h.Own = own
	h.app.keepAsset(own)
	h.app.library.SetPref(contentKey(h.Game), own.Data)
}
