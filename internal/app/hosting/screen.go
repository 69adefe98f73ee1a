package hosting

import (
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/room"
	"pocketarcade/internal/ui"
)

// roomScreen is what the projector shows. It follows the room through its phases, and decides nothing.
type roomScreen struct {
	*session
	dialog shell.Dialog

	// shown is what the screen last saw, and since is when that began. It is 0 for what the screen opened on.
	shown stretch
	since ui.Time
	// seen is the version of the session that the rest was worked out from.
	seen int

	arrivals          arrivals
	standings, totals ladder
	claims            []claim
	race              race
	leaders           leaders
	// second is the last that was called, counted down to the start of the round.
	second int
	// revealed counts the steps of the podium's ceremony that have been heard.
	revealed int
}

// stretch tells apart the parts of a room's life that each have their own screen.
type stretch struct {
	phase room.Phase
	round int
}

func (r *roomScreen) Handle(e ui.Event) bool { return r.dialog.Handle(e) }

func (r *roomScreen) Update(now ui.Time) {
	if r.seen != r.version {
		r.takeNews(now)
	}
	switch {
	case r.isHomework():
	case r.Phase == room.Playing:
		r.callSeconds()
		r.leaders.update(r.session, r.standings.rungs, now)
	case r.Phase == room.Ended:
		r.updateCeremony(now)
	}
}

func (r *roomScreen) takeNews(now ui.Time) {
	present := stretch{phase: r.Phase, round: r.Round.Number}
	if present != r.shown {
		r.enter(present, now)
	}
	r.seen = r.version
	r.arrivals.update(r.session, now)
	r.totals.update(topOfTotals(r.Members), now)
	r.updateClaims()
	r.race.update(r.Members, now)
	hasNewLeader := r.standings.update(topOfRound(r.Members), now)
	if hasNewLeader && r.Phase == room.Playing && !r.isHomework() {
		r.env.Sound(overtakeSound)
	}
}

func (r *roomScreen) enter(next stretch, now ui.Time) {
	r.shown = next
	r.dialog.Close()
	r.env.Stage.ResetFocus()
	r.race = race{}
	r.leaders = leaders{}
	r.revealed = 0
	if next.phase == room.Playing {
		r.standings = ladder{}
	}
	if r.seen == 0 {
		return
	}
	r.since = now
	if next.phase == room.Between && !r.isHomework() {
		r.env.Sound(roundOverSound)
		r.env.Announce(r.roundOverTitle().String())
	}
}

func (r *roomScreen) Draw(c *ui.Canvas) {
	switch {
	case r.version == 0 || r.isClosed:
		r.drawWaiting(c)
		return
	case r.isHomework():
		r.drawHomework(c)
	case r.Phase == room.Lobby:
		r.drawLobby(c)
	case r.Phase == room.Playing:
		r.drawRound(c)
	case r.Phase == room.Between:
		r.drawBreak(c)
	default:
		r.drawPodium(c)
	}
	r.dialog.Draw(c)
}

// drawWaiting is for a room that has not been reached, or cannot be.
func (r *roomScreen) drawWaiting(c *ui.Canvas) {
	rest := titleBar(c, r.env, r.codeName()).Readable()
	text := msg.Text("hosting.connecting", "Connecting…")
	if r.failure != nil {
		text = shell.Trouble(r.failure)
	}
	button := rest.CutBottom(52)
	shell.DrawEmblem(c, rest.CutTop(rest.H*0.6), roomIcon, 48, accent)
	c.Paragraph(text, rest, ui.Style{Size: 20, Color: ui.Light})
	if r.failure != nil {
		c.Button(button, ui.Button{Name: shell.TryAgain, Color: accent, Default: true, Do: r.connect})
	}
}

// drawBar draws the backdrop and the top of the screen, and returns the room below. While players may still
// arrive and the invitation is not shown, the bar has the code.
func (r *roomScreen) drawBar(c *ui.Canvas, title msg.Message) ui.Rect {
	glow := accent
	if r.Phase == room.Playing {
		g, _ := gameOf(r.env.Arcade, r.Round.Plan)
		glow = g.Info.Accent
	}
	drawGlow(c, glow)
	r.env.Page(c, title.String())

	rest := c.Bounds()
	bar := rest.CutTop(ui.BarHeight).Inset(4, 4)
	c.Button(bar.CutLeft(ui.TouchTarget), ui.BackButton(r.env.Back))
	players := bar.CutRight(ui.TouchTarget)
	var code ui.Rect
	if !r.isHomework() && (r.Phase == room.Playing || r.Phase == room.Between) {
		code = bar.CutRight(ui.Lerp(90, 360, ui.Span(bar.W, 224, 750)))
	}
	if len(r.claims) > 0 && r.isConnected {
		r.drawClaim(c, bar.Inset(4, 0), r.claims[0])
	} else {
		r.drawTitle(c, bar.Inset(6, 0), title)
	}
	if code.W > 0 {
		r.drawCodeButton(c, code)
	}
	open := func() { r.env.Push(&playersScreen{session: r.session}) }
	c.Button(players, ui.Button{Name: playersTitle, Icon: peopleIcon, IconOnly: true, Do: open})
	return shell.Padded(rest)
}

func (r *roomScreen) drawTitle(c *ui.Canvas, box ui.Rect, title msg.Message) {
	style := ui.Style{Size: 26, Color: ui.Light}
	if !r.isConnected {
		title = reconnecting
		style = ui.Style{Size: 20, Color: ui.Dark}
		c.Box(box.Inset(0, 4), ui.Corner, ui.Orange)
		box = box.Inset(6, 0)
	}
	drawWords(c, title.String(), box, style)
	c.Describe(ui.HeadingRole, title.String(), box)
}

func (r *roomScreen) drawCodeButton(c *ui.Canvas, box ui.Rect) {
	const codeWidth = 130
	c.Button(box, ui.Button{
		Name: r.codeName(),
		// A stray Enter during a round must not end it.
		Default: r.Phase == room.Playing,
		Do:      func() { r.env.Push(&poster{session: r.session}) },
		Face: func(face ui.Rect) {
			face = face.Inset(6, 0)
			if r.Settings.Locked {
				c.Sprite(shell.PadlockIcon, ui.Pose{At: face.CutRight(16).Center(), Scale: 0.8, Tint: ui.Orange})
			}
			address := r.invitation.typed()
			if ui.TextWidth(address, 11) <= face.W-codeWidth {
				c.Text(address, face.CutLeft(face.W-codeWidth), ui.Style{Size: 18, Color: ui.Light})
			}
			c.Text(r.code, face, ui.Style{Size: 32, Color: ui.Yellow})
		},
	})
}

func (r *roomScreen) reportButton() ui.Button {
	return ui.Button{Name: reportTitle, Icon: ui.ChartIcon, Size: 17, Do: r.openReport}
}
