package menus

import (
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/game"
	"pocketarcade/internal/identity"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/run"
	"pocketarcade/internal/ui"
)

// DailyMedals are earned in daily challenges. None is for a streak, which is only time spent.
var DailyMedals = []shell.Medal{{
	ID: "daily.bronze", Grade: game.Bronze, Emblem: ui.DayIcon,
	Name:    msg.New("daily.medal.bronze", "Early bird"),
	How:     msg.New("daily.medal.bronze.how", "Earn a medal in a daily challenge."),
	ByBests: func(env shell.Env, profile identity.ID) (int, int) { return mostInADay(env, profile, game.Bronze), 1 },
}, {
	ID: "daily.gold", Grade: game.Silver, Emblem: ui.TrophyIcon,
	Name:    msg.New("daily.medal.gold", "Golden day"),
	How:     msg.New("daily.medal.gold.how", "Earn gold in a daily challenge."),
	ByBests: func(env shell.Env, profile identity.ID) (int, int) { return mostInADay(env, profile, game.Gold), 1 },
}, {
	ID: "daily.all", Grade: game.Gold, Emblem: shell.CrownIcon,
	Name: msg.New("daily.medal.all", "All-rounder"),
	How:  msg.New("daily.medal.all.how", "Earn a medal in every challenge of one day."),
	ByBests: func(env shell.Env, profile identity.ID) (int, int) {
		return mostInADay(env, profile, game.Bronze), len(env.Games)
	},
}}

// mostInADay returns the most challenges of one day in which a profile has earned a grade, or a better one.
func mostInADay(env shell.Env, profile identity.ID, grade game.Grade) (most int) {
	counts := map[run.Day]int{}
	for _, g := range env.Games {
		for board, score := range env.Data.Bests(profile, g.ID()) {
			day, isDaily := board.Day()
			if isDaily && PAR.GradeOf(score) >= grade {
				counts[day]++
				most = max(most, counts[day])
			}
		}
	}
	return most
}
