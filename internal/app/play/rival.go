package play

import (
	"math"

	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/link"
	"pocketarcade/internal/run"
	"pocketarcade/internal/store"
	"pocketarcade/internal/userdata"
)

// rivalKey is the game's pref that holds the latest challenge to be taken up.
const rivalKey = "rival"

// KeepRival remembers a challenge, so that runs on its course have its score to beat and its ghost,
// even after a restart.
func KeepRival(env shell.Env, challenge link.Challenge) {
	if len(challenge.Route()) > link.MaxLength { // one's own long run, which is the ghost anyway
		challenge = challenge.WithoutGhost()
	}
	env.SetPref(rivalKey, challenge.Route())
}

// rivalOn returns who set a score to beat on a run's course, or nil.
func rivalOn(env shell.Env, header run.Header) *link.Challenge {
	if header.Origin == run.Fresh {
		return nil
	}
	rival, err := link.Parse(env.Pref(rivalKey))
	if err != nil || rival.Run.Course() != header.Course() || rival.Score == link.NoScore {
		return nil
	}
	return &rival
}

// fetchGhost finds the best run on a course: the rival's, or the player's own. Its tape is nil if
// there is none.
func fetchGhost(env shell.Env, header run.Header, rival *link.Challenge) *userdata.Pending[*run.Tape] {
	if !env.Game.Info.Ghosts || header.Origin == run.Fresh || header.Origin == run.Daily {
		return nil
	}
	rules := env.Game.Rules
	return userdata.Fetch(env.Data, func(s store.Store) (*run.Tape, error) {
		best, found := bestOnCourse(s, header)
		if rival != nil && rival.HasGhost() && rival.Score >= best.Score {
			return rules.Tape(rival.Run)
		}
		if !found {
			return nil, nil
		}
		played, err := storedRun(s, best.ID)
		if err != nil {
			return nil, err
		}
		return rules.Tape(played)
	})
}

// bestOnCourse finds nothing if the results cannot be read.
func bestOnCourse(s store.Store, header run.Header) (best store.Result, found bool) {
	course := header.Course()
	history, _ := s.History(header.Player, header.Game, math.MaxInt32)
	for _, result := range history {
		if result.Course == course && (!found || result.Score > best.Score) {
			best, found = result, true
		}
	}
	return best, found
}

func storedRun(s store.Store, resultID string) (run.Run, error) {
	file, err := s.File(resultID)
	if err != nil {
		return run.Run{}, err
	}
	return run.Decode(file)
}
