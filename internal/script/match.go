package script

import (
	"errors"
	"strings"

	"pocketarcade/internal/match"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
)

// table is a run and, if that is a match, its robots.
type table struct {
	*run.Session
	match  *match.State // nil for a solo run
	robots match.Robots
	pace   Pace
}

func newTable(session *run.Session) *table {
	state, _ := session.State().(*match.State)
	t := &table{Session: session, match: state}
	t.takeRobotsTurns()
	return t
}

// cutSeat takes a first word such as "@2" off a command. Without one, the command is for the first seat.
func (t *table) cutSeat(words []string) (seat sim.Seat, rest []string, err error) {
	number, hasSeat := strings.CutPrefix(words[0], "@")
	if !hasSeat {
		return 0, words, nil
	}
	fromOne, err := sim.Number("the seat", number, 1, t.Run().Seats())
	if err != nil {
		return 0, nil, err
	}
	if len(words) == 1 {
		return 0, nil, errors.New("usage: @SEAT COMMAND")
	}
	return sim.Seat(fromOne - 1), words[1:], nil
}

// command plays one of the game's own commands for a seat.
func (t *table) command(seat sim.Seat, words []string) error {
	rules := t.Rules()
	if t.match != nil {
		if t.match.Players()[seat].Robot != sim.Person {
			return errors.New("a robot has that seat")
		}
		_, g := t.match.Round(t.match.Number())
		rules = &g.Rules
	}
	in, err := rules.ParseCommand(words[0], words[1:])
	if err != nil {
		return err
	}
	in.Seat = seat
	if err := t.Apply(in); err != nil {
		return err
	}
	t.takeRobotsTurns()
	return nil
}

// tick plays one, unless the run has ended or waits for input.
func (t *table) tick() bool {
	if t.match == nil {
		return t.Tick()
	}
	if _, isTurnBased := t.match.Turn(); isTurnBased {
		return false
	}
	t.playRobots()
	ticked := t.Tick()
	t.takeRobotsTurns()
	return ticked
}

// takeRobotsTurns plays a turn-based round on until it is a person's turn.
func (t *table) takeRobotsTurns() {
	for t.match != nil && t.match.IsRobotsTurn() && !t.Status().Over {
		t.playRobots()
	}
}

func (t *table) playRobots() {
	for _, in := range t.robots.Play(t.match) {
		_ = t.Apply(in) // A robot's press may come at a bad moment, as a person's may.
	}
}

// matchReport is what a match adds to each reply.
type matchReport struct {
	Players []match.Standing `json:"players"`
	Game    string           `json:"game"`
	Round   int              `json:"round"`
	Rounds  int              `json:"rounds"`
	// Turn is the seat that a turn-based round is waiting for, from 1.
	Turn int `json:"turn,omitempty"`
}

// matchReport returns nil for a solo run.
func (t *table) matchReport() *matchReport {
	if t.match == nil {
		return nil
	}
	_, g := t.match.Round(t.match.Number())
	report := &matchReport{
		Players: t.match.Standings(),
		Game:    g.Game,
		Round:   t.match.Number() + 1,
		Rounds:  t.match.Rounds(),
	}
	if turn, isTurnBased := t.match.Turn(); isTurnBased {
		report.Turn = int(turn) + 1
	}
	return report
}
