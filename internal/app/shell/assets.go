package shell

import (
	"cmp"

	"pocketarcade/internal/game"
	"pocketarcade/internal/userdata"
)

// An asset is data that a run only names, such as a word list. Each is loaded once, and then stays
// in memory. The content of a run is the name of its asset, or "" for the one that is shipped.

// chosenContentKey is the game's pref that holds the content chosen in its own menu.
const chosenContentKey = "content"

// AssetLoad is some assets on their way into memory.
type AssetLoad struct {
	arcade  *Arcade
	pending map[string]*userdata.Pending[[]byte]
}

// LoadAssets starts to fetch all that the game may need: its shipped asset, the one that the
// profile has chosen, and that of some content.
func (e Env) LoadAssets(content string) *AssetLoad {
	load := &AssetLoad{arcade: e.Arcade, pending: map[string]*userdata.Pending[[]byte]{}}
	shipped := e.Game.Rules.Asset
	if shipped == nil {
		return load
	}
	if shipped.Data != "" {
		e.assets[shipped.Name] = shipped.Data
	}
	if e.assets[shipped.Name] == "" {
		download := func() ([]byte, error) { return e.Platform.Download(shipped.Name) }
		load.pending[shipped.Name] = userdata.Await(e.Data, download)
	}
	for _, name := range []string{e.Pref(chosenContentKey), content} {
		if name != "" && e.assets[name] == "" {
			load.pending[name] = e.FetchAsset(name)
		}
	}
	return load
}

// Poll reports whether every asset has arrived. One that the device does not have arrives empty.
func (l *AssetLoad) Poll() (done bool, err error) {
	for name, pending := range l.pending {
		data, ended, err := pending.Get()
		if !ended || err != nil {
			return false, err
		}
		l.arcade.assets[name] = string(data)
	}
	return true, nil
}

// Asset returns what a run of the game with some content needs, or "" if that is not loaded.
func (e Env) Asset(content string) string {
	shipped := e.Game.Rules.Asset
	if shipped == nil {
		return ""
	}
	if content == "" {
		return e.assets[shipped.Name]
	}
	return e.assets[content]
}

// KeepAsset stores the asset of a player's own content, if it has one. Every asset that is not
// loaded must come through here, because any run may then be saved that names it.
func (a *Arcade) KeepAsset(own game.Content) {
	if own.Asset != "" && own.Data != "" {
		a.assets[own.Data] = own.Asset
		a.Data.KeepAsset(own)
	}
}

// ChooseContent has the profile's later runs of the game played with some content.
func (e Env) ChooseContent(own game.Content) {
	e.KeepAsset(own)
	e.SetPref(chosenContentKey, own.Data)
}

// NextContent returns what the game's next new run is played with, asset included. That is what was
// brought for this visit, or else what the profile has chosen.
func (e Env) NextContent(brought game.Content) game.Content {
	content := brought
	chosen := e.Pref(chosenContentKey)
	if content.Data == "" && e.Asset(chosen) != "" {
		content.Data = chosen
	}
	if content.Asset == "" {
		content.Asset = e.Asset(content.Data)
	}
	content.Description = cmp.Or(e.DescribeContent(content.Data), content.Description)
	return content
}
