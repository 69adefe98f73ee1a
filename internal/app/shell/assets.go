package shell

import (
	"cmp"

	"pocketarcade/internal/game"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sound"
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

// NextRun returns as much of the header of the profile's next run as its asset depends on.
func (e Env) NextRun(content string) run.Header {
	return run.Header{Options: e.Options(), Content: content}
}

// LoadAssets starts to fetch all that a run needs, and the content that the profile has chosen. A run with a
// player's own content does not wait for the shipped asset, which may need a connection.
func (e Env) LoadAssets(of run.Header) *AssetLoad {
	load := &AssetLoad{arcade: e.Arcade, pending: map[string]*userdata.Pending[[]byte]{}}
	if e.Game.Rules.Asset == nil {
		return load
	}
	if of.Content == "" && e.Asset(of) == "" {
		name := e.Game.Rules.Asset.Name(of.Options.Language())
		load.pending[name] = e.download(name)
	}
	for _, name := range []string{e.Pref(chosenContentKey), of.Content} {
		if name != "" && e.assets[name] == "" {
			load.pending[name] = e.FetchAsset(name)
		}
	}
	return load
}

// download starts to fetch a shipped file that the program was built without.
func (a *Arcade) download(name string) *userdata.Pending[[]byte] {
	return userdata.Await(a.Data, func() ([]byte, error) { return a.Platform.Download(name) })
}

// FetchRecording fills in a recording that the program was built without. Nothing waits for it, and a failure
// is not reported, since a game must have another sound to play meanwhile.
func (a *Arcade) FetchRecording(recording *sound.Recording) {
	if recording.Data != "" {
		return
	}
	pending := a.download(recording.Name)
	a.Repeat(func() bool {
		data, ended, err := pending.Get()
		if ended && err == nil {
			recording.Fill(string(data))
		}
		return ended
	})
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

// WithAssets calls do once all that a run needs has arrived, unless the player has left the screen by then. If
// it cannot be fetched, the player is told so instead.
func (e Env) WithAssets(of run.Header, do func()) {
	if e.Game.Rules.Asset == nil || e.Asset(of) != "" {
		do()
		return
	}
	load, screen := e.LoadAssets(of), e.Stage.Top()
	e.Repeat(func() bool {
		done, err := load.Poll()
		if err != nil {
			e.Notify(msg.Sentence(err))
		} else if done && e.Stage.Top() == screen {
			do()
		}
		return done || err != nil
	})
}

// Asset returns what a run of the game needs, or "" if that is not loaded.
func (e Env) Asset(of run.Header) string {
	switch {
	case e.Game.Rules.Asset == nil:
		return ""
	case of.Content != "":
		return e.assets[of.Content]
	}
	language := of.Options.Language()
	name := e.Game.Rules.Asset.Name(language)
	if e.assets[name] == "" {
		e.assets[name] = e.Game.Rules.Asset.Data(language)
	}
	return e.assets[name]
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
	if content.Data == "" && chosen != "" && e.assets[chosen] != "" {
		content.Data = chosen
	}
	if content.Asset == "" {
		content.Asset = e.Asset(e.NextRun(content.Data))
	}
	content.Description = cmp.Or(e.DescribeContent(content.Data), content.Description)
	return content
}
