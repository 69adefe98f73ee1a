package hangman

import "pocketarcade/internal/sound"

var (
	hitSound  = sound.Effect(0.6, sound.Run(sound.Bell, 0.08, 0.35, "g5 d6")...)
	missSound = sound.Effect(0.7,
		sound.Tone{Timbre: sound.Bass, Length: 0.2, Pitch: 220, To: 110},
		sound.Tone{Timbre: sound.Noise, At: 0.02, Length: 0.16, Pitch: 700, To: 1500, Gain: 0.35},
	)
	// A balloon squeaks and bursts.
	popSound = sound.Effect(0.85,
		sound.Tone{Timbre: sound.Pure, Length: 0.05, Pitch: 700, To: 1300, Gain: 0.4},
		sound.Tone{Timbre: sound.Noise, At: 0.05, Length: 0.1, Pitch: 2600, To: 900, Gain: 0.7},
		sound.Tone{Timbre: sound.Pure, At: 0.05, Length: 0.2, Pitch: 420, To: 130},
	)
	// The devil laughs.
	laughSound = sound.Effect(0.75, sound.Run(sound.Buzz, 0.15, 0.12, ". . a3 g#3 g3 f#3 . d3")...)
	// The bear slides down, and bounces on its cloud.
	landingSound = sound.Effect(0.6,
		sound.Tone{Timbre: sound.Reed, At: 0.25, Length: 0.4, Pitch: 880, To: 330, Gain: 0.5},
		sound.Tone{Timbre: sound.Bass, At: 0.68, Length: 0.16, Pitch: 150, To: 260},
		sound.Tone{Timbre: sound.Pluck, At: 0.88, Length: 0.3, Pitch: 523},
	)
)
