package settings

import (
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

var languageTitle = msg.New("language.title", "Language")

var globeIcon = ui.NewSprite(ui.Stroke(ui.Tinted, 2,
	ui.Circle(0, 0, 11),
	ui.Ellipse(0, 0, 5, 11),
	ui.Polyline(-10, -4, 10, -4),
	ui.Polyline(-10, 4, 10, 4),
))

// LanguageButton opens the list of languages. It is a bright globe, for a player who cannot read the present one.
func LanguageButton(env shell.Env) ui.Button {
	return ui.Button{
		Name:     languageTitle,
		Value:    msg.OwnName.String(),
		Icon:     globeIcon,
		IconOnly: true,
		Color:    ui.Yellow,
		Do:       func() { env.Push(&languageScreen{env: env}) },
	}
}

// languageScreen lists the languages, each by its own name.
type languageScreen struct {
	ui.Passive
	env shell.Env
}

func (s *languageScreen) Draw(c *ui.Canvas) {
	const tallestRow, gap = 76, 6
	rest := shell.Padded(s.env.TitleBar(c, languageTitle.String())).Narrowed(shell.WidestPanes)
	c.Sprite(globeIcon, ui.Pose{At: c.CornerBox().Center(), Tint: ui.Yellow})
	note := msg.Text("language.note", "The translations were made by a language model.")
	c.Paragraph(note, rest.CutBottom(34), ui.Style{Size: 12, Color: ui.Quiet})

	languages := msg.Languages()
	columns := 2
	rows := (len(languages)+columns-1)/columns + 1
	rest.H = min(rest.H, float64(rows)*tallestRow)
	for i, listed := range languages {
		box := rest.Row(i/columns, rows, gap).Column(i%columns, columns, gap)
		s.drawLanguage(c, box, msg.Verbatim(listed.Name), listed.Code)
	}
	s.drawLanguage(c, rest.Row(rows-1, rows, gap), msg.New("language.system", "Same as this device"), "")
}

// drawLanguage draws the choice of the language with some code or, for "", of the system's.
func (s *languageScreen) drawLanguage(c *ui.Canvas, box ui.Rect, name msg.Message, code string) {
	isChosen := code == s.env.ChosenLanguage()
	choice := ui.Choice{Group: languageTitle, Name: name, On: isChosen, Color: ui.Yellow, Default: isChosen}
	choice.Do = func() { s.env.ChooseLanguage(code) }
	choice.Face = func(face ui.Rect) {
		style := ui.Style{Size: 18, Color: ui.Light}
		if isChosen || code == msg.Code() {
			style.Color = ui.Yellow
		}
		c.Text(name.String(), face.Inset(ui.Gap, 0), style)
	}
	c.Choice(box, choice)
}
