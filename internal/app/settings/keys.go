package settings

import (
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

// Update remembers what is written on each key that is in use.
func (s *keysScreen) Update(ui.Time) { s.env.RememberKeycaps() }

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
	count := len(shell.Bindings)
	reset := ui.Button{Name: msg.New("keys.reset", "Reset keys"), Size: 17, Color: ui.Edge, Do: s.reset}
	if c.IsWide() {
		foot := rest.CutBottom(54).Readable()
		rest.CutBottom(ui.Margin)
		left, right := shell.Halves(rest)
		columns := []ui.Rect{left, right}
		for i, binding := range shell.Bindings {
			s.drawBinding(c, columns[i%2].Row(i/2, count/2, ui.Margin), binding, i == 0)
		}
		c.Button(foot, reset)
	} else {
		rest.H = min(rest.H, float64(count+1)*tallestRow)
		for i, binding := range shell.Bindings {
			s.drawBinding(c, rest.Row(i, count+1, gap), binding, i == 0)
		}
		c.Button(rest.Row(count, count+1, gap), reset)
	}
	s.dialog.Draw(c)
}

func (s *keysScreen) drawBinding(c *ui.Canvas, box ui.Rect, binding shell.Binding, isDefault bool) {
	keycap := s.env.Keycap(s.env.KeyOf(binding))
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
