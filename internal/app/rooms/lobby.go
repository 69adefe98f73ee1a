package rooms

import (
	"cmp"
	"math"
	"time"

	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/room"
	"pocketarcade/internal/ui"
)

// This file draws the scenes that come before play.

var reconnecting = msg.New("rooms.link.lost", "Reconnecting… Your score is safe.")

// drawBar returns the room below it. It says so there while the link is down.
func (s *screen) drawBar(c *ui.Canvas) ui.Rect {
	rest := shell.Padded(c.TitleBar(s.title(), s.env.Back))
	if s.snapshot() != nil && !s.status.IsConnected && !s.status.IsClosed {
		strip := rest.CutTop(26).Inset(0, 2).Readable()
		c.Box(strip, 11, ui.Orange)
		c.Label(reconnecting.String(), strip.Inset(ui.Gap, 0), ui.Style{Size: 13, Color: ui.Dark})
	}
	return rest
}

func (s *screen) drawConnecting(c *ui.Canvas) {
	rest := s.drawBar(c).Readable()
	s.drawFigure(c, rest.CutTop(rest.H*0.55), s.env.LookOf(s.env.Me()).Icon, ui.Violet)
	c.Label(msg.Text("rooms.joining", "Joining…"), rest.CutTop(40), ui.Style{Size: 26, Color: ui.Light})
	if s.status.Err != nil {
		text := msg.Text("rooms.still-trying", "{reason} Still trying.", shell.Trouble(s.status.Err))
		c.Paragraph(text, rest.CutTop(90), ui.Style{Size: 15, Color: ui.Orange})
	}
}

func (s *screen) drawShutOut(c *ui.Canvas) {
	rest := s.drawBar(c).Readable()
	again := ui.Button{Name: shell.TryAgain, Color: ui.Green, Default: true}
	again.Do = func() { s.connect(s.link.Code()) }
	if s.isOpenElsewhere() {
		again.Name = msg.New("rooms.play-here", "Play here")
	}
	c.Button(rest.CutBottom(56), again)
	c.Paragraph(msg.Sentence(s.trouble()), rest.CutBottom(130), ui.Style{Size: 18, Color: ui.Light})
	shell.DrawEmblem(c, rest, doorIcon, 24, ui.Violet)
}

// drawFigure draws the player hopping, with sparks going round.
func (s *screen) drawFigure(c *ui.Canvas, box ui.Rect, icon int, color ui.Color) {
	const sparks = 7
	seconds := 0.0
	if !c.ReducedMotion() {
		seconds = float64(s.env.Now())
		c.KeepMoving()
	}
	radius := min(0.42*min(box.W, box.H), 110)
	c.Disc(box.Center(), radius, color.Fade(0.2))
	c.Ring(box.Center(), radius, 3, color)
	for i := range sparks {
		angle := 2*math.Pi*float64(i)/sparks + 0.4*seconds
		c.Disc(box.Center().Add(ui.Polar(1.12*radius, angle)), 2+2*ui.Noise(i, 1), color)
	}
	hop := math.Abs(ui.Wave(seconds, 0.7))
	shell.MemberLook(icon).DrawIcon(c, box.Center().Shift(0, radius*(0.06-0.16*hop)), 1.25*radius)
}

// roomyLobby is the height from which an upright lobby shows other players too.
const roomyLobby = 320

func (s *screen) drawLobby(c *ui.Canvas) {
	rest := s.drawBar(c)
	var me ui.Rect
	if c.IsWide() {
		me = shell.CutPicture(&rest)
		rest = ui.Around(rest.Center(), rest.W, min(rest.H, 300))
	}
	// The field comes first, where a phone's keyboard does not cover it.
	s.drawNameField(c, rest.CutTop(nameHeight))
	s.drawNext(c, &rest)
	s.drawNextGame(c, rest.CutBottom(60))
	if !c.IsWide() {
		if rest.H > roomyLobby && s.snapshot().Present > 1 {
			drawCompany(c, rest.CutBottom(64), s.snapshot())
		}
		me = rest
	} else {
		drawCompany(c, rest, s.snapshot())
	}
	s.drawMe(c, me)
}

func (s *screen) drawMe(c *ui.Canvas, box ui.Rect) {
	you := s.snapshot().You
	box = ui.Around(box.Center(), box.W, min(box.H, 330))
	box.CutBottom(ui.Gap)
	color := ui.Violet
	if you.Team > 0 {
		team := shell.TeamOf(you.Team)
		color = team.Color
		tag := box.CutBottom(26).Narrowed(170)
		c.Box(tag, 13, color)
		c.Label(team.Name.String(), tag.Inset(ui.Gap, 0), ui.Style{Size: 15, Color: ui.Dark})
	}
	c.Heading(ui.Shorten(you.Name, 14, box.W), box.CutBottom(40), ui.Style{Size: 28, Color: ui.Light})
	s.drawFigure(c, box, you.Icon, color)
}

// drawCompany draws some of the others who are here.
func drawCompany(c *ui.Canvas, box ui.Rect, snapshot *room.Snapshot) {
	others := nearestFirst(snapshot)
	size := min(box.H, 52, box.W/float64(max(len(others), 1)))
	box = box.Narrowed(size * float64(len(others)))
	for i, member := range others {
		shell.MemberLook(member.Icon).DrawIcon(c, box.Column(i, len(others), 0).Center(), 0.8*size)
	}
}

