// Package script plays a run with no display: a command a line in, and a JSON
// object a line out. docs/script.md gives the protocol.
package script

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"strings"

	"golang.org/x/text/unicode/norm"

	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
)

const maxLineSize = 4096

type reply struct {
	Tick  int      `json:"tick"`
	Score int      `json:"score"`
	Lives int      `json:"lives"`
	Over  bool     `json:"over"`
	Won   bool     `json:"won"`
	Cues  []string `json:"cues"`
	State any      `json:"state"`
	*matchReport
	Error string `json:"error,omitempty"`
}

// Play answers commands until the end of the input. It fails only if it cannot
// read or write: a bad command gets an error in its reply.
func Play(session *run.Session, in io.Reader, out io.Writer) error {
	return PlayAtPace(session, unpaced{}, in, out)
}

// PlayAtPace is Play for a run whose time is not its own.
func PlayAtPace(session *run.Session, pace Pace, in io.Reader, out io.Writer) error {
	lines := bufio.NewReaderSize(in, maxLineSize)
	replies := json.NewEncoder(out)
	r := newRunner(session)
	r.pace = pace
	var refusal error
	for {
		if err := pace.Played(); err != nil {
			return err
		}
		if err := replies.Encode(report(r, refusal)); err != nil {
			return err
		}
		line, tooLong, err := readLine(lines)
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return err
		case tooLong:
			refusal = fmt.Errorf("a line is limited to %d bytes", maxLineSize)
		default:
			refusal = runCommand(r, line)
		}
	}
}

// readLine skips whatever of a line does not fit its buffer.
func readLine(lines *bufio.Reader) (line string, tooLong bool, err error) {
	start, tooLong, err := lines.ReadLine()
	line = strings.TrimPrefix(string(start), "\ufeff")
	more := tooLong
	for more {
		_, more, _ = lines.ReadLine() // an error will be met again by the next call
	}
	return line, tooLong, err
}

func runCommand(r *runner, line string) error {
	// A letter may come with its accent composed or apart.
	words := strings.Fields(norm.NFC.String(line))
	if len(words) == 0 {
		return errors.New("an empty line is not a command")
	}
	seat, words, err := r.cutSeat(words)
	if err != nil {
		return err
	}
	if strings.EqualFold(words[0], "wait") {
		return wait(r, words[1:])
	}
	if r.pace.IsOver() {
		return errRoundOver
	}
	return r.command(seat, words)
}

func wait(r *runner, args []string) error {
	if len(args) != 1 {
		return errors.New("usage: wait TICKS")
	}
	ticks, err := sim.Number("the wait", args[0], 0, math.MaxInt32)
	for ticks > 0 && r.waitATick() {
		ticks--
	}
	return err
}

// waitATick reports whether time has passed. With a pace, it passes in a turn-based game too.
func (r *runner) waitATick() bool {
	if r.pace == (unpaced{}) {
		return r.tick()
	}
	if r.Status().Over || !r.pace.AwaitTick() {
		return false
	}
	r.tick()
	return r.pace.Played() == nil
}

func report(r *runner, refusal error) reply {
	status := r.Status()
	answer := reply{
		Tick:        r.Run().Ticks,
		Score:       r.pace.Score(r.State()),
		Lives:       status.Lives,
		Over:        status.Over || r.pace.IsOver(),
		Won:         status.Won,
		Cues:        []string{},
		State:       r.State().Visible(),
		matchReport: r.matchReport(),
	}
	for _, cue := range r.TakeCues() {
		answer.Cues = append(answer.Cues, cue.Name)
	}
	if refusal != nil {
		answer.Error = refusal.Error()
	}
	return answer
}
