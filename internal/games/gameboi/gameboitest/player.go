// Package gameboitest plays GameBoi for tests.
package gameboitest

import (
	"slices"
	"strconv"
	"strings"

	"pocketarcade/internal/games/gameboi/rules"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
)

// Move is an input, and the ways that a player makes it.
type Move struct {
	Input sim.Input
	// Controls names the controls to press, in order.
	Controls []string
	// Digits is what to type instead of pressing them. Enter follows if Confirm is set.
	Digits  string
	Confirm bool
}

// Next returns a move for a run that is not over. If slip is set, an answer or
// a pattern is wrong. A throw is always Rock.
func Next(s *rules.State, slip bool) Move {
	switch s.Stage() {
	case rules.StageMaths:
		return answer(s.Level().(*rules.Maths).Question().Answer, slip)
	case rules.StageColours:
		return repeat(s.Level().(*rules.Colours), slip)
	case rules.StageDuel:
		return Move{Input: rules.Throw(rules.Rock), Controls: []string{"Rock"}, Digits: "1"}
	default:
		return Move{Input: rules.Spin, Controls: []string{"SPIN"}, Confirm: true}
	}
}

func answer(n int, slip bool) Move {
	if slip {
		n++
	}
	digits := strconv.Itoa(n)
	return Move{
		Input:    rules.Answer(n),
		Controls: append(strings.Split(digits, ""), "Answer"),
		Digits:   digits,
		Confirm:  true,
	}
}

func repeat(level *rules.Colours, slip bool) Move {
	switch level.Phase {
	case rules.Ready:
		return Move{Input: rules.Start, Controls: []string{"Start"}, Confirm: true}
	case rules.Flashing:
		return Move{Input: rules.Watched}
	default:
		entry := slices.Clone(level.Pattern)
		if slip {
			entry = entry[:1]
		}
		return Entry(entry...)
	}
}

// Entry returns the move that submits some colours.
func Entry(colours ...rules.Colour) Move {
	move := Move{Input: rules.Submit(colours...), Confirm: true}
	for _, colour := range colours {
		name := colour.String()
		move.Controls = append(move.Controls, strings.ToUpper(name[:1])+name[1:])
		move.Digits += strconv.Itoa(int(colour) + 1)
	}
	move.Controls = append(move.Controls, "Submit")
	return move
}

// State returns the state of a session of GameBoi.
func State(session *run.Session) *rules.State { return session.State().(*rules.State) }

// PlayTo makes the Next move until a run reaches a stage or is over.
func PlayTo(session *run.Session, stage string, slip bool) error {
	s := State(session)
	for s.Stage() != stage && !s.Status().Over {
		if err := session.Apply(Next(s, slip).Input); err != nil {
			return err
		}
	}
	return nil
}

// LeadsOn reports whether a control is the one that leaves a results card or a
// wheel that has landed.
func LeadsOn(name string) bool { return name == "Bonus wheel" || strings.HasPrefix(name, "Next: ") }
