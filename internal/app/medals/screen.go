package medals

import (
	"slices"

	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/userdata"
)

var (
	title    = msg.New("medals.title", "Medals")
	newMedal = msg.New("medals.new", "New medal")
)

// Button opens the medals.
func Button(arcade *shell.Arcade) ui.Button {
	return ui.Button{Name: title, Icon: shell.MedalIcon, Do: func() { Open(arcade) }}
}

// Open shows the playing profile's medals. It first awards any that older or imported runs have earned.
func Open(arcade *shell.Arcade) {
	s := &screen{cabinet: newCabinet(arcade)}
	s.searching = s.search()
	for _, e := range s.all {
		if !slices.Contains(s.shelves, e.Game) {
			s.shelves = append(s.shelves, e.Game)
		}
	}
	s.show(s.shelves[0])
	arcade.Push(s)
}

// screen shows one game's medals at a time, and says more of the one that is chosen.
type screen struct {
	ui.Passive
	cabinet
	searching *userdata.Pending[[]string]
	// shelves has each game that has medals, and then nil for the arcade's own.
	shelves []*shell.Game
	chosen  Entry
	// shownAt is when the shelf was opened, and chosenAt when the medal was chosen.
	shownAt, chosenAt ui.Time
}

func (s *screen) Update(ui.Time) {
	keys, ended, err := userdata.Take(&s.searching)
	if err != nil {
		s.Notify(msg.Sentence(err))
	}
	if ended {
		s.award(func(e Entry) bool { return slices.Contains(keys, e.Key) })
	}
}

// medalsOf returns those on one shelf.
func (s *screen) medalsOf(g *shell.Game) []Entry {
	return slices.DeleteFunc(slices.Clone(s.all), func(e Entry) bool { return e.Game != g })
}

func (s *screen) show(g *shell.Game) {
	s.shownAt = s.Now()
	s.choose(s.medalsOf(g)[0])
}

func (s *screen) choose(e Entry) {
	s.chosen = e
	s.chosenAt = s.Now()
}

func (s *screen) Draw(c *ui.Canvas) {
	rest := shell.Padded(s.For(nil).TitleBar(c, title.String()))
	tall := ui.Span(rest.H, 416, 628)
	var detail ui.Rect
	if c.IsWide() {
		detail = shell.CutPicture(&rest)
	}
	foot := rest.CutBottom(ui.Lerp(48, 58, tall))
	rest.CutBottom(ui.Gap)
	if !c.IsWide() {
		detail = rest.CutBottom(ui.Lerp(110, 150, tall))
		rest.CutBottom(4)
	}
	s.drawTabs(c, rest.CutTop(ui.Lerp(58, 64, tall)).Inset(-2, 0))
	s.drawShelf(c, rest.Inset(-2, 2))
	s.drawDetail(c, detail)
	s.drawFoot(c, foot)
}

// drawTabs gives each shelf its game's icon, over a pip for each of its medals.
func (s *screen) drawTabs(c *ui.Canvas, row ui.Rect) {
	for i, g := range s.shelves {
		medals := s.medalsOf(g)
		name, icon, scale := msg.New("medals.arcade", "Arcade"), shell.MedalIcon, 1.3
		if g != nil {
			name, icon, scale = g.Info.Title, g.Info.Icon, 0.62
		}
		accent := medals[0].accent()
		tab := ui.Choice{Group: title, Name: name, On: g == s.chosen.Game, Color: accent, Do: func() { s.show(g) }}
		tab.Default = i == 0
		tab.Face = func(face ui.Rect) {
			pips := face.CutBottom(15).Narrowed(34)
			c.Sprite(icon, ui.Pose{At: face.Center().Shift(0, 3), Scale: scale, Tint: accent})
			for j, e := range medals {
				color := ui.Edge
				if s.has(e) {
					color = ui.Yellow
				}
				c.Disc(pips.Column(j, len(medals), 0).At(0.5, 0.4), 1.8, color)
			}
		}
		c.Choice(row.Column(i, len(s.shelves), 0), tab)
	}
}

func (s *screen) drawShelf(c *ui.Canvas, box ui.Rect) {
	medals := s.medalsOf(s.chosen.Game)
	columns := 4
	if box.H > 270 || len(medals) <= 6 {
		columns = 3
	}
	rows := (len(medals) + columns - 1) / columns
	t := c.Flourish(s.shownAt, 0.6)
	for i, e := range medals {
		cell := box.Row(i/columns, rows, 0).Column(i%columns, columns, 0)
		late := 0.5 * float64(i) / float64(len(medals))
		s.drawMedal(c, cell, e, ui.Overshoot(ui.Span(t, late, late+0.5)))
	}
}

