package snake

import (
	"pocketarcade/internal/games/snake/rules"
	"pocketarcade/internal/sound"
)

var (
	leftSound  = chirp("e5", "g5")
	rightSound = chirp("a5", "c6")

	cueSounds = map[string]*sound.Sound{
		rules.CueCount: sound.Count,
		rules.CueGo:    sound.Go,
		rules.CueGem:   sound.Gem,
		rules.CueApple: sound.Gem,
		rules.CueBump:  chirp("g4", "e4"),
		rules.CueClear: sound.Effect(0.75, sound.Run(sound.Pluck, 0.07, 0.3, "c5 e5 g5 a5 c6")...),
		rules.CueKey: sound.Effect(0.65, append(sound.Run(sound.Bell, 0.05, 0.25, "g5 d6 g6"),
			sound.Tone{Timbre: sound.Bass, At: 0.2, Length: 0.16, Pitch: 110, To: 220})...),
		rules.CuePortal: sound.Effect(0.5, sound.Tone{Timbre: sound.Pure, Length: 0.25, Pitch: 300, To: 1500}),
		rules.CueBridge: sound.Effect(0.3, sound.Run(sound.Pluck, 0.06, 0.06, "d4 a3")...),
		rules.CueCrash: sound.Effect(1,
			sound.Tone{Timbre: sound.Bass, Length: 0.3, Pitch: 190, To: 50},
			sound.Tone{Timbre: sound.Noise, Length: 0.22, Pitch: 1500, To: 250},
		),
	}

	// The music is a stroll in C major. It has a verse, an answer and a bridge.
	music = sound.Tune(116,
		sound.Track{Timbre: sound.Pluck, Gain: 1, Steps: `
			e5 . g5 e5 d5 c5 . d5 | e5 . c5 a4 - . . c5 | d5 . c5 a4 c5 . d5 e5 | d5 - . g4 a4 b4 d5 . |
			e5 . g5 e5 d5 c5 . d5 | e5 . a5 g5 - . e5 c5 | a4 . c5 d5 e5 . d5 b4 | c5 - - . . . c5 d5 |
			f5 . f5 e5 f5 . a5 .  | g5 . e5 c5 - . d5 e5 | f5 . e5 d5 a4 . d5 .  | b4 - . d5 g5 - . . |
			a5 . g5 f5 c5 . f5 .  | g5 . e5 g5 c6 - . a5 | g5 f5 e5 d5 . a4 b4 d5 | c5 - - . . g4 a4 c5`},
		sound.Track{Timbre: sound.Bass, Gain: 0.75, Steps: `
			c3 . . c3 g2 . c3 . | a2 . . a2 e3 . a2 . | f2 . . f2 c3 . f2 . | g2 . . g2 d3 . b2 . |
			c3 . . c3 g2 . c3 . | a2 . . a2 e3 . a2 . | f2 . . f2 g2 . g2 . | c3 . g2 . c3 . . . |
			f2 . . f2 c3 . f2 . | c3 . . c3 g2 . c3 . | d3 . . d3 a2 . d3 . | g2 . . g2 d3 . b2 . |
			f2 . . f2 c3 . f2 . | e3 . . e3 a2 . a2 . | d3 . . d3 g2 . g2 . | c3 . g2 . c3 . . .`},
		sound.Track{Gain: 0.55, Steps: `K . H H S . H . | K . H K S . H H`},
	)
)

// chirp returns a short sound that slides from one note to another.
func chirp(from, to string) *sound.Sound {
	return sound.Effect(0.3, sound.Tone{Timbre: sound.Pure, Length: 0.07, Pitch: sound.Note(from), To: sound.Note(to)})
}
