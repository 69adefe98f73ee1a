package rules

import "pocketarcade/internal/games/hangman/rules/solver"

// oddsWork is the solver's limit for the odds on a player's own list: some tens
// of milliseconds, and a small part of what it may spend on each guess.
const oddsWork = 4_000_000

// Verdict says whether a game can be won.
type Verdict int

// The verdicts. Only a player's own list can be out of the solver's reach.
const (
	Unknown Verdict = iota
	Winnable
	Unwinnable
)

// Odds says how many misses evil play forces at one length.
type Odds struct {
	Forced int
	// Solved is false if the list is out of the solver's reach. Forced is then
	// only an upper bound, and no game is called unwinnable.
	Solved bool
}

// Odds looks a length up for a shipped list. For a player's own it takes a
// short search, so keep the result while only the other settings change.
func (l *List) Odds(length int) Odds {
	length = l.NearestLength(length)
	if !l.own {
		return l.table.Odds(length)
	}
	groups, err := l.lexicon.Groups(length)
	if err != nil {
		// No words force more than this. Starting the game will report the error.
		return Odds{Forced: MaxMisses - 1}
	}
	total := 0
	for _, group := range groups {
		total += len(group.Words)
	}
	// The opponent takes the hardest shape. Each has a share of the work, by its size.
	var odds Odds
	for _, group := range groups {
		share := int(oddsWork * int64(len(group.Words)) / int64(total))
		forced, solved := solver.Ceiling(group.Words, share)
		if forced > odds.Forced || (forced == odds.Forced && solved) {
			odds = Odds{Forced: forced, Solved: solved}
		}
	}
	return odds
}

// Verdict says whether any player could win on these settings. A normal game
// can always be won, with luck.
func (o Odds) Verdict(s Settings) Verdict {
	switch {
	case !s.Evil || s.Misses > o.Forced:
		return Winnable
	case o.Solved:
		return Unwinnable
	default:
		return Unknown
	}
}

// NearestWinnable returns the settings with as few more misses as are known to
// let a player win. In a large alphabet even MaxMisses may be too few, and the
// settings are then those of a normal game.
func (o Odds) NearestWinnable(s Settings) Settings {
	switch {
	case o.Verdict(s) == Winnable:
	case o.Forced < MaxMisses:
		s.Misses = o.Forced + 1
	default:
		s.Evil = false
	}
	return s
}
