package boards

import (
	"fmt"
	"time"

	"pocketarcade/internal/run"
)

// Period is a stretch of time in which scores compete. Its text is stored, so it must not change.
type Period string

// AllTime runs from the end of the last term.
const AllTime Period = "all"

// dailyPattern is a LIKE pattern that matches the names of daily boards and of their ladders.
const dailyPattern = "%/" + run.DailyKey + "=%"

// Day returns the UTC day of a moment.
func Day(t time.Time) Period { return Period(t.UTC().Format(time.DateOnly)) }

// Week returns the week of a moment, which starts on Monday in UTC.
func Week(t time.Time) Period {
	year, week := t.UTC().ISOWeek()
	return Period(fmt.Sprintf("%d-W%02d", year, week))
}

// Term returns the period of the all-time boards that were archived under a name.
func Term(name string) Period { return Period("term:" + name) }

// Ladder is a board in a period: each player's best once, highest first and
// earliest first among equals.
type Ladder string

// LadderOf returns a board's ladder for a period.
func LadderOf(board run.Board, period Period) Ladder {
	return Ladder(string(period) + " " + string(board))
}

// ladders lists the ladders that a score competes on, starting with the longest period.
func (s Score) ladders() []Ladder {
	if s.Term != "" {
		return []Ladder{LadderOf(s.Board, Term(s.Term))}
	}
	received := time.UnixMilli(s.CreatedAt)
	return []Ladder{LadderOf(s.Board, AllTime), LadderOf(s.Board, Week(received)), LadderOf(s.Board, Day(received))}
}
