package app

import (
	"fmt"

	"pocketarcade/internal/game"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

// filesButton brings a player's own files, and explains itself in a dialog.
func (a *App) filesButton(g *game.Game, d *dialog, use func(game.Content)) ui.Button {
	kind := g.OwnFiles
	load := func(files []ui.File) {
		if len(files) > 1 && !kind.Several {
			d.tell(a.stage.Now(), "Cannot use those files", "Choose just one.")
			return
		}
		own, err := kind.Read(files)
		if err != nil {
			d.tell(a.stage.Now(), "Cannot use that file", err.Error())
			return
		}
		a.stage.Announce("Loaded " + own.Description)
		if own.Note != "" {
			a.notices.show(own.Note)
		}
		use(own)
	}
	explain := func() {
		text := fmt.Sprintf("Drop the file on this window, or start with: arcade %s --%s FILE", g.ID(), kind.Flag)
		if g.Workshop != nil {
			text = "Make and play them in the Editor. Have one in a file? " + text
		}
		d.tell(a.stage.Now(), "Your own "+kind.Noun, text)
	}
	return ui.Button{Name: msg.Verbatim("Own " + kind.Noun), Icon: ui.FileIcon, Size: 16, Files: load, Do: explain}
}

// assetName is the key in App.assets of what a run with some content needs.
func assetName(g *game.Game, content string) string {
	if g.Asset != nil && content == "" {
		return g.Asset.Name
	}
	return content
}

// withAsset fills in content's asset, if that has been loaded.
func (a *App) withAsset(g *game.Game, content game.Content) game.Content {
	if content.Asset == "" && g.Asset != nil {
		content.Asset = a.assets[assetName(g, content.Data)]
	}
	return content
}

// keepAsset stores the asset of a player's own content, if it has one. An asset
// that is not read from the store must enter App.assets through here, because any
// run may then be saved that names it.
func (a *App) keepAsset(own game.Content) {
	if own.Asset != "" && a.assets[own.Data] == "" {
		a.assets[own.Data] = own.Asset
		a.library.KeepAsset(own)
	}
}

// contentKey is the pref that names the asset chosen in a game's own menu.
func contentKey(g *game.Game) string { return g.ID() + ".content" }

// nextContent returns what a game's next new run is played with: what was brought
// for this visit, or else what the profile chose in the game's menu.
func (a *App) nextContent(g *game.Game, brought game.Content) game.Content {
	chosen := a.library.Pref(contentKey(g))
	if brought.Data != "" || a.assets[chosen] == "" {
		return brought
	}
	return game.Content{Data: chosen}
}
