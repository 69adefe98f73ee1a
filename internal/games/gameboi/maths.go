package gameboi

import (
	"strconv"
	"strings"

	"pocketarcade/internal/games/gameboi/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
)

// maxDigits is the length of the longest answer that can be typed.
const maxDigits = 4

// cheers are said in turn for right answers.
var cheers = []msg.Message{
	msg.New("gameboi.cheer.right", "Right!"),
	msg.New("gameboi.cheer.exact", "Spot on!"),
	msg.New("gameboi.cheer.found", "That's it!"),
	msg.New("gameboi.cheer.lovely", "Lovely!"),
	msg.New("gameboi.cheer.sharp", "Sharp!"),
}

// maths is the screen of Maths: a question and a keypad. The next question comes at once, even after
// a wrong answer. The presenter keeps the correction up while the player works on the new question.
type maths struct {
	*show
	// typed holds the digits of the answer so far.
	typed string
	// digitTypedAt and erasedAt say when a real key was last pressed, so that its twin on the keypad lights up.
	digitTypedAt [10]ui.Time
	erasedAt     ui.Time
	// lastKeyUnbound is true if the last key pressed has no job of its own, such as moving the focus.
	lastKeyUnbound bool
}

func openMaths(s *show) screen {
	s.introduce(
		msg.New("gameboi.maths.hint", "Key it in and press Answer. Three slips and it's over."),
		msg.New("gameboi.maths.intro", "Maths! Ten questions. Three slips and it's over."),
	)
	return newMaths(s)
}

// newMaths asks the first question. The presenter should already have introduced the level.
func newMaths(s *show) *maths {
	m := &maths{show: s}
	if question, ok := m.rules().Missed(); ok {
		correction := printedSymbols.Replace(question.Solved())
		s.say(neutral, msg.New("gameboi.maths.reminder", "Remember: {correction}.", correction))
	}
	m.announceQuestion()
	return m
}

func (m *maths) rules() *rules.Maths { return m.level().(*rules.Maths) }

// showsAnswered reports whether the card shows a question that has had its answer. A robot's stays up
// for a moment, since nobody sees it typed.
func (m *maths) showsAnswered() bool {
	const robotSeconds = 0.7
	return m.levelEnded() || m.isWatching() && m.roundEndedAt != 0 && m.secondsSince(m.roundEndedAt) < robotSeconds
}

func (m *maths) shownQuestion() rules.Question {
	if m.showsAnswered() {
		return m.rules().Questions[len(m.rules().Marks)-1]
	}
	return m.rules().Question()
}

// question returns the question as it is printed.
func (m *maths) question() string { return printedSymbols.Replace(m.shownQuestion().Text) }

func (m *maths) announceQuestion() {
	if !m.levelEnded() && !m.isWatching() {
		m.play.Announce(msg.Text("gameboi.maths.question", "What is {sum}?", spellOutSymbols(m.question())))
	}
}

func (m *maths) handle(e ui.Event) bool {
	switch {
	case e.Pressed(ui.Erase):
		m.erasedAt = m.play.Now()
		m.play.Sound(sound.Back)
		m.erase()
		return true
	case e.Kind == ui.KeyDown:
		m.lastKeyUnbound = e.Action == ui.NoAction
		return false
	case e.Kind == ui.Typed:
		m.handleTyped(e.Text)
		return true
	default:
		return false
	}
}

func (m *maths) handleTyped(text string) {
	if isDigit(text) {
		digit := int(text[0] - '0')
		m.digitTypedAt[digit] = m.play.Now()
		m.play.Sound(digitSounds[digit])
		m.play.Focus(answerName.ID())
		m.enter(digit)
		return
	}
	if m.lastKeyUnbound && !m.levelEnded() {
		m.refuse(msg.New("gameboi.maths.digits", "Digits only: every answer is a whole number."))
	}
}

func isDigit(text string) bool { return len(text) == 1 && text[0] >= '0' && text[0] <= '9' }

// enter adds a digit to the answer. It replaces a leading zero.
func (m *maths) enter(digit int) {
	if m.levelEnded() {
		return
	}
	if len(m.typed) == maxDigits {
		m.refuse(msg.New("gameboi.maths.long", "No answer is that long."))
		return
	}
	m.typed = strings.TrimPrefix(m.typed, "0") + strconv.Itoa(digit)
	m.play.Announce(m.typed)
}

// erase takes the last digit off the answer, and announces what is left.
func (m *maths) erase() {
	if m.typed != "" {
		m.typed = m.typed[:len(m.typed)-1]
	}
	if m.typed == "" {
		m.play.Announce(msg.Text("gameboi.maths.erased", "Empty"))
	} else {
		m.play.Announce(m.typed)
	}
}

func (m *maths) submit() {
	if m.levelEnded() || m.awaitingCue {
		return
	}
	answer, err := strconv.Atoi(m.typed)
	if err != nil {
		m.refuse(msg.New("gameboi.maths.missing", "Key in a number first."))
		return
	}
	sent := m.move(rules.Answer(answer))
	if sent {
		m.typed = ""
	}
}

func (m *maths) cue(name string) {
	switch name {
	case rules.CueRight:
		earlierPoints := m.rules().Points() - 1
		m.praise(cheers[earlierPoints%len(cheers)])
		m.announceQuestion()
	case rules.CueWrong:
		question, _ := m.rules().Missed()
		m.console(msg.New("gameboi.maths.wrong", "No, {correction}.", printedSymbols.Replace(question.Solved())))
		m.announceQuestion()
	}
}

func (m *maths) step() bool { return m.readyForResults() }

func (m *maths) narrating() bool { return m.showsAnswered() }
