package hangman

import (
	"pocketarcade/internal/game"
	"pocketarcade/internal/games/hangman/rules"
	"pocketarcade/internal/games/hangman/rules/puzzle"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
)

// answerSeconds is how long a word that is over stays on the screen.
const answerSeconds = 2.6

var together = &game.Match{
	Versions: rules.MatchVersions,
	Goal:     msg.New("hangman.match.goal", "Take turns. Every letter that you find scores."),
	Help:     msg.New("hangman.match.help", "More points for each letter"),
	Way: game.Option{
		Key:    rules.OptionWord,
		Label:  msg.New("hangman.match.way", "Whose word?"),
		Values: []string{rules.WordDevil, rules.WordSecret},
		Name:   wayName,
	},
	NewView: newRoundView,
}

func wayName(value string) msg.Message {
	if value == rules.WordSecret {
		return msg.New("hangman.match.secret", "a secret word")
	}
	return msg.New("hangman.match.devil", "the devil's word")
}

// roundView shows a round of a match.
type roundView struct {
	table
	seats  []game.Seat
	secret secretEntry
	// endedAt is when the latest word ended.
	endedAt ui.Time
	// gainer got gain points at gainedAt.
	gainer   sim.Seat
	gain     int
	gainedAt ui.Time
}

func newRoundView(play game.MatchPlay) game.View {
	alphabet := play.State().(*rules.Round).Alphabet()
	return &roundView{
		table:  newTable(play, alphabet, true),
		seats:  play.Seats(),
		secret: secretEntry{play: play, alphabet: alphabet},
	}
}

func (v *roundView) round() *rules.Round { return v.play.State().(*rules.Round) }

// Narrating reports whether the word that has just ended is still being shown.
func (v *roundView) Narrating() bool {
	return v.endedAt != 0 && v.play.Now()-v.endedAt < answerSeconds
}

// isPersonsTurn reports whether the keys are in use.
func (v *roundView) isPersonsTurn() bool {
	round := v.round()
	return !round.Status().Over && !v.Narrating() && v.seats[round.Turn()].Robot == sim.Person
}

// Handle implements [game.View].
func (v *roundView) Handle(e ui.Event) bool {
	v.guessing.seat = v.round().Turn()
	switch {
	case !v.isPersonsTurn():
		// What is typed out of turn must not become the next player's guess.
		return e.Kind == ui.Typed || e.Key.Types() || e.Pressed(ui.Confirm)
	case v.round().IsSetting():
		return v.secret.handle(e)
	default:
		return v.guessing.handle(e)
	}
}

// Step moves on from a word that has been shown for long enough.
func (v *roundView) Step() {
	round := v.round()
	v.guessing.seat = round.Turn()
	// A guess that had to wait was meant for a turn that has passed.
	v.guessing.queued = nil
	if v.endedAt != 0 && !v.Narrating() && !round.Status().Over {
		v.endedAt = 0
		v.clear()
		v.play.Focus("")
		v.play.Announce(v.wordTitle(len(round.Finished())).String())
		v.play.Announce(v.prompt().String())
	}
}

// Cue implements [game.View].
func (v *roundView) Cue(cue sim.Cue) {
	round := v.round()
	board := round.Board()
	if board.Guessed == "" && len(round.Finished()) > 0 && cue.Name != rules.CueWordSet {
		board = v.lastWord() // The guess ended its word, and the round has moved on.
	}
	switch cue.Name {
	case rules.CueWordSet:
		v.play.Sound(sound.Go)
		v.play.Focus("")
		v.play.Announce(spellOut(board, false))
	case rules.CueHit:
		v.showHit(v.positionOf(board))
		v.showGain(cue.Seat, cue.N)
	case rules.CueMiss:
		v.showMiss(v.positionOf(board))
		if round.IsSecret() {
			v.showGain(round.OwnerOf(v.numberOf(board)), 1)
		}
	case rules.CueWordFound:
		v.endedAt = v.play.Now()
		v.showWin()
		v.play.Announce(v.verdictOn(board).String())
	case rules.CueWordLost:
		v.endedAt = v.play.Now()
		v.showLoss()
		v.play.Announce(v.verdictOn(board).String())
	}
}