func aboutPlan(g *shell.Game, plan room.Plan) string {
	return cmp.Or(plan.ListName, g.Info.Tagline.String())
}

func (s *screen) drawNextGame(c *ui.Canvas, card ui.Rect) {
	plan := s.snapshot().Settings.Next
	g, err := s.env.Playable.Find(plan.Game)
	if err != nil {
		return
	}
	c.Box(card, ui.Corner, ui.Panel)
	card = card.Inset(ui.Gap, ui.Gap)
	c.Sprite(g.Info.Icon, ui.Pose{At: card.CutLeft(48).Center(), Scale: 0.8})
	card.CutLeft(ui.Gap)
	title := msg.Text("rooms.next", "Next: {game}", g.Info.Title)
	c.Label(title, card.CutTop(24), ui.Style{Size: 18, Color: g.Info.Accent, Align: ui.AlignLeft})
	line := aboutPlan(g, plan)
	c.Label(ui.Legible(line, card.W), card, ui.Style{Size: 13, Color: ui.Quiet, Align: ui.AlignLeft})
}

// drawNext says what the player is waiting for, at the foot of a pane. In homework, they wait for nobody.
func (s *screen) drawNext(c *ui.Canvas, rest *ui.Rect) {
	snapshot := s.snapshot()
	quiet := ui.Style{Size: 14, Color: ui.Quiet}
	s.drawClaimButton(c, rest)
	switch {
	case s.isHomework() && s.scene != waiting:
		s.drawHomework(c, rest)
	case s.scene == waiting && s.secondsLeft() == 0:
		c.Paragraph(msg.Text("rooms.time-up", "Time is up."), rest.CutBottom(40), quiet)
	case s.scene == waiting:
		text := msg.Text("rooms.others-playing", "{finished} of {all} have finished. {time} left.",
			snapshot.Finished, snapshot.Present, msg.Duration(s.secondsLeft()))
		c.Paragraph(text, rest.CutBottom(40), quiet)
		c.KeepMoving()
	default:
		text := msg.Plural("rooms.waiting", "{count} player is here. Waiting for the host…",
			"{count} players are here. Waiting for the host…", snapshot.Present)
		c.Paragraph(text.String(), rest.CutBottom(40), quiet)
	}
}

func (s *screen) drawHomework(c *ui.Canvas, rest *ui.Rect) {
	snapshot := s.snapshot()
	done := snapshot.Round.Number
	quiet := ui.Style{Size: 14, Color: ui.Quiet}
	c.Button(rest.CutBottom(52), ui.Button{
		Name:    msg.New("rooms.homework.start", "Start round"),
		Icon:    ui.PlayIcon,
		Color:   ui.Green,
		Default: true,
		Do:      func() { s.link.Send(room.Command{Verb: room.StartRound, Round: done}) },
	})
	due := time.UnixMilli(int64(snapshot.Settings.Due) - 1).In(s.env.Data.Now().Location())
	text := msg.Text("rooms.homework.due", "Round {number} of {total}. Open until {date}.",
		done+1, snapshot.Settings.Rounds, msg.Date(due))
	c.Paragraph(text, rest.CutBottom(40), quiet)
}

func (s *screen) secondsToStart() int { return wholeSeconds(s.turn.StartsAt - s.now) }

func (s *screen) roundCaption() msg.Message {
	snapshot := s.snapshot()
	switch {
	case snapshot.Round.ForFun:
		return msg.New("rooms.round.fun", "Just for fun!")
	case snapshot.Round.Number > snapshot.Settings.Rounds:
		return msg.New("rooms.round.extra", "Round {number}", snapshot.Round.Number)
	default:
		return msg.New("rooms.round.of", "Round {number} of {total}", snapshot.Round.Number, snapshot.Settings.Rounds)
	}
}

func (s *screen) drawCountdown(c *ui.Canvas) {
	g := s.turn.env.Game
	rest := s.drawBar(c)
	var poster ui.Rect
	if c.IsWide() {
		poster = shell.CutPicture(&rest)
	} else {
		poster = rest.CutTop(rest.H * 0.34)
	}
	c.Box(poster, ui.Corner, ui.Panel)
	c.Clip(poster, func() {
		g.DrawPoster(c, poster, s.since)
		c.RoundCorners(poster, ui.Dark)
	})
	rest = ui.Around(rest.Center(), rest.W, min(rest.H, 330))
	c.Label(s.roundCaption().String(), rest.CutTop(34), ui.Style{Size: 17, Color: ui.Quiet})
	c.Heading(g.Info.Title.String(), rest.CutTop(40), ui.Style{Size: 32, Color: g.Info.Accent})
	c.Paragraph(aboutPlan(g, s.turn.Plan), rest.CutBottom(50), ui.Style{Size: 17, Color: ui.Light})
	c.KeepMoving()
	if s.secondsToStart() == 0 {
		c.Label(msg.Text("rooms.fetching", "Fetching the round…"), rest, ui.Style{Size: 18, Color: ui.Light})
		return
	}
	intoBeat := float64(s.secondsToStart()) - float64(s.turn.StartsAt-s.now)/1000
	c.Group(ui.Look{Pivot: rest.Center(), Grow: min(rest.H/80-1, 1)}, func() {
		c.Countdown(rest.Center(), s.secondsToStart(), intoBeat, g.Info.Accent)
	})
}
