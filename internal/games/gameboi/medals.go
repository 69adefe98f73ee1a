package gameboi

import (
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/game"
	"pocketarcade/internal/games/gameboi/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

// fullMarks is the points for ten sums, four patterns and three duels.
const fullMarks = 17

// medals say nothing of the hidden tricks, and none depends on the multiplier that those double.
var medals = []shell.Medal{{
	ID: "win", Grade: game.Bronze, Emblem: icon,
	Name:  msg.New("gameboi.medal.win", "Contestant"),
	How:   msg.New("gameboi.medal.win.how", "Finish the show with a life left."),
	ByRun: isWin,
}, {
	ID: "one-life", Grade: game.Silver, Emblem: ui.HeartIcon,
	Name:  msg.New("gameboi.medal.one-life", "Daredevil"),
	How:   msg.New("gameboi.medal.one-life.how", "Start with one life, and keep it to the end."),
	ByRun: func(f shell.Feat) bool { return isWin(f) && f.Settings().Int("lives") == 1 },
}, {
	ID: "full-marks", Grade: game.Silver, Emblem: ui.CheckIcon,
	Name:  msg.New("gameboi.medal.full-marks", "Full marks"),
	How:   msg.New("gameboi.medal.full-marks.how", "Earn every point in one show."),
	ByRun: hasFullMarks,
}, {
	ID: "hard", Grade: game.Gold, Emblem: shell.CrownIcon,
	Name:  msg.New("gameboi.medal.hard", "Genius"),
	How:   msg.New("gameboi.medal.hard.how", "Earn every point in one show on Hard."),
	ByRun: func(f shell.Feat) bool { return hasFullMarks(f) && f.Settings().Get("difficulty") == "hard" },
}, {
	ID: "sums.all-right", Mode: "sums", Grade: game.Bronze, Emblem: ui.PlusIcon,
	Name:  msg.New("gameboi.medal.sums", "Quick thinker"),
	How:   msg.New("gameboi.medal.sums.how", "Finish 10 sums or more with no mistake."),
	ByRun: func(f shell.Feat) bool { return f.IsAllOf(sumsSummary, 10) },
}, {
	ID: "sums.table", Mode: "sums", Grade: game.Silver, Emblem: ui.CloseIcon,
	Name: msg.New("gameboi.medal.table", "Table master"),
	How:  msg.New("gameboi.medal.table.how", "Finish 12 times-table sums or more with no mistake."),
	ByRun: func(f shell.Feat) bool {
		return f.Settings().Get(rules.OptionTables) != "" && f.IsAllOf(sumsSummary, 12)
	},
}}

func isWin(f shell.Feat) bool { return f.IsRanked() && f.Won }

func hasFullMarks(f shell.Feat) bool { return isWin(f) && f.Figure(msg.Points(0)) >= fullMarks }
