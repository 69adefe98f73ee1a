package hangman

import (
	"fmt"
	"slices"
	"strconv"

	"pocketarcade/internal/game"
	"pocketarcade/internal/games/hangman/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

// menu sets up the next game. The one being played does not change.
type menu struct {
	host game.Host

	// The rest follows from the host's options and content.
	content  string
	list     *rules.List
	settings rules.Settings
	odds     rules.Odds
	failure  error
}

func newMenu(host game.Host) *menu {
	m := &menu{host: host}
	m.refresh()
	return m
}

// refresh opens a list and weighs a length only when they change, as both take
// a while.
func (m *menu) refresh() {
	if content := m.host.Content(); m.list == nil || content.Data != m.content {
		m.content, m.settings = content.Data, rules.Settings{}
		if m.list, m.failure = rules.OpenList(content.Data, content.Asset); m.failure != nil {
			return
		}
	}
	settings := rules.SettingsOf(m.host.Options())
	if settings.Length = m.list.NearestLength(settings.Length); settings.Length != m.settings.Length {
		m.odds = m.list.Odds(settings.Length)
	}
	m.settings = settings
}

// change keeps only the options that differ from those shown. The length shown may
// be just the nearest that this list has, and must not replace the one chosen.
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

// makeWinnable allows the next game as few more misses as let it be won.
func (m *menu) makeWinnable() {
	m.change(func(s *rules.Settings) { *s = m.odds.NearestWinnable(*s) })
}

func (m *menu) verdict() (string, ui.Color) {
	if !m.settings.Evil {
		return "A fair game: the word is fixed at the start, and can be found.", ui.Green
	}
	switch m.odds.Verdict(m.settings) {
	case rules.Winnable:
		return "These settings can be won, with the right guesses.", ui.Green
	case rules.Unwinnable:
		return fmt.Sprintf("These settings cannot be won. With %d misses they can.", m.odds.NearestWinnable(m.settings).Misses), ui.Danger
	default:
		return "This list is too hard to work out. It may be possible to win.", ui.Yellow
	}
}

func (m *menu) draw(c *ui.Canvas) {
	rest := c.TitleBar("Menu", m.host.Back).Inset(ui.Margin, 0)
	rest.CutBottom(ui.Margin)
	tall := ui.Span(rest.H, 416, 628)
	start := rest.CutBottom(ui.Lerp(52, 72, tall))
	rest.CutBottom(ui.Gap)
	extras := rest.CutBottom(ui.Lerp(46, 54, tall))
	rest.CutBottom(ui.Gap)
	confirm := rest.CutBottom(ui.Lerp(ui.TouchTarget, 64, tall))
	if m.failure != nil {
		c.Paragraph(ui.Capital(m.failure.Error()), rest, ui.Style{Size: 16, Color: ui.Danger})
	} else {
		m.drawSettings(c, rest)
	}
	c.Switch(confirm.Inset(ui.Margin, 0), msg.Verbatim("Confirm each guess"), m.host.Pref(instantKey) == "", ui.Pink, func(on bool) {
		m.host.SetPref(instantKey, map[bool]string{true: "", false: "yes"}[on])
	})
	c.Button(extras.Column(0, 2, ui.Gap), m.host.HowToButton())
	c.Button(extras.Column(1, 2, ui.Gap), m.host.FilesButton())
	c.Button(start, ui.Button{Name: msg.Verbatim("New game"), Color: ui.Pink, Icon: ui.PlayIcon, Do: m.host.NewGame})
}

func (m *menu) drawSettings(c *ui.Canvas, box ui.Rect) {
	c.Outline(box, ui.Corner, 2, ui.Edge)
	box = box.Inset(ui.Margin, ui.Gap)
	spare := (box.H - 230) / 5
	slider := func(name string, value, step, last int, set func(step int)) {
		box.CutTop(spare)
		words := box.CutTop(20)
		c.Text(name, words, ui.Style{Size: 16, Color: ui.Light, Align: ui.AlignLeft})
		c.Text(strconv.Itoa(value), words, ui.Style{Size: 20, Color: ui.Pink, Align: ui.AlignRight})
		c.Slider(box.CutTop(ui.TouchTarget).Inset(-6, 0), ui.Slider{
			Name: msg.Verbatim(name), Value: strconv.Itoa(value), Step: step, Last: last, Color: ui.Pink, Default: name == "Word length", Set: set,
		})
	}
	lengths := m.list.Lengths()
	slider("Word length", m.settings.Length, slices.Index(lengths, m.settings.Length), len(lengths)-1, func(step int) {
		m.change(func(s *rules.Settings) { s.Length = lengths[step] })
	})
	slider("Misses", m.settings.Misses, m.settings.Misses-1, rules.MaxMisses-1, func(step int) {
		m.change(func(s *rules.Settings) { s.Misses = step + 1 })
	})
	c.Switch(box.CutTop(ui.TouchTarget+spare), msg.Verbatim("Evil"), m.settings.Evil, ui.Pink, func(on bool) {
		m.change(func(s *rules.Settings) { s.Evil = on })
	})
	note := "Changes start with the next game"
	if m.content != "" {
		note = "The next game uses your own words"
	}
	c.Label(note, box.CutBottom(16), ui.Style{Size: 12, Color: ui.Quiet})
	text, color := m.verdict()
	c.Paragraph(text, box, ui.Style{Size: 15, Color: color})
}
