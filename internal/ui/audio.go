package ui

import (
	"slices"

	"pocketarcade/internal/sound"
)

// Sound plays a sound on this frame, once however often it is asked for.
func (s *Stage) Sound(effect *sound.Sound) {
	if effect != nil && effect != sound.Silence && !slices.Contains(s.sounds, effect) {
		s.sounds = append(s.sounds, effect)
	}
}

// Vibrate shakes the phone or the gamepad.
func (s *Stage) Vibrate(seconds float64) {
	if s.Vibration {
		s.vibration = max(s.vibration, seconds)
	}
}

// Soundtrack loops a tune, which may be nil, and lets speech go on. Both stop
// on the first frame that is drawn without it.
func (c *Canvas) Soundtrack(tune *sound.Sound) {
	c.scene.Audio.Music = tune
	c.scene.Audio.Voice = true
}
