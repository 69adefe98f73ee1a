package export

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"pocketarcade/internal/identity"
	"pocketarcade/internal/run"
	"pocketarcade/internal/store"
	"pocketarcade/internal/ui"
)

// Report counts what an import added.
type Report struct {
	Profiles, Results, Saves int
	// Clashes are unfinished runs left out, because the device has others in their place.
	Clashes int
}

func (r Report) String() string {
	text := "Nothing in it is new to this device."
	if r.Profiles+r.Results+r.Saves > 0 {
		text = fmt.Sprintf("Added %s, %s and %s.",
			ui.Count(r.Profiles, "player", "players"), ui.Count(r.Results, "finished run", "finished runs"), ui.Count(r.Saves, "unfinished run", "unfinished runs"))
	}
	if r.Clashes > 0 {
		text += " Left out " + ui.Count(r.Clashes, "unfinished run", "unfinished runs") + ", to keep this device's own."
	}
	return text
}

// Merge adds to a store what it lacks, all at once. Where both have a name or a
// setting, the store's stays, unless the setting is dated and the archive's is later.
// So importing again changes nothing.
func Merge(into store.Store, from store.Archive) (report Report, err error) {
	local, err := into.Load()
	if err != nil {
		return report, err
	}
	known, err := finished(into, from)
	if err != nil {
		return report, err
	}
	from.Profiles = without(from.Profiles, func(p store.Profile) bool {
		return slices.ContainsFunc(local.Profiles, func(mine store.Profile) bool { return mine.ID == p.ID })
	})
	from.Prefs = without(from.Prefs, func(p store.Pref) bool {
		return p == from.Playing() && len(local.Profiles) > 0 ||
			slices.ContainsFunc(local.Prefs, func(mine store.Pref) bool {
				isLater := strings.Contains(p.Key, store.DatedKey) && p.Value > mine.Value
				return mine.Profile == p.Profile && mine.Key == p.Key && !isLater
			})
	})
	from.Results = without(from.Results, func(r store.Result) bool { return known[r.ID] })
	local.Saves = without(local.Saves, func(mine store.Save) bool {
		return slices.ContainsFunc(from.Results, func(r store.Result) bool { return r.RunID == mine.RunID })
	})
	from.Saves = without(from.Saves, func(save store.Save) bool {
		i := slices.IndexFunc(local.Saves, func(mine store.Save) bool { return mine.Profile == save.Profile && mine.Game == save.Game })
		switch {
		case known[save.RunID] || i < 0:
			return known[save.RunID]
		case local.Saves[i].RunID == save.RunID || progress(local.Saves[i]) == 0:
			return progress(save) <= progress(local.Saves[i])
		}
		report.Clashes++
		return true
	})
	report.Profiles, report.Results, report.Saves = len(from.Profiles), len(from.Results), len(from.Saves)
	return report, into.Merge(from)
}

func without[T any](all []T, drop func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(all), drop)
}

// finished returns the ids of a store's results, and of their runs, in the games
// that an archive's profiles have played.
func finished(s store.Store, a store.Archive) (ids map[string]bool, err error) {
	type history struct {
		profile identity.ID
		game    string
	}
	wanted, ids := map[history]bool{}, map[string]bool{}
	for _, result := range a.Results {
		wanted[history{result.Profile, result.Game}] = true
	}
	for _, save := range a.Saves {
		wanted[history{save.Profile, save.Game}] = true
	}
	for h := range wanted {
		results, err := s.History(h.profile, h.game, math.MaxInt32)
		if err != nil {
			return nil, err
		}
		for _, result := range results {
			ids[result.ID], ids[result.RunID] = true, true
		}
	}
	return ids, nil
}

// progress grows as a run is played. A save that cannot be read is never given up.
func progress(save store.Save) int {
	r, err := run.Decode(save.File)
	if err != nil {
		return math.MaxInt32
	}
	return r.Ticks + len(r.Moves)
}
