package app

import (
	"math"
	"slices"

	"pocketarcade/internal/game"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/store"
	"pocketarcade/internal/ui"
)

const visibleSlots = 3

// players lists the profiles. As a game's sign-in it leads into play; from Home
// it switches who is playing.
type players struct {
	dialog
	app  *App
	game *game.Game // nil from Home

	first    int // the slot at the top
	scrolled ui.Time
	from     int // the slot that was
	known    int // profiles at the last look, to notice a new one
}

func newPlayers(a *App, g *game.Game) *players { return &players{app: a, game: g} }

// slots always has room for one more player.
func (p *players) slots() int { return max(visibleSlots, len(p.app.library.Profiles())+1) }

func (p *players) Update(ui.Time) {
	if profiles := p.app.library.Profiles(); len(profiles) != p.known {
		p.known = len(profiles)
		current := slices.IndexFunc(profiles, func(profile store.Profile) bool { return profile.ID == p.app.me() })
		p.first = min(max(current-1, 0), p.slots()-visibleSlots)
	}
}

func (p *players) Handle(e ui.Event) bool {
	if e.Kind == ui.Scrolled {
		p.scroll(int(e.At.Y))
	}
	return p.dialog.Handle(e)
}

func (p *players) scroll(rows int) {
	if first := min(max(p.first+rows, 0), p.slots()-visibleSlots); first != p.first {
		p.from, p.first, p.scrolled = p.first, first, p.app.stage.Now()
	}
}

// signIn makes a profile the one that is playing, and then goes on.
func (p *players) signIn(profile store.Profile, then func()) {
	p.app.library.Use(profile.ID)
	p.app.applySettings()
	if p.game != nil && !p.app.customised(profile.ID) {
		p.edit(&profile, then)
		return
	}
	then()
}

func (p *players) edit(profile *store.Profile, then func()) {
	p.app.stage.Push(newEditor(p.app, p.game, profile, then))
}

// proceed goes on as the profile that is playing.
func (p *players) proceed() {
	if p.game == nil {
		p.app.stage.Pop()
		return
	}
	begin := p.app.newRun
	if _, found := p.app.library.Saved(p.app.me(), p.game); found {
		begin = p.app.savedRun
	}
	p.enter(begin(Launch{Game: p.game}))
}

// startOver begins a run with the profile's present options, in place of its unfinished one.
func (p *players) startOver() {
	p.app.startOver(&p.dialog, p.game, func() { p.enter(p.app.newRun(Launch{Game: p.game})) })
}

func (p *players) enter(screen *play, err error) {
	if err == nil {
		p.app.stage.Push(screen)
		return
	}
	p.open(p.app.stage.Now(), cannotPlay, sentence(err)+".",
		ui.Button{Name: msg.Verbatim("Keep it"), Color: p.game.Accent, Default: true},
		ui.Button{Name: msg.Verbatim("Start over"), Do: p.startOver},
	)
}

func (p *players) Draw(c *ui.Canvas) {
	const name, tallestSlot = "Who's playing?", 96
	page(c, p.game, name)
	rest := p.app.drawPersonalBar(c, name, p.app.lookOf(p.app.me())).Inset(ui.Margin, 0)
	rest.CutBottom(ui.Margin)
	var extras, arrows ui.Rect
	if p.game != nil {
		extras = rest.CutBottom(48)
		rest.CutBottom(ui.Gap)
	}
	if p.slots() > visibleSlots {
		arrows = rest.CutBottom(ui.TouchTarget)
		rest.CutBottom(ui.Gap)
	}
	list := rest.CutBottom(min(rest.H, visibleSlots*ui.Lerp(76, tallestSlot, ui.Span(rest.H, 360, 560))))
	rest.CutBottom(ui.Gap)
	p.drawBanner(c, rest)

	slid := float64(p.first-p.from) * (1 - ui.EaseOut(c.Flourish(p.scrolled, 0.2)))
	c.Clip(list.Inset(-ui.Margin, -5), func() {
		c.Group(ui.Look{Shift: ui.Point{Y: slid * list.H / visibleSlots}}, func() {
			for i := range visibleSlots {
				p.drawSlot(c, list.Row(i, visibleSlots, ui.Gap), p.first+i)
			}
		})
	})
	if arrows.H > 0 {
		p.drawArrows(c, arrows)
	}
	if p.game != nil {
		c.Button(extras.Column(0, 2, ui.Gap), p.app.howToButton(p.game))
		c.Button(extras.Column(1, 2, ui.Gap), ui.Button{Name: msg.Verbatim("Leaderboard"), Icon: ui.TrophyIcon, Size: 16, Do: func() {
			p.app.stage.Push(newStandings(p.app, Launch{Game: p.game}, nil))
		}})
	}
	p.drawDialog(c)
}

