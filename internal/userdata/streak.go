package userdata

import (
	"slices"
	"time"

	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/store"
)

// Dailies holds a profile's finished daily challenges by day. A day has at most one of each game: the first.
type Dailies map[run.Day][]Daily

// Daily is an attempt that counted, and was played to its end.
type Daily struct {
	Challenge run.Header
	Score     int
}

// Dailies returns those of the playing profile. The caller must not change them.
func (d *Data) Dailies() Dailies { return d.history.dailies }

// Find returns how a game's challenge of a day went.
func (all Dailies) Find(day run.Day, gameID string) (daily Daily, isDone bool) {
	i := slices.IndexFunc(all[day], func(d Daily) bool { return d.Challenge.Game == gameID })
	if i < 0 {
		return Daily{}, false
	}
	return all[day][i], true
}

// Streak counts the days in a row on which any challenge was finished. It runs up to today, or up to
// yesterday while today has none.
func (all Dailies) Streak(today run.Day) int {
	last := today
	if len(all[today]) == 0 {
		last--
	}
	first := last
	for len(all[first]) > 0 {
		first--
	}
	return int(last - first)
}

// add passes over any result that is not of a daily challenge.
func (all Dailies) add(result store.Result) {
	challenge, isDaily := challengeOf(result)
	if !isDaily {
		return
	}
	day, _ := challenge.Day()
	_, isDone := all.Find(day, result.Game)
	if !isDone {
		all[day] = append(all[day], Daily{Challenge: challenge, Score: result.Score})
	}
}

// challengeOf works out the header of a daily attempt, without reading its file.
func challengeOf(result store.Result) (challenge run.Header, isDaily bool) {
	attemptOn := func(day run.Day) run.Header {
		return run.Header{
			Game:       result.Game,
			Options:    sim.ParseSettings(result.Options),
			Player:     result.Profile,
			Origin:     run.Daily,
			ChosenSeed: uint64(day),
		}
	}
	day, isDaily := result.Board.Day()
	if isDaily {
		return attemptOn(day), true
	}
	if result.Board != "" {
		return run.Header{}, false
	}
	// A loss may be on no board. Its id then tells, if it was finished on its day or on the next.
	finished := run.DayOf(time.UnixMilli(result.FinishedAt))
	for _, day := range []run.Day{finished, finished - 1} {
		challenge = attemptOn(day)
		if challenge.ID() == result.RunID {
			return challenge, true
		}
	}
	return run.Header{}, false
}
