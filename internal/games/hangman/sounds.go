package hangman

import (
	"pocketarcade/internal/games/hangman/rules"
	"pocketarcade/internal/sound"
)

var cueSounds = map[string]*sound.Sound{
	rules.CueHit: sound.Effect(0.6, sound.Run(sound.Bell, 0.08, 0.35, "g5 d6")...),
	rules.CueMiss: sound.Effect(0.7,
		sound.Tone{Timbre: sound.Bass, Length: 0.2, Pitch: 220, To: 110},
		sound.Tone{Timbre: sound.Noise, At: 0.02, Length: 0.16, Pitch: 700, To: 1500, Gain: 0.35},
	),
	rules.CueWin: sound.Win,
	// The devil laughs.
	rules.CueOver: sound.Effect(0.75, sound.Run(sound.Buzz, 0.15, 0.12, ". . a3 g#3 g3 f#3 . d3")...),
}