func (p *players) drawBanner(c *ui.Canvas, box ui.Rect) {
	switch {
	case box.H < 60:
	case p.game != nil:
		p.game.Poster(c, box, 0)
	default:
		drawAvatar(c, box.Center(), min(box.H*0.8, 150), p.app.lookOf(p.app.me()))
	}
}

func (p *players) drawArrows(c *ui.Canvas, box ui.Rect) {
	for i, arrow := range []ui.Button{{Name: msg.Verbatim("Earlier players"), Angle: -math.Pi / 2}, {Name: msg.Verbatim("Later players"), Angle: math.Pi / 2}} {
		arrow.Icon, arrow.IconOnly, arrow.Do = ui.NextIcon, true, func() { p.scroll(2*i - 1) }
		c.Button(box.Column(2*i, 3, 0), arrow)
	}
	c.Label(ui.Count(len(p.app.library.Profiles()), "player", "players"), box.Column(1, 3, 0), ui.Style{Size: 14, Color: ui.Quiet})
}

func (p *players) drawSlot(c *ui.Canvas, box ui.Rect, slot int) {
	profiles := p.app.library.Profiles()
	if slot >= len(profiles) {
		c.Button(box, ui.Button{
			Name: msg.Verbatim("New player"), ID: "slot " + msg.Number(slot), Icon: ui.PlusIcon, Size: 17, Color: ui.Dark, Scroll: p.scroll,
			Do: func() { p.edit(nil, p.proceed) },
		})
		return
	}
	profile := profiles[slot]
	look, current := p.app.lookOf(profile.ID), profile.ID == p.app.me()
	standing := p.standing(profile)
	edit := box.CutRight(ui.TouchTarget + 4)
	box.CutRight(4)
	var restart ui.Rect
	if p.hasRun(profile) {
		restart = box.CutRight(ui.TouchTarget)
		box.CutRight(4)
	}
	c.Button(box, ui.Button{
		Name: msg.Verbatim(profile.Name), ID: profile.ID.String(), Value: standing, Default: current, Scroll: p.scroll, Color: ui.Edge,
		Do: func() { p.signIn(profile, p.proceed) },
		Face: func(face ui.Rect) {
			if current {
				c.Outline(face, ui.Corner, 2, ui.Yellow)
			}
			face = face.Inset(6, 6)
			tile := face.CutLeft(min(face.H, 60))
			c.Box(tile, 10, look.background())
			drawAvatar(c, tile.Center(), tile.W*0.76, look)
			words := ui.Around(face.Center().Shift(3, 0), face.W-10, 42)
			c.Text(standing, words.CutBottom(18), ui.Style{Size: 13, Color: ui.Light, Align: ui.AlignLeft})
			c.Words(profile.Name, words, ui.Style{Size: 19, Color: ui.Light, Align: ui.AlignLeft})
		},
	})
	if restart.W > 0 {
		p.drawStartOver(c, restart, profile)
	}
	c.Button(edit, ui.Button{
		Name: msg.Verbatim("Edit " + profile.Name), ID: "edit " + profile.ID.String(), Icon: ui.EditIcon, IconOnly: true, Scroll: p.scroll,
		Color: ui.Edge, Do: func() { p.edit(&profile, func() {}) },
	})
}

// hasRun reports whether signing in would resume a run.
func (p *players) hasRun(profile store.Profile) bool {
	if p.game == nil {
		return false
	}
	_, found := p.app.library.Saved(profile.ID, p.game)
	return found
}

func (p *players) drawStartOver(c *ui.Canvas, box ui.Rect, profile store.Profile) {
	c.Button(box, ui.Button{
		Name: msg.Verbatim("Start over"), ID: "start over " + profile.ID.String(), Value: "As " + profile.Name,
		IconOnly: true, Color: ui.Edge, Scroll: p.scroll,
		Do: func() { p.signIn(profile, p.startOver) },
		Face: func(face ui.Rect) {
			face = ui.Around(face.Center(), face.W, 48)
			c.Sprite(ui.UndoIcon, ui.Pose{At: face.CutTop(22).Center(), Scale: 0.9, Tint: ui.Light})
			for i, word := range []string{"Start", "over"} {
				c.Text(word, face.Row(i, 2, 0), ui.Style{Size: 11, Color: ui.Light})
			}
		},
	})
}

func (p *players) standing(profile store.Profile) string {
	switch {
	case p.game != nil:
		if standing, _ := p.app.standing(profile.ID, p.game); standing != p.game.Tagline {
			return standing
		}
		return "Ready to play"
	case profile.ID == p.app.me():
		return "Playing now"
	default:
		return "Switch to this player"
	}
}
