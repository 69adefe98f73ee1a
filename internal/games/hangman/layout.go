package hangman

import (
	"pocketarcade/internal/games/hangman/rules/puzzle"
	"pocketarcade/internal/ui"
)

const hintSize = 14

// layout says where the parts of a table go.
type layout struct {
	scene, hint, word, notice ui.Rect
	// controls holds the field and the keys. A view uses it for other things once the word is over.
	controls, field, keys ui.Rect
}

// layOut puts the keys under the word on the upright stage, and beside it on the wide one.
func layOut(c *ui.Canvas, area ui.Rect, board puzzle.Board) layout {
	if c.IsWide() {
		return layOutWide(area, board)
	}
	var l layout
	rest := area.Inset(ui.Gap, 0)
	rest.CutBottom(ui.Gap)
	tallness := ui.Span(rest.H, 420, 632)
	fieldHeight := ui.Lerp(46, 56, tallness)
	keysHeight := max(ui.Lerp(160, 222, tallness), leastKeysHeight(len(board.Keys), rest.W)*ui.Lerp(1, 1.15, tallness))
	l.placeControls(rest.CutBottom(fieldHeight+ui.Gap+keysHeight), fieldHeight)
	l.notice = rest.CutBottom(ui.Lerp(24, 34, tallness))
	l.placeWord(rest, board, ui.Lerp(44, 60, tallness))
	l.scene = l.scene.Inset(ui.Gap, min(l.scene.H/8, ui.Lerp(4, 14, tallness)))
	return l
}

func layOutWide(area ui.Rect, board puzzle.Board) layout {
	var l layout
	rest := area.Inset(ui.Margin+4, 0)
	rest.CutBottom(ui.Margin + 4)
	share := 0.5
	if len(board.Keys) > 42 {
		share = 0.62
	}
	right := rest.CutRight(max(rest.W*share, 304))
	rest.CutRight(ui.Lerp(ui.Margin, 40, ui.Span(area.W, 600, 1000)))
	l.notice = right.CutTop(30)
	l.placeControls(right, 56)
	l.placeWord(rest, board, 66)
	l.scene = l.scene.Inset(ui.Gap, ui.Margin).Narrowed(440)
	return l
}

func (l *layout) placeControls(box ui.Rect, fieldHeight float64) {
	l.controls = box
	l.field = box.CutTop(fieldHeight)
	box.CutTop(ui.Gap)
	l.keys = box
}

// placeWord shares a box between the word, its hint and the scene. The scene has what the others leave.
func (l *layout) placeWord(box ui.Rect, board puzzle.Board, rowHeight float64) {
	const smallestHint, leastScene, leastRow = 11, 16, 13
	hintHeight := 0.0
	if board.Hint != "" {
		hint := hintOf(board)
		least := ui.ParagraphHeight(hint, smallestHint, box.W)
		hintHeight = min(ui.ParagraphHeight(hint, hintSize, box.W), max(least, box.H/4)) + 4
	}
	rows := float64(len(wrapTiles(board, box.W)))
	wanted := max(rowHeight, min(rows*rowHeight*0.62, box.H*0.42))
	l.word = box.CutBottom(max(rows*leastRow, min(wanted, box.H-hintHeight-leastScene)))
	l.hint = box.CutBottom(max(0, min(hintHeight, box.H-leastScene)))
	l.scene = box
}
