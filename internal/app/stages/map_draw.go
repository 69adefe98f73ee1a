package stages

import (
	"math"
	"strconv"

	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/game"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
)

const footHeight = 64

var pinTip = ui.NewSprite(ui.Fill(ui.Light, ui.Polygon(-7, 0, 7, 0, 0, 9)))

func (m *worldMap) Draw(c *ui.Canvas) {
	world := m.env.Game.Stages.Worlds[m.world]
	m.env.Page(c, "")
	room := c.Bounds()
	room.CutTop(ui.BarHeight)
	foot := room.CutBottom(footHeight)
	if m.trailRoom != room || m.trailWorld != m.world {
		m.trail = newTrail(room, world.Stages, m.world)
		m.trailRoom = room
		m.trailWorld = m.world
	}

	drawGround(c, world, m.world)
	m.drawRoad(c, world)
	m.drawLandmarks(c, world)
	m.drawBar(c, world)
	for i := range world.Stages {
		m.drawStop(c, world, i)
	}
	m.drawPlayer(c, world)
	m.drawFoot(c, world, foot)
	m.drawRefusal(c, world)
}

// drawGround fills the stage with a world's colour, in soft patches and specks.
func drawGround(c *ui.Canvas, world game.World, seed int) {
	all := c.Bounds()
	c.Box(all, 0, world.Ground)
	patch := world.Ground.Mix(world.Accent, 0.05)
	for i := range int(all.W * all.H / 22000) {
		at := all.At(ui.Noise(seed+20, i), ui.Noise(seed+40, i))
		width := ui.Lerp(90, 170, ui.Noise(seed+60, i))
		c.Box(ui.Around(at, width, 44), 22, patch)
		c.Box(ui.Around(at.Shift(width/4, 26), width*0.7, 36), 18, patch)
	}
	for i := range int(all.W * all.H / 4500) {
		at := all.At(ui.Noise(seed+80, i), ui.Noise(seed+100, i))
		c.Disc(at, ui.Lerp(1, 2.2, ui.Noise(seed, i)), world.Accent.Fade(0.22))
	}
}

// first returns the first stage of the world on show.
func (m *worldMap) first() int { return m.env.Game.Stages.FirstOf(m.world) }

// drawRoad lights the road as far as the player has come.
func (m *worldMap) drawRoad(c *ui.Canvas, world game.World) {
	road := m.trail.road
	c.Group(ui.Look{Shift: ui.Pt(0, 3)}, func() { c.Line(roadWidth+2, world.Ground.Mix(ui.Backdrop, 0.55), road...) })
	c.Line(roadWidth, world.Ground.Mix(world.Accent, 0.17), road...)
	reached := 0
	for i, stop := range m.trail.stops {
		if m.bests.IsOpen(m.first() + i) {
			reached = stop
		}
	}
	if m.bests.StarsOf(m.first()+world.Stages-1) > 0 {
		reached = len(road) - 1
	}
	c.Line(roadWidth, world.Ground.Mix(world.Accent, 0.45), road[:reached+1]...)
	for i, at := range road {
		color := world.Accent.Fade(0.3)
		if i < reached {
			color = ui.Light
		}
		c.Disc(at, 2.2, color)
	}
}

// arrival returns the look of something that springs up as its world is shown, a fraction late.
func (m *worldMap) arrival(c *ui.Canvas, at ui.Point, late float64) ui.Look {
	t := ui.Span(c.Flourish(m.opened, 0.7), 0.5*late, 0.5*late+0.5)
	return ui.Look{Pivot: at, Grow: ui.Overshoot(t) - 1}
}

func (m *worldMap) drawLandmarks(c *ui.Canvas, world game.World) {
	if len(world.Landmarks) == 0 {
		return
	}
	for i, place := range m.trail.landmarks {
		// A sprite is rasterised once for each scale, so there are only a few.
		scale := math.Floor(place.radius/6) / 4
		foot := place.at.Shift(0, 22*scale)
		c.Box(ui.Around(foot, 40*scale, 9*scale), 9, ui.Backdrop.Fade(0.3))
		c.Group(m.arrival(c, foot, ui.Noise(i, 0)), func() {
			pose := ui.Pose{At: place.at, Scale: scale, Tint: world.Accent}
			c.Sprite(world.Landmarks[i%len(world.Landmarks)], pose)
		})
	}
}

// drawBar draws the title bar, with the mode's title over the world's name.
func (m *worldMap) drawBar(c *ui.Canvas, world game.World) {
	bar := ui.Rect{W: c.Bounds().W, H: ui.BarHeight}
	c.Box(bar, 0, ui.Backdrop.Fade(0.55))
	c.TitleBar("", m.env.Back)
	words := bar.Inset(ui.BarHeight, 5)
	c.Text(m.env.Game.Info.Title.String(), words.CutTop(15), ui.Style{Size: 12, Color: ui.Quiet})
	c.Heading(world.Name.String(), words, ui.Style{Size: 22, Color: world.Accent})
	help := m.env.HowToButton()
	help.IconOnly = true
	c.Button(c.CornerBox(), help)
}

