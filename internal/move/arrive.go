package move

import (
	"slices"
	"strings"

	"pocketarcade/internal/identity"
	"pocketarcade/internal/store"
	"pocketarcade/internal/store/export"
)

// arrivedKey, with a batch's name on its end, is a pref of the device at the new address. It lists the
// ids of the batch's players and unfinished runs that have arrived.
const arrivedKey = "move.arrived."

// Unpack merges a parcel into the new address's store, as an import does. It passes over whatever has
// arrived from the same batch before and has since been deleted.
//
// It returns the receipt for [Clear]. That is "" if the old address has work that could not be taken,
// because the same player has done it differently here.
func Unpack(into store.Store, parcel Parcel, at Addresses) (receipt string, err error) {
	opened, err := parcel.open()
	if err != nil {
		return "", err
	}
	brought, err := export.Decode(opened.export)
	if err != nil {
		return "", err
	}
	here, err := into.Load()
	if err != nil {
		return "", err
	}
	key := arrivedKey + opened.batch
	arrived := strings.Fields(here.Pref(identity.ID{}, key))
	present := idsOf(here)
	brought = without(brought, func(id string) bool {
		return slices.Contains(arrived, id) && !slices.Contains(present, id)
	})
	var local store.Archive
	brought.Prefs, local.Prefs = unwrapLocal(brought.Prefs, here)
	report, err := export.Merge(into, brought)
	if err != nil {
		return "", err
	}
	if err := into.Merge(local); err != nil {
		return "", err
	}
	for _, id := range idsOf(brought.Contents) {
		if !slices.Contains(arrived, id) {
			arrived = append(arrived, id)
		}
	}
	if err := into.PutPref(store.Pref{Key: key, Value: strings.Join(arrived, " ")}); err != nil {
		return "", err
	}
	if report.Clashes > 0 || hasOtherWork(withoutPrefsFor(at.New, brought.Prefs), here.Prefs) {
		return "", nil
	}
	return opened.receipt, nil
}

// idsOf lists the things that a player can delete: players and unfinished runs.
func idsOf(contents store.Contents) []string {
	var ids []string
	for _, profile := range contents.Profiles {
		ids = append(ids, profile.ID.String())
	}
	for _, save := range contents.Saves {
		ids = append(ids, save.RunID)
	}
	return ids
}

func without(all store.Archive, isDeleted func(id string) bool) store.Archive {
	hasGone := func(profile identity.ID) bool { return isDeleted(profile.String()) }
	all.Profiles = slices.DeleteFunc(all.Profiles, func(p store.Profile) bool { return hasGone(p.ID) })
	all.Prefs = slices.DeleteFunc(all.Prefs, func(p store.Pref) bool { return hasGone(p.Profile) })
	all.Results = slices.DeleteFunc(all.Results, func(r store.Result) bool { return hasGone(r.Profile) })
	all.Saves = slices.DeleteFunc(all.Saves, func(s store.Save) bool {
		return hasGone(s.Profile) || isDeleted(s.RunID)
	})
	return all
}

// hasOtherWork reports whether a merge leaves out something that a player made, such as a level.
func hasOtherWork(brought, here []store.Pref) bool {
	for _, pref := range brought {
		isDated := strings.Contains(pref.Key, store.DatedKey)
		if pref.Profile == (identity.ID{}) || pref.IsSetting() || isDated {
			continue
		}
		for _, kept := range here {
			if kept.Profile == pref.Profile && kept.Key == pref.Key && kept.Value != pref.Value {
				return true
			}
		}
	}
	return false
}
