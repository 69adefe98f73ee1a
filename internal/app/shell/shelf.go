package shell

import (
	"pocketarcade/internal/game"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/store"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/userdata"
)

// Shelf describes a game whose players keep content of their own under names, for every profile on the device.
// The game's modes use the same shelf.
type Shelf struct {
	// Open returns the screen that lists what is on it. Any files were dropped on the way in.
	Open func(env Env, dropped []ui.File) ui.Screen
	// Add returns the screen on which something new is typed. made is given it once it is on the shelf, and
	// must close the screens that led there.
	Add func(env Env, made func(store.Shelved)) ui.Screen
	// Describe gives the name and the size of something on it.
	Describe func(store.Shelved) msg.Message
	// Receive returns the screen for content that came by a link. The content is untrusted.
	Receive func(env Env, name, asset string) (ui.Screen, error)
}

// ShelfOwner returns the Env of the game whose shelf this one uses.
func (e Env) ShelfOwner() Env {
	id, _ := game.SplitID(e.Game.ID())
	owner, err := e.Games.Find(id)
	if err != nil {
		return e
	}
	return e.For(owner)
}

// ShelfPrefix starts the route of a game's shelf. The game's id follows it.
const ShelfPrefix = "own/"

// ShelfButton leads to the game's shelf, and takes files that are dropped on its screen there too.
func (e Env) ShelfButton(open func(dropped []ui.File)) ui.Button {
	return ui.Button{
		Name: ownThings.With(e.Game.Files.Noun),
		Icon: ui.FileIcon,
		Size: 16,
		Drop: open,
		Do:   func() { open(nil) },
	}
}

// Shelf returns what is on the game's shelf, with the latest first.
func (e Env) Shelf() []store.Shelved { return e.Data.Shelf(e.ShelfOwner().Game.ID()) }

// Shelved returns the place on the game's shelf of the asset that some content names.
func (e Env) Shelved(content string) (item store.Shelved, found bool) {
	return e.Data.Shelved(e.ShelfOwner().Game.ID(), content)
}

// Shelve puts content on the game's shelf under a name, or renames it there.
func (e Env) Shelve(own game.Content, name string, size int) store.Shelved {
	item, _ := e.Shelved(own.Data)
	item.Game = e.ShelfOwner().Game.ID()
	item.Asset = own.Data
	item.Name = name
	item.Size = size
	e.assets[own.Data] = own.Asset
	e.Data.Shelve(item, own.Asset)
	return item
}

// Unshelve takes something off the game's shelf, and breaks no run. Whoever had chosen it gets the content next
// instead, which is "" for the shipped game.
func (e Env) Unshelve(item store.Shelved, next string) {
	e.Data.Unshelve(item, e.ShelfOwner().PrefKey(chosenContentKey), next)
}

// ChosenContent returns the name of the asset that the profile has chosen for the game, or "".
func (e Env) ChosenContent() string { return e.Pref(chosenContentKey) }

// FetchAsset starts to read the asset that some content names, and no other. One that the device lacks is empty.
func (a *Arcade) FetchAsset(content string) *userdata.Pending[[]byte] {
	return userdata.Fetch(a.Data, func(s store.Store) ([]byte, error) { return s.Asset(content) })
}

// DescribeContent returns the name and the size of some content, or "" if it is not on the game's shelf.
func (e Env) DescribeContent(content string) string {
	shelf := e.ShelfOwner().Game.Shelf
	item, found := e.Shelved(content)
	if shelf == nil || !found {
		return ""
	}
	return shelf.Describe(item).String()
}

func (a *Arcade) shelveChosen() {
	for _, g := range a.Games {
		if g.Shelf != nil {
			a.Data.ShelveChosen(g.ID(), a.For(g).PrefKey(chosenContentKey))
		}
	}
}