func (v *roundView) showGain(seat sim.Seat, letters int) {
	v.gainer = seat
	v.gain = letters * v.round().PointsOf(seat)
	v.gainedAt = v.play.Now()
}

func (v *roundView) lastWord() puzzle.Board {
	finished := v.round().Finished()
	return finished[len(finished)-1]
}

// numberOf counts the round's words before the present one, or before the last that is over.
func (v *roundView) numberOf(board puzzle.Board) int {
	if board.Answer != "" {
		return len(v.round().Finished()) - 1
	}
	return len(v.round().Finished())
}

func (v *roundView) positionOf(board puzzle.Board) position {
	p := position{board: board, allowed: v.round().Misses(), companion: v.drawDevil, offersPicture: true}
	if v.round().IsSecret() {
		setter := v.seats[v.round().OwnerOf(v.numberOf(board))]
		p.companion = func(c *ui.Canvas, box ui.Rect) {
			setter.DrawMascot(c, box.Center(), 0.8*box.H, ui.Pt(-0.9, 0.3))
		}
	}
	return p
}

func (v *roundView) wordTitle(number int) msg.Message {
	counted := msg.New("hangman.match.word", "Word {number} of {count}", number+1, len(v.seats))
	if !v.round().IsSecret() {
		return counted
	}
	setter := v.seats[v.round().OwnerOf(number)]
	return msg.Join(counted, msg.New("hangman.match.set-by", "set by {player}", setter.Label))
}

// prompt says whose turn it is, and what for.
func (v *roundView) prompt() msg.Message {
	seat := v.seats[v.round().Turn()]
	switch {
	case seat.Robot != sim.Person:
		return msg.New("hangman.match.thinking", "{player} is thinking", seat.Label)
	case v.round().IsSetting():
		return msg.New("hangman.match.set", "{player}, type a secret word. Everyone else, look away!", seat.Label)
	default:
		return msg.New("hangman.match.pick", "{player}, pick a letter", seat.Label)
	}
}

func (v *roundView) verdictOn(board puzzle.Board) msg.Message {
	word := board.Alphabet.Capitals(board.Answer)
	if board.Solved() {
		return msg.New("hangman.match.found", "Found it! The word is {word}", word)
	}
	return msg.New("hangman.match.lost", "Nobody found it. The word was {word}", word)
}

// Draw implements [game.View].
func (v *roundView) Draw(c *ui.Canvas, area ui.Rect) {
	round := v.round()
	board := round.Board()
	if v.Narrating() {
		board = v.lastWord()
		c.KeepMoving()
	}
	titleBox := area.CutTop(16).Inset(ui.Margin, 0)
	drawListName(c, titleBox, v.wordTitle(v.numberOf(board)).String(), 12)
	seat := v.seats[round.Turn()]
	if len(board.Tiles) == 0 {
		v.secret.draw(c, area, seat, round.Turn(), v.prompt())
		return
	}

	places := v.drawWordAndPicture(c, area, v.positionOf(board))
	switch {
	case board.Answer != "":
		color := ui.Light
		if board.Solved() {
			color = ui.Green
		}
		c.Paragraph(v.verdictOn(board).String(), places.controls.Inset(ui.Margin, 0), ui.Style{Size: 24, Color: color})
	case v.isPersonsTurn():
		v.drawControls(c, places, board, v.prompt(), seat.Color)
	default:
		c.Inert(func() { v.drawControls(c, places, board, v.prompt(), seat.Color) })
	}
	v.drawGain(c, places.word)
}

// drawGain floats the latest points up from the word, beside the shape of the seat that got them.
func (v *roundView) drawGain(c *ui.Canvas, word ui.Rect) {
	t := c.Progress(v.gainedAt, 1)
	if t == 1 {
		return
	}
	seat := v.seats[v.gainer]
	box := ui.Around(word.At(0.5, 0).Shift(0, -12-20*ui.EaseOut(c.Flourish(v.gainedAt, 1))), 88, 32)
	c.Group(ui.Look{Fade: ui.Span(t, 0.7, 1)}, func() {
		c.Box(box, 16, ui.Backdrop)
		seat.DrawBadge(c, box.CutLeft(34).Center(), 20)
		c.Text("+"+msg.Number(v.gain), box, ui.Style{Size: 20, Color: seat.Color, Align: ui.AlignLeft})
	})
}
