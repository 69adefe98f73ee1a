package export

import (
	"slices"
	"strings"

	"pocketarcade/internal/identity"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/store"
)

// Report says what an import did.
type Report struct {
	// Profiles, Results and Saves count what was added.
	Profiles, Results, Saves int
	// Lists counts what was put on the shelf.
	Lists int
	// Clashes counts unfinished runs that were left out, because they have been played on
	// in a different way on this device.
	Clashes int
	// Renamed holds the new names of profiles whose own were taken on this device.
	Renamed []string
}

// String returns the report in sentences, in the language that is in use.
func (r Report) String() string {
	var sentences []string
	if r.Profiles+r.Results+r.Saves > 0 || r.Lists == 0 {
		sentences = append(sentences, r.added().String())
	}
	if r.Lists > 0 {
		lists := msg.Plural("import.lists", "Added {count} word list.", "Added {count} word lists.", r.Lists)
		sentences = append(sentences, lists.String())
	}
	if r.Clashes > 0 {
		clashes := msg.Plural("import.clashes",
			"Left out {count} unfinished run, to keep this device's own.",
			"Left out {count} unfinished runs, to keep this device's own.", r.Clashes)
		sentences = append(sentences, clashes.String())
	}
	if len(r.Renamed) > 0 {
		names := strings.Join(r.Renamed, ", ")
		sentences = append(sentences, msg.Text("import.renamed", "Renamed, as the name was taken: {names}.", names))
	}
	return strings.Join(sentences, " ")
}

func (r Report) added() msg.Message {
	if r.Profiles+r.Results+r.Saves == 0 {
		return msg.New("import.nothing-new", "Nothing in it is new to this device.")
	}
	return msg.New("import.added", "Added {players}, {finished} and {unfinished}.",
		msg.Plural("import.players", "{count} player", "{count} players", r.Profiles),
		msg.Plural("import.finished", "{count} finished run", "{count} finished runs", r.Results),
		msg.Plural("import.unfinished", "{count} unfinished run", "{count} unfinished runs", r.Saves))
}

// Merge adds to a store what it lacks, all at once. Where both have a name or a
// setting, the store's stays, unless the setting is dated and the archive's is later.
// So importing again changes nothing.
func Merge(into store.Store, from store.Archive) (Report, error) {
	m, err := newMerger(into)
	if err != nil {
		return Report{}, err
	}
	added := store.Archive{Assets: from.Assets}
	added.HighScore = from.HighScore
	added.Results = m.newResults(from.Results)
	added.Saves = m.newSaves(from.Saves)
	added.Profiles = m.newProfiles(from.Contents)
	added.Prefs = m.newPrefs(from.Contents)
	if err := into.Merge(added); err != nil {
		return Report{}, err
	}
	for _, id := range m.replaced {
		// The import has been made. If this fails, an empty profile stays in the list.
		_ = into.DeleteProfile(id)
	}
	m.report.Profiles = len(added.Profiles)
	m.report.Results = len(added.Results)
	m.report.Lists = m.newlyShelved(added.Prefs)
	m.report.Saves = len(added.Saves)
	return m.report, nil
}

// merger works out what an archive adds to a device.
type merger struct {
	local store.Contents
	// These hold the ids of the device's results, of their runs and of their players.
	results, finished map[string]bool
	havePlayed        map[identity.ID]bool

	replaced []identity.ID // unused profiles that make way for imported ones
	playing  identity.ID   // who is to play from now on, or zero for no change
	report   Report
}

func newMerger(device store.Store) (*merger, error) {
	local, err := device.Load()
	if err != nil {
		return nil, err
	}
	m := &merger{
		local:      local,
		results:    map[string]bool{},
		finished:   map[string]bool{},
		havePlayed: map[identity.ID]bool{},
	}
	for _, profile := range local.Profiles {
		results, err := device.Results(profile.ID)
		if err != nil {
			return nil, err
		}
		for _, result := range results {
			m.results[result.ID] = true
			m.finished[result.RunID] = true
			m.havePlayed[profile.ID] = true
		}
	}
	return m, nil
}

func (m *merger) newResults(results []store.Result) []store.Result {
	var added []store.Result
	for _, result := range results {
		if m.results[result.ID] {
			continue
		}
		// The device has finished this run in another way, and a run has only one score.
		if m.finished[result.RunID] {
			result.Board = ""
		}
		added = append(added, result)
	}
	for _, result := range added {
		m.finished[result.RunID] = true
	}
	return added
}

func (m *merger) newSaves(saves []store.Save) []store.Save {
	stored := map[string][]byte{}
	for _, save := range m.local.Saves {
		stored[save.RunID] = save.File
	}
	var added []store.Save
	for _, save := range saves {
		mine := stored[save.RunID]
		switch {
		case m.finished[save.RunID], store.Continues(mine, save.File):
			// The device has every move of it.
		case store.Continues(save.File, mine):
			added = append(added, save)
		default:
			m.report.Clashes++
		}
	}
	return added
}

func (m *merger) newPrefs(from store.Contents) []store.Pref {
	var added []store.Pref
	if m.playing != (identity.ID{}) {
		added = append(added, store.Pref{Key: store.PlayingKey, Value: m.playing.String()})
	}
	for _, pref := range from.Prefs {
		if pref.Profile != (identity.ID{}) && !pref.IsLocal() && m.lacks(pref) {
			added = append(added, pref)
		}
	}
	return added
}

func (m *merger) lacks(pref store.Pref) bool {
	i := slices.IndexFunc(m.local.Prefs, func(mine store.Pref) bool {
		return mine.Profile == pref.Profile && mine.Key == pref.Key
	})
	if i < 0 {
		return true
	}
	if pref.IsShelf() { // An import brings back what was deleted, as it does a player.
		return m.local.Prefs[i].Value == "" && pref.Value != ""
	}
	return pref.IsLaterThan(m.local.Prefs[i])
}
