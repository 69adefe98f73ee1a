package export

import (
	"slices"

	"pocketarcade/internal/identity"
	"pocketarcade/internal/store"
)

// newProfiles returns the profiles that the device lacks. None is given a name that one
// of the device's goes on having.
func (m *merger) newProfiles(from store.Contents) []store.Profile {
	added := without(from.Profiles, func(p store.Profile) bool { return m.local.HasProfile(p.ID) })
	if len(added) > 0 && m.isFirstLaunch(from) {
		for _, untouched := range m.local.Profiles {
			m.replaced = append(m.replaced, untouched.ID)
		}
		m.playing, _ = identity.ParseID(from.Playing().Value) // with none, the oldest plays
		return added
	}
	for i, profile := range added {
		namesake, found := findName(m.local.Profiles, profile.Name)
		if !found {
			continue
		}
		if m.isUnused(namesake.ID) && !from.HasProfile(namesake.ID) {
			// The player made it to get their name back, before thinking of the export.
			m.replace(namesake.ID, profile.ID)
			continue
		}
		added[i].Name = freeName(profile.Name, slices.Concat(m.local.Profiles, added))
		m.report.Renamed = append(m.report.Renamed, added[i].Name)
	}
	return added
}

// isFirstLaunch reports whether the device has no more than the one profile that the arcade
// makes as it first starts, with nothing chosen for it.
func (m *merger) isFirstLaunch(from store.Contents) bool {
	if len(m.local.Profiles) != 1 {
		return len(m.local.Profiles) == 0
	}
	id := m.local.Profiles[0].ID
	hasPrefs := slices.ContainsFunc(m.local.Prefs, func(p store.Pref) bool { return p.Profile == id })
	hasSaves := slices.ContainsFunc(m.local.Saves, func(s store.Save) bool { return s.Profile == id })
	return !hasPrefs && !hasSaves && !m.havePlayed[id] && !from.HasProfile(id)
}

// isUnused reports whether a profile of the device has nothing but settings.
func (m *merger) isUnused(id identity.ID) bool {
	for _, pref := range m.local.Prefs {
		if pref.Profile == id && !pref.IsSetting() {
			return false
		}
	}
	for _, save := range m.local.Saves {
		if save.Profile == id && save.HasProgress() {
			return false
		}
	}
	return !m.havePlayed[id]
}

func (m *merger) replace(unused, imported identity.ID) {
	m.replaced = append(m.replaced, unused)
	if m.local.PlayingID() == unused {
		m.playing = imported
	}
}

func findName(profiles []store.Profile, name string) (store.Profile, bool) {
	for _, profile := range profiles {
		if identity.SameName(profile.Name, name) {
			return profile, true
		}
	}
	return store.Profile{}, false
}

func freeName(name string, taken []store.Profile) string {
	for number := 2; ; number++ {
		numbered := identity.NumberedName(name, number)
		if _, found := findName(taken, numbered); !found {
			return numbered
		}
	}
}
