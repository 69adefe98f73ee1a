package gameboi

import (
	"strconv"

	"pocketarcade/internal/msg"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
)

// keyColor is the colour of the digit keys, and of other plain parts that match them.
const keyColor ui.Color = 0x4a4a8cff

var (
	answerName = msg.New("gameboi.maths.answer", "Answer")
	eraseIcon  = ui.NewSprite(
		ui.Stroke(ui.Light, 2.6, ui.Polygon(-15, 0, -7, -10, 14, -10, 14, 10, -7, 10)),
		ui.Stroke(ui.Light, 2.6, ui.Polyline(-1, -4, 7, 4), ui.Polyline(7, -4, -1, 4)),
	)
)

func (m *maths) draw(c *ui.Canvas, area ui.Rect) {
	card, keypad := m.layOut(c, area, m.byRoom(232, 330))
	m.effects.Shaken(c, func() {
		m.drawRoundCard(c, card)
		rest := card.Inset(12, m.byRoom(11, 14))
		m.drawTally(c, rest.CutTop(m.onWide(20, 26)))
		m.drawSum(c, rest)
	})
	m.drawControls(c, func() { m.drawKeypad(c, keypad) })
}

// drawSum draws the question, with a slot for the answer under it. In a low box the slot goes beside it.
func (m *maths) drawSum(c *ui.Canvas, box ui.Rect) {
	question := m.question() + " ="
	var slot ui.Rect
	var size float64
	switch {
	case m.isWide():
		size = 72
		box = ui.Around(box.Center(), box.W, min(box.H, 190))
		slot = ui.Around(box.CutBottom(84).Center(), 190, 80)
	case box.H > 112:
		size = 46
		slot = ui.Around(box.CutBottom(58).Center(), 132, 56)
	default:
		const slotRoom = 88
		size = 36
		width := min(box.W, ui.TextWidth(question, size)+slotRoom+1)
		box = ui.Around(box.Center().Shift(0, 3), width, min(52, box.H))
		slot = box.CutRight(slotRoom)
		slot.CutLeft(10)
	}

	// A new question rises into place. The last one stays where it is when the level ends.
	away := 1 - ui.EaseOut(c.Flourish(m.roundEndedAt, 0.3))
	if m.showsAnswered() {
		away = 0
	}
	c.Group(ui.Look{Shift: ui.Pt(0, 14*away), Fade: away}, func() {
		c.Text(question, box, ui.Style{Size: size, Color: ui.Light})
	})
	c.Describe(ui.HeadingRole, m.question(), box)
	m.drawAnswer(c, slot, size-6)
}

// drawAnswer draws what has been typed, or a robot's answer. Once the level has ended, it draws the last
// question's answer.
func (m *maths) drawAnswer(c *ui.Canvas, slot ui.Rect, size float64) {
	shown := m.typed
	color := ui.Yellow
	if m.showsAnswered() {
		shown = strconv.Itoa(m.shownQuestion().Answer)
		color = ui.Green
	}
	_, wasMissed := m.rules().Missed()
	if wasMissed && m.showsAnswered() && m.isWatching() {
		shown = strconv.Itoa(m.rules().Given)
		color = ui.Danger
	}
	c.Box(slot, 12, ui.Panel)
	c.Outline(slot, 12, 2.5, color)
	if m.typed == "" {
		c.Describe(ui.LabelRole, msg.Text("gameboi.maths.typed.empty", "Your answer: empty"), slot)
	} else {
		c.Describe(ui.LabelRole, msg.Text("gameboi.maths.typed", "Your answer: {digits}", m.typed), slot)
	}
	if shown == "" {
		shown = "?"
		color = ui.Quiet
	}
	c.Text(shown, slot.Inset(7, 0), ui.Style{Size: size, Color: color})
	m.drawPointSparkles(c, slot.Center())
}

// drawKeypad lays the keys out as a phone does, with Erase and Answer on either side of the 0.
func (m *maths) drawKeypad(c *ui.Canvas, box ui.Rect) {
	const rows, columns, gap = 4, 3, 7
	var keys []ui.Button
	for digit := 1; digit <= 9; digit++ {
		keys = append(keys, m.digitKey(digit))
	}
	keys = append(keys, m.eraseKey(c), m.digitKey(0), m.answerKey())
	for i, key := range keys {
		c.Button(box.Row(i/columns, rows, gap).Column(i%columns, columns, gap), key)
	}
}

func (m *maths) digitKey(digit int) ui.Button {
	return ui.Button{
		Name:    msg.Verbatim(strconv.Itoa(digit)),
		Color:   keyColor,
		Size:    m.byRoom(28, 36),
		Lit:     m.digitTypedAt[digit],
		Sound:   digitSounds[digit],
		Instant: true,
		Do:      func() { m.enter(digit) },
	}
}

func (m *maths) eraseKey(c *ui.Canvas) ui.Button {
	return ui.Button{
		Name:    msg.New("gameboi.maths.erase", "Erase"),
		Face:    func(face ui.Rect) { c.Sprite(eraseIcon, ui.Pose{At: face.Center()}) },
		Lit:     m.erasedAt,
		Sound:   sound.Back,
		Instant: true,
		Do:      m.erase,
	}
}

func (m *maths) answerKey() ui.Button {
	return ui.Button{Name: answerName, Color: ui.Green, Instant: true, Default: true, Do: m.submit}
}
