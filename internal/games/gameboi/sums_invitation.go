package gameboi

import (
	"slices"

	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/games/gameboi/rules"
	"pocketarcade/internal/link"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/run"
	"pocketarcade/internal/ui"
)

// invitation is what a link to some sums opens. It changes none of the player's own choices.
type invitation struct {
	sumsEntrance
	from   string
	course run.Header
	// isBegun is true if the player has an unfinished run of such sums.
	isBegun bool
}

func openInvitation(env shell.Env, challenge link.Challenge) ui.Screen {
	entrance := sumsEntrance{env: env, opened: env.Now()}
	return &invitation{sumsEntrance: entrance, from: challenge.Name, course: challenge.Run.Header}
}

// Update goes by the options and not by the seed, because Play again deals other sums.
func (v *invitation) Update(ui.Time) {
	save, isWaiting := v.env.Data.Saved(v.env.Me(), v.env.Game.ID())
	saved, err := run.Decode(save.File)
	v.isBegun = isWaiting && err == nil && save.HasProgress() && slices.Equal(saved.Options, v.course.Options)
}

func (v *invitation) Draw(c *ui.Canvas) {
	rest := showRoom(v.env.GameBar(c, ""))
	var poster ui.Rect
	if c.IsWide() {
		poster = rest.CutLeft(rest.W / 2)
		rest = ui.Around(rest.Center(), rest.W-wideGap, 290)
	} else {
		poster = rest.CutTop(rest.H - ui.Lerp(240, 290, ui.Span(rest.H, 416, 628)))
	}
	drawSumsPoster(c, poster, v.opened)
	help := rest.CutBottom(46)
	rest.CutBottom(ui.Gap)
	startBox := rest.CutBottom(68)
	from := rest.CutBottom(40)
	c.Paragraph(topicOf(v.course.Options).String(), rest, ui.Style{Size: 34, Color: ui.Light})
	count := countName(v.course.Options.Get(rules.OptionCount))
	sender := ui.Shorten(v.from, 12, from.W/2)
	note := msg.Text("gameboi.sums.from", "{sums} from {name}", count, sender)
	c.Label(note, from.Shift(0, -6), ui.Style{Size: 18, Color: ui.Quiet})

	start := ui.Button{
		Name:    startSums,
		Color:   ui.Yellow,
		Icon:    ui.PlayIcon,
		Size:    24,
		Default: true,
		Do:      func() { v.start(shell.Launch{Course: &v.course}) },
	}
	if v.isBegun {
		start.Name = continueSums
		start.Do = v.resume
	}
	c.Button(startBox, start)
	c.Button(help, v.env.HowToButton())
	v.dialog.Draw(c)
}
