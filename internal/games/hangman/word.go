package hangman

import (
	"slices"
	"strings"

	"pocketarcade/internal/games/hangman/rules/puzzle"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

// capitalsOf returns a rune for each tile. With the answer, it has the letters that were not found too.
func capitalsOf(board puzzle.Board, withAnswer bool) []rune {
	if withAnswer && board.Answer != "" {
		return []rune(board.Alphabet.Capitals(board.Answer))
	}
	return []rune(board.Alphabet.Capitals(board.Pattern()))
}

// spellOut writes a board tile by tile, as a screen reader should say it.
func spellOut(board puzzle.Board, withAnswer bool) string {
	var spoken []string
	for i, shown := range capitalsOf(board, withAnswer) {
		switch {
		case board.IsHidden(i) && shown == puzzle.Hidden:
			spoken = append(spoken, msg.Text("hangman.blank", "blank"))
		case shown == ' ':
			spoken = append(spoken, msg.Text("hangman.space", "space"))
		case board.Tiles[i].Shown == '-':
			spoken = append(spoken, msg.Text("hangman.hyphen", "hyphen"))
		case shown == '\'':
			spoken = append(spoken, msg.Text("hangman.apostrophe", "apostrophe"))
		default:
			spoken = append(spoken, string(shown))
		}
	}
	return strings.Join(spoken, " ")
}

// drawWord draws a tile for each letter. A given character has no tile behind it, which tells a hyphen
// from a hidden letter. A board that has its answer shows the letters that were not found.
func (t *table) drawWord(c *ui.Canvas, box ui.Rect, board puzzle.Board) {
	shown := capitalsOf(board, true)
	control := ui.Control{ID: "word", Role: ui.ImageRole, Name: string(shown), Value: spellOut(board, true), Box: box}
	c.Control(control, ui.Behaviour{})

	for i, tile := range tileBoxes(box, board) {
		if !board.IsHidden(i) && board.Tiles[i].Given() {
			c.Text(string(board.Tiles[i].Shown), tile, ui.Style{Size: tileTextSize(tile) * 1.15, Color: ui.Yellow})
			continue
		}
		color := ui.Light
		var look ui.Look
		switch {
		case t.wonAt != 0:
			// The letters jump one after another.
			delay := 0.6 * float64(i) / float64(len(shown))
			jump := ui.Span(c.Flourish(t.wonAt, 1.2), delay, delay+0.4)
			color = ui.Green
			look.Shift.Y = -8 * ui.Bump(jump)
		case board.IsHidden(i):
			color = ui.Danger
		case board.Tiles[i].Letter == board.LastGuess():
			landed := c.Flourish(t.hitAt, 0.45)
			color = ui.Green.Mix(ui.Light, ui.Span(landed, 0.6, 1))
			look = ui.Look{Pivot: tile.Center(), Grow: 0.25 * ui.Bump(landed)}
		}
		c.Group(look, func() { drawTile(c, tile, string(shown[i]), color) })
	}
}

// tileRow is the places of a word, from first up to end, that share a row.
type tileRow struct{ first, end int }

// wrapTiles breaks a board into as few rows as fit a width, and makes them as even as it can.
func wrapTiles(board puzzle.Board, width float64) []tileRow {
	const manyTiles = 39
	narrowestTile := 22.0
	if len(board.Tiles) > manyTiles {
		narrowestTile = 17
	}
	columns := max(1, int(width/narrowestTile))
	rows, cuts := wrapTilesAt(board, columns)
	for ; columns > 1 && len(rows) > 1; columns-- {
		narrower, moreCuts := wrapTilesAt(board, columns-1)
		if len(narrower) > len(rows) || moreCuts > cuts {
			break
		}
		rows = narrower
	}
	return rows
}

// wrapTilesAt breaks rows at spaces and after hyphens. It counts the words that it had to cut instead.
func wrapTilesAt(board puzzle.Board, columns int) (rows []tileRow, cuts int) {
	tiles := board.Tiles
	for first := 0; first < len(tiles); {
		end := min(first+columns, len(tiles))
		broken := end
		for broken > first && broken < len(tiles) && tiles[broken].Shown != ' ' && tiles[broken-1].Shown != '-' {
			broken--
		}
		if broken > first {
			end = broken
		} else {
			cuts++
		}
		rows = append(rows, tileRow{first: first, end: end})
		first = end
		if first < len(tiles) && tiles[first].Shown == ' ' {
			first++
		}
	}
	return rows, cuts
}

// tileBoxes returns a box for each tile. That of a space at which a row breaks is empty.
func tileBoxes(box ui.Rect, board puzzle.Board) []ui.Rect {
	rows := wrapTiles(board, box.W)
	columns := 0
	for _, row := range rows {
		columns = max(columns, row.end-row.first)
	}
	gap := 4.0
	if columns > 9 || len(rows) > 2 {
		gap = 2
	}
	step := min((box.W+gap)/float64(columns), box.H/float64(len(rows))*0.95+6)
	backwards := isRightToLeft(board.Keys)
	boxes := make([]ui.Rect, len(board.Tiles))
	for i, row := range rows {
		count := row.end - row.first
		line := box.Row(i, len(rows), gap)
		line = ui.Around(line.Center(), step*float64(count)-gap, min(line.H, 2*step))
		for column := range count {
			boxes[row.first+column] = line.Column(column, count, gap)
		}
		if backwards {
			slices.Reverse(boxes[row.first:row.end])
		}
	}
	return boxes
}

// isRightToLeft is true of Hebrew, Arabic and the scripts that Unicode puts beside them.
func isRightToLeft(letters []rune) bool { return letters[0] >= 0x590 && letters[0] < 0x900 }

func tileTextSize(box ui.Rect) float64 {
	const smallest = 11
	return max(smallest, min(box.H*0.62, box.W*0.85))
}

func drawTile(c *ui.Canvas, box ui.Rect, letter string, color ui.Color) {
	if letter == string(puzzle.Hidden) {
		color = ui.Quiet
	}
	c.Box(box, min(box.W, box.H)/4.5, ui.Panel)
	c.Text(letter, box, ui.Style{Size: tileTextSize(box), Color: color})
}
