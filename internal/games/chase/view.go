package chase

import (
	"fmt"
	"math"
	"slices"

	"pocketarcade/internal/game"
	"pocketarcade/internal/games/chase/rules"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

// view draws a run between its last two ticks, and at the catch exactly as the
// rules have it.
type view struct {
	play     game.Play
	state    *rules.State
	field    field
	controls controls
	hero     hero

	backdrop, lastBackdrop *ui.Sprite
	effects                ui.Effects
	spedUp, caught         ui.Time
}

func newView(play game.Play) game.View {
	state := play.State().(*rules.State)
	f := fieldOf(state.Arena)
	ticks, _ := play.Ticks()
	return &view{
		play: play, state: state, field: f, backdrop: newArenaBackdrop(state.Wave),
		controls: controls{play: play, state: state, field: f, continued: ticks > 0},
		hero:     hero{play: play, state: state, field: f},
	}
}

func (v *view) Handle(e ui.Event) bool { return v.controls.handle(e) }
func (v *view) BeforeTick()            { v.controls.beforeTick() }
func (v *view) Step()                  { v.hero.step() }

func (v *view) Cue(cue sim.Cue) {
	now, at := v.play.Now(), v.field.centre(cue.At)
	v.play.Sound(cueSounds[cue.Name])
	switch cue.Name {
	case rules.CueGem:
		v.hero.pleased = now
		v.play.Sound(gemSounds[min(v.state.Chain, len(gemSounds))-1])
		v.effects.Burst(now, at, 24, ui.Yellow)
		v.effects.Float(now, ui.Pt(at.X, max(at.Y, v.field.box.Y+44)), fmt.Sprintf("+%d", cue.N), ui.Yellow)
	case rules.CueWarning:
		v.play.Announce("Enemy coming, " + quarterOf(v.field.box, at))
	case rules.CueEnemy:
		v.effects.Burst(now, at, 28, enemyColors[cue.N])
	case rules.CueFaster:
		v.spedUp, v.lastBackdrop, v.backdrop = now, v.backdrop, newArenaBackdrop(v.state.Wave)
		v.play.Announce(fmt.Sprintf("Faster. Score %d", v.state.Status().Score))
	case rules.CueCaught:
		v.caught = now
		v.effects.Shake(now)
	}
}

func quarterOf(box ui.Rect, at ui.Point) string {
	row, column := "top", " left"
	if at.Y > box.Center().Y {
		row = "bottom"
	}
	if at.X > box.Center().X {
		column = " right"
	}
	return row + column
}

func (v *view) Draw(c *ui.Canvas, area ui.Rect) {
	_, fraction := v.play.Ticks()
	player := v.field.glide(&v.state.Player.Body, fraction)
	if v.state.Caught {
		player = v.field.centre(v.state.Player.Corner())
	}
	area.CutTop(v.field.box.Bottom() + ui.Margin - area.Y)
	area.CutBottom(ui.Gap)
	pad := area.Inset(ui.Gap-3, 0)
	if !game.Watched(v.play) {
		drawThumbPad(c, pad, v.controls.drag != nil)
	}

	c.Describe(ui.ImageRole, "Arena", v.field.box)
	v.effects.Shaken(c, func() {
		v.drawBackdrop(c)
		v.drawPickupsAndMarks(c)
		v.drawGhost(c, fraction)
		v.hero.drawTrail(c)
		v.controls.drawDrag(c, player)
		if v.state.Caught {
			v.drawCatch(c, player)
			return
		}
		v.drawEnemies(c, player, fraction)
		v.hero.draw(c, player)
	})
	v.effects.Draw(c)
	if v.play.Live() {
		v.drawPrompts(c, player, pad)
	}
}

// drawGhost leaves out the ghost's own enemies, which cannot hurt.
func (v *view) drawGhost(c *ui.Canvas, fraction float64) {
	ghost, racing := v.play.Ghost().(*rules.State)
	if !racing {
		return
	}
	at, side := v.field.glide(&ghost.Player.Body, fraction), max(v.field.side(), 8)
	c.Group(ui.Look{Fade: game.GhostFade}, func() {
		c.Ring(at, side, 1.5, ui.Light)
		drawRobot(c, at, v.field.scale(), calmFace, ui.Point{})
	})
	c.Describe(ui.ImageRole, "Ghost", v.field.box)
}

func (v *view) drawEnemies(c *ui.Canvas, player ui.Point, fraction float64) {
	const pacesASecond = 5
	paces, side, scale := v.state.Clock*pacesASecond/rules.Second, v.field.side(), v.field.scale()
	if c.Calm() {
		paces = 0
	}
	for i := range v.state.Enemies {
		e := &v.state.Enemies[i]
		at := clearOf(player, v.field.glide(&e.Body, fraction), side)
		c.Sprite(enemyLooking(e.Kind, paces+i, player.Sub(at)), ui.Pose{At: at, Scale: scale})
	}
}

// clearOf keeps an enemy's image off the player's. The rules collide whole
// units, so a smooth position can be up to one unit too close without a catch.
func clearOf(player, enemy ui.Point, side float64) ui.Point {
	switch offset := enemy.Sub(player); {
	case max(math.Abs(offset.X), math.Abs(offset.Y)) >= side:
	case math.Abs(offset.X) > math.Abs(offset.Y):
		enemy.X = player.X + math.Copysign(side, offset.X)
	default:
		enemy.Y = player.Y + math.Copysign(side, offset.Y)
	}
	return enemy
}

// drawBackdrop announces a wave on the floor, where it hides nothing.
func (v *view) drawBackdrop(c *ui.Canvas) {
	pose, t := ui.Pose{At: v.field.box.At(0, 0)}, c.Progress(v.spedUp, 1.6)
	c.Sprite(v.backdrop, pose)
	if t == 1 {
		return
	}
	if fade := ui.Span(t, 0, 0.4); fade < 1 {
		c.Group(ui.Look{Fade: fade}, func() { c.Sprite(v.lastBackdrop, pose) })
	}
	c.Text("Faster!", v.field.box, ui.Style{Size: 56, Color: paletteOf(v.state.Wave).rim.Fade(0.6 * ui.Bump(t))})
}

// drawPickupsAndMarks keeps them large enough to see in the largest arena.
func (v *view) drawPickupsAndMarks(c *ui.Canvas) {
	seconds, scale := game.Seconds(v.play), max(v.field.scale(), 0.45)
	if c.Calm() {
		seconds = 0
	}
	for _, gem := range v.state.Gems {
		drawGem(c, v.field.centre(gem.Corner()).Shift(0, 1.3*scale*ui.Wave(seconds+ui.Noise(gem.X, gem.Y), 0.8)), scale)
	}
	for _, mark := range v.state.Marks {
		at, left := v.field.centre(mark.Corner()), ui.Clamp(float64(mark.Due-v.state.Clock)/rules.Warning)
		if !c.Calm() { // a ring closes in on the place
			c.Ring(at, artSize*scale*(0.7+2*left*left), 2, ui.Danger.Fade(0.7*ui.Bump(left)))
		}
		c.Group(ui.Look{Fade: 0.2 + 0.2*ui.Wave(seconds, 2)}, func() { c.Sprite(markArt, ui.Pose{At: at, Scale: scale}) })
	}
}

// drawCatch dims all but the player and whoever caught it, and closes in on
// them if they are too small to make out.
func (v *view) drawCatch(c *ui.Canvas, player ui.Point) {
	f, s := v.field, v.state
	catcher := s.Enemies[slices.IndexFunc(s.Enemies, func(e rules.Enemy) bool { return e.Overlaps(s.Player.Sprite) })]
	for _, e := range s.Enemies {
		if e != catcher {
			drawEnemy(c, e.Kind, f.centre(e.Corner()), player, f.scale())
		}
	}
	t := ui.EaseOut(c.Flourish(v.caught, 0.25))
	c.Box(f.box, 4, ui.Backdrop.Fade(0.6*t))

	const radius = 34
	scale := max(f.scale(), 1)
	enemy := player.Add(f.centre(catcher.Corner()).Sub(player).Times(scale / f.scale()))
	c.Group(ui.Look{Pivot: player, Grow: (f.scale()/scale - 1) * (1 - t)}, func() {
		middle := player.Towards(enemy, 0.5)
		c.Disc(middle, radius, paletteOf(s.Wave).floor.Mix(ui.Danger, 0.22))
		c.Ring(middle, radius*(2-t), 3, ui.Danger)
		drawRobot(c, player, scale, caughtFace, ui.Point{})
		drawEnemy(c, catcher.Kind, enemy, player, scale)
	})
}
