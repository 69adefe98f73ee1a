package snake

import (
	"fmt"

	"pocketarcade/internal/games/snake/rules"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

const clearedVerdict = "Level cleared"

// place returns which level an attempt is on, and in which round, both from 1. Only a player's own levels have
// rounds: they come round again unchanged but for the pace, and must not seem to be new ones.
func place(s *rules.State, a *rules.Attempt) (level, round int) {
	if s.OwnLevels == 0 {
		return a.Number, 1
	}
	return (a.Number-1)%s.OwnLevels + 1, (a.Number-1)/s.OwnLevels + 1
}

// hasJustGoneRound reports whether the last of a player's own levels has been cleared, and the first has yet to be
// shown again.
func hasJustGoneRound(s *rules.State) bool {
	level, round := place(s, &s.Attempt)
	return level == 1 && round > 1 && !s.Previous.Crashed && s.Countdown > rules.CountTicks
}

func caption(state sim.State) string {
	s := state.(*rules.State)
	level, round := place(s, &s.Attempt)
	switch {
	case round == 1:
		return fmt.Sprintf("Level %d", level)
	case s.OwnLevels == 1:
		return fmt.Sprintf("Round %d", round)
	default:
		return fmt.Sprintf("Level %d, round %d", level, round)
	}
}

func summary(state sim.State) string {
	s := state.(*rules.State)
	if hasJustGoneRound(s) {
		return clearedVerdict
	}
	return caption(s) + " · " + ui.Count(s.BankedGems, "gem", "gems")
}

// levelName names the level of an attempt. One that a player made has no name of its own, and may be a friend's.
func levelName(s *rules.State, a *rules.Attempt) string {
	_, round := place(s, a)
	switch {
	case s.OwnLevels == 0:
		return a.Level.Name
	case round == 1:
		return "Custom level"
	default:
		return "The same again, faster"
	}
}
