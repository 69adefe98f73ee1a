package smash

import (
	"pocketarcade/internal/game"
	"pocketarcade/internal/games/smash/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sound"
)

// readyCall stands in for a voice that the device lacks. It rises, as the words do.
var readyCall = sound.Effect(0.6, sound.Run(sound.Reed, 0.16, 0.22, "d4 a4 a4 d5")...)

// playCue plays a cue's sound. The recording of "Get Ready" is in English, so any other language has the device's own
// voice, or else a call with no words.
func playCue(play game.Play, name string) {
	language := msg.Code()
	if name != rules.CueReady || language == msg.EnglishCode {
		play.Sound(cueSounds[name])
		return
	}
	host := play.Host()
	if host == nil || !host.TrySay(getReady.String(), language) {
		play.Sound(readyCall)
	}
}
