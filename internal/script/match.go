package script

import (
	"errors"
	"strings"

	"pocketarcade/internal/match"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
)

// runner plays a run and, if that is a match, its robots.
type runner struct {
	*run.Session
	match  *match.State // nil for a solo run
	robots match.Robots
	pace   Pace
}

func newRunner(session *run.Session) *runner {
	state, _ := session.State().(*match.State)
	r := &runner{Session: session, match: state}
	r.takeRobotsTurns()
	return r
}

// cutSeat takes a first word such as "@2" off a command. Without one, the command is for the first seat.
func (r *runner) cutSeat(words []string) (seat sim.Seat, rest []string, err error) {
	number, hasSeat := strings.CutPrefix(words[0], "@")
	if !hasSeat {
		return 0, words, nil
	}
	fromOne, err := sim.Number("the seat", number, 1, r.Run().Seats())
	if err != nil {
		return 0, nil, err
	}
	if len(words) == 1 {
		return 0, nil, errors.New("usage: @SEAT COMMAND")
	}
	return sim.Seat(fromOne - 1), words[1:], nil
}

// command plays one of the game's own commands for a seat.
func (r *runner) command(seat sim.Seat, words []string) error {
	rules := r.Rules()
	if r.match != nil {
		if r.match.Players()[seat].Robot != sim.Person {
			return errors.New("a robot has that seat")
		}
		_, g := r.match.Round(r.match.Number())
		rules = &g.Rules
	}
	in, err := rules.ParseCommand(words[0], words[1:])
	if err != nil {
		return err
	}
	in.Seat = seat
	if err := r.Apply(in); err != nil {
		return err
	}
	r.takeRobotsTurns()
	return nil
}

// tick plays one, unless the run has ended or waits for input.
func (r *runner) tick() bool {
	if r.match == nil {
		return r.Tick()
	}
	if _, isTurnBased := r.match.Turn(); isTurnBased {
		return false
	}
	r.playRobots()
	ticked := r.Tick()
	r.takeRobotsTurns()
	return ticked
}

// takeRobotsTurns plays a turn-based round on until it is a person's turn.
func (r *runner) takeRobotsTurns() {
	for r.match != nil && r.match.IsRobotsTurn() && !r.Status().Over {
		r.playRobots()
	}
}

func (r *runner) playRobots() {
	for _, in := range r.robots.Play(r.match) {
		_ = r.Apply(in) // A robot's press may come at a bad moment, as a person's may.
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
func (r *runner) matchReport() *matchReport {
	if r.match == nil {
		return nil
	}
	_, g := r.match.Round(r.match.Number())
	report := &matchReport{
		Players: r.match.Standings(),
		Game:    g.Game,
		Round:   r.match.Number() + 1,
		Rounds:  r.match.Rounds(),
	}
	if turn, isTurnBased := r.match.Turn(); isTurnBased {
		report.Turn = int(turn) + 1
	}
	return report
}
