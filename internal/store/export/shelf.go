package export

import (
	"pocketarcade/internal/store"
)

// withShelfOwned returns an archive's prefs, with whatever is on the shelf and belongs to no profile given to the
// one that is playing, since an export has only profiles' prefs. It leaves out what has been taken off the shelf.
func withShelfOwned(a store.Contents) []store.Pref {
	var prefs []store.Pref
	heir := a.PlayingID()
	for _, pref := range a.Prefs {
		switch {
		case !pref.IsShelf():
		case pref.Value == "":
			continue
		case a.HasProfile(pref.Profile):
		case a.Pref(heir, pref.Key) != "":
			continue
		default:
			pref.Profile = heir
		}
		prefs = append(prefs, pref)
	}
	return prefs
}

// newlyShelved counts the assets that some prefs put on the shelf, and that the device does not have there.
func (m *merger) newlyShelved(added []store.Pref) (count int) {
	isShelved := map[string]bool{}
	for _, pref := range m.local.Prefs {
		if pref.IsShelf() && pref.Value != "" {
			isShelved[pref.Key] = true
		}
	}
	for _, pref := range added {
		if pref.IsShelf() && pref.Value != "" && !isShelved[pref.Key] {
			isShelved[pref.Key] = true
			count++
		}
	}
	return count
}
