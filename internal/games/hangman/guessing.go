package hangman

import (
	"strings"

	"pocketarcade/internal/game"
	"pocketarcade/internal/games/hangman/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
)

const (
	fieldName = "Letter"
	// instantKey is the pref that switches confirmation off.
	instantKey   = "instant"
	longestEntry = 12
	keyColumns   = 7
	keyRows      = 4
)

// guessing takes letters from the field and from either keyboard.
type guessing struct {
	play  game.Play
	entry string
	// queued holds entries made while the last guess is still being answered.
	queued  []string
	problem string
	refused ui.Time
	// confirmed is when Enter or a gamepad's A was last pressed.
	confirmed ui.Time
}

func (g *guessing) instant() bool {
	return !game.Watched(g.play) && g.play.Host().Pref(instantKey) != ""
}

// handle takes typing while the focus is anywhere but in the field.
func (g *guessing) handle(e ui.Event) bool {
	switch {
	case e.Kind == ui.Typed && e.Text != " ":
		g.play.Focus(fieldName)
		g.play.Sound(sound.Tick)
		g.edit(g.entry + e.Text)
	case e.Pressed(ui.Erase):
		g.edit("")
	case e.Pressed(ui.Confirm) && !e.Key.Types():
		g.confirmed = g.play.Now()
		return false
	default:
		return e.Key.Types()
	}
	return true
}

func (g *guessing) edit(text string) {
	runes := []rune(strings.ToUpper(text))
	g.entry, g.problem = string(runes[:min(len(runes), longestEntry)]), ""
	if g.instant() && g.entry != "" {
		g.submit()
	}
}

// pick is a key on the screen. Enter on the one already picked confirms it, which
// saves a gamepad the trip to Guess.
func (g *guessing) pick(letter string) {
	if g.entry == letter && g.confirmed == g.play.Now() {
		g.submit()
		return
	}
	g.edit(letter)
}

func (g *guessing) submit() {
	g.queued, g.entry = append(g.queued, g.entry), ""
	g.flush()
}

func (g *guessing) flush() {
	for len(g.queued) > 0 && !g.play.Waiting() {
		in, err := rules.ParseGuess(g.queued[0])
		if g.queued = g.queued[1:]; g.play.State().Status().Over {
			continue
		}
		if err == nil {
			err = g.play.Send(in)
		}
		if err != nil {
			g.problem, g.refused = ui.Capital(err.Error()), g.play.Now()
			g.play.Announce(g.problem)
			g.play.Sound(sound.Refusal)
		}
	}
}

func (g *guessing) drawField(c *ui.Canvas, box ui.Rect) {
	button := box.CutRight(116)
	box.CutRight(ui.Gap)
	t := c.Flourish(g.refused, 0.35)
	c.Group(ui.Look{Shift: ui.Point{X: 5 * ui.Wave(t, 3) * (1 - t)}}, func() {
		c.TextField(box, msg.Verbatim(fieldName), g.entry, ui.Behaviour{Edit: g.edit, Do: g.submit, Default: true, OwnKeyboard: true})
	})
	c.Button(button, ui.Button{Name: msg.Verbatim("Guess"), Color: ui.Pink, Size: 18, Do: g.submit})
}

var slash = ui.NewSprite(ui.Stroke(ui.Danger, 2.4, ui.Polyline(-10, 10, 10, -10)))

func (g *guessing) drawKeys(c *ui.Canvas, box ui.Rect, turns []rules.Turn) {
	const letters = 26
	for i := range letters {
		letter := string(rune('A' + i))
		place := i
		if i >= (keyRows-1)*keyColumns { // the short last row is centred
			place++
		}
		key := ui.Button{Name: msg.Verbatim(letter), Size: 17, Compact: true, Instant: true, Do: func() { g.pick(letter) }}
		if g.entry == letter {
			key.Color = ui.Light
		}
		for _, turn := range turns {
			switch {
			case int(turn.Letter-'a') != i:
			case turn.Hit():
				key.Color, key.Value = ui.Green, "in the word"
			default:
				key.Color, key.Value = ui.Dark, "not in the word"
				key.Face = func(face ui.Rect) {
					c.Text(letter, face, ui.Style{Size: 17, Color: ui.Quiet})
					c.Sprite(slash, ui.Pose{At: face.Center()})
				}
			}
		}
		c.Button(box.Row(place/keyColumns, keyRows, 4).Column(place%keyColumns, keyColumns, 4), key)
	}
}