// drawStop draws the button of the world's i-th stage, over its stars.
func (m *worldMap) drawStop(c *ui.Canvas, world game.World, i int) {
	const lip = 4
	stage := m.first() + i
	at := m.trail.road[m.trail.stops[i]]
	box := ui.Around(at, 2*stopRadius, 2*stopRadius)
	stars, isOpen := m.bests.StarsOf(stage), m.bests.IsOpen(stage)
	control := ui.Control{
		ID:    "stage " + strconv.Itoa(stage),
		Role:  ui.ButtonRole,
		Name:  game.StageName(stage).String(),
		Value: shell.StarCount(stars, sim.MostStars).String(),
		Box:   box,
	}
	_, isWaiting := m.env.Data.Saved(m.env.Me(), m.env.Game.ID())
	behaviour := ui.Behaviour{Do: func() { m.choose(stage) }, Default: stage == m.here && !isWaiting}
	color := world.Accent
	switch {
	case !isOpen:
		color = world.Ground.Mix(ui.Quiet, 0.25)
		control.Value = shell.Locked.String()
		behaviour.Sound = sound.Silence
	case stars == 0:
		color = ui.Light
	}
	feel := c.Control(control, behaviour)

	look := m.arrival(c, at, float64(i)/float64(world.Stages))
	if stage == m.refused {
		t := c.Flourish(m.refusedAt, 0.4)
		look.Shift.X = 5 * (1 - t) * math.Sin(t*24)
	}
	c.Group(look, func() {
		face := at.Shift(0, feel.Pressed*lip-lip/2)
		if isOpen && stars == 0 {
			c.Disc(at, stopRadius+8, world.Accent.Fade(0.35))
		}
		c.Disc(at.Shift(0, lip/2), stopRadius, color.Mix(ui.Backdrop, 0.5))
		c.Disc(face, stopRadius, feel.Tint(color))
		if !isOpen {
			c.Sprite(shell.PadlockIcon, ui.Pose{At: face, Tint: ui.Quiet})
			return
		}
		c.Ring(face, stopRadius-3, 1.5, color.Mix(ui.Dark, 0.15))
		c.Text(msg.Number(stage), ui.Around(face, 34, 24), ui.Style{Size: 21, Color: color.Ink()})
		for star := range sim.MostStars {
			shell.DrawStar(c, at.Add(ui.Polar(stopRadius+7, math.Pi/2-0.56*float64(star-1))), 17, star < stars)
		}
	})
	c.FocusRing(box, stopRadius, feel)
}

// drawPlayer draws the profile's icon on a pin. It hops along the road to a stage that has just opened.
func (m *worldMap) drawPlayer(c *ui.Canvas, world game.World) {
	i := m.here - m.first()
	if i < 0 || i >= world.Stages {
		return
	}
	from := 0
	if i > 0 {
		from = m.trail.stops[i-1]
	}
	t := ui.Span(c.Flourish(m.left, 1.2), 0.25, 1)
	at := m.trail.along(ui.Lerp(float64(from), float64(m.trail.stops[i]), ui.EaseInOut(t)))
	at = at.Shift(0, -stopRadius-17-9*ui.Bump(math.Mod(3*t, 1)))
	look := m.env.LookOf(m.env.Me())
	c.Group(m.arrival(c, at.Shift(0, 20), 1), func() {
		c.Sprite(pinTip, ui.Pose{At: at.Shift(0, 13)})
		c.Disc(at, 17, ui.Light)
		c.Disc(at, 15, look.Color())
		look.DrawIcon(c, at, 24)
	})
}

// drawFoot draws the ways to the other worlds. Between them is Continue, or else the world's stars.
func (m *worldMap) drawFoot(c *ui.Canvas, world game.World, foot ui.Rect) {
	c.Box(foot, 0, ui.Backdrop.Fade(0.55))
	row := foot.Inset(ui.Gap, 7).Readable()
	before, after := row.CutLeft(56), row.CutRight(56)
	row = row.Inset(6, 0)
	if m.world > 0 {
		name := msg.New("stages.previous-world", "Previous world")
		c.Button(before, ui.Button{Name: name, Icon: ui.BackIcon, IconOnly: true, Do: func() { m.turn(-1) }})
	}
	_, waiting := waitingRun(m.env)
	if waiting != 0 {
		c.Button(row, continueButton(m.env, m.env.Push))
	} else {
		m.drawWorldStars(c, world, row)
	}
	if m.world < len(m.env.Game.Stages.Worlds)-1 {
		name := msg.New("stages.next-world", "Next world")
		c.Button(after, ui.Button{Name: name, Icon: ui.NextIcon, IconOnly: true, Do: func() { m.turn(1) }})
	}
}

func (m *worldMap) drawWorldStars(c *ui.Canvas, world game.World, box ui.Rect) {
	bests := m.bests[m.first()-1:][:world.Stages]
	c.Describe(ui.LabelRole, shell.StarCount(bests.Stars(), bests.MostStars()).String(), box)
	style := ui.Style{Size: 19, Color: ui.Light}
	shell.DrawTally(c, box.CutTop(32), shell.GoldStar, bests.Stars(), bests.MostStars(), style)
	gauge := box.CutTop(9).Inset(ui.Gap, 0)
	c.Box(gauge, 5, ui.Edge)
	gauge.W *= float64(bests.Stars()) / float64(bests.MostStars())
	c.Box(gauge, 5, ui.Yellow)
}

// drawRefusal says for a moment why a locked stage did not open.
func (m *worldMap) drawRefusal(c *ui.Canvas, world game.World) {
	i := m.refused - m.first()
	if i >= 0 && i < world.Stages && c.Progress(m.refusedAt, 2) < 1 {
		c.Picture(func() { c.Hint(lockedNote(m.refused), m.trail.road[m.trail.stops[i]].Shift(0, -stopRadius)) })
	}
}
