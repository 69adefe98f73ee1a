package hosting

import (
	"time"

	"pocketarcade/internal/app/menus"
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/room"
	"pocketarcade/internal/ui"
)

// daysOffered are how many days from today homework may be due.
var daysOffered = []int{0, 1, 2, 3, 4, 5, 6, 7, 10, 14, 21, 28}

// askForDate offers the last day of some homework, which then closes as that day ends. present is the
// date that it has, or 0.
func askForDate(env shell.Env, present room.Moment, set func(due room.Moment)) {
	k := &chooser{
		env:   env,
		title: homeworkName,
		about: msg.New("hosting.last-day", "Which is the last day to do it?"),
	}
	now := env.Data.Now()
	for _, days := range daysOffered {
		end := time.Date(now.Year(), now.Month(), now.Day()+days, 23, 59, 59, 0, now.Location())
		due := room.Moment(end.UnixMilli())
		k.choices = append(k.choices, choice{
			name:   dayName(days, end),
			isOn:   func() bool { return due == present },
			choose: func() { set(due) },
		})
	}
	env.Push(k)
}

func dayName(fromToday int, day time.Time) msg.Message {
	switch fromToday {
	case 0:
		return msg.New("hosting.today", "Today")
	case 1:
		return msg.New("hosting.tomorrow", "Tomorrow")
	default:
		return msg.Date(day)
	}
}

// timeOf returns a moment in the device's time zone.
func timeOf(env shell.Env, moment room.Moment) time.Time {
	return time.UnixMilli(int64(moment)).In(env.Data.Now().Location())
}

func dueName(env shell.Env, due room.Moment) msg.Message {
	return msg.New("hosting.due", "Homework until {date}", msg.Date(timeOf(env, due)))
}

// isHomework reports whether the room is homework that is still open.
func (s *session) isHomework() bool { return s.Settings.Due != 0 && s.Phase != room.Ended }

func (r *roomScreen) askForDate() {
	askForDate(r.env, r.Settings.Due, func(due room.Moment) {
		r.configure(func(settings *room.Settings) { settings.Due = due })
		r.env.Stage.PopTo(r)
	})
}

func (r *roomScreen) askToCloseHomework() {
	r.dialog.Open(r.env.Now(),
		msg.Text("hosting.close.title", "Close it now?"),
		msg.Text("hosting.close.text", "Nobody can do this homework afterwards. You keep the report."),
		ui.Button{Name: msg.New("hosting.close.yes", "Close it"), Color: ui.Danger, Do: r.endRoom},
		ui.Button{Name: shell.Cancel, Default: true},
	)
}

func (r *roomScreen) drawHomework(c *ui.Canvas) {
	rest := r.drawBar(c, dueName(r.env, r.Settings.Due))
	r.drawInvitation(c, &rest)
	lower := rest.CutBottom(50)
	rest.CutBottom(ui.Gap)
	upper := rest.CutBottom(46)
	rest.CutBottom(ui.Gap)
	g, _ := gameOf(r.env.Arcade, r.Settings.Next)
	plan := msg.Join(titleOf(r.env.Arcade, r.Settings.Next), roundsName(r.Settings.Rounds)).String()
	c.Label(ui.Shorten(plan, 13, rest.W), rest.CutTop(28), ui.Style{Size: 20, Color: g.Info.Accent})
	r.drawCrowd(c, rest)
	shell.DrawButtons(c, upper,
		ui.Button{Name: msg.New("hosting.change-date", "Change the date"), Size: 16, Do: r.askForDate},
		ui.Button{Name: msg.New("hosting.close", "Close homework"), Size: 16, Do: r.askToCloseHomework},
	)
	copyLink := ui.Button{Name: menus.CopyLinkName, Color: accent, Default: true, Do: r.copyLink}
	shell.DrawButtons(c, lower, r.reportButton(), copyLink)
}
