package app

import (
	"cmp"
	"strings"

	"pocketarcade/internal/game"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
)

// rebindable is the one key of each action that a player can move. The arrows,
// Enter, Esc and Tab stay, so no choice can lock anyone out of the menus.
var rebindable = [...]struct {
	name   string
	action ui.Action
	usual  ui.Key
}{
	{"Up", ui.Up, "KeyW"}, {"Down", ui.Down, "KeyS"}, {"Left", ui.Left, "KeyA"}, {"Right", ui.Right, "KeyD"},
	{"Action", ui.Confirm, "Space"}, {"Pause", ui.Pause, "KeyP"},
}

func keyPref(i int) string { return "key." + strings.ToLower(rebindable[i].name) }

func (a *App) boundKey(i int) ui.Key {
	return cmp.Or(ui.Key(a.library.Pref(keyPref(i))), rebindable[i].usual)
}

func fixedBindings() ui.Bindings {
	bindings := ui.DefaultBindings()
	for _, r := range rebindable {
		delete(bindings, r.usual)
	}
	return bindings
}

func (a *App) bindings() ui.Bindings {
	bindings := fixedBindings()
	for i, r := range rebindable {
		bindings[a.boundKey(i)] = r.action
	}
	return bindings
}

// keys is the screen on which keys are rebound.
type keys struct {
	dialog
	app     *App
	game    *game.Game
	waiting int // the action whose key is being asked for, while the dialog is open
}

// keycapPref holds what is written on a key, since a browser tells that only as the key is used.
func keycapPref(key ui.Key) string { return "keycap." + string(key) }

// Update remembers what is written on each bound key.
func (k *keys) Update(ui.Time) {
	for i := range rebindable {
		key := k.app.boundKey(i)
		keycap := k.app.stage.Keycap(key)
		if keycap != "" && keycap != k.keycap(key) {
			k.app.library.SetPref(keycapPref(key), keycap)
		}
	}
}

func (k *keys) Handle(e ui.Event) bool {
	if k.since == 0 || e.Kind != ui.KeyDown {
		return k.dialog.Handle(e)
	}
	if fixed := fixedBindings()[e.Key]; fixed == ui.Confirm {
		return false // it presses Cancel
	} else if fixed != ui.NoAction || e.Key == "" {
		k.text = "That key has a fixed job. Press another."
		k.app.stage.Announce(k.text)
		k.app.stage.Sound(sound.Refusal)
		return true
	}
	for i := range rebindable {
		if k.app.boundKey(i) == e.Key { // the two actions swap
			k.app.library.SetPref(keyPref(i), string(k.app.boundKey(k.waiting)))
		}
	}
	k.app.changeSetting(keyPref(k.waiting), string(e.Key))
	k.since = 0
	k.app.stage.Focus(rebindable[k.waiting].name)
	k.app.stage.Sound(sound.Press)
	return true
}

// keycap falls back on the name that the key has on a US keyboard.
func (k *keys) keycap(key ui.Key) string {
	return cmp.Or(k.app.library.Pref(keycapPref(key)), key.Digit(), strings.TrimPrefix(string(key), "Key"))
}

func (k *keys) Draw(c *ui.Canvas) {
	const name = "Keys"
	page(c, k.game, name)
	rest := c.TitleBar(name, k.app.stage.Back).Inset(ui.Margin, 0)
	rest.CutBottom(ui.Margin)
	c.Paragraph("The arrows, Enter, Esc and a gamepad always work as well.", rest.CutTop(44), ui.Style{Size: 14, Color: ui.Quiet})
	rows := len(rebindable) + 1
	rest.H = min(rest.H, float64(rows)*68)
	for i, r := range rebindable {
		keycap := k.keycap(k.app.boundKey(i))
		c.Button(rest.Row(i, rows, 6), ui.Button{
			Name: msg.Verbatim(r.name), Value: keycap, Default: i == 0,
			Do: func() {
				k.waiting = i
				k.open(k.app.stage.Now(), r.name, "Press the key to use.", ui.Button{Name: msg.Verbatim("Cancel"), Default: true})
			},
			Face: func(face ui.Rect) {
				face = ui.Around(face.Center(), face.W-28, 30)
				top := face.CutRight(min(max(ui.TextWidth(keycap, 15)+16, 34), 150))
				c.Text(r.name, face, ui.Style{Size: 17, Color: ui.Light, Align: ui.AlignLeft})
				c.Box(top, 7, ui.Light)
				c.Text(keycap, top.Inset(4, 0), ui.Style{Size: 15, Color: ui.Dark})
			},
		})
	}
	c.Button(rest.Row(rows-1, rows, 6), ui.Button{Name: msg.Verbatim("Reset keys"), Size: 17, Color: ui.Edge, Do: func() {
		for i := range rebindable {
			k.app.changeSetting(keyPref(i), "")
		}
	}})
	k.drawDialog(c)
}
