package menus

import (
	"strings"

	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/game"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/run"
	"pocketarcade/internal/ui"
)

// dayRecord is how the playing profile stands with one day's challenges.
type dayRecord struct {
	env shell.Env
	day run.Day
}

// result returns the score and the medal of a game's challenge.
func (r dayRecord) result(g *shell.Game) (score int, grade game.Grade, isDone bool) {
	daily, isDone := r.env.Data.Dailies()[r.day][g.ID()]
	return daily.Score, g.Rules.ParOf(daily.Board).GradeOf(daily.Score), isDone
}

func (r dayRecord) done() int { return len(r.env.Data.Dailies()[r.day]) }

func (r dayRecord) count() msg.Message {
	return msg.New("daily.done", "{done} of {all}", r.done(), len(r.env.Games))
}

// streak is 0 on any day but today.
func (r dayRecord) streak() int {
	if r.day != r.env.Data.Today() {
		return 0
	}
	return r.env.Data.Dailies().Streak(r.day)
}

func streakOf(days int) msg.Message {
	return msg.Plural("daily.streak", "{count}-day streak", "{count}-day streak", days)
}

// summary is as in "2 of 5 · 3-day streak". It says nothing of a streak that has ended.
func (r dayRecord) summary() msg.Message {
	if r.streak() == 0 {
		return r.count()
	}
	return msg.Join(r.count(), streakOf(r.streak()))
}

// begun returns the attempt at a game's challenge, if it is waiting to be finished.
func (r dayRecord) begun(g *shell.Game) (attempt run.Header, isBegun bool) {
	for _, save := range r.env.Data.Saves(r.env.Me(), g.ID()) {
		saved, err := run.Decode(save.File)
		day, _ := saved.Day()
		if err == nil && saved.Origin == run.Daily && day == r.day {
			return saved.Header, true
		}
	}
	return run.Header{}, false
}

// nextButton leads to the first of today's challenges that can still count, if there is one.
func nextButton(env shell.Env) (button ui.Button, isOffered bool) {
	today := dayRecord{env, env.Data.Today()}
	for _, g := range env.Games {
		_, _, isDone := today.result(g)
		_, isBegun := today.begun(g)
		isOpen := isBegun || env.Data.Counts(g.ID(), today.day)
		if isDone || !isOpen {
			continue
		}
		open := func() {
			env.Stage.PopAll()
			env.Push(NewDaily(env.Arcade))
			openChallengeOf(env.For(g), today.day)
		}
		name := msg.New("daily.next-challenge", "Next challenge")
		return ui.Button{Name: name, Value: g.Info.Title.String(), Color: ui.Yellow, Default: true, Do: open}, true
	}
	return ui.Button{}, false
}

// text tells a friend how the day went. It has only medals and scores, which give no answer away.
func (r dayRecord) text() string {
	lines := []string{msg.Join(shell.Title, msg.Date(r.day.Start())).String()}
	for _, g := range r.env.Games {
		score, grade, isDone := r.result(g)
		if isDone {
			lines = append(lines, gradeLooks[grade].emoji+" "+g.Info.Title.String()+" "+msg.Number(score))
		}
	}
	return strings.Join(append(lines, r.summary().String()), "\n")
}

func (r dayRecord) shareButton() ui.Button {
	return ui.Button{Name: msg.New("daily.share", "Share result"), Size: 16, Do: r.share}
}

// share uses the system's share sheet, or else the clipboard, or else a file.
func (r dayRecord) share() {
	platform := r.env.Platform
	switch {
	case platform.Share != nil:
		platform.Share(r.text(), platform.Address)
	case platform.Copy(r.text()):
		r.env.Notify(msg.Text("daily.copied", "Result copied"))
	default:
		r.env.SaveFile(noClipboard.String(), "pocket-arcade-"+r.day.String()+".txt", []byte(r.text()+"\n"))
	}
}
