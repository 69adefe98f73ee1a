package hangman

import (
	"pocketarcade/internal/game"
	"pocketarcade/internal/games/hangman/rules/lexicon"
	"pocketarcade/internal/games/hangman/rules/puzzle"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
)

// table is what every kind of hangman shows of a word being guessed: the picture, the hint, the
// word and the keys. A view passes its events and steps to guessing, reports each answer with
// showHit or showMiss, and draws with drawWordAndPicture and drawControls.
type table struct {
	play     game.Play
	guessing guessing
	// balloonsAtFirst chooses the picture until the player has.
	balloonsAtFirst bool

	effects  ui.Effects
	hitAt    ui.Time
	missedAt ui.Time
	wonAt    ui.Time
	// saidHint is the last hint that a screen reader was told of.
	saidHint string
}

// position is one moment of a word being guessed.
type position struct {
	board puzzle.Board
	// allowed is the number of misses that loses the word.
	allowed int
	// companion, if set, draws whoever stands beside the picture.
	companion func(c *ui.Canvas, box ui.Rect)
	// offersPicture puts the Picture button beside the picture, for a screen that has no menu.
	offersPicture bool
}

func (p position) missesLeft() int { return p.allowed - p.board.Misses() }

func newTable(play game.Play, alphabet *lexicon.Alphabet, balloonsAtFirst bool) table {
	return table{play: play, guessing: guessing{play: play, alphabet: alphabet}, balloonsAtFirst: balloonsAtFirst}
}

// clear ends the movements of one word, ready for the next.
func (t *table) clear() {
	t.hitAt = 0
	t.missedAt = 0
	t.wonAt = 0
	t.guessing.problem = msg.Message{}
}

// showHit plays and announces the board's last guess, which was a hit.
func (t *table) showHit(p position) {
	t.hitAt = t.play.Now()
	t.play.Sound(hitSound)
	t.play.Announce(msg.Text("hangman.say.hit", "Yes, {letter}. {word}", lastGuess(p.board), spellOut(p.board, false)))
	t.sayNewHint(p.board)
}

// showMiss plays and announces the board's last guess, which was a miss.
func (t *table) showMiss(p position) {
	t.missedAt = t.play.Now()
	if t.hasBalloons() {
		t.play.Sound(popSound)
	} else {
		t.effects.Shake(t.missedAt)
		t.play.Sound(missSound)
	}
	t.play.Announce(msg.Text("hangman.say.miss", "No {letter}. {left}", lastGuess(p.board), missesLeft(p.missesLeft())))
	t.sayNewHint(p.board)
}

// sayNewHint announces a hint once. In an evil game it can appear after any guess.
func (t *table) sayNewHint(board puzzle.Board) {
	if board.Hint != "" && board.Hint != t.saidHint && board.Answer == "" {
		t.play.Announce(hintOf(board))
	}
	t.saidHint = board.Hint
}

// showWin makes the letters jump, and sets the figure free.
func (t *table) showWin() {
	t.wonAt = t.play.Now()
	t.play.Sound(sound.Win)
}

// showLoss plays the sound of a word that was not found.
func (t *table) showLoss() {
	if t.hasBalloons() {
		t.play.Sound(landingSound)
	} else {
		t.play.Sound(laughSound)
	}
}

func lastGuess(board puzzle.Board) string { return board.Alphabet.Capitals(string(board.LastGuess())) }

func missesLeft(count int) msg.Message {
	return msg.Plural("hangman.left", "{count} miss left", "{count} misses left", count)
}

// drawWordAndPicture draws all but the notice and the controls, and returns where those go.
func (t *table) drawWordAndPicture(c *ui.Canvas, area ui.Rect, p position) layout {
	places := layOut(c, area, p.board)
	t.effects.Shaken(c, func() { t.drawScene(c, places.scene, p) })
	if p.board.Hint != "" {
		c.Paragraph(hintOf(p.board), places.hint, ui.Style{Size: hintSize, Color: ui.Yellow})
	}
	t.drawWord(c, places.word, p.board)
	return places
}

func hintOf(board puzzle.Board) string {
	return msg.Text("hangman.word.hint", "Hint: {hint}", board.Hint)
}

// drawControls draws the field and the keys. Above them goes why the last entry was refused, or
// else a notice, which may be zero.
func (t *table) drawControls(c *ui.Canvas, places layout, board puzzle.Board, notice msg.Message, color ui.Color) {
	if !t.guessing.problem.IsZero() {
		notice = t.guessing.problem
		color = ui.Danger
	}
	if !notice.IsZero() {
		c.Label(notice.String(), places.notice, ui.Style{Size: 14, Color: color})
	}
	t.guessing.drawField(c, places.field)
	drawKeys(c, places.keys, board.Keys, func(letter rune) ui.Button { return t.guessing.letterKey(c, letter, board) })
}

// drawScene draws the picture. Beside it stands the companion, above the count of misses left.
func (t *table) drawScene(c *ui.Canvas, box ui.Rect, p position) {
	const leastForCompanion = 76
	left := missesLeft(p.missesLeft()).String()
	if box.H < ui.TouchTarget {
		// A long phrase in a large alphabet leaves no room for a picture on a small phone.
		c.Label(left, box, ui.Style{Size: 14, Color: ui.Pink})
		return
	}
	side := box.CutRight(box.W * 0.38)
	t.drawPicture(c, box, p)
	if p.offersPicture && !game.Watched(t.play) {
		button := t.pictureButton()
		button.Icon = pictureIcon
		button.IconOnly = true
		c.Button(ui.Rect{X: box.X - ui.Gap, Y: box.Y, W: ui.TouchTarget, H: ui.TouchTarget}, button)
	}

	side = ui.Around(side.Center(), side.W, min(side.H, 190))
	c.Describe(ui.LabelRole, left, side)
	hasCompanion := p.companion != nil && side.H >= leastForCompanion
	if !hasCompanion {
		side = ui.Around(side.Center(), side.W, min(side.H, 76))
	}
	numberSize := side.H * 0.36
	unit := msg.Plural("hangman.left.caption", "miss left", "misses left", p.missesLeft())
	c.Text(unit.String(), side.CutBottom(18), ui.Style{Size: 14, Color: ui.Quiet})
	if !hasCompanion {
		numberSize = side.H
	}
	numberBox := side.CutBottom(numberSize)
	swell := 0.35 * ui.Bump(c.Flourish(t.missedAt, 0.3))
	c.Group(ui.Look{Pivot: numberBox.Center(), Grow: swell}, func() {
		c.Text(msg.Number(p.missesLeft()), numberBox, ui.Style{Size: numberSize, Color: ui.Pink})
	})
	if hasCompanion {
		p.companion(c, ui.Around(side.Center(), side.W, min(side.W*0.9, side.H)))
	}
}

// drawDevil draws the devil watching the game, and chuckling at a miss.
func (t *table) drawDevil(c *ui.Canvas, box ui.Rect) {
	var gaze ui.Point
	switch {
	case t.play.Waiting():
		gaze = ui.Pt(0.6, -0.8) // It looks up while it thinks.
	case t.guessing.entry != "":
		gaze = ui.Pt(-0.3, 1) // It looks down at the field.
	default:
		gaze = ui.Pt(-0.8, 0.3) // It looks at the figure.
	}
	laughed := c.Flourish(t.missedAt, 0.7)
	chuckle := 5 * ui.Wave(laughed, 2) * (1 - laughed)
	pleased := t.missedAt >= t.hitAt
	drawDevil(c, box.Center().Shift(0, 2+chuckle), box.H/48, gaze, pleased)
}
