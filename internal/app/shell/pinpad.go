package shell

import (
	"strings"

	"pocketarcade/internal/msg"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
)

const pinLength = 4

// PINPad is the screen that takes four digits.
type PINPad struct {
	Prompt msg.Message
	// Entered is called with the last digit. The pad is then empty again.
	Entered func(digits string)

	arcade *Arcade
	// forgotten, if set, is for the button that leads out without the PIN.
	forgotten   func()
	showsDigits bool

	digits             string
	problem            msg.Message
	typedAt, refusedAt ui.Time
}

// NewPINPad returns a pad that needs its Entered set.
func (a *Arcade) NewPINPad(prompt msg.Message) *PINPad { return &PINPad{arcade: a, Prompt: prompt} }

// Refuse shakes the pad, and says why.
func (p *PINPad) Refuse(problem msg.Message) {
	p.problem = problem
	p.refusedAt = p.arcade.Now()
	p.arcade.Refuse(problem.String())
}

func (p *PINPad) add(digit string) {
	p.problem = msg.Message{}
	p.typedAt = p.arcade.Now()
	p.digits += digit
	if len(p.digits) == pinLength {
		entered := p.digits
		p.digits = ""
		p.Entered(entered)
	}
}

func (p *PINPad) erase() { p.digits = p.digits[:max(len(p.digits)-1, 0)] }

// Handle takes the digits of a keyboard. It goes by their keys, since some layouts type other signs with them.
func (p *PINPad) Handle(e ui.Event) bool {
	digit := ui.Key(strings.Replace(string(e.Key), "Numpad", "Digit", 1)).Digit()
	switch {
	case e.Kind == ui.KeyDown && len(digit) == 1:
		p.arcade.Sound(sound.Press)
		p.add(digit)
	case e.Pressed(ui.Erase):
		p.arcade.Sound(sound.Back)
		p.erase()
	default:
		return false
	}
	return true
}

// Update implements [ui.Screen].
func (*PINPad) Update(ui.Time) {}

// Draw implements [ui.Screen].
func (p *PINPad) Draw(c *ui.Canvas) {
	const wordsHeight = 140
	rest := Padded(p.arcade.For(nil).TitleBar(c, LockTitle.String()))
	var keys ui.Rect
	if c.IsWide() {
		rest, keys = Halves(rest.Narrowed(720))
	} else {
		keys = rest.CutBottom(ui.Lerp(216, 300, ui.Span(rest.H, 416, 628)))
	}
	words := rest.CutBottom(wordsHeight)
	DrawEmblem(c, rest, PadlockIcon, 24, ui.Yellow)
	c.Paragraph(p.Prompt.String(), words.CutTop(56), ui.Style{Size: 18, Color: ui.Light})
	p.drawDigits(c, words.CutTop(52).Narrowed(210))
	if !p.problem.IsZero() {
		c.Label(p.problem.String(), words, ui.Style{Size: 15, Color: ui.Danger})
	}
	p.drawKeys(c, keys)
}

func (p *PINPad) drawDigits(c *ui.Canvas, row ui.Rect) {
	c.Describe(ui.LabelRole, msg.Text("lock.typed", "Digits: {typed} of {all}", len(p.digits), pinLength), row)
	refused := c.Flourish(p.refusedAt, 0.4)
	row = row.Shift(8*ui.Wave(refused, 3)*(1-refused), 0)
	for i := range pinLength {
		box := row.Column(i, pinLength, ui.Gap)
		c.Box(box, 12, ui.Backdrop)
		c.Outline(box, 12, 2, ui.Edge)
		radius := 8.0
		if i == len(p.digits)-1 {
			radius += 4 * ui.Bump(c.Flourish(p.typedAt, 0.2))
		}
		switch {
		case i >= len(p.digits):
		case p.showsDigits:
			c.Text(p.digits[i:i+1], box, ui.Style{Size: 28, Color: ui.Yellow})
		default:
			c.Disc(box.Center(), radius, ui.Yellow)
		}
	}
}

func (p *PINPad) drawKeys(c *ui.Canvas, box ui.Rect) {
	place := func(i int) ui.Rect { return box.Row(i/3, 4, ui.Gap).Column(i%3, 3, ui.Gap) }
	digitKey := func(digit string) ui.Button {
		return ui.Button{Name: msg.Verbatim(digit), Size: 26, Color: ui.Edge, Do: func() { p.add(digit) }}
	}
	for i, digit := range "123456789" {
		key := digitKey(string(digit))
		key.Default = i == 0
		c.Button(place(i), key)
	}
	if p.forgotten != nil {
		c.Button(place(9), ui.Button{Name: msg.New("lock.forgotten", "Forgot it"), Size: 14, Do: p.forgotten})
	}
	c.Button(place(10), digitKey("0"))
	c.Button(place(11), ui.Button{Name: msg.New("lock.erase", "Erase"), Icon: ui.UndoIcon, IconOnly: true, Do: p.erase})
}
