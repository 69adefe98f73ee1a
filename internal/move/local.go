package move

import (
	"strings"

	"pocketarcade/internal/store"
	"pocketarcade/internal/store/export"
)

// An export leaves out a profile's local prefs, because they describe one device's copy of it. A move takes that
// very copy along, so they travel under another key.
const wrappedPrefix = "move.wrapped."

func wrapLocal(prefs []store.Pref) []store.Pref {
	for i, pref := range prefs {
		if pref.IsLocal() && export.IsText(pref.Value) {
			prefs[i].Key = wrappedPrefix + pref.Key
		}
	}
	return prefs
}

// unwrapLocal drops the local prefs of a profile that is here already, since a merge changes what they describe.
func unwrapLocal(prefs []store.Pref, here store.Contents) (others, local []store.Pref) {
	for _, pref := range prefs {
		key, isWrapped := strings.CutPrefix(pref.Key, wrappedPrefix)
		if !isWrapped {
			others = append(others, pref)
		} else if !here.HasProfile(pref.Profile) {
			pref.Key = key
			local = append(local, pref)
		}
	}
	return others, local
}
