package snake

import (
	"pocketarcade/internal/game"
	"pocketarcade/internal/games/snake/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

// brush is one of the editor's tools.
type brush struct {
	name msg.Message
	// paints are its kinds, such as the three colours of key. Choosing the brush again takes the next.
	paints []rules.Cell
}

var brushes = [...]brush{
	{msg.New("snake.editor.brush.wall", "Wall"), []rules.Cell{rules.Wall}},
	{msg.New("snake.editor.brush.gem", "Gem"), []rules.Cell{rules.Gem}},
	{msg.New("snake.editor.brush.erase", "Erase"), []rules.Cell{rules.Free}},
	{msg.New("snake.editor.brush.key", "Key"), []rules.Cell("abc")},
	{msg.New("snake.editor.brush.door", "Door"), []rules.Cell("ABC")},
	{msg.New("snake.editor.brush.portal", "Portal"), []rules.Cell("123")},
	{msg.New("snake.editor.brush.bridge", "Bridge"), []rules.Cell{rules.Bridge}},
	{msg.New("snake.editor.brush.bat", "Bat"), []rules.Cell(">v<^")},
}

// paintOf returns what the brush with an index now paints.
func (e *editor) paintOf(brush int) rules.Cell { return brushes[brush].paints[e.kinds[brush]] }

func (e *editor) chooseBrush(brush int) {
	kinds := len(brushes[brush].paints)
	if brush == e.brush && kinds > 1 {
		e.kinds[brush] = (e.kinds[brush] + 1) % kinds
		e.studio.Announce(nameOfPiece(e.paintOf(brush)).String())
	}
	e.brush = brush
}

// isPlacedSingly is true of the pieces that a drag should not leave a line of.
func isPlacedSingly(paint rules.Cell) bool {
	return paint.Is(rules.Key) || paint.Is(rules.Portal) || paint.IsBat()
}

var batNames = [...]msg.Message{
	msg.New("snake.piece.bat-up", "bat flying up"),
	msg.New("snake.piece.bat-right", "bat flying right"),
	msg.New("snake.piece.bat-down", "bat flying down"),
	msg.New("snake.piece.bat-left", "bat flying left"),
}

// nameOfPiece names a piece for a screen reader. A key has the letter of its door.
func nameOfPiece(piece rules.Cell) msg.Message {
	switch {
	case piece.Is(rules.Key):
		return msg.New("snake.piece.key", "key {letter}", string(rune(piece-rules.Key+rules.Door)))
	case piece.Is(rules.Door):
		return msg.New("snake.piece.door", "door {letter}", string(rune(piece)))
	case piece.Is(rules.Portal):
		return msg.New("snake.piece.portal", "portal {number}", int(piece-rules.Portal)+1)
	case piece.IsBat():
		return batNames[piece.BatHeading()]
	default:
		return msg.New("snake.piece.bridge", "bridge")
	}
}

// drawBrush draws a brush's paint and its name. If it has several kinds, dots show which it is on.
func (e *editor) drawBrush(c *ui.Canvas, face ui.Rect, brush int) {
	face = ui.Around(face.Center(), face.W, min(face.H, 60)).Inset(2, 2)
	c.Words(brushes[brush].name.String(), face.CutBottom(15), ui.Style{Size: 12, Color: ui.Light})
	at, size := face.Center().Shift(0, 1), min(face.H-3, 0.38*face.W)
	paint := e.paintOf(brush)
	switch paint {
	case rules.Wall:
		c.Box(ui.Around(at, 1.5*size, 0.6*size), size, palettes[0].wall)
	case rules.Gem:
		c.Sprite(ui.GemSprite, ui.Pose{At: at, Scale: size / 17})
	case rules.Free:
		c.TiltedBox(ui.Around(at, size, 0.55*size), 3, -0.5, ui.Pink)
	default:
		drawPiece(c, paint, at, size, 0)
	}
	if paint.IsBat() {
		angle := game.PointOf(paint.BatHeading().Step()).Angle()
		c.Sprite(ui.NextIcon, ui.Pose{At: at.Shift(-size-3, 0), Scale: 0.45, Angle: angle, Tint: ui.Light})
	}
	kinds := len(brushes[brush].paints)
	if kinds == 1 {
		return
	}
	for kind := range kinds {
		color := ui.Edge
		if kind == e.kinds[brush] {
			color = ui.Light
		}
		c.Disc(at.Shift(size+2, 5*(float64(kind)-float64(kinds-1)/2)), 1.7, color)
	}
}
