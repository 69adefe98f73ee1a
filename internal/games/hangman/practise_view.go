package hangman

import (
	"cmp"

	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/game"
	"pocketarcade/internal/games/hangman/rules/practise"
	"pocketarcade/internal/games/hangman/rules/puzzle"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

// applauseSeconds is how long a word that was spelt stays on the screen.
const applauseSeconds = 1.5

// practiseView shows one word after another. The rules turn to the next word at once, so it holds the last one on
// the screen: for a moment if that was right, and until Next if it was missed.
type practiseView struct {
	table
	// host is nil while a run is only being watched.
	host     game.Host
	dialog   shell.Dialog
	language string
	// heldSince is when the word on the screen ended, or 0 while it is being guessed.
	heldSince ui.Time
	// heldCaption is the caption that the word had.
	heldCaption msg.Message
	lastTypedAt ui.Time
}

func newPractiseView(play game.Play) game.View {
	s := play.State().(*practise.State)
	current := s.Puzzle()
	board := current.Board()
	v := &practiseView{table: newTable(play, board.Alphabet, true), host: play.Host(), language: s.Language()}
	v.heldCaption = practiseCaption(s)
	// A player who left straight after a miss may not have read the spelling.
	previous, found := s.Previous()
	if found && !previous.Board().Solved() && board.Guessed == "" && v.host != nil {
		v.heldSince = play.Now()
	}
	return v
}

func (v *practiseView) state() *practise.State { return v.play.State().(*practise.State) }

// shown returns the word that is on the screen.
func (v *practiseView) shown() puzzle.Puzzle {
	if v.heldSince == 0 {
		return v.state().Puzzle()
	}
	previous, _ := v.state().Previous()
	return previous
}

func (v *practiseView) position() position {
	shown := v.shown()
	board := shown.Board()
	if v.heldSince != 0 {
		board = shown.Revealed()
	}
	return position{board: board, allowed: v.state().Allowed(), offersPicture: true}
}

func (v *practiseView) waitsForNext() bool {
	return v.heldSince != 0 && v.host != nil && !v.position().board.Solved()
}

// Handle implements [game.View].
func (v *practiseView) Handle(e ui.Event) bool {
	now := v.play.Now()
	switch {
	case v.dialog.IsOpen():
		return v.dialog.Handle(e)
	case v.heldSince == 0:
		return v.guessing.handle(e)
	case typesCharacter(e):
		v.lastTypedAt = now
		return true
	default:
		// The Enter of a guess that was typed too late must not hide the spelling.
		return e.Key.Types() || e.Pressed(ui.Confirm) && now-v.lastTypedAt < typeAheadSeconds
	}
}

// Step implements [game.Stepper].
func (v *practiseView) Step() {
	if v.heldSince == 0 {
		v.guessing.sendQueued()
		return
	}
	if !v.waitsForNext() && v.play.Now()-v.heldSince >= applauseSeconds && !v.state().Status().Over {
		v.next()
	}
}

// Narrating keeps the summary back until the last word has been seen.
func (v *practiseView) Narrating() bool {
	return v.waitsForNext() || v.heldSince != 0 && v.play.Now()-v.heldSince < applauseSeconds
}

func (v *practiseView) next() {
	v.heldSince = 0
	v.clear()
	s := v.state()
	if s.Status().Over {
		return
	}
	v.heldCaption = practiseCaption(s)
	board := v.position().board
	v.play.Focus("")
	v.play.Announce(v.heldCaption.String())
	v.play.Announce(spellOut(board, false))
	v.sayNewHint(board)
}

// Cue implements [game.View].
func (v *practiseView) Cue(cue sim.Cue) {
	switch cue.Name {
	case practise.CueHit:
		v.followGuess()
		v.showHit(v.position())
	case practise.CueMiss:
		v.followGuess()
		v.showMiss(v.position())
	case practise.CueRight:
		v.showWin()
		v.play.Announce(msg.Text("hangman.practise.say-right", "Right! The word is {word}", v.word()))
	case practise.CueMissed:
		v.showLoss()
		v.play.Focus("")
		spelling := spellOut(v.position().board, true)
		v.play.Announce(
			msg.Text("hangman.practise.say-missed", "The word is {word}, spelt {letters}", v.word(), spelling),
		)
	}
}

// followGuess holds the word on the screen if the latest guess has ended it.
func (v *practiseView) followGuess() {
	if v.heldSince != 0 { // A replay goes on without waiting.
		v.next()
	}
	current := v.state().Puzzle()
	if current.Board().Guessed != "" && !v.state().Status().Won {
		return
	}
	v.heldSince = v.play.Now()
	v.lastTypedAt = v.heldSince
	// These were meant for the word that has ended.
	v.guessing.queued = nil
	v.guessing.entry = ""
}

func (v *practiseView) word() string {
	shown := v.shown()
	return shown.Entry().Word
}

func (v *practiseView) askToFinish() {
	finish := func() {
		v.heldSince = 0
		if err := v.play.Send(practise.Finish()); err != nil {
			v.guessing.refuse(err)
		}
	}
	v.dialog.Open(v.play.Now(), msg.Text("hangman.practise.finish-title", "Finish here?"),
		msg.Text("hangman.practise.finish-about", "You will see how the words so far went."),
		ui.Button{Name: msg.New("hangman.practise.go-on", "Keep going"), Color: ui.Pink, Default: true},
		ui.Button{Name: msg.New("hangman.practise.finish-now", "Finish now"), Do: finish},
	)
}

// Draw implements [game.View].
func (v *practiseView) Draw(c *ui.Canvas, area ui.Rect) {
	if v.host != nil {
		v.drawBar(c, area.CutTop(ui.BarHeight))
	}
	v.drawProgress(c, area.CutTop(10))
	p := v.position()
	places := v.drawWordAndPicture(c, area, p)
	switch {
	case v.heldSince != 0:
		v.drawVerdict(c, places.controls, p.board.Solved())
	case !v.state().Status().Over:
		v.drawControls(c, places, p.board, v.notice(p.board), ui.Light)
	}
	v.dialog.Draw(c)
}

func (v *practiseView) notice(board puzzle.Board) msg.Message {
	switch {
	case board.Guessed != "":
		return msg.Message{}
	case v.state().IsComeback():
		return msg.New("hangman.practise.again", "Here is one that you missed")
	case v.state().Number() == 1 && v.play.FirstPlay() && !v.guessing.instant():
		return msg.New("hangman.hint", "Pick a letter, then press Guess")
	default:
		return msg.Message{}
	}
}

var speakerIcon = ui.NewSprite(
	ui.Fill(ui.Tinted, ui.Polygon(-10, -3.5, -6, -3.5, -1, -8, -1, 8, -6, 3.5, -10, 3.5)),
	ui.Stroke(ui.Tinted, 2, ui.Arc(ui.Pt(0, 0), 5, -0.8, 0.8), ui.Arc(ui.Pt(0, 0), 9.5, -0.8, 0.8)),
)

func (v *practiseView) drawBar(c *ui.Canvas, bar ui.Rect) {
	s := v.state()
	bar = bar.Inset(4, 4)
	c.Button(bar.CutLeft(ui.TouchTarget), ui.BackButton(v.host.Back))
	if v.host.IsInRoom() {
		bar.CutRight(ui.TouchTarget + 4)
	}
	var sayBox ui.Rect
	canSay := v.host.CanSay(v.language)
	if canSay {
		sayBox = bar.CutRight(ui.Lerp(82, 110, ui.Span(bar.W, 300, 500)))
		bar.CutRight(4)
	}
	canFinish := len(s.Questions()) > 0 && !s.Status().Over && !v.host.IsInRoom()
	var finishBox ui.Rect
	if !v.host.IsInRoom() {
		finishBox = bar.CutRight(ui.Lerp(56, 84, ui.Span(bar.W, 300, 500)))
	}

	words := bar.Inset(6, 2)
	caption := practiseCaption(s)
	if v.heldSince != 0 {
		caption = v.heldCaption
	}
	c.Heading(caption.String(), words.CutTop(24), ui.Style{Size: 18, Color: ui.Light, Align: ui.AlignLeft})
	list := cmp.Or(v.host.DescribeContent(s.Content()), practiseName.String())
	c.Text(ui.Shorten(list, 12, words.W), words, ui.Style{Size: 12, Color: ui.Quiet, Align: ui.AlignLeft})
	c.Describe(ui.LabelRole, list, words)
	if canFinish {
		c.Button(finishBox, ui.Button{Name: msg.New("hangman.practise.finish", "Finish"), Size: 14, Do: v.askToFinish})
	}
	if canSay {
		c.Button(sayBox, ui.Button{
			Name:  msg.New("hangman.practise.say", "Say it"),
			Icon:  speakerIcon,
			Size:  14,
			Color: ui.Yellow,
			Do:    v.say,
		})
	}
}

func (v *practiseView) say() { v.host.Say(v.word(), v.language) }

// drawProgress draws a dash for each word, or for a long list one bar.
func (v *practiseView) drawProgress(c *ui.Canvas, box ui.Rect) {
	const mostDashes = 30
	s := v.state()
	track := box.Inset(ui.Margin, 2.5)
	questions := s.Questions()
	if s.Total() > mostDashes {
		c.Box(track, 3, ui.Edge)
		c.Box(track.CutLeft(track.W*float64(len(questions))/float64(s.Total())), 3, ui.Green)
		return
	}
	for i := range s.Total() {
		color := ui.Edge
		if i < len(questions) && questions[i].Right {
			color = ui.Green
		} else if i < len(questions) {
			color = ui.Orange
		}
		c.Box(track.Column(i, s.Total(), 3), 3, color)
	}
}

// drawVerdict takes the place of the keys while a word that has ended is held.
func (v *practiseView) drawVerdict(c *ui.Canvas, box ui.Rect, isRight bool) {
	box = ui.Around(box.Center(), min(box.W-ui.Gap, 380), min(box.H, 230))
	buttonBox := box.CutBottom(56)
	heading := msg.Text("hangman.practise.spelling", "This is how it is spelt")
	style := ui.Style{Size: 18, Color: ui.Quiet}
	if isRight {
		heading = msg.Text("hangman.practise.right", "Right!")
		style = ui.Style{Size: 44, Color: ui.Green}
	}
	spring := ui.Overshoot(c.Flourish(v.heldSince, 0.4)) - 1
	c.Group(ui.Look{Pivot: box.Center(), Grow: 0.4 * spring}, func() {
		c.Label(heading, box.CutTop(box.H*0.4), style)
		c.Words(v.word(), box.CutTop(box.H*0.8), ui.Style{Size: 40, Color: ui.Light})
	})
	if v.waitsForNext() {
		next := msg.New("hangman.practise.next", "Next")
		c.Button(
			buttonBox,
			ui.Button{Name: next, Icon: ui.NextIcon, IconAfter: true, Color: ui.Pink, Default: true, Do: v.next},
		)
	} else if v.Narrating() || !v.state().Status().Over {
		c.KeepMoving()
	}
}
