package hangman

import (
	"strings"

	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/game"
	"pocketarcade/internal/games/hangman/rules/little"
	"pocketarcade/internal/games/hangman/rules/puzzle"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

const sky ui.Color = 0x2c4a9eff

// littleIcon is three balloons.
var littleIcon = ui.NewSprite(
	ui.Stroke(ui.Quiet, 1.2, ui.Polyline(12, 4, 0, 24).Mirrored(), ui.Polyline(0, 0, 0, 24)),
	ui.Fill(ui.Blue, ui.Ellipse(-12, -3, 10, 11.5)),
	ui.Fill(ui.Yellow, ui.Ellipse(12, -3, 10, 11.5)),
	ui.Fill(ui.Pink, ui.Ellipse(0, -11, 11, 12.5)),
)

// Draw implements [game.View].
func (v *littleView) Draw(c *ui.Canvas, area ui.Rect) {
	s := v.state()
	rest := shell.Padded(shell.DrawLittleBar(c, area, v.play, s.Solved, len(s.Words), v.wonAt))
	tall := ui.Span(rest.H, 416, 628)
	var picture ui.Rect
	if c.IsWide() {
		picture, rest = shell.Halves(rest)
	} else {
		picture = rest.CutTop(rest.H - ui.Lerp(224, 300, tall))
		rest.CutTop(ui.Margin)
	}
	word := rest.CutTop(rest.H * 0.29)
	rest.CutTop(ui.Margin)

	board := v.word().Board()
	v.drawSky(c, picture, board)
	v.drawLittleWord(c, word, board)
	if game.Watched(v.play) {
		c.Inert(func() { v.drawLittleKeys(c, rest, board) })
	} else {
		v.drawLittleKeys(c, rest, board)
	}
	if v.Narrating() {
		c.KeepMoving()
	}
}

// drawSky has the bear fly up on all its balloons again when the word is found.
func (v *littleView) drawSky(c *ui.Canvas, box ui.Rect, board puzzle.Board) {
	f := figure{allowed: little.Balloons, missed: board.Misses(), arriving: c.Flourish(v.missedAt, 1.1)}
	if v.wonAt != 0 {
		f = figure{allowed: little.Balloons, arriving: 1, freed: ui.Span(c.Flourish(v.wonAt, 1.4), 0.05, 1)}
	}
	c.Box(box, ui.Corner+5, sky)
	c.Clip(box, func() { f.drawBalloons(c, box.Inset(ui.Gap, ui.Gap)) })
	if v.canSay() {
		corner := ui.Rect{X: box.X + 4, Y: box.Y + 4, W: 56, H: 56}
		name := msg.New("hangman.practise.say", "Say it")
		c.Button(corner, ui.Button{Name: name, Icon: speakerIcon, IconOnly: true, Color: ui.Yellow, Do: v.sayWord})
	}
}

// drawLittleWord shows the letters that are still to find faintly, once the board has its answer.
func (v *littleView) drawLittleWord(c *ui.Canvas, box ui.Rect, board puzzle.Board) {
	shown := capitalsOf(board, true)
	control := ui.Control{ID: "word", Role: ui.ImageRole, Box: box, Value: spellOut(board, true)}
	control.Name = string(capitalsOf(board, false))
	c.Control(control, ui.Behaviour{})
	box = box.Narrowed(box.H * float64(len(shown)))
	for i, letter := range shown {
		tile := box.Column(i, len(shown), 6)
		style := ui.Style{Size: min(tile.W, tile.H) * 0.72, Color: ui.Dark}
		if board.IsHidden(i) {
			c.Box(tile, 12, ui.Dark)
			c.Outline(tile, 12, 2, ui.Quiet)
			style.Color = ui.Quiet
			if letter != puzzle.Hidden {
				c.Text(string(letter), tile, style)
			}
			continue
		}
		color := ui.Light
		look := ui.Look{Pivot: tile.Center()}
		if v.wonAt != 0 {
			delay := 0.12 * float64(i)
			color = ui.Green
			look.Shift.Y = -14 * ui.Bump(ui.Span(c.Flourish(v.wonAt, 1.4), delay, delay+0.4))
		} else if board.Tiles[i].Letter == board.LastGuess() {
			look.Grow = 0.3 * ui.Bump(c.Flourish(v.hitAt, 0.45))
		}
		c.Group(look, func() {
			c.Box(tile, 12, color)
			c.Text(string(letter), tile, style)
		})
	}
}

// drawLittleKeys gives each key a balloon's colour, until it has been pressed.
func (v *littleView) drawLittleKeys(c *ui.Canvas, box ui.Rect, board puzzle.Board) {
	const rows, columns = 2, little.Keys / 2
	hasDefault := false
	for i, letter := range board.Keys {
		capital := board.Alphabet.Capitals(string(letter))
		key := ui.Button{Name: msg.Verbatim(capital), Color: balloonColors[i], Do: func() { v.press(capital) }}
		ink := ui.Dark
		if strings.ContainsRune(board.Guessed, letter) {
			key.Color = ui.Panel
			key.Value = msg.Text("hangman.key.miss", "not in the word")
			if board.Count(letter) > 0 {
				key.Value = msg.Text("hangman.key.hit", "in the word")
			}
			ink = ui.Quiet
		} else {
			key.Default = !hasDefault
			hasDefault = true
		}
		key.Face = func(face ui.Rect) { c.Text(capital, face, ui.Style{Size: min(face.W, face.H) * 0.6, Color: ink}) }
		c.Button(box.Row(i/columns, rows, ui.Gap).Column(i%columns, columns, ui.Gap), key)
	}
}

// drawLittlePoster has the bear bob up on its balloons.
func drawLittlePoster(c *ui.Canvas, box ui.Rect, opened ui.Time) {
	c.Box(box, 0, sky)
	flying := figure{allowed: little.Balloons, arriving: 1, freed: ui.Span(c.Flourish(opened, 1.8), 0.05, 1)}
	flying.drawBalloons(c, box.Inset(4, 4))
}
