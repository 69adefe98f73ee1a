package hangman

import (
	"pocketarcade/internal/game"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

var wordsLanguage = msg.New("hangman.language", "Word language")

// drawLanguageButton draws the way to the languages at the end of the title bar.
func (m *menu) drawLanguageButton(c *ui.Canvas) {
	const width = 104
	box := c.CornerBox()
	box.X -= width - box.W
	box.W = width
	name := languageOption.NameOf(m.language).String()
	c.Button(box, ui.Button{
		Name:  wordsLanguage,
		Value: name,
		Face:  func(face ui.Rect) { c.Text(name, face.Inset(6, 0), ui.Style{Size: 15, Color: ui.Light}) },
		Do:    func() { m.host.Push(&languagePicker{menu: m, host: m.host}) },
	})
}

// languagePicker chooses the language of the next game's words.
type languagePicker struct {
	menu *menu
	host game.Host
	// wanted is the language that was pressed last. A browser may still be fetching its words.
	wanted string
}

// Handle implements [ui.Screen].
func (p *languagePicker) Handle(ui.Event) bool { return false }

// Update goes back to the menu once the choice has taken effect.
func (p *languagePicker) Update(ui.Time) {
	if p.wanted == p.host.Options().Language() {
		p.wanted = ""
		p.menu.refresh()
		p.host.Back()
	}
}

func (p *languagePicker) choose(code string) {
	p.wanted = code
	p.host.SetOptions(sim.Settings{{Key: sim.LanguageKey, Value: code}})
}

// Draw implements [ui.Screen].
func (p *languagePicker) Draw(c *ui.Canvas) {
	const columns, tallestRow, gap = 2, 112, 6
	codes := languageOption.Values
	rows := (len(codes) + columns - 1) / columns
	rest := p.host.TitleBar(c, wordsLanguage.String()).Inset(ui.Margin, ui.Margin).Narrowed(560)
	rest.H = min(rest.H, float64(rows)*tallestRow)
	for i, code := range codes {
		isChosen := code == p.host.Options().Language()
		c.Choice(rest.Row(i/columns, rows, gap).Column(i%columns, columns, gap), ui.Choice{
			Group:   wordsLanguage,
			Name:    languageOption.NameOf(code),
			On:      isChosen,
			Default: isChosen,
			Color:   ui.Pink,
			Do:      func() { p.choose(code) },
		})
	}
}
