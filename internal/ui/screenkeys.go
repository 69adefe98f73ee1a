package ui

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"pocketarcade/internal/msg"
)

// keyPages are the pages of the keyboard on the screen. Each is named by its first three characters.
var keyPages = []string{
	"abcdefghijklmnopqrstuvwxyz'-,.:/",
	"áéñàâäãąçćèêëęğíìîïıİłńóòôöõœśşßúùûüÿźż",
	"абвгґдеёєжзиіїйклмнопрстуфхцчшщъыьэюя",
	"1234567890'-,.:/;?!()_@",
}

// screenKeys lets a player who has only a gamepad or a mouse type into a text field or a text area.
type screenKeys struct {
	stage *Stage
	// field is the control as it was, with the text as it is now. edit is its behaviour.
	field    Control
	edit     func(text string)
	page     int
	capitals bool
}

// OpenKeys opens a keyboard on the screen, for one of the top screen's text fields or text areas.
func (s *Stage) OpenKeys(id string) {
	k := s.top().controls
	i := k.find(id)
	if i >= 0 {
		k.caret = caret{}
		s.Push(&screenKeys{stage: s, field: k.list[i], edit: k.behaviours[i].Edit})
	}
}

// wantsKeys reports whether an event is a gamepad's press on a control that it could not otherwise type into.
func (k *controls) wantsKeys(e Event) bool {
	i := k.find(k.focus)
	isFromPad := strings.HasPrefix(string(e.Key), "Pad")
	return e.Pressed(Confirm) && isFromPad && i >= 0 && k.list[i].Role.TakesText() && !k.list[i].Compact
}

func (k *screenKeys) Handle(e Event) bool {
	switch {
	case e.Pressed(Erase):
		k.erase()
	case e.Kind == Typed && e.Text != " ": // Space presses the key that has the focus.
		k.add(e.Text)
	default:
		return e.Key.Types()
	}
	return true
}

func (*screenKeys) Update(Time) {}

func (k *screenKeys) add(text string) {
	k.field.Value += text
	k.edit(k.field.Value)
}

func (k *screenKeys) erase() {
	erased, size := utf8.DecodeLastRuneInString(k.field.Value)
	if size == 0 {
		return
	}
	k.field.Value = k.field.Value[:len(k.field.Value)-size]
	k.edit(k.field.Value)
	k.stage.Announce(msg.Text("keys.erased", "Erased {character}", string(erased)))
}

func (k *screenKeys) Draw(c *Canvas) {
	c.Page(k.field.Name, k.stage.shown.Route)
	rest := c.TitleBar(k.field.Name, k.stage.Back).Inset(Gap, 0)
	rest.CutBottom(Gap)
	rest = Around(rest.Center(), min(rest.W, 620), rest.H)
	commands := rest.CutBottom(TouchTarget + 4)
	rest.CutBottom(4)
	keys := rest.CutBottom(Lerp(190, 260, Span(rest.H, 370, 580)))
	tabs := rest.CutBottom(TouchTarget)
	rest.CutBottom(4)

	c.Box(rest, 12, Backdrop)
	p := newPage(k.field.Value, rest, len(k.field.Value), 0)
	c.drawPage(p, true)
	lastLine := k.field.Value[p.lines[len(p.lines)-1].start:]
	if lastLine != "" {
		c.Describe(LabelRole, lastLine, rest)
	}
	k.drawTabs(c, tabs)
	k.drawKeys(c, keys)
	k.drawCommands(c, commands)
}

func (k *screenKeys) drawTabs(c *Canvas, row Rect) {
	c.Choice(row.CutRight(80), Choice{
		Name:  msg.New("keys.capitals", "Capitals"),
		On:    k.capitals,
		Color: Yellow,
		Do:    func() { k.capitals = !k.capitals },
	})
	var names []msg.Message
	for _, characters := range keyPages {
		names = append(names, msg.Verbatim(strings.Join(strings.Split(characters, "")[:3], " ")))
	}
	c.Choices(row, msg.New("keys.page", "Letters"), names, k.page, Yellow, func(page int) { k.page = page })
}

func (k *screenKeys) drawKeys(c *Canvas, box Rect) {
	const columns, gap = 8, 4
	characters := strings.Split(keyPages[k.page], "")
	rows := max(4, (len(characters)+columns-1)/columns)
	for i, character := range characters {
		if k.capitals {
			character = capital(character)
		}
		c.Button(box.Row(i/columns, rows, gap).Column(i%columns, columns, gap), Button{
			Name:    msg.Verbatim(character),
			ID:      "key " + strconv.Itoa(i),
			Compact: true,
			Default: i == 0,
			Face:    func(face Rect) { c.Text(character, face, Style{Size: 18, Color: Light}) },
			Do:      func() { k.add(character) },
		})
	}
}

func (k *screenKeys) drawCommands(c *Canvas, row Rect) {
	buttons := []Button{
		{Name: msg.New("keys.erase", "Erase"), Do: k.erase},
		{Name: msg.New("keys.space", "Space"), Do: func() { k.add(" ") }},
	}
	if k.field.Role == TextAreaRole {
		buttons = append(buttons, Button{Name: msg.New("keys.new-line", "New line"), Do: func() { k.add("\n") }})
	}
	buttons = append(buttons, Button{Name: msg.New("keys.done", "Done"), Color: Yellow, Do: k.stage.Pop})
	for i, button := range buttons {
		button.Size = 14
		c.Button(row.Column(i, len(buttons), 4), button)
	}
}
