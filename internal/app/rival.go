package app

import (
	"math"

	"pocketarcade/internal/library"
	"pocketarcade/internal/link"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/run"
	"pocketarcade/internal/store"
)

// rivalKey holds the latest challenge taken up in a game, so that it outlasts a restart.
const rivalKey = "rival"

func (v venue) keepRival(challenge link.Challenge) {
	if len(challenge.Route()) > link.MaxLength { // one's own long run, which is the ghost anyway
		challenge = challenge.WithoutGhost()
	}
	v.SetPref(rivalKey, challenge.Route())
}

// rivalOn returns who set a score to beat on a run's course, or nil.
func (v venue) rivalOn(h run.Header) *link.Challenge {
	if h.Origin == run.Fresh {
		return nil
	}
	if rival, err := link.Parse(v.Pref(rivalKey)); err == nil && rival.Run.Course() == h.Course() && rival.Score != link.NoScore {
		return &rival
	}
	return nil
}

// fetchGhost finds the best run on a course: the rival's, or the player's own. Its
// tape is nil if there is none.
func (v venue) fetchGhost(h run.Header, rival *link.Challenge) *library.Pending[*run.Tape] {
	if !v.game.Ghosts || h.Origin == run.Fresh || h.Origin == run.Daily {
		return nil
	}
	course := h.Course()
	return library.Fetch(v.app.library, func(s store.Store) (*run.Tape, error) {
		history, err := s.History(h.Player, h.Game, math.MaxInt32)
		best := store.Result{Score: -1}
		for _, result := range history {
			if result.Course == course && result.Score > best.Score {
				best = result
			}
		}
		if rival != nil && rival.HasGhost() && rival.Score >= best.Score {
			return newTape(v.game, rival.Run)
		}
		if err != nil || best.ID == "" {
			return nil, err
		}
		r, err := storedRun(s, best.ID)
		if err != nil {
			return nil, err
		}
		return newTape(v.game, r)
	})
}

// headingOf says what a finished run amounts to.
func headingOf(h run.Header, outcome library.Outcome, rival *link.Challenge) string {
	switch {
	case outcome.NewBest:
		return "New High Score"
	case rival != nil && outcome.Score > rival.Score:
		return "You beat " + msg.Number(rival.Score) + "!"
	case rival != nil:
		return "Still to beat: " + msg.Number(rival.Score)
	case h.Origin == run.Daily:
		return "Daily score"
	case h.Origin == run.Practice:
		return "Practice"
	}
	return "Your score"
}
