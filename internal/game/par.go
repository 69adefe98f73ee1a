package game

import (
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
)

// Grade is the medal that a daily challenge earns.
type Grade int

// Grades run from the lowest up.
const (
	NoMedal Grade = iota
	Bronze
	Silver
	Gold
)

// Par holds the scores that earn bronze, silver and gold, in that order. The zero Par awards nothing.
type Par [Gold]int

// Needs returns the least score that earns a medal.
func (p Par) Needs(medal Grade) int { return p[medal-Bronze] }

// GradeOf returns the best medal that a score earns.
func (p Par) GradeOf(score int) Grade {
	if p == (Par{}) {
		return NoMedal
	}
	medal := Gold
	for medal > NoMedal && score < p.Needs(medal) {
		medal--
	}
	return medal
}

// FixedPar returns a [Rules.Par] that is the same on every day.
func FixedPar(bronze, silver, gold int) func(uint64, sim.Settings) Par {
	return func(uint64, sim.Settings) Par { return Par{bronze, silver, gold} }
}

// ParOf returns the par of the daily challenge that has a board. Any other board has the zero Par.
func (r Rules) ParOf(board run.Board) Par {
	day, isDaily := board.Day()
	if r.Par == nil || !isDaily {
		return Par{}
	}
	_, _, language := board.Parts()
	challenge := run.Header{Game: r.ID(), Options: language, Origin: run.Practice, ChosenSeed: uint64(day)}
	options, err := run.OptionsOf(r.Current(), challenge)
	if err != nil {
		return Par{}
	}
	return r.Par(challenge.Seed(), options)
}
