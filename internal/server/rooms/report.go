package rooms

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"pocketarcade/internal/game"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/room"
	"pocketarcade/internal/server/sheet"
)

func (s *state) report(now room.Moment) room.Report {
	report := room.Report{IsHeldBack: s.canStillBeAnswered(now)}
	for _, played := range s.Rounds {
		report.Rounds = append(report.Rounds, played.Plan)
	}
	places := map[string]int{}
	for _, member := range s.ranked().members {
		seat := s.seatNumbered(member.Seat)
		member.Name = seat.Name
		player := room.PlayerReport{Member: member}
		for i := range s.Rounds {
			player.RoundPoints = append(player.RoundPoints, seat.runOf(i+1).Points)
		}
		var questions []game.Question
		if !report.IsHeldBack {
			questions = questionsIn(s.Rounds, seat)
		}
		for _, question := range questions {
			place, isKnown := places[question.Text]
			if !isKnown {
				place = len(report.Questions)
				places[question.Text] = place
				report.Questions = append(report.Questions, room.QuestionReport{Text: question.Text})
			}
			all := &report.Questions[place]
			all.Asked++
			player.Asked++
			if question.Missed {
				all.MissedBy = append(all.MissedBy, seat.Name)
				player.Missed = append(player.Missed, question.Text)
			}
		}
		report.Players = append(report.Players, player)
	}
	slices.SortFunc(report.Questions, func(a, b room.QuestionReport) int {
		return cmp.Or(len(b.MissedBy)-len(a.MissedBy), strings.Compare(a.Text, b.Text))
	})
	return report
}

// canStillBeAnswered reports whether the latest round has answers, and is open to somebody. That includes a player
// who was offline when it ended without them. Earlier rounds may well have had the same questions.
func (s *state) canStillBeAnswered(now room.Moment) bool {
	latest := s.latest()
	if now >= latest.Deadline || !s.rulesOf(latest).HasAnswers {
		return false
	}
	mayBePlaying := func(player *seat) bool {
		return player.isAway() && !player.isOut() && !player.runOf(latest.Number).IsOver
	}
	return s.Phase == room.Playing || slices.ContainsFunc(s.seats, mayBePlaying)
}

// questionsIn returns each question that a seat has answered in some rounds, once, as missed if it ever was.
func questionsIn(rounds []round, player *seat) (questions []game.Question) {
	places := map[string]int{}
	for _, played := range rounds {
		for _, question := range player.runOf(played.Number).Questions {
			place, isKnown := places[question.Text]
			if !isKnown {
				places[question.Text] = len(questions)
				questions = append(questions, question)
			} else if question.Missed {
				questions[place].Missed = true
			}
		}
	}
	return questions
}

// Sheet returns a report as CSV: a row for each player, and then one for each question. All rows are of one width.
func Sheet(report room.Report, language *msg.Language) []byte {
	answered := msg.New("csv.answered", "Answered")
	missed := msg.New("csv.missed", "Missed")
	titles := []msg.Message{sheet.Rank, sheet.Name, msg.New("csv.team", "Team"), sheet.Score}
	for i, plan := range report.Rounds {
		title := msg.New("csv.round", "Round {number}", i+1)
		if plan.ForFun {
			title = msg.New("csv.round-for-fun", "Round {number} (for fun)", i+1)
		}
		titles = append(titles, title)
	}
	titles = append(titles, answered, msg.New("csv.right", "Right"), missed)
	heading := sheet.Heading(language, titles...)
	rows := [][]string{heading}
	for _, player := range report.Players {
		rows = append(rows, playerRow(player))
	}
	if report.IsHeldBack {
		rows = append(rows, nil, sheet.Heading(language, room.HeldBack))
	}
	if len(report.Questions) > 0 {
		question := msg.New("csv.question", "Question")
		missedBy := msg.New("csv.missed-by", "Missed by")
		rows = append(rows, nil, sheet.Heading(language, question, answered, missed, missedBy))
	}
	for _, question := range report.Questions {
		rows = append(rows, []string{
			sheet.Text(question.Text),
			strconv.Itoa(question.Asked),
			strconv.Itoa(len(question.MissedBy)),
			sheet.Text(strings.Join(question.MissedBy, ", ")),
		})
	}
	for i, row := range rows {
		rows[i] = append(row, make([]string, len(heading)-len(row))...)
	}
	return sheet.Encode(rows)
}

func playerRow(player room.PlayerReport) []string {
	team := ""
	if player.Team > 0 {
		team = strconv.Itoa(player.Team)
	}
	row := []string{strconv.Itoa(player.Rank), sheet.Text(player.Name), team, strconv.Itoa(player.Total)}
	for _, points := range player.RoundPoints {
		row = append(row, strconv.Itoa(points))
	}
	right := player.Asked - len(player.Missed)
	return append(row, strconv.Itoa(player.Asked), strconv.Itoa(right), sheet.Text(strings.Join(player.Missed, ", ")))
}
