package gameboi

import (
	"cmp"
	"strconv"
	"strings"

	"pocketarcade/internal/games/gameboi/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
)

const (
	maxDigits          = 4
	answerKey          = "Answer"
	keyColor  ui.Color = 0x4a4a8cff
)

var (
	printed = strings.NewReplacer("*", "×", "/", "÷", "-", "−")
	cheers  = [...]string{"Right!", "Spot on!", "That's it!", "Lovely!", "Sharp!"}

	eraseIcon = ui.NewSprite(
		ui.Stroke(ui.Light, 2.6, ui.Polygon(-15, 0, -7, -10, 14, -10, 14, 10, -7, 10)),
		ui.Stroke(ui.Light, 2.6, ui.Polyline(-1, -4, 7, 4), ui.Polyline(7, -4, -1, 4)),
	)
)

// maths is a question over a keypad. The next question comes at once, and the
// host keeps a correction up while the player works on it.
type maths struct {
	*show
	typed string
	// lit says when a real key last did the job of each one on the keypad.
	lit map[string]ui.Time
	// unbound is true if the key that is typing has no other meaning.
	unbound bool
}

func openMaths(s *show) screen {
	m := &maths{show: s, lit: map[string]ui.Time{}}
	s.introduce("Key it in and press Answer. Three slips and it's over.", "Maths! Ten questions. Three slips and it's over.")
	if question, missed := m.rules().Missed(); missed {
		s.say(easy, "Remember: "+printed.Replace(question.Solved())+".")
	}
	m.readQuestion()
	return m
}

func (m *maths) rules() *rules.Maths { return m.level().(*rules.Maths) }

func (m *maths) question() string { return printed.Replace(m.rules().Question().Text) }

func (m *maths) readQuestion() {
	if !m.levelEnded() {
		m.play.Announce("What is " + spoken.Replace(m.question()) + "?")
	}
}

func (m *maths) handle(e ui.Event) bool {
	switch {
	case e.Pressed(ui.Erase):
		m.lit["Erase"] = m.play.Now()
		m.play.Sound(sound.Back)
		m.erase()
	case e.Kind == ui.KeyDown:
		m.unbound = e.Action == ui.NoAction
		return false
	case e.Kind != ui.Typed:
		return false
	case isDigit(e.Text):
		m.lit[e.Text] = m.play.Now()
		m.play.Sound(digitSounds[e.Text[0]-'0'])
		m.play.Focus(answerKey)
		m.enter(e.Text)
	case m.unbound && !m.levelEnded():
		m.refuse("Digits only: every answer is a whole number.")
	}
	return true
}

func isDigit(text string) bool { return len(text) == 1 && text >= "0" && text <= "9" }

func (m *maths) enter(digit string) {
	switch {
	case m.levelEnded():
	case len(m.typed) == maxDigits:
		m.refuse("No answer is that long.")
	default:
		m.typed = strings.TrimPrefix(m.typed, "0") + digit
		m.play.Announce(m.typed)
	}
}

func (m *maths) erase() {
	m.typed = m.typed[:max(len(m.typed)-1, 0)]
	m.play.Announce(cmp.Or(m.typed, "Empty"))
}

func (m *maths) answer() {
	n, err := strconv.Atoi(m.typed)
	switch {
	case m.levelEnded() || m.moveSent:
	case err != nil:
		m.refuse("Key in a number first.")
	case m.move(rules.Answer(n)):
		m.typed = ""
	}
}

func (m *maths) cue(name string) {
	level := m.rules()
	switch name {
	case rules.CueRight:
		m.praise(cheers[(level.Points()-1)%len(cheers)])
	case rules.CueWrong:
		question, _ := level.Missed()
		m.console("No, " + printed.Replace(question.Solved()) + ".")
	default:
		return
	}
	m.readQuestion()
}

func (m *maths) step() bool { return m.lingered() }

func (m *maths) narrating() bool { return m.levelEnded() }

func (m *maths) draw(c *ui.Canvas, area ui.Rect) {
	m.host.drawStrip(c, &area)
	keypad := area.CutBottom(fit(c, 232, 330))
	area.CutBottom(fit(c, ui.Gap, 14))
	m.effects.Shaken(c, func() {
		m.drawRoundCard(c, area)
		rest := area.Inset(12, fit(c, 11, 14))
		drawMarks(c, rest.CutTop(20), m.rules().Tally, m.rules().Rounds, m.marked)
		m.drawSum(c, rest)
	})
	m.drawKeypad(c, keypad)
}

// drawSum puts the answer beside the question, or under it if there is room.
func (m *maths) drawSum(c *ui.Canvas, box ui.Rect) {
	question, size := m.question()+" =", 36.0
	var slot ui.Rect
	if box.H > 112 {
		slot, size = ui.Around(box.CutBottom(58).Center(), 132, 56), 46
	} else {
		const slotRoom = 88
		box = ui.Around(box.Center().Shift(0, 3), min(box.W, ui.TextWidth(question, size)+slotRoom+1), 52)
		slot = box.CutRight(slotRoom)
		slot.CutLeft(10)
	}
	shown, ink, arrived := m.typed, ui.Yellow, ui.EaseOut(c.Flourish(m.marked, 0.3))
	if m.levelEnded() {
		shown, ink, arrived = strconv.Itoa(m.rules().Question().Answer), ui.Green, 1
	}
	c.Group(ui.Look{Shift: ui.Pt(0, 14*(1-arrived)), Fade: 1 - arrived}, func() {
		c.Text(question, box, ui.Style{Size: size, Color: ui.Light})
	})
	c.Describe(ui.HeadingRole, m.question(), box)
	c.Box(slot, 12, ui.Panel)
	c.Outline(slot, 12, 2.5, ink)
	c.Describe(ui.LabelRole, "Your answer: "+cmp.Or(m.typed, "empty"), slot)
	if shown == "" {
		shown, ink = "?", ui.Quiet
	}
	c.Text(shown, slot.Inset(7, 0), ui.Style{Size: size - 6, Color: ink})
	m.drawPoint(c, slot.Center())
}

func (m *maths) drawKeypad(c *ui.Canvas, box ui.Rect) {
	const rows, columns, gap = 4, 3, 7
	for i, name := range [...]string{"1", "2", "3", "4", "5", "6", "7", "8", "9", "Erase", "0", answerKey} {
		key := ui.Button{Name: msg.Verbatim(name), Instant: true, Lit: m.lit[name]}
		switch name {
		case "Erase":
			key.Do, key.Sound = m.erase, sound.Back
			key.Face = func(face ui.Rect) { c.Sprite(eraseIcon, ui.Pose{At: face.Center()}) }
		case answerKey:
			key.Do, key.Color, key.Default = m.answer, ui.Green, true
		default:
			key.Do, key.Sound = func() { m.enter(name) }, digitSounds[name[0]-'0']
			key.Color, key.Size = keyColor, fit(c, 28, 36)
		}
		c.Button(box.Row(i/columns, rows, gap).Column(i%columns, columns, gap), key)
	}
}
