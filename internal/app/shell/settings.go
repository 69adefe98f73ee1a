package shell

import (
	"cmp"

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
}

// ChangeSetting keeps a setting for the profile, and puts it into effect.
func (a *Arcade) ChangeSetting(key, value string) {
	a.Data.SetPref(key, value)
	a.ApplySettings()
}
