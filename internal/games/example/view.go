package example

import (
	"strconv"

	"pocketarcade/internal/game"
	"pocketarcade/internal/games/example/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
)

type view struct {
	play    game.Play
	effects ui.Effects
}

func newView(play game.Play) game.View { return &view{play: play} }

// Handle has nothing to do, since buttons take their own presses.
func (v *view) Handle(ui.Event) bool { return false }

func (v *view) Cue(cue sim.Cue) {
	if cue.Name == rules.CueWrong {
		v.effects.Shake(v.play.Now())
		v.play.Sound(sound.Refusal)
	} else {
		v.play.Sound(sound.Gem)
	}
}

func (v *view) Draw(c *ui.Canvas, area ui.Rect) {
	area = area.Inset(ui.Margin, ui.Margin).Readable()
	buttons := area.CutBottom(64)
	c.Button(buttons.Column(0, 2, ui.Gap), v.callButton(msg.New("example.lower", "Lower"), false))
	c.Button(buttons.Column(1, 2, ui.Gap), v.callButton(msg.New("example.higher", "Higher"), true))

	card := v.play.State().(*rules.State).Card
	v.effects.Shaken(c, func() { drawCard(c, ui.Around(area.Center(), 150, 210), strconv.Itoa(card)) })
}

func (v *view) callButton(name msg.Message, isHigher bool) ui.Button {
	// Send refuses a call only once the run is over, and then there is nothing to say.
	call := func() { _ = v.play.Send(rules.Call(isHigher)) }
	return ui.Button{Name: name, Color: ui.Violet, Default: isHigher, Do: call}
}

func drawCard(c *ui.Canvas, box ui.Rect, face string) {
	height := min(box.H, box.W/0.7)
	card := ui.Around(box.Center(), height*0.7, height)
	c.Box(card, card.W/8, ui.Light)
	c.Label(face, card, ui.Style{Size: card.H / 2, Color: ui.Dark})
}
