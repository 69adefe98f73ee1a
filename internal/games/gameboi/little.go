package gameboi

import (
	"strconv"
	"strings"

	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/game"
	"pocketarcade/internal/games/gameboi/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
)

// Little is GameBoi for a small child: sums to 10 with things to count, and patterns of colours.
var Little = &shell.Game{
	Rules: game.Rules{
		Versions: rules.LittleVersions,
		Summary:  describeSolved,
		Ranks:    game.NeverRanks,
		Room:     game.Room{HasAnswers: true},
	},
	Info: game.Info{
		Title:   msg.New("gameboi.title", "GameBoi"),
		Tagline: littleTip,
		Accent:  ui.Yellow,
		Icon:    presenterSprites[glad],
		Poster:  drawLittlePoster,
		Tips: []game.Tip{
			{Text: littleTip, Picture: func(c *ui.Canvas, box ui.Rect) { drawLittlePoster(c, box, 0) }},
		},
		OwnBar: true,
	},
	Text:    game.Text{Caption: describeSolved},
	Flow:    shell.Flow{Backdrop: shell.DrawMyBackdrop},
	NewView: func(play game.Play) game.View { return &littleView{show: &show{play: play}, announced: -1} },
}

var littleTip = msg.New("gameboi.little.tip", "Count, and press the answer.")

func describeSolved(state sim.State) msg.Message { return msg.Points(state.Status().Score) }

const (
	// solvedSeconds is how long a solved puzzle stays on the screen.
	solvedSeconds = 1.7
	// countSeconds lies between one thing and the next, as they are counted after a wrong answer.
	countSeconds = 0.4
)

// gentleMiss is far softer than the buzzer of the game proper.
var gentleMiss = sound.Effect(0.4, sound.Run(sound.Pluck, 0.1, 0.16, "e4 c4")...)

// littleView shows one puzzle at a time. After a wrong answer to a sum, it counts the things with the child.
type littleView struct {
	*show
	// missedAt is when the puzzle that is being asked was last answered wrongly, and missed is with which choice.
	missedAt ui.Time
	missed   int
	// sounded is how many things have had their tone since then.
	sounded int
	// announced is the last puzzle that a screen reader was told of.
	announced int
}

func (v *littleView) little() *rules.Little { return v.play.State().(*rules.Little) }

// Narrating is true while a puzzle that has just been solved is still shown.
func (v *littleView) Narrating() bool {
	return v.roundEndedAt != 0 && v.secondsSince(v.roundEndedAt) < solvedSeconds
}

// shown returns the place of the puzzle on the screen.
func (v *littleView) shown() (place int, isSolved bool) {
	solved := v.little().Solved
	if v.Narrating() || v.little().Status().Over {
		return max(solved-1, 0), true
	}
	return solved, false
}

// choose does nothing while the last puzzle is still shown, so that no press answers one that is unseen.
func (v *littleView) choose(choice int) {
	place, isSolved := v.shown()
	if !isSolved {
		v.move(v.little().Puzzles[place].Input(choice))
	}
}

// Handle takes a typed number as that choice. A 1 stands for 10, since the two are never offered together.
func (v *littleView) Handle(e ui.Event) bool {
	place, _ := v.shown()
	puzzle := v.little().Puzzles[place]
	if e.Kind != ui.Typed || !isDigit(e.Text) || puzzle.IsPattern() {
		return false
	}
	for i, number := range puzzle.Choices {
		if strings.HasPrefix(strconv.Itoa(number), e.Text) && !puzzle.Tried[i] {
			v.choose(i)
			return true
		}
	}
	v.play.Sound(gentleMiss)
	return true
}

// Cue implements [game.View].
func (v *littleView) Cue(cue sim.Cue) {
	v.awaitingCue = false
	v.play.Focus("")
	if cue.Name == rules.CueWrong {
		v.missedAt = v.play.Now()
		v.missed = cue.N
		v.sounded = 0
		v.say(neutral, shell.TryAgain)
		v.play.Sound(gentleMiss)
		return
	}
	earlier := v.little().Solved - 1
	v.missedAt = 0
	v.roundEndedAt = v.play.Now()
	v.say(glad, cheers[earlier%len(cheers)])
	v.play.Sound(pointSounds[earlier%len(pointSounds)])
}

// Step asks each new puzzle, and plays a rising tone for each thing that is counted.
func (v *littleView) Step() {
	place, isSolved := v.shown()
	if isSolved {
		return
	}
	puzzle := v.little().Puzzles[place]
	if place != v.announced {
		v.announced = place
		v.say(neutral, questionOf(puzzle))
	}
	counted := v.counted(puzzle)
	if counted > v.sounded {
		v.sounded = counted
		v.play.Sound(digitSounds[counted-1])
	}
}

// counted returns how many things have been counted out since a wrong answer.
func (v *littleView) counted(puzzle rules.Puzzle) int {
	if v.missedAt == 0 || puzzle.IsPattern() {
		return 0
	}
	return min(int(v.secondsSince(v.missedAt)/countSeconds), puzzle.Answer)
}

// questionOf is for a screen reader.
func questionOf(puzzle rules.Puzzle) msg.Message {
	if !puzzle.IsPattern() {
		return msg.New("gameboi.maths.question", "What is {sum}?", spellOutSymbols(printedSymbols.Replace(puzzle.Text)))
	}
	var names []string
	for _, colour := range puzzle.Pattern {
		names = append(names, pads[colour].name.String())
	}
	return msg.New("gameboi.little.next", "What comes after {colours}?", strings.Join(names, ", "))
}
