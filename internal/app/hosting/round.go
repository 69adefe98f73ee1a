package hosting

import (
	"math"

	"pocketarcade/internal/msg"
	"pocketarcade/internal/room"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
)

const (
	// calledSeconds is how many of a countdown are called, and lastSeconds how many of a round tick.
	calledSeconds = 3
	lastSeconds   = 10
)

// secondsUntil is by the server's clock.
func (s *session) secondsUntil(moment room.Moment) float64 { return float64(moment-s.clock) / 1000 }

func (s *session) secondsLeft() int { return max(0, int(math.Ceil(s.secondsUntil(s.Round.EndsAt)))) }

func (s *session) roundTitle() msg.Message {
	total := max(s.Settings.Rounds, s.Round.Number)
	return msg.New("hosting.round", "Round {number} of {total}", s.Round.Number, total)
}

// callSeconds sounds the countdown, the start and the last seconds, each once.
func (r *roomScreen) callSeconds() {
	second := int(math.Ceil(r.secondsUntil(r.Round.StartsAt)))
	if second == r.second {
		return
	}
	r.second = second
	left := r.secondsLeft()
	switch {
	case second > calledSeconds:
		r.env.Announce(msg.Join(r.roundTitle(), titleOf(r.env.Arcade, r.Round.Plan)).String())
	case second > 0:
		r.env.Sound(sound.Count)
	case second == 0:
		r.env.Sound(sound.Go)
	case left > 0 && left <= lastSeconds:
		r.env.Sound(clockSound)
	}
}

func (r *roomScreen) drawRound(c *ui.Canvas) {
	rest := r.drawBar(c, r.roundTitle())
	c.KeepMoving()
	wait := r.secondsUntil(r.Round.StartsAt)
	if wait > 0 {
		r.drawCountdown(c, rest, wait)
		return
	}
	g, _ := gameOf(r.env.Arcade, r.Round.Plan)
	c.Soundtrack(g.Info.Music)
	r.drawClock(c, rest.CutTop(ui.Lerp(40, 52, ui.Span(rest.W, 300, 560))), g.Info.Accent)
	rest.CutTop(6)
	foot := rest.CutBottom(ui.TouchTarget)
	rest.CutBottom(6)
	drawTeams(c, &rest, r.TeamTotals)
	var show ui.Rect
	if c.IsWide() {
		show = rest.CutRight(rest.W * 0.52)
		rest.CutRight(ui.Margin)
	} else {
		show = rest.CutBottom(rest.H * 0.44)
		rest.CutBottom(6)
	}
	r.standings.draw(c, rest, true)
	if len(r.leaders.shown) > 0 {
		r.leaders.draw(c, show)
	} else {
		r.race.draw(c, show, g.Info.Accent)
	}
	end := foot.CutRight(min(foot.W*0.42, 170))
	finished := msg.Text("hosting.finished", "{finished} of {players} finished", r.Finished, r.Present)
	foot.CutRight(ui.Gap)
	c.Label(finished, foot, ui.Style{Size: 24, Color: ui.Light, Align: ui.AlignLeft})
	c.Button(end, ui.Button{
		Name:  msg.New("hosting.end", "End round"),
		Size:  17,
		Color: ui.Edge,
		// As with a control of play, a press that comes just after the round has ended then does not start the next.
		Instant: true,
		Do:      r.endRound,
	})
}

// drawCountdown has no button, so that a second press of Start round cannot end the round.
func (r *roomScreen) drawCountdown(c *ui.Canvas, rest ui.Rect, wait float64) {
	g, _ := gameOf(r.env.Arcade, r.Round.Plan)
	title := titleOf(r.env.Arcade, r.Round.Plan).String()
	c.Paragraph(ui.Shorten(title, 16, 2*rest.W), rest.CutTop(90), ui.Style{Size: 42, Color: g.Info.Accent})
	c.Label(limitName(r.Round.Seconds).String(), rest.CutBottom(50), ui.Style{Size: 26, Color: ui.Light})
	number := math.Ceil(wait)
	if number > calledSeconds {
		c.Sprite(g.Info.Icon, ui.Pose{At: rest.Center(), Scale: 4})
		return
	}
	c.Magnify(rest, 3.8, func(small ui.Rect) { c.Countdown(small.Center(), int(number), number-wait, g.Info.Accent) })
}

func (r *roomScreen) drawClock(c *ui.Canvas, box ui.Rect, color ui.Color) {
	left := r.secondsLeft()
	ink := ui.Light
	if left <= lastSeconds {
		color = ui.Danger
		ink = ui.Danger
	}
	figure := box.CutLeft(2.6 * box.H)
	box.CutLeft(4)
	c.Label(msg.Duration(left), figure, ui.Style{Size: box.H, Color: ink, Align: ui.AlignLeft})
	track := box.CutBottom(box.H*0.42).Inset(0, 4)
	drawName(c, titleOf(r.env.Arcade, r.Round.Plan).String(), box, 0.7*box.H, ui.Light)
	c.Box(track, track.H/2, ui.Backdrop)
	track.W = ui.Lerp(track.H, track.W, ui.Clamp(float64(left)/float64(max(r.Round.Seconds, 1))))
	c.Box(track, track.H/2, color)
}
