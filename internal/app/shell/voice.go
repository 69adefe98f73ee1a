package shell

import (
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sound"
)

// Voice speaks words aloud, using nothing but the device. A language is a code such as "en".
type Voice interface {
	// CanSay does not block. A frame is asked for when its answer changes.
	CanSay(language string) bool
	// Say does not block. It cuts short whatever was being said.
	Say(text, language string, volume float64)
}

// CanSay reports whether the device has a voice for a language that works offline.
func (a *Arcade) CanSay(language string) bool {
	return a.Platform.Voice != nil && a.Platform.Voice.CanSay(language)
}

// Say speaks some text at the profile's volume for voices, if the device can.
func (a *Arcade) Say(text, language string) {
	volume := a.Stage.Volumes[sound.Voice]
	switch {
	case volume == 0:
		a.Notify(msg.Text("voice.muted", "The voice is turned off in Settings."))
	case a.CanSay(language):
		a.Platform.Voice.Say(text, language, volume)
	}
}

// TrySay is Say for words that nobody asked to hear, so it gives no notice. It reports whether they will be heard.
func (a *Arcade) TrySay(text, language string) bool {
	isHeard := a.Stage.Volumes[sound.Voice] > 0 && a.CanSay(language)
	if isHeard {
		a.Say(text, language)
	}
	return isHeard
}
