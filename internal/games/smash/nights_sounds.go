package smash

import (
	"pocketarcade/internal/games/smash/rules"
	"pocketarcade/internal/sound"
)

var (
	nightSounds = map[string]*sound.Sound{
		rules.CueClang: sound.Effect(0.6,
			sound.Tone{Timbre: sound.Bell, Length: 0.22, Pitch: 1245},
			sound.Tone{Timbre: sound.Bell, Length: 0.16, Pitch: 1810, Gain: 0.6},
			sound.Tone{Timbre: sound.Noise, Length: 0.04, Pitch: 3800, Gain: 0.6},
		),
		rules.CueHatch:    sound.Effect(0.45, sound.Run(sound.Pure, 0.06, 0.07, ". b6 e7")...),
		rules.CueDrop:     sound.Effect(0.5, sound.Tone{Timbre: sound.Reed, Length: 0.4, Pitch: 1500, To: 300}),
		rules.CueLadybird: sound.Effect(0.7, sound.Run(sound.Reed, 0.14, 0.2, "a5 eb5")...),
		rules.CueRustle:   sound.Effect(0.35, sound.Run(sound.Noise, 0.05, 0.08, "c8 a7 c8")...),
		rules.CueChill:    sound.Effect(0.65, sound.Run(sound.Bell, 0.07, 0.5, "e7 b6 g6 e6 b5")...),
		rules.CuePepper: sound.Effect(0.9, // a sneeze
			sound.Tone{Timbre: sound.Reed, Length: 0.09, Pitch: 420, To: 760, Gain: 0.5},
			sound.Tone{Timbre: sound.Noise, At: 0.08, Length: 0.35, Pitch: 5000, To: 500},
			sound.Tone{Timbre: sound.Bass, At: 0.08, Length: 0.3, Pitch: 160, To: 55},
		),
		rules.CueCleared: cheerSound,
	}

	cheerSound = sound.Effect(0.6, sound.Run(sound.Pluck, 0.07, 0.25, ". . g5 c6 e6 g6 c7")...)

	// The pantry has a polka in F major.
	pantryMusic = sound.Tune(132,
		sound.Track{Timbre: sound.Pluck, Gain: 1, Steps: `
			c5 f5 a5 . a5 g#5 a5 . | bb5 . g5 . e5 . c5 .   | c5 e5 g5 . g5 f#5 g5 . | a5 . f5 . c5 . . . |
			d5 f5 bb5 . d6 . bb5 . | c6 . a5 f5 c5 . f5 a5  | g5 a5 bb5 g5 e5 . c5 . | f5 . a5 . f5 . . . |
			d6 . d6 c6 bb5 . f5 .  | c6 . c6 bb5 a5 . f5 .  | g5 . b5 d6 e6 . c6 bb5 | a5 . g5 . f5 . . .`},
		sound.Track{Timbre: sound.Bass, Gain: 0.8, Steps: `
			f2 . c3 . f2 . c3 .   | c3 . g2 . c3 . g2 . | c3 . g2 . c3 . e3 . | f3 . c3 . f2 . a2 . |
			bb2 . f3 . bb2 . f3 . | f2 . c3 . f2 . c3 . | c3 . g2 . c3 . g2 . | f2 . c3 . f2 g2 a2 . |
			bb2 . f3 . bb2 . f3 . | f2 . c3 . f2 . c3 . | g2 . d3 . c3 . g2 . | f2 . c3 . f2 . . .`},
		sound.Track{Gain: 0.4, Steps: `K H S H K H S S`},
	)

	// The garden has a waltz in G major, with crickets.
	gardenMusic = sound.Tune(126,
		sound.Track{Timbre: sound.Bell, Gain: 0.9, Steps: `
			b5 - - a5 g5 - | d5 - g5 - b5 - | c6 - - b5 a5 g5  | e5 - - - . . |
			a5 - - g5 f#5 - | d5 - f#5 - a5 - | b5 - d6 - b5 a5 | g5 - - - . . |
			e6 - - d6 b5 - | g5 - b5 - e6 - | e6 - - d6 c6 -   | g5 - - - a5 b5 |
			c6 - e5 - a5 - | f#5 - a5 - d6 c6 | b5 - - g5 a5 f#5 | g5 - - - . .`},
		sound.Track{Timbre: sound.Bass, Gain: 0.7, Steps: `
			g2 - d3 . b3 . | g2 - d3 . b3 .  | c3 - g3 . e3 . | c3 - g3 . e3 . |
			d3 - a3 . f#3 . | d3 - a3 . f#3 . | g2 - d3 . b3 . | g2 - d3 . f#3 . |
			e3 - b3 . g3 . | e3 - b3 . g3 .  | c3 - g3 . e3 . | c3 - g3 . e3 . |
			a2 - e3 . c3 . | d3 - a3 . f#3 . | g2 - d3 . d3 . | g2 - d3 . g3 .`},
		sound.Track{Timbre: sound.Pure, Gain: 0.1, Steps: `. . d7 d7 . . | . . . . d7 d7`},
		sound.Track{Gain: 0.25, Steps: `K . H . H .`},
	)

	// The attic has a music box in C minor, over a prowling bass.
	atticMusic = sound.Tune(140,
		sound.Track{Timbre: sound.Bell, Gain: 0.85, Steps: `
			g5 . c6 . eb6 . d6 c6  | f#5 - g5 - . . eb5 .  | f5 . ab5 . c6 . bb5 ab5 | g5 - b5 - d6 - . . |
			eb6 d6 c6 . g5 . c6 .  | eb6 - f#6 - g6 - . .  | f6 . c6 . ab5 . f5 .    | g5 ab5 g5 f5 d5 . b4 . |
			c5 eb5 g5 c6 . g5 eb5 . | c5 eb5 f#5 c6 . g5 . . | ab5 . f5 . db6 . c6 .  | b5 . g5 . d5 . g5 .`},
		sound.Track{Timbre: sound.Bass, Gain: 0.85, Steps: `
			c3 . c3 g2 . g2 bb2 b2 | c3 . c3 g2 . eb3 d3 c3 | f2 . f2 c3 . c3 ab2 f2 | g2 . g2 d3 . g2 a2 b2`},
		sound.Track{Timbre: sound.Reed, Gain: 0.18, Steps: `
			eb4 - - - - - - . | eb4 - - - g4 - - . | f4 - - - ab4 - - . | g4 - - - d4 - - .`},
		sound.Track{Gain: 0.42, Steps: `K . H K S . H . | K . H K S . S H`},
	)
)
