// Package medals awards medals, and has the screens of medals and of the looks that they unlock.
//
// A medal follows from stored runs. A run is judged as it ends, and all of a profile's runs are judged when
// its medals are opened, so starting the arcade reads none. Each medal that is found is noted in a pref of its
// own. That stops it from being announced twice, and carries it where its run cannot go: a server keeps no match.
package medals

import (
	"slices"

	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/identity"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/run"
	"pocketarcade/internal/store"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/userdata"
)

// mostCheers is how much good news one run may bring. Any more waits to be found on the screens.
const mostCheers = 3

// Entry is a medal in its place in the arcade.
type Entry struct {
	shell.Medal
	// Key tells it from every other, as in "snake.level-4".
	Key string
	// Game lists it, and Of is that game or the mode that it is earned in. Both are nil for the arcade's own.
	Game, Of *shell.Game
}

// All returns every medal: each game's, and then the arcade's own.
func All(arcade *shell.Arcade) []Entry {
	var all []Entry
	for _, g := range arcade.Games {
		for _, medal := range g.Medals {
			entry := Entry{Medal: medal, Key: g.ID() + "." + medal.ID, Game: g, Of: g}
			if medal.Mode != "" {
				entry.Of, _ = g.Mode(medal.Mode)
			}
			if entry.Of != nil {
				all = append(all, entry)
			}
		}
	}
	for _, medal := range arcade.Stock.Medals {
		all = append(all, Entry{Medal: medal, Key: medal.ID})
	}
	return all
}

func (e Entry) pref() string { return "medal." + e.Key }

// IsEarnedBy reports whether a finished run earns the medal by itself. A script earns none.
func (e Entry) IsEarnedBy(feat shell.Feat) bool {
	if e.ByRun == nil || e.Of != nil && e.Of.ID() != feat.Game {
		return false
	}
	return e.ByRun(feat) && (feat.IsRanked() || !feat.Header().Scripted)
}

// cabinet is the playing profile's medals.
type cabinet struct {
	*shell.Arcade
	profile identity.ID
	all     []Entry
}

func newCabinet(arcade *shell.Arcade) cabinet { return cabinet{arcade, arcade.Me(), All(arcade)} }

func (k cabinet) has(e Entry) bool { return k.Data.PrefOf(k.profile, e.pref()) != "" }

func (k cabinet) missing() []Entry { return slices.DeleteFunc(slices.Clone(k.all), k.has) }

// progress returns zeros for a medal that one run earns.
func (k cabinet) progress(e Entry) (have, need int) {
	if e.ByBests == nil {
		return 0, 0
	}
	return e.ByBests(k.For(e.Of))
}

// award notes the missing medals that the profile's bests earn, or that a run has earned, and returns them.
func (k cabinet) award(isEarnedByRun func(Entry) bool) (awarded []Entry) {
	for _, e := range k.missing() {
		have, need := k.progress(e)
		if need > 0 && have >= need || isEarnedByRun(e) {
			k.Data.SetPrefOf(k.profile, e.pref(), "yes")
			awarded = append(awarded, e)
		}
	}
	return awarded
}

// wealth returns what the profile has, and the most that anyone can.
func (k cabinet) wealth() (has, most shell.Wealth) {
	most.Medals = len(k.all)
	has.Medals = most.Medals - len(k.missing())
	for _, mode := range k.Playable {
		if mode.Stages != nil {
			bests := k.StageBests(k.profile, mode)
			has.Stars += bests.Stars()
			most.Stars += bests.MostStars()
		}
	}
	return has, most
}

// search judges all the profile's stored runs in the background. It gives the keys of the missing medals
// that they earn.
func (k cabinet) search() *userdata.Pending[[]string] {
	missing := k.missing()
	return userdata.Fetch(k.Data, func(s store.Store) (keys []string, err error) {
		results, err := s.Results(k.profile)
		for _, e := range missing {
			earns := func(result store.Result) bool { return e.IsEarnedBy(storedFeat(s, result)) }
			if slices.ContainsFunc(results, earns) {
				keys = append(keys, e.Key)
			}
		}
		return keys, err
	})
}

func storedFeat(s store.Store, result store.Result) shell.Feat {
	return shell.Feat{Result: result, Header: func() run.Header {
		// A file that cannot be read gives an empty header, so that only the rest of its result counts.
		file, _ := s.File(result.ID)
		played, _ := run.Parse(file)
		return played.Header
	}}
}

// Finish keeps a finished run, as [userdata.Data.Finish] does. It then awards the medals that the run has
// earned, and cheers for them and for any look that has been unlocked.
func Finish(env shell.Env, session *run.Session) (userdata.Outcome, store.Ticket) {
	header := session.Run().Header
	k := newCabinet(env.Arcade)
	before, _ := k.wealth()
	outcome, ticket := env.Data.Finish(env.Game.Rules, session)
	feat := shell.Feat{Result: outcome.Result, Header: func() run.Header { return header }}

	var cheers []shell.Cheer
	for _, e := range k.award(func(e Entry) bool { return e.IsEarnedBy(feat) }) {
		picture := func(c *ui.Canvas, at ui.Point, size float64) { e.draw(c, at, size, true) }
		cheers = append(cheers, shell.Cheer{Kind: newMedal, Name: e.Name, Picture: picture})
	}
	after, _ := k.wealth()
	for _, piece := range allPieces() {
		if after.Unlocks(piece.takes) && !before.Unlocks(piece.takes) {
			kind := msg.New("looks.new", "New look")
			cheers = append(cheers, shell.Cheer{Kind: kind, Name: piece.name, Picture: piece.draw})
		}
	}
	for _, cheer := range cheers[:min(len(cheers), mostCheers)] {
		env.Cheer(cheer)
	}
	return outcome, ticket
}
