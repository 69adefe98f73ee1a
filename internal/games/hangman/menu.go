package hangman

import (
	"slices"
	"strconv"

	"pocketarcade/internal/game"
	"pocketarcade/internal/games/hangman/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

var (
	menuName    = msg.New("hangman.menu", "Menu")
	newGameName = msg.New("hangman.new", "New game")
)

// wordList is what the menu needs to know of a list.
type wordList interface {
	Lengths() []int
	NearestLength(wanted int) int
	Odds(length int) rules.Odds
}

// menu sets up the next game. It does not change the game that is being played.
type menu struct {
	host game.Host

	// refresh works out the other fields from the host's options and content.

	// listHash names the player's own word list. It is "" for the usual list.
	listHash string
	listName string
	// language is that of the usual list.
	language string
	list     wordList
	// listErr says why the list could not be opened.
	listErr  error
	settings rules.Settings
	odds     rules.Odds
}

func newMenu(host game.Host) *menu {
	m := &menu{host: host}
	m.refresh()
	return m
}

// refresh brings the menu up to date with the host. Opening a list and working out the odds are
// both slow, so each is done only when something that it depends on has changed.
func (m *menu) refresh() {
	content := m.host.Content()
	m.listName = content.Description
	language := m.host.Options().Language()
	if language != m.language || content.Data != m.listHash {
		m.language = language
		m.listHash = content.Data
		m.settings = rules.Settings{}
		m.list, m.listErr = openWordList(content, language)
	}
	if m.listErr != nil {
		return
	}
	settings := rules.SettingsOf(m.host.Options())
	settings.Length = m.list.NearestLength(settings.Length)
	if settings.Length != m.settings.Length {
		m.odds = m.list.Odds(settings.Length)
	}
	m.settings = settings
}

// openWordList does not need a shipped list's words, which a browser may not have fetched yet.
func openWordList(content game.Content, language string) (wordList, error) {
	if content.Data == "" {
		return rules.ShippedIn(language), nil
	}
	return rules.OpenList(sim.Setup{Content: content.Data, Asset: content.Asset})
}

// change edits the settings, and stores only the options that the edit changed. This matters for the
// length. The one shown may be just the nearest that this list has, and must not replace the one chosen.
func (m *menu) change(edit func(*rules.Settings)) {
	settings := m.settings
	edit(&settings)
	shown := m.settings.Options()
	changed := slices.DeleteFunc(settings.Options(), func(option sim.Setting) bool {
		return option.Value == shown.Get(option.Key)
	})
	m.host.SetOptions(changed)
	m.refresh()
}

// makeWinnable raises the misses allowed just enough for the next game to be winnable.
func (m *menu) makeWinnable() {
	m.change(func(s *rules.Settings) { *s = m.odds.NearestWinnable(*s) })
}

// setConfirming sets whether each guess needs confirming.
func (m *menu) setConfirming(on bool) {
	if on {
		m.host.SetPref(instantPref, "")
	} else {
		m.host.SetPref(instantPref, "yes")
	}
}

// verdict says whether the next game can be won, and in which colour to show that.
func (m *menu) verdict() (msg.Message, ui.Color) {
	if !m.settings.Evil {
		return msg.New("hangman.odds.fair", "A fair game: the word is fixed at the start, and can be found."), ui.Green
	}
	switch m.odds.Verdict(m.settings) {
	case rules.Winnable:
		return msg.New("hangman.odds.winnable", "These settings can be won, with the right guesses."), ui.Green
	case rules.Unwinnable:
		if m.odds.Forced >= rules.MaxMisses {
			return msg.New("hangman.odds.hopeless", "No evil game can be won on these words at this length."), ui.Danger
		}
		verdict := msg.Plural("hangman.odds.unwinnable",
			"These settings cannot be won. With {count} miss they can.",
			"These settings cannot be won. With {count} misses they can.",
			m.odds.NearestWinnable(m.settings).Misses)
		return verdict, ui.Danger
	default:
		verdict := msg.New("hangman.odds.unknown", "This list is too hard to work out. It may be possible to win.")
		return verdict, ui.Yellow
	}
}

func (m *menu) draw(c *ui.Canvas, t *table) {
	rest := c.TitleBar(menuName.String(), m.host.Back).Inset(ui.Margin, 0)
	if m.listHash == "" {
		m.drawLanguageButton(c)
	}
	rest.CutBottom(ui.Margin)
	var settingsBox, pictureBox, confirmBox, buttons, startBox ui.Rect
	if c.IsWide() {
		rest = rest.Narrowed(880)
		settingsBox = rest.Column(0, 2, 2*ui.Margin)
		rest = rest.Column(1, 2, 2*ui.Margin)
		startBox = rest.CutBottom(68)
		rest.CutBottom(ui.Gap)
		buttons = rest.CutBottom(54)
		confirmBox = rest.CutBottom(64)
		pictureBox = rest
	} else {
		tallness := ui.Span(rest.H, 416, 628)
		startBox = rest.CutBottom(ui.Lerp(52, 72, tallness))
		pictureBox = startBox.CutLeft(120)
		startBox.CutLeft(ui.Gap)
		rest.CutBottom(ui.Gap)
		buttons = rest.CutBottom(ui.Lerp(46, 54, tallness))
		rest.CutBottom(ui.Lerp(2, ui.Gap, tallness))
		confirmBox = rest.CutBottom(ui.Lerp(ui.TouchTarget, 64, tallness))
		settingsBox = rest
	}

	if m.listErr != nil {
		c.Paragraph(msg.Of(m.listErr).Capital().String(), settingsBox, ui.Style{Size: 16, Color: ui.Danger})
	} else {
		m.drawSettings(c, settingsBox)
	}
	confirming := m.host.Pref(instantPref) == ""
	confirmName := msg.New("hangman.menu.confirm", "Confirm each guess")
	c.Switch(confirmBox.Inset(ui.Margin, 0), confirmName, confirming, ui.Pink, m.setConfirming)
	c.Button(buttons.Column(0, 2, ui.Gap), m.host.HowToButton())
	c.Button(buttons.Column(1, 2, ui.Gap), m.host.FilesButton())
	drawPictureButton(c, pictureBox, t)
	c.Button(startBox, ui.Button{Name: newGameName, Color: ui.Pink, Icon: ui.PlayIcon, Do: m.host.NewGame})
}

// drawPictureButton shows the picture that is in use, on the button that swaps it.
func drawPictureButton(c *ui.Canvas, box ui.Rect, t *table) {
	button := t.pictureButton()
	button.Color = ui.Edge
	button.Face = func(face ui.Rect) {
		face = face.Inset(4, face.H/16)
		sample := figure{allowed: 6, arriving: 1}
		if !t.hasBalloons() {
			sample.missed = sample.allowed
		}
		t.drawFigure(c, face.CutLeft(min(face.H, face.W*0.55)), sample)
		c.Text(button.Name.String(), face.Inset(2, 0), ui.Style{Size: min(22, 12+face.H/12), Color: ui.Light})
	}
	c.Button(box, button)
}

// drawSettings draws the panel of settings that apply from the next game.
func (m *menu) drawSettings(c *ui.Canvas, box ui.Rect) {
	c.Outline(box, ui.Corner, 2, ui.Edge)
	box = box.Inset(ui.Margin, ui.Gap)
	spacing := max(0, box.H-246) / 5

	box.CutTop(spacing)
	drawSlider(c, box.CutTop(sliderHeight), m.lengthSlider())
	box.CutTop(spacing)
	drawSlider(c, box.CutTop(sliderHeight), m.missesSlider())
	evilBox := box.CutTop(ui.TouchTarget + spacing)
	c.Switch(evilBox, msg.New("hangman.menu.evil", "Evil"), m.settings.Evil, ui.Pink, func(on bool) {
		m.change(func(s *rules.Settings) { s.Evil = on })
	})

	note := msg.Text("hangman.menu.note", "Changes start with the next game")
	if m.listHash != "" {
		note = msg.Text("hangman.menu.note.own", "The next game uses your own words")
		drawListName(c, box.CutBottom(16), m.listName, 12)
	}
	c.Label(note, box.CutBottom(16), ui.Style{Size: 12, Color: ui.Quiet})
	verdict, color := m.verdict()
	c.Paragraph(verdict.String(), box, ui.Style{Size: 15, Color: color})
}

// lengthSlider has a step for each word length that the list has.
func (m *menu) lengthSlider() ui.Slider {
	lengths := m.list.Lengths()
	return ui.Slider{
		Name:    msg.New("hangman.menu.length", "Word length"),
		Value:   strconv.Itoa(m.settings.Length),
		Step:    slices.Index(lengths, m.settings.Length),
		Last:    len(lengths) - 1,
		Color:   ui.Pink,
		Default: true,
		Set: func(step int) {
			m.change(func(s *rules.Settings) { s.Length = lengths[step] })
		},
	}
}

func (m *menu) missesSlider() ui.Slider {
	return ui.Slider{
		Name:  msg.New("hangman.menu.misses", "Misses"),
		Value: strconv.Itoa(m.settings.Misses),
		Step:  m.settings.Misses - 1,
		Last:  rules.MaxMisses - 1,
		Color: ui.Pink,
		Set: func(step int) {
			m.change(func(s *rules.Settings) { s.Misses = step + 1 })
		},
	}
}

const (
	sliderLabelHeight = 20
	sliderHeight      = sliderLabelHeight + ui.TouchTarget
)

// drawSlider draws a slider with its name and value above it.
func drawSlider(c *ui.Canvas, box ui.Rect, slider ui.Slider) {
	label := box.CutTop(sliderLabelHeight)
	c.Text(slider.Name.String(), label, ui.Style{Size: 16, Color: ui.Light, Align: ui.AlignLeft})
	c.Text(slider.Value, label, ui.Style{Size: 20, Color: ui.Pink, Align: ui.AlignRight})
	c.Slider(box.Inset(-6, 0), slider)
}
