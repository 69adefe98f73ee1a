package server

import "pocketarcade/internal/room"

// listJSON never gives nil, which JSON would have as null.
func listJSON[T any](items []T, toJSON func(T) object) []object {
	list := make([]object, len(items))
	for i, item := range items {
		list[i] = toJSON(item)
	}
	return list
}

func orEmpty[T any](items []T) []T {
	if items == nil {
		return []T{}
	}
	return items
}

func planJSON(plan room.Plan) object {
	options := map[string]string{}
	for _, setting := range plan.Options {
		options[setting.Key] = setting.Value
	}
	return object{
		"game":      plan.Game,
		"options":   options,
		"content":   plan.Content,
		"list_name": plan.ListName,
		"seconds":   plan.Seconds,
		"for_fun":   plan.ForFun,
	}
}

func settingsJSON(settings room.Settings) object {
	return object{
		"next":       planJSON(settings.Next),
		"rounds":     settings.Rounds,
		"teams":      settings.Teams,
		"locked":     settings.Locked,
		"hide_names": settings.HideNames,
		"due":        settings.Due,
	}
}

func listedJSON(listed room.Listed) object {
	return object{
		"code":       listed.Code,
		"phase":      listed.Phase.String(),
		"settings":   settingsJSON(listed.Settings),
		"first":      planJSON(listed.First),
		"players":    listed.Players,
		"created_at": listed.CreatedAt,
	}
}

func memberJSON(member room.Member) object {
	return object{
		"seat":        member.Seat,
		"name":        member.Name,
		"icon":        member.Icon,
		"team":        member.Team,
		"total":       member.Total,
		"rank":        member.Rank,
		"points":      member.Points,
		"round_rank":  member.RoundRank,
		"done":        member.Done,
		"of":          member.Of,
		"is_finished": member.IsFinished,
		"is_away":     member.IsAway,
	}
}

// standingJSON calls the total a score, as the boards do.
func standingJSON(member room.Member) object {
	described := memberJSON(member)
	delete(described, "total")
	described["score"] = member.Total
	return described
}

func reportJSON(report room.Report) object {
	return object{
		"rounds":    listJSON(report.Rounds, planJSON),
		"players":   listJSON(report.Players, playerReportJSON),
		"questions": listJSON(report.Questions, questionReportJSON),
		"held_back": report.IsHeldBack,
	}
}

func playerReportJSON(player room.PlayerReport) object {
	described := memberJSON(player.Member)
	described["round_points"] = orEmpty(player.RoundPoints)
	described["asked"] = player.Asked
	described["missed"] = orEmpty(player.Missed)
	return described
}

func questionReportJSON(question room.QuestionReport) object {
	return object{"text": question.Text, "asked": question.Asked, "missed_by": orEmpty(question.MissedBy)}
}
