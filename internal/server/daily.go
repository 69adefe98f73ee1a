package server

import (
	"time"

	"pocketarcade/internal/msg"
	"pocketarcade/internal/run"
	"pocketarcade/internal/server/boards"
	"pocketarcade/internal/sim"
)

const (
	// overtime lets the longest run be finished, if it began just before midnight.
	overtime = run.MaxTicks / sim.TicksPerSecond * time.Second
	// clockSlack is how far ahead a device's clock may be.
	clockSlack = 5 * time.Minute
)

// isOpen reports whether a day's board still takes runs.
func (s *server) isOpen(day run.Day) bool { return run.DayOf(s.Boards.Now().Add(-overtime)) <= day }

// isSecret reports whether a run is on a daily board that is still open. Seeing it would help other players.
func (s *server) isSecret(score boards.Score) bool {
	day, isDaily := score.Board.Day()
	return isDaily && s.isOpen(day)
}

// summary is in English. It is empty for a secret run, because it may give away the day's word.
func (s *server) summary(score boards.Score) msg.Message {
	if s.isSecret(score) {
		return msg.Message{}
	}
	return msg.Decode(score.Summary)
}

func isDaily(board run.Board) bool {
	_, daily := board.Day()
	return daily
}
