package gameboi

import (
	"pocketarcade/internal/app/menus"
	"pocketarcade/internal/app/scores"
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/games/gameboi/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/order"
	"pocketarcade/internal/rank"
	"pocketarcade/internal/run"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/userdata"
)

var leaderboardTitle = msg.New("gameboi.leaderboard.title", "Leaderboard")

// sorting is a way to sort the leaderboard.
type sorting struct {
	name msg.Message
	// measure is a figure of each player's latest run, and prefix goes before it. It is nil for the
	// high score, which belongs to no one run.
	measure func(*rules.State) int
	prefix  string
}

var orders = []sorting{
	{name: shell.HighScore},
	{
		name:    msg.New("gameboi.leaderboard.current", "Current score"),
		measure: func(s *rules.State) int { return s.Status().Score },
	},
	{
		name:    msg.New("gameboi.leaderboard.multiplier", "Multiplier"),
		measure: func(s *rules.State) int { return s.Multiplier },
		prefix:  "×",
	},
	{
		name:    livesOption.Label,
		measure: func(s *rules.State) int { return s.Status().Lives },
	},
}

// leaderboard ranks the device's players. It only reads, so seeing it again cannot change a score.
type leaderboard struct {
	ui.Passive
	env shell.Env
	// ending is the run that led here, or nil if none did.
	ending  *shell.Ending
	sharing *menus.Sharing
	// mistakes are the sums that the run missed.
	mistakes mistakeList
	opened   ui.Time
	order    int // a place in orders
	runs     *userdata.Pending[[]latestRun]
}

func newLeaderboard(env shell.Env, ending *shell.Ending) *leaderboard {
	l := &leaderboard{env: env, ending: ending, opened: env.Now(), runs: fetchLatestRuns(env)}
	if ending != nil {
		l.sharing = menus.NewSharing(env, ending.Outcome)
		l.mistakes.sums = mistakesOf(*ending)
	}
	return l
}

func (l *leaderboard) Update(ui.Time) { l.sharing.Update() }

// rankedBoard returns the board whose high scores are ranked: the one that was just played, or else
// the one that would be played next.
func (l *leaderboard) rankedBoard() run.Board {
	if l.ending != nil && l.ending.Outcome.Board != "" {
		return l.ending.Outcome.Board
	}
	return l.env.BoardOf(l.env.Me())
}

func (l *leaderboard) place(latest latestRun) placing {
	chosen := orders[l.order]
	if chosen.measure == nil {
		return highScorePlacing(l.env, latest.profile, l.rankedBoard())
	}
	value := chosen.measure(latest.state)
	return placing{latest.profile, true, value, chosen.prefix + msg.Number(value), l.env.Game.Split(latest.board)}
}

// rows returns the top three, and then the playing profile if it is not among them. A run that was played
// Little is in no order.
func (l *leaderboard) rows(runs []latestRun) []scores.Row {
	var placings []placing
	for _, latest := range runs {
		isLeftOut := orders[l.order].measure != nil && l.env.Data.WasPlayedLittle(latest.header)
		if !isLeftOut {
			placings = append(placings, l.place(latest))
		}
	}
	order.Sort(placings, bestFirst)

	var rows []scores.Row
	for i, p := range placings {
		row := scores.Row{
			Profile:  p.profile,
			Figure:   p.figure,
			Detail:   p.detail.String(),
			Marked:   p.profile == l.env.Me(),
			AfterGap: i > scores.Podium,
		}
		if p.isRanked {
			row.Rank = rank.Of(placings, i, func(p placing) int { return p.value })
		}
		if i < scores.Podium || row.Marked {
			rows = append(rows, row)
		}
	}
	return rows
}
