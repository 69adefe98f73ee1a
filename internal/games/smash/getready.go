package smash

import (
	"pocketarcade/internal/game"
	"pocketarcade/internal/games/smash/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sound"
)

var getReadyRecording = sound.NewRecording("smash-get-ready.pcm", getReadySamples)

// readyCall stands in for a voice that the device lacks. It rises, as the words do.
var readyCall = sound.Effect(0.6, sound.Run(sound.Reed, 0.16, 0.22, "d4 a4 a4 d5")...)

func playCue(play game.Play, name string) {
	if name == rules.CueReady {
		sayGetReady(play)
	} else {
		play.Sound(cueSounds[name])
	}
}

// sayGetReady plays the recording, which is in English. Any other language has the device's own voice, or else a
// call with no words. So does a browser that has not got the recording yet.
func sayGetReady(play game.Play) {
	language := msg.Code()
	recorded := getReadyRecording.Sound()
	if language == msg.EnglishCode && recorded != nil {
		play.Sound(recorded)
		return
	}
	host := play.Host()
	if host == nil || !host.TrySay(getReady.String(), language) {
		play.Sound(readyCall)
	}
}
