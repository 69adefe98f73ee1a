package smash

import (
	"slices"

	"pocketarcade/internal/game"
	"pocketarcade/internal/games/smash/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

// nightView draws a run of Nights.
type nightView struct {
	defenceView
	night     *rules.Night
	world     *world
	rustledAt ui.Time
}

func newNightView(play game.Play) game.View {
	night := play.State().(*rules.Night)
	return &nightView{
		defenceView: newDefenceView(play, &night.Defence, night.TargetAt),
		night:       night,
		world:       worldOf(night.Stage),
	}
}

func (v *nightView) Cue(cue sim.Cue) {
	v.defenceView.Cue(cue)
	if effect, ok := nightSounds[cue.Name]; ok {
		v.play.Sound(effect)
	}
	now := v.play.Now()
	at := game.PointOf(cue.At)
	switch cue.Name {
	case rules.CueWave:
		v.play.Announce(v.waveName().String())
	case rules.CueSquish:
		v.squish(at, looks[cue.N].color)
	case rules.CuePoints:
		v.showPoints(at, cue.N)
	case rules.CueClang:
		v.effects.Burst(now, at, 30, steel)
		if rules.Kind(cue.N) == rules.Helmet {
			v.throw(helmetSprite, at)
		}
	case rules.CueLadybird:
		v.throw(ladybirdSprite, at)
		v.play.Announce(spareHer.String())
	case rules.CueRustle:
		v.rustledAt = now
	case rules.CueChill:
		v.effects.Burst(now, at, 110, iceColor)
	case rules.CuePepper:
		v.effects.Shake(now)
		v.effects.Burst(now, at, 150, ui.Orange)
	case rules.CueCleared:
		v.cheer()
	}
}

func (v *nightView) showPoints(at ui.Point, points int) {
	if points < 0 {
		v.floatText(at, "−"+msg.Number(-points), ui.Danger)
		return
	}
	colors := [rules.Bands]ui.Color{ui.Quiet, ui.Light, ui.Yellow}
	v.floatText(at, "+"+msg.Number(points), colors[points-1])
}

// throw sends a sprite spinning away from a point, towards the middle of the arena.
func (v *nightView) throw(sprite *ui.Sprite, from ui.Point) {
	way := 1.0
	if from.X > arena.W/2 {
		way = -1
	}
	v.effects.Add(v.play.Now(), 0.5, func(c *ui.Canvas, t float64) {
		pose := ui.Pose{At: from}
		if !c.ReducedMotion() {
			pose = ui.Pose{At: from.Shift(90*way*t, 70*t*t-24*ui.Bump(t)), Angle: 5 * way * t}
		}
		c.Group(ui.Look{Fade: t}, func() { c.Sprite(sprite, pose) })
	})
}

func (v *nightView) waveName() msg.Message {
	if v.night.Wave == len(v.night.Plan.Waves) {
		return msg.New("smash.nights.last-wave", "Last wave")
	}
	return waveCaption.With(v.night.Wave)
}

func (v *nightView) Draw(c *ui.Canvas, area ui.Rect) {
	_, fraction := v.play.Ticks()
	var threats []ui.Point
	for _, creature := range v.night.Creatures {
		if creature.Kind.IsSpider() {
			threats = append(threats, centerOf(creature.Spider, fraction))
		}
	}
	c.InField(placeIn(area), func() {
		c.Describe(ui.ImageRole, v.world.Name.String(), arena)
		v.world.drawRoom(c, roomIn(area))
		drawBands(c)
		v.drawPar(c)
		v.drawWave(c, v.waveName())
		v.splats.Draw(c)
		v.drawFood(c, threats, v.eaterOf)
		c.Clip(arena, func() {
			for _, creature := range v.night.Creatures {
				drawCreature(c, creature, fraction)
			}
			v.drawLeaves(c)
		})
		v.drawFrost(c)
		v.drawOverlay(c, fraction)
		v.drawLesson(c, fraction)
	})
}

func (v *nightView) eaterOf(dish int) spider {
	return dress(figureOf(v.night.Eaters[dish], 0), rules.NewCreature(v.night.EatenBy[dish], 0))
}

// drawBands marks the strips of the wall with what a spider is worth in each.
func drawBands(c *ui.Canvas) {
	for i := range rules.Bands {
		band := wallBox.Row(i, rules.Bands, 0)
		if i > 0 {
			c.Box(ui.Rect{Y: band.Y, W: band.W, H: 1}, 0, ui.Light.Fade(0.16))
		}
		tag := ui.Around(band.At(0, 1).Shift(17, -14), 26, 18)
		c.Box(tag, 9, ui.Dark.Fade(0.7))
		c.Text("+"+msg.Number(rules.Bands-i), tag, ui.Style{Size: 12, Color: ui.Quiet})
	}
}

// drawPar shows the par on a tag, which fills up as the points come.
func (v *nightView) drawPar(c *ui.Canvas) {
	tag := ui.Around(wallBox.At(1, 1).Shift(-32, -19), 56, 18)
	share := ui.Clamp(float64(v.night.Points) / float64(v.night.Plan.Par))
	filled := tag
	filled.W *= share
	color := ui.Light
	if share == 1 {
		color = ui.Yellow
	}
	c.Box(tag, 9, ui.Dark.Fade(0.7))
	c.Clip(filled, func() { c.Box(tag, 9, ui.Orange.Mix(ui.Dark, 0.62)) })
	c.Sprite(ui.StarIcon, ui.Pose{At: tag.CutLeft(20).At(0.6, 0.5), Scale: 0.7, Tint: color})
	c.Text(msg.Number(v.night.Plan.Par), tag, ui.Style{Size: 12, Color: color})
}

func (v *nightView) drawLeaves(c *ui.Canvas) {
	t := c.Flourish(v.rustledAt, 0.35)
	for _, leaf := range v.night.Leaves {
		c.Sprite(leafSprite, ui.Pose{At: game.PointOf(leaf.Center()).Shift(3*(1-t)*ui.Wave(t, 3), 0)})
	}
}

// drawFrost ices the wall over while a snowflake lasts. Its rim thins as the time runs out.
func (v *nightView) drawFrost(c *ui.Canvas) {
	if v.night.Chill == 0 {
		return
	}
	left := float64(v.night.Chill) / rules.ChillTicks
	c.Box(wallBox, 0, ui.Blue.Fade(0.14*ui.Span(left, 0, 0.2)))
	c.Outline(wallBox, 0, 1+9*left, iceColor.Fade(0.6))
}

// drawLesson points at what is new in the night, during its first wave.
func (v *nightView) drawLesson(c *ui.Canvas, fraction float64) {
	if !v.play.Live() || v.night.Wave > 1 {
		return
	}
	isFirstWithLeaves := v.night.Stage == 1+slices.IndexFunc(rules.Plans[:], hasLeaves)
	if isFirstWithLeaves && v.night.Countdown == 0 {
		c.Hint(msg.Text("smash.hint.leaves", "Leaves stop your hits"), game.PointOf(v.night.Leaves[0].Center()))
	}
	kind := v.night.Plan.Cast[0]
	if !rules.Introduces(v.night.Stage, kind) {
		return
	}
	first := slices.IndexFunc(v.night.Creatures, func(creature rules.Creature) bool { return creature.Kind == kind })
	if first >= 0 {
		drawHintOver(c, looks[kind].hint, v.night.Creatures[first].Spider, fraction)
	}
}

func hasLeaves(plan rules.Plan) bool { return len(plan.Leaves) > 0 }
