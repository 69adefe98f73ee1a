package settings

import (
	"cmp"
	"strings"

	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
)

var keysTitle = msg.New("keys.title", "Keys")

// keysScreen is where keys are moved.
type keysScreen struct {
	env    shell.Env
	dialog shell.Dialog
	// moving is the action whose key is being asked for, while the dialog is open.
	moving shell.Binding
}

// keycapPref holds what is written on a key, since a browser tells that only as the key is used.
func keycapPref(key ui.Key) string { return "keycap." + string(key) }

// keycap falls back on the name that the key has on a US keyboard.
func (s *keysScreen) keycap(key ui.Key) string {
	return cmp.Or(s.env.Data.Pref(keycapPref(key)), key.Digit(), strings.TrimPrefix(string(key), "Key"))
}

// Update remembers what is written on each key that is in use.
func (s *keysScreen) Update(ui.Time) {
	for _, binding := range shell.Bindings {
		key := s.env.KeyOf(binding)
		keycap := s.env.Stage.Keycap(key)
		if keycap != "" && keycap != s.keycap(key) {
			s.env.Data.SetPref(keycapPref(key), keycap)
		}
	}
}

func (s *keysScreen) Handle(e ui.Event) bool {
	if !s.dialog.IsOpen() || e.Kind != ui.KeyDown {
		return s.dialog.Handle(e)
	}
	fixedAction := shell.FixedKeys()[e.Key]
	switch {
	case fixedAction == ui.Confirm:
		return false // it presses Cancel
	case fixedAction != ui.NoAction || e.Key == "":
		s.dialog.Text = msg.Text("keys.fixed", "That key has a fixed job. Press another.")
		s.env.Refuse(s.dialog.Text)
	default:
		s.moveTo(e.Key)
	}
	return true
}

// moveTo swaps two actions' keys if the key is in use.
func (s *keysScreen) moveTo(key ui.Key) {
	freed := s.env.KeyOf(s.moving)
	for _, other := range shell.Bindings {
		if s.env.KeyOf(other) == key {
			s.env.Data.SetPref(other.Key, string(freed))
		}
	}
	s.env.ChangeSetting(s.moving.Key, string(key))
	s.dialog.Close()
	s.env.Stage.Focus(s.moving.Name.ID())
	s.env.Sound(sound.Press)
}

func (s *keysScreen) askForKey(binding shell.Binding) {
	s.moving = binding
	text := msg.Text("keys.press", "Press the key to use.")
	s.dialog.Open(s.env.Now(), binding.Name.String(), text, ui.Button{Name: shell.Cancel, Default: true})
}

func (s *keysScreen) reset() {
	for _, binding := range shell.Bindings {
		s.env.ChangeSetting(binding.Key, "")
	}
}

func (s *keysScreen) Draw(c *ui.Canvas) {
	const tallestRow, gap = 68, 6
	rest := shell.Padded(s.env.TitleBar(c, keysTitle.String()))
	note := msg.Text("keys.note", "The arrows, Enter, Esc and a gamepad always work as well.")
	c.Paragraph(note, rest.CutTop(44), ui.Style{Size: 14, Color: ui.Quiet})
	rows := len(shell.Bindings) + 1
	rest.H = min(rest.H, float64(rows)*tallestRow)
	for i, binding := range shell.Bindings {
		s.drawBinding(c, rest.Row(i, rows, gap), binding, i == 0)
	}
	reset := ui.Button{Name: msg.New("keys.reset", "Reset keys"), Size: 17, Color: ui.Edge, Do: s.reset}
	c.Button(rest.Row(rows-1, rows, gap), reset)
	s.dialog.Draw(c)
}

func (s *keysScreen) drawBinding(c *ui.Canvas, box ui.Rect, binding shell.Binding, isDefault bool) {
	keycap := s.keycap(s.env.KeyOf(binding))
	button := ui.Button{Name: binding.Name, Value: keycap, Default: isDefault, Do: func() { s.askForKey(binding) }}
	button.Face = func(face ui.Rect) {
		face = ui.Around(face.Center(), face.W-28, 30)
		key := face.CutRight(min(max(ui.TextWidth(keycap, 15)+16, 34), 150))
		c.Text(binding.Name.String(), face, ui.Style{Size: 17, Color: ui.Light, Align: ui.AlignLeft})
		c.Box(key, 7, ui.Light)
		c.Text(keycap, key.Inset(4, 0), ui.Style{Size: 15, Color: ui.Dark})
	}
	c.Button(box, button)
}
