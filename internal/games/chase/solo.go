package chase

import (
	"pocketarcade/internal/game"
	"pocketarcade/internal/games/chase/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

// solo is the part that every view for one player has: the field, the controls and the player's figure.
type solo struct {
	play     game.Play
	field    field
	controls controls
	hero     hero
	effects  ui.Effects
}

func newSolo(play game.Play, player *rules.Player, arena rules.Sprite) solo {
	f := fieldOf(arena)
	ticks, _ := play.Ticks()
	return solo{
		play:     play,
		field:    f,
		controls: controls{play: play, player: player, field: f, continued: ticks > 0},
		hero:     hero{play: play, player: player, field: f},
	}
}

func (v *solo) Handle(e ui.Event) bool {
	e.At = v.field.placeIn(v.play.Area()).ToField(e.At)
	return v.controls.handle(e)
}

func (v *solo) BeforeTick() { v.controls.beforeTick() }

// drawAround draws the thumb pads, and calls drawArena in the units of the upright stage. That is given the pad under
// the arena, if there is one.
func (v *solo) drawAround(c *ui.Canvas, area ui.Rect, drawArena func(c *ui.Canvas, pad ui.Rect)) {
	var pads []ui.Rect
	var padBelow ui.Rect
	if area.IsWide() {
		sides := game.SidesOf(area, fieldSize)
		pads = []ui.Rect{sides.LeftThumb, sides.RightThumb}
	} else {
		padBelow = area.Inset(ui.Gap-3, 0)
		padBelow.CutTop(v.field.box.Bottom() + ui.Margin - area.Y)
		padBelow.CutBottom(ui.Gap)
		pads = []ui.Rect{padBelow}
	}
	if !game.Watched(v.play) {
		for _, pad := range pads {
			drawThumbPad(c, pad, v.controls.drag != nil)
		}
	}
	c.InField(v.field.placeIn(area), func() {
		c.Describe(ui.ImageRole, msg.Text("chase.arena", "Arena"), v.field.box)
		drawArena(c, padBelow)
	})
}
