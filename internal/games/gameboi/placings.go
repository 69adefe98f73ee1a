package gameboi

import (
	"cmp"
	"slices"

	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/games/gameboi/rules"
	"pocketarcade/internal/identity"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/run"
	"pocketarcade/internal/store"
	"pocketarcade/internal/userdata"
)

// latestRun is a profile's unfinished run, or else its last finished one.
type latestRun struct {
	profile identity.ID
	header  run.Header
	state   *rules.State
	// board is the one that the run's options belong to.
	board run.Board
}

// fetchLatestRuns leaves out a profile that has no run which can be read.
func fetchLatestRuns(env shell.Env) *userdata.Pending[[]latestRun] {
	g := env.Game
	profiles := slices.Clone(env.Data.Profiles())
	unfinished := map[identity.ID][]byte{}
	for _, profile := range profiles {
		save, _ := env.Data.Saved(profile.ID, g.ID())
		unfinished[profile.ID] = save.File
	}
	return userdata.Fetch(env.Data, func(s store.Store) (runs []latestRun, err error) {
		for _, profile := range profiles {
			file := unfinished[profile.ID]
			if file == nil {
				file, err = lastFinishedFile(s, profile.ID, g.ID())
			}
			if err != nil {
				return nil, err
			}
			session, unreadable := shell.Registry{g}.Rulebook().Replay(file)
			if unreadable == nil {
				header := session.Run().Header
				board := run.BoardOf(session.Rules(), header.Options)
				runs = append(runs, latestRun{profile.ID, header, session.State().(*rules.State), board})
			}
		}
		return runs, nil
	})
}

func lastFinishedFile(s store.Store, profile identity.ID, gameID string) ([]byte, error) {
	latest, err := s.History(profile, gameID, 1)
	if err != nil || len(latest) == 0 {
		return nil, err
	}
	return s.File(latest[0].ID)
}

// placing is what a profile has under one order of the leaderboard.
type placing struct {
	profile identity.ID
	// isRanked is false for a high score on another board, and for none at all.
	isRanked bool
	value    int
	figure   string
	detail   msg.Message
}

// bestFirst puts every ranked placing before the others.
func bestFirst(a, b placing) int {
	switch {
	case a.isRanked == b.isRanked:
		return cmp.Compare(b.value, a.value)
	case a.isRanked:
		return -1
	default:
		return 1
	}
}

// highScorePlacing places a profile by its best on a board. One that has none there is shown, with
// no rank, by its best on any other.
func highScorePlacing(env shell.Env, profile identity.ID, board run.Board) placing {
	data := env.Data
	isRanked := data.Placed(profile, board)
	if !isRanked {
		isUnplayed := func(b run.Board) bool { return !data.Placed(profile, b) }
		others := slices.DeleteFunc(data.Boards(env.Game.ID()), isUnplayed)
		if len(others) == 0 {
			none := msg.New("gameboi.leaderboard.none", "No high score yet")
			return placing{profile: profile, value: -1, figure: "–", detail: none}
		}
		board = slices.MaxFunc(others, func(a, b run.Board) int {
			return cmp.Or(cmp.Compare(data.Best(profile, a), data.Best(profile, b)), a.Compare(b))
		})
	}
	best := data.Best(profile, board)
	return placing{profile, isRanked, best, msg.Number(best), env.Game.Split(board)}
}