// drawMedal draws one as a button, at a fraction of its size.
func (s *screen) drawMedal(c *ui.Canvas, cell ui.Rect, e Entry, grown float64) {
	const tallEnoughForName = 100
	isChosen := e.Key == s.chosen.Key
	control := ui.Control{ID: e.pref(), Role: ui.ButtonRole, Name: e.Name.String(), Value: s.standing(e), Box: cell}
	feel := c.Control(control, ui.Behaviour{Do: func() {
		s.choose(e)
		s.Announce(e.How.String())
	}})
	tile := cell.Inset(2, 2)
	if isChosen || feel.Hovered {
		c.Box(tile, ui.Corner, feel.Tint(ui.Panel))
	}
	if isChosen {
		c.Outline(tile, ui.Corner, 2, e.accent())
	}
	picture := ui.Around(tile.Center(), tile.W, min(tile.H, 136))
	if tile.H >= tallEnoughForName {
		color := ui.Quiet
		if s.has(e) {
			color = ui.Light
		}
		c.Words(e.Name.String(), picture.CutBottom(30).Inset(4, 0), ui.Style{Size: 12, Color: color})
	}
	c.Group(ui.Look{Pivot: picture.Center(), Grow: grown - 1 - 0.08*feel.Pressed}, func() {
		e.draw(c, picture.Center().Shift(0, 1), min(picture.H-10, picture.W*1.08), s.has(e))
	})
	c.FocusRing(tile.Inset(2, 2), ui.Corner-2, feel)
}

// standing says whether a medal is earned or, if it is earned bit by bit, how far along it is.
func (s *screen) standing(e Entry) string {
	have, need := s.progress(e)
	switch {
	case s.has(e):
		return msg.Text("medals.earned", "Earned")
	case have > 0:
		return msg.Text("medals.progress", "{have} of {need}", have, need)
	default:
		return msg.Text("medals.not-yet", "Not yet earned")
	}
}

// drawDetail shows the chosen medal large, beside or over its name and what earns it.
func (s *screen) drawDetail(c *ui.Canvas, box ui.Rect) {
	e := s.chosen
	c.Box(box, ui.Corner, ui.Panel)
	box = box.Inset(ui.Gap, ui.Gap)
	align, zoom := ui.AlignLeft, 1.0
	var picture ui.Rect
	if c.IsWide() {
		align, zoom = ui.AlignCenter, 1.3
		picture = box.CutTop(box.H - 140)
	} else {
		picture = box.CutLeft(min(box.H-10, 104))
		box.CutLeft(4)
		box = ui.Around(box.Center(), box.W, min(box.H, 112))
	}
	radius := min(picture.W, picture.H) / 2
	t := c.Flourish(s.chosenAt, 0.5)
	if s.has(e) {
		drawRays(c, picture.Center(), radius, ui.EaseOut(t), metals[e.Grade])
	}
	c.Group(ui.Look{Pivot: picture.Center(), Grow: 0.3 * (ui.Overshoot(t) - 1)}, func() {
		e.draw(c, picture.Center(), radius*1.5, s.has(e))
	})

	c.Heading(e.Name.String(), box.CutTop(24*zoom), ui.Style{Size: 19 * zoom, Color: ui.Light, Align: align})
	line := msg.Verbatim(s.standing(e))
	if e.Of != e.Game {
		line = msg.Join(e.Of.Info.Title, line)
	}
	color := ui.Quiet
	if s.has(e) {
		color = ui.Yellow
	}
	c.Label(line.String(), box.CutBottom(18*zoom), ui.Style{Size: 13 * zoom, Color: color, Align: align})
	c.Paragraph(e.How.String(), box, ui.Style{Size: 14 * zoom, Color: ui.Light, Align: align})
}

// drawFoot has the profile's medals and stars, beside the way to the looks that they unlock.
func (s *screen) drawFoot(c *ui.Canvas, row ui.Rect) {
	button := ui.Button{Name: looksTitle, Color: ui.Yellow, Size: 18, Do: func() { s.Push(newWardrobe(s.cabinet)) }}
	box := row.CutRight(116)
	s.drawWealth(c, row.Inset(4, 0))
	c.Button(box, button)
}

func (k cabinet) drawWealth(c *ui.Canvas, row ui.Rect) {
	has, most := k.wealth()
	style := ui.Style{Size: 15, Color: ui.Light}
	medals, stars := row.Column(0, 2, 4), row.Column(1, 2, 4)
	count := msg.Plural("medals.of", "{earned} of {count} medal", "{earned} of {count} medals", has.Medals, most.Medals)
	c.Describe(ui.LabelRole, count.String(), medals)
	shell.DrawTally(c, medals, shell.MedalIcon, has.Medals, most.Medals, style)
	c.Describe(ui.LabelRole, shell.StarCount(has.Stars, most.Stars).String(), stars)
	shell.DrawTally(c, stars, shell.GoldStar, has.Stars, most.Stars, style)
}
