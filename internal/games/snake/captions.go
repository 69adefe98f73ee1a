package snake

import (
	"pocketarcade/internal/games/snake/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
)

var (
	clearedVerdict = msg.Storable(msg.New("snake.cleared", "Level cleared"))
	onLevel        = msg.Storable(msg.New("snake.caption.level", "Level {level}"))
	inRound        = msg.Storable(msg.New("snake.caption.round", "Round {round}"))
	onLevelInRound = msg.Storable(msg.New("snake.caption.level-and-round", "Level {level}, round {round}"))
)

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

func caption(state sim.State) msg.Message {
	s := state.(*rules.State)
	level, round := place(s, &s.Attempt)
	switch {
	case round == 1:
		return onLevel.With(level)
	case s.OwnLevels == 1:
		return inRound.With(round)
	default:
		return onLevelInRound.With(level, round)
	}
}

func summary(state sim.State) msg.Message {
	s := state.(*rules.State)
	if hasJustGoneRound(s) {
		return clearedVerdict
	}
	return msg.Join(caption(s), msg.Gems(s.BankedGems))
}

// levelName names the level of an attempt. One that a player made has no name of its own, and may be a friend's.
func levelName(s *rules.State, a *rules.Attempt) msg.Message {
	_, round := place(s, a)
	switch {
	case s.OwnLevels == 0:
		return arcadeLevelName(a.Level)
	case round == 1:
		return msg.New("snake.level.custom", "Custom level")
	default:
		return msg.New("snake.level.again", "The same again, faster")
	}
}
