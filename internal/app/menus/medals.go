package menus

import (
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/game"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

// DailyMedals are earned in daily challenges. None is for a streak, which is only time spent.
var DailyMedals = []shell.Medal{{
	ID: "daily.bronze", Grade: game.Bronze, Emblem: ui.DayIcon,
	Name:    msg.New("daily.medal.bronze", "Early bird"),
	How:     msg.New("daily.medal.bronze.how", "Earn a medal in a daily challenge."),
	ByBests: func(env shell.Env) (int, int) { return mostInADay(env, game.Bronze), 1 },
}, {
	ID: "daily.gold", Grade: game.Silver, Emblem: ui.TrophyIcon,
	Name:    msg.New("daily.medal.gold", "Golden day"),
	How:     msg.New("daily.medal.gold.how", "Earn gold in a daily challenge."),
	ByBests: func(env shell.Env) (int, int) { return mostInADay(env, game.Gold), 1 },
}, {
	ID: "daily.all", Grade: game.Gold, Emblem: shell.CrownIcon,
	Name: msg.New("daily.medal.all", "All-rounder"),
	How:  msg.New("daily.medal.all.how", "Earn a medal in every challenge of one day."),
	ByBests: func(env shell.Env) (int, int) {
		return mostInADay(env, game.Bronze), len(env.Games)
	},
}}

// mostInADay returns the most challenges of one day in which the profile has earned a grade, or a better one.
func mostInADay(env shell.Env, grade game.Grade) (most int) {
	for day := range env.Data.Dailies() {
		count := 0
		for _, g := range env.Games {
			_, earned, _ := dayRecord{env, day}.result(g)
			if earned >= grade {
				count++
			}
		}
		most = max(most, count)
	}
	return most
}
