package userdata

import (
	"cmp"
	"strings"

	"pocketarcade/internal/game"
	"pocketarcade/internal/identity"
	"pocketarcade/internal/order"
	"pocketarcade/internal/store"
)

// Shelf returns a game's named assets, whichever profiles have them, with the latest first.
func (d *Data) Shelf(gameID string) []store.Shelved {
	var items []store.Shelved
	isListed := map[string]bool{}
	for key, value := range d.prefs {
		item, found := store.Pref{Key: key.key, Value: value}.Shelved()
		if !found || item.Game != gameID || isListed[item.Asset] {
			continue
		}
		isListed[item.Asset] = true
		item, found = d.Shelved(gameID, item.Asset)
		if found {
			items = append(items, item)
		}
	}
	order.Sort(items, func(a, b store.Shelved) int {
		return cmp.Or(cmp.Compare(b.AddedAt, a.AddedAt), strings.Compare(a.Asset, b.Asset))
	})
	return items
}

// Shelved returns an asset's place on the shelf. Where profiles have named it differently on other devices, the
// playing one's name counts.
func (d *Data) Shelved(gameID, asset string) (item store.Shelved, found bool) {
	key := store.Shelved{Game: gameID, Asset: asset}.Key()
	for _, holder := range d.holders() {
		item, found = store.Pref{Key: key, Value: d.PrefOf(holder, key)}.Shelved()
		if found {
			break
		}
	}
	return item, found
}

// holders lists all who may have something on the shelf: the playing profile first, and the device itself last.
func (d *Data) holders() []identity.ID {
	holders := []identity.ID{d.current}
	for _, profile := range d.profiles {
		holders = append(holders, profile.ID)
	}
	return append(holders, identity.ID{})
}

// Shelve puts an asset on the shelf, or renames it there. The playing profile then has it too, so it follows a
// kept player to other devices.
func (d *Data) Shelve(item store.Shelved, asset string) {
	// Another window may have dropped the asset since this one last stored it.
	delete(d.keptAssets, item.Asset)
	d.KeepAsset(game.Content{Data: item.Asset, Asset: asset})
	if item.AddedAt == 0 {
		item.AddedAt = d.now()
	}
	d.SetPref(item.Key(), item.Value())
	d.Relabel(item)
}

// Relabel changes the name or the size of something that is on the shelf.
func (d *Data) Relabel(item store.Shelved) {
	for _, holder := range d.holders() {
		if d.PrefOf(holder, item.Key()) != "" {
			d.SetPrefOf(holder, item.Key(), item.Value())
		}
	}
}

// Unshelve takes an asset off the shelf. Whoever had chosen it gets the one named next instead. Its data goes from
// the device too, unless a run needs it.
func (d *Data) Unshelve(item store.Shelved, chosenKey, next string) {
	for _, holder := range d.holders() {
		if d.PrefOf(holder, chosenKey) == item.Asset {
			d.SetPrefOf(holder, chosenKey, next)
		}
		d.SetPrefOf(holder, item.Key(), "")
	}
	delete(d.keptAssets, item.Asset)
	d.queue.Add("", func(s store.Store) error { return dropIfUnused(s, item.Asset) })
}

// ShelveChosen puts on the shelf each asset that a profile has chosen and that is not there, as release 0.1.0 had
// no shelf. An import can bring more at any time, so it is to be called whenever the data may have changed.
func (d *Data) ShelveChosen(gameID, chosenKey string) {
	for _, profile := range d.profiles {
		item := store.Shelved{Game: gameID, Asset: d.PrefOf(profile.ID, chosenKey), AddedAt: profile.CreatedAt}
		_, isShelved := d.Shelved(gameID, item.Asset)
		if item.Asset != "" && !isShelved {
			d.SetPrefOf(profile.ID, item.Key(), item.Value())
		}
	}
}

// bequests returns the prefs by which the device goes on having what a profile has on the shelf.
func bequests(profile identity.ID, prefs []store.Pref) []store.Pref {
	var left []store.Pref
	for _, pref := range prefs {
		_, isShelved := pref.Shelved()
		if isShelved && pref.Profile == profile {
			left = append(left, store.Pref{Key: pref.Key, Value: pref.Value})
		}
	}
	return left
}
