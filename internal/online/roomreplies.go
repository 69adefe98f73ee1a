package online

import (
	"maps"
	"slices"

	"pocketarcade/internal/room"
	"pocketarcade/internal/sim"
)

// This file reads the JSON in which a server describes rooms.

func flag(from any, key string) bool   { return as[bool](as[object](from)[key]) }
func items(from any, key string) []any { return as[[]any](as[object](from)[key]) }

func moment(from any, key string) room.Moment {
	return room.Moment(as[float64](as[object](from)[key]))
}

func texts(from any, key string) []string {
	var all []string
	for _, item := range items(from, key) {
		all = append(all, as[string](item))
	}
	return all
}

func readListed(from any) room.Listed {
	settings := as[object](from)["settings"]
	listed := room.Listed{
		Code:      text(from, "code"),
		First:     readPlan(as[object](from)["first"]),
		Players:   number(from, "players"),
		CreatedAt: moment(from, "created_at"),
		Settings: room.Settings{
			Next:      readPlan(as[object](settings)["next"]),
			Rounds:    number(settings, "rounds"),
			Teams:     number(settings, "teams"),
			Locked:    flag(settings, "locked"),
			HideNames: flag(settings, "hide_names"),
			Due:       moment(settings, "due"),
		},
	}
	for phase := range room.Ended + 1 {
		if phase.String() == text(from, "phase") {
			listed.Phase = phase
		}
	}
	return listed
}

func readPlan(from any) room.Plan {
	plan := room.Plan{
		Game:     text(from, "game"),
		Content:  text(from, "content"),
		ListName: text(from, "list_name"),
		Seconds:  number(from, "seconds"),
		ForFun:   flag(from, "for_fun"),
	}
	options := as[object](as[object](from)["options"])
	for _, key := range slices.Sorted(maps.Keys(options)) {
		plan.Options = append(plan.Options, sim.Setting{Key: key, Value: text(options, key)})
	}
	return plan
}

func readReport(from any) room.Report {
	report := room.Report{IsHeldBack: flag(from, "held_back")}
	for _, item := range items(from, "rounds") {
		report.Rounds = append(report.Rounds, readPlan(item))
	}
	for _, item := range items(from, "players") {
		report.Players = append(report.Players, readPlayerReport(item))
	}
	for _, item := range items(from, "questions") {
		report.Questions = append(report.Questions, room.QuestionReport{
			Text:     text(item, "text"),
			Asked:    number(item, "asked"),
			MissedBy: texts(item, "missed_by"),
		})
	}
	return report
}

func readPlayerReport(from any) room.PlayerReport {
	player := room.PlayerReport{
		Member: room.Member{
			Seat:  number(from, "seat"),
			Name:  text(from, "name"),
			Icon:  number(from, "icon"),
			Team:  number(from, "team"),
			Total: number(from, "total"),
			Rank:  number(from, "rank"),
		},
		Asked:  number(from, "asked"),
		Missed: texts(from, "missed"),
	}
	for _, points := range items(from, "round_points") {
		player.RoundPoints = append(player.RoundPoints, int(as[float64](points)))
	}
	return player
}
