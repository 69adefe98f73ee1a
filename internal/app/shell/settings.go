package shell

import (
	"cmp"
	"slices"

	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
)

// These prefs hold "on" or "off", or "" until the player has chosen.
const (
	ReducedMotionKey = "reduced-motion"
	VibrationKey     = "vibration"
)

// Loudest is the top step of a volume.
const Loudest = 10

// Volume is the setting of one channel of sound.
type Volume struct {
	Name    msg.Message
	Key     string
	Channel sound.Channel
	usual   int
}

// Volumes lists every channel.
var Volumes = []Volume{
	{msg.New("volume.music", "Music"), "volume.music", sound.Music, 7},
	{msg.New("volume.effects", "Effects"), "volume.effects", sound.Effects, 9},
	{msg.New("volume.voice", "Voice"), "volume.voice", sound.Voice, 9},
}

// StepOf returns where the profile has set a volume, from 0 to Loudest.
func (a *Arcade) StepOf(volume Volume) int {
	step, err := sim.Number(volume.Key, a.Data.Pref(volume.Key), 0, Loudest)
	if err != nil {
		return volume.usual
	}
	return step
}

// Binding is the one key of an action that a player can move.
type Binding struct {
	Name   msg.Message
	Key    string // of its pref
	action ui.Action
	usual  ui.Key
}

// Bindings leaves out the arrows, Enter, Esc and Tab, so that no choice can lock anyone out of the menus.
var Bindings = []Binding{
	{msg.New("key.up", "Up"), "key.up", ui.Up, "KeyW"},
	{msg.New("key.down", "Down"), "key.down", ui.Down, "KeyS"},
	{msg.New("key.left", "Left"), "key.left", ui.Left, "KeyA"},
	{msg.New("key.right", "Right"), "key.right", ui.Right, "KeyD"},
	{msg.New("key.action", "Action"), "key.action", ui.Confirm, "Space"},
	{Pause, "key.pause", ui.Pause, "KeyP"},
}

// KeyOf returns the key to which the profile has moved an action.
func (a *Arcade) KeyOf(binding Binding) ui.Key {
	return cmp.Or(ui.Key(a.Data.Pref(binding.Key)), binding.usual)
}

// keycapPref holds what is written on a key, since a browser tells that only as the key is used.
func keycapPref(key ui.Key) string { return "keycap." + string(key) }

// Keycap returns what is written on a key.
func (a *Arcade) Keycap(key ui.Key) string {
	return cmp.Or(a.Stage.Keycap(key), a.rememberedKeycap(key))
}

// rememberedKeycap falls back on the name that the key has on a US keyboard.
func (a *Arcade) rememberedKeycap(key ui.Key) string {
	return cmp.Or(a.Data.Pref(keycapPref(key)), key.Name().String())
}

// KeycapFor returns what is written on the profile's key for an action that is among the Bindings.
func (a *Arcade) KeycapFor(action ui.Action) string {
	i := slices.IndexFunc(Bindings, func(b Binding) bool { return b.action == action })
	return a.Keycap(a.KeyOf(Bindings[i]))
}

// RememberKeycaps keeps what is written on each key that is in use, for later visits.
func (a *Arcade) RememberKeycaps() {
	for _, binding := range Bindings {
		key := a.KeyOf(binding)
		keycap := a.Stage.Keycap(key)
		if keycap != "" && keycap != a.rememberedKeycap(key) {
			a.Data.SetPref(keycapPref(key), keycap)
		}
	}
}

// FixedKeys returns the keys that no player can move.
func FixedKeys() ui.Bindings {
	keys := ui.DefaultBindings()
	for _, binding := range Bindings {
		delete(keys, binding.usual)
	}
	return keys
}

// ApplySettings gives the stage the settings of the profile that is playing.
func (a *Arcade) ApplySettings() {
	for _, volume := range Volumes {
		level := float64(a.StepOf(volume)) / Loudest
		a.Stage.Volumes[volume.Channel] = level * level // which the ear hears as even steps
	}
	a.Stage.ReducedMotionChoice = nil // which follows the system
	motion := a.Data.Pref(ReducedMotionKey)
	if motion != "" {
		a.Stage.ReducedMotionChoice = new(motion == "on")
	}
	a.Stage.Vibration = a.Data.Pref(VibrationKey) != "off"
	a.Stage.Bindings = FixedKeys()
	for _, binding := range Bindings {
		a.Stage.Bindings[a.KeyOf(binding)] = binding.action
	}
	a.followLanguage()
}

// ChangeSetting keeps a setting for the profile, and puts it into effect.
func (a *Arcade) ChangeSetting(key, value string) {
	a.Data.SetPref(key, value)
	a.ApplySettings()
}
