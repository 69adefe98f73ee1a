// Package example is the smallest game that uses the whole shell, and a place
// to start a new one. It is tested like the others but is not in the registry.
package example

import (
	"fmt"
	"strconv"

	"pocketarcade/internal/game"
	"pocketarcade/internal/games/example/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
)

// Game is what the registry would list.
var Game = &game.Game{
	Versions: rules.Versions,
	Title:    "Higher or Lower",
	Tagline:  "Call the next card",
	Accent:   ui.Violet,
	Icon:     ui.NewSprite(ui.Fill(ui.Violet, ui.RoundRect(ui.Around(ui.Point{}, 32, 44), 6))),
	Poster:   func(c *ui.Canvas, box ui.Rect, _ ui.Time) { drawCard(c, box, "?") },
	Tips: []game.Tip{{
		Text:    "Cards run from 1 to 9. A right call scores, and a wrong one costs a life.",
		Picture: func(c *ui.Canvas, box ui.Rect) { drawCard(c, box, "7") },
	}},
	Caption: progress,
	Summary: progress,
	Hearts:  true,
	NewView: func(play game.Play) game.View { return &view{play: play} },
}

func progress(state sim.State) string {
	return fmt.Sprintf("Call %d/%d", state.(*rules.State).Called, rules.Calls)
}

type view struct {
	play    game.Play
	effects ui.Effects
}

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
	area = area.Inset(ui.Margin, ui.Margin)
	buttons := area.CutBottom(64)
	for i, name := range []string{"Lower", "Higher"} {
		c.Button(buttons.Column(i, 2, ui.Gap), ui.Button{
			Name: msg.Verbatim(name), Color: ui.Violet, Default: i == 1,
			Do: func() { _ = v.play.Send(rules.Call(i == 1)) },
		})
	}
	card := v.play.State().(*rules.State).Card
	v.effects.Shaken(c, func() { drawCard(c, ui.Around(area.Center(), 150, 210), strconv.Itoa(card)) })
}

func drawCard(c *ui.Canvas, box ui.Rect, face string) {
	card := ui.Around(box.Center(), box.H*0.7, box.H)
	c.Box(card, card.W/8, ui.Light)
	c.Label(face, card, ui.Style{Size: card.H / 2, Color: ui.Dark})
}
