package hangman

import (
	"slices"
	"strings"

	"pocketarcade/internal/games/hangman/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

const (
	letterCount = 26
	keyColumns  = 7
	keyRows     = 4
	keyGap      = 4
)

// slash strikes out a letter that is not in the word.
var slash = ui.NewSprite(ui.Stroke(ui.Danger, 2.4, ui.Polyline(-10, 10, 10, -10)))

// drawField draws the text field and the Guess button. The field shakes when an entry is refused.
func (g *guessing) drawField(c *ui.Canvas, box ui.Rect) {
	buttonBox := box.CutRight(116)
	box.CutRight(ui.Gap)
	t := c.Flourish(g.refusedAt, 0.35)
	shake := 5 * ui.Wave(t, 3) * (1 - t)
	c.Group(ui.Look{Shift: ui.Pt(shake, 0)}, func() {
		c.TextField(box, fieldName, g.entry, ui.Behaviour{Edit: g.edit, Do: g.submit, Default: true, OwnKeyboard: true})
	})
	c.Button(buttonBox, ui.Button{Name: msg.New("hangman.submit", "Guess"), Color: ui.Pink, Size: 18, Do: g.submit})
}

// drawKeys draws the keys from A to Z.
func (g *guessing) drawKeys(c *ui.Canvas, box ui.Rect, turns []rules.Turn) {
	for i := range letterCount {
		row := i / keyColumns
		column := i % keyColumns
		if row == keyRows-1 {
			column++ // The last row is short, and this centres it.
		}
		keyBox := box.Row(row, keyRows, keyGap).Column(column, keyColumns, keyGap)
		c.Button(keyBox, g.letterKey(c, byte('a'+i), turns))
	}
}

// letterKey returns the key of a letter from 'a' to 'z'. Once the letter is guessed, the key shows the answer.
func (g *guessing) letterKey(c *ui.Canvas, letter byte, turns []rules.Turn) ui.Button {
	capital := strings.ToUpper(string(letter))
	key := ui.Button{
		Name:    msg.Verbatim(capital),
		Size:    17,
		Compact: true,
		Instant: true,
		Do:      func() { g.pick(capital) },
	}
	turn := slices.IndexFunc(turns, func(t rules.Turn) bool { return t.Letter == rune(letter) })
	guessed := turn >= 0
	switch {
	case guessed && turns[turn].Hit():
		key.Color = ui.Green
		key.Value = msg.Text("hangman.key.hit", "in the word")
	case guessed:
		key.Color = ui.Dark
		key.Value = msg.Text("hangman.key.miss", "not in the word")
		key.Face = func(face ui.Rect) {
			c.Text(capital, face, ui.Style{Size: 17, Color: ui.Quiet})
			c.Sprite(slash, ui.Pose{At: face.Center()})
		}
	case g.entry == capital:
		key.Color = ui.Light
	}
	return key
}
