package hangman

import (
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/game"
	"pocketarcade/internal/games/hangman/rules/little"
	"pocketarcade/internal/games/hangman/rules/puzzle"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
)

// Little is hangman for a small child, with the bear and its balloons.
var Little = &shell.Game{
	Rules: game.Rules{
		Versions: little.Versions,
		Summary:  describeFound,
		Ranks:    game.NeverRanks,
		Room:     game.Room{HasAnswers: true},
	},
	Info: game.Info{
		Title:   msg.New("hangman.little.title", "Balloon Words"),
		Tagline: littleTip,
		Accent:  ui.Pink,
		Icon:    littleIcon,
		Poster:  drawLittlePoster,
		Tips: []game.Tip{
			{Text: littleTip, Picture: func(c *ui.Canvas, box ui.Rect) { drawLittlePoster(c, box, 0) }},
		},
		OwnBar: true,
	},
	Text:    game.Text{Caption: describeFound},
	Options: game.Options{game.Language(little.Versions[0])},
	Flow:    shell.Flow{Backdrop: shell.DrawMyBackdrop},
	NewView: func(play game.Play) game.View { return &littleView{table: table{play: play}, announced: -1} },
}

var littleTip = msg.New("hangman.little.tip", "Press the letters of the word.")

func describeFound(state sim.State) msg.Message { return msg.Points(state.Status().Score) }

// littleView shows one word at a time, and guesses a letter as soon as it is pressed.
type littleView struct {
	table
	// announced is the last word that has been introduced.
	announced int
}

func (v *littleView) state() *little.State { return v.play.State().(*little.State) }

// Narrating is true while a word that has just been found is still shown.
func (v *littleView) Narrating() bool {
	return v.wonAt != 0 && v.play.Now()-v.wonAt < celebrationSeconds
}

// shown returns the place of the word on the screen.
func (v *littleView) shown() (place int, isFound bool) {
	s := v.state()
	if v.wonAt != 0 || s.Status().Over {
		return max(s.Solved-1, 0), true
	}
	return s.Solved, false
}

func (v *littleView) word() *little.Word {
	place, _ := v.shown()
	return &v.state().Words[place]
}

// press sends nothing while the last word is still shown. A letter that is not on offer is only heard.
func (v *littleView) press(letter string) {
	_, isFound := v.shown()
	if isFound {
		return
	}
	guess, err := puzzle.ParseGuess(letter)
	if err == nil {
		err = v.play.Send(guess)
	}
	if err != nil {
		v.play.Sound(sound.Tick)
	}
}

// Handle keeps a key that types a letter from also moving the focus.
func (v *littleView) Handle(e ui.Event) bool {
	if typesCharacter(e) {
		v.press(e.Text)
		return true
	}
	return e.Key.Types()
}

// Cue implements [game.View].
func (v *littleView) Cue(cue sim.Cue) {
	switch cue.Name {
	case little.CueHit:
		v.showHit(position{board: v.state().Words[v.state().LastGuessed].Board()})
	case little.CueMiss:
		v.missedAt = v.play.Now()
		v.play.Sound(popSound)
		v.play.Announce(shell.TryAgain.String())
	case little.CueRight:
		v.showWin()
		v.sayWord()
	}
	v.play.Focus("")
}

// Step turns to the next word once the last has been cheered.
func (v *littleView) Step() {
	if v.wonAt != 0 && !v.Narrating() && !v.state().Status().Over {
		v.clear()
	}
	place, isFound := v.shown()
	if !isFound && place != v.announced {
		v.announced = place
		v.play.Announce(spellOut(v.word().Board(), false))
		v.sayWord()
	}
}

// canSay reports whether the device has a voice for the words' language.
func (v *littleView) canSay() bool {
	return !game.Watched(v.play) && v.play.Host().CanSay(v.word().Board().Alphabet.Language())
}

func (v *littleView) sayWord() {
	if v.canSay() {
		v.play.Host().Say(v.word().Entry().Word, v.word().Board().Alphabet.Language())
	}
}
