package snake

import "pocketarcade/internal/sound"

// Each of these tunes goes twice round eight bars of bass, with a different melody each time.
var (
	// meadowMusic skips along in G major.
	meadowMusic = sound.Tune(108,
		sound.Track{Timbre: sound.Pluck, Gain: 1, Steps: `
			d5 . b4 d5 g5 . d5 . | e5 . b4 e5 g5 - . . | e5 g5 e5 c5 . e5 d5 c5 | a4 - . d5 f#5 . a4 . |
			b4 . d5 b4 g5 . a5 b5 | g5 . e5 . b4 - . . | c5 e5 a5 . g5 e5 c5 . | d5 - . . f#5 e5 d5 . |
			b5 - a5 g5 d5 . g5 . | g5 - f#5 e5 b4 . e5 . | c5 d5 e5 g5 . e5 g5 . | a5 - . f#5 d5 . e5 f#5 |
			g5 . d5 . b4 d5 g5 a5 | b5 . g5 . e5 - . g5 | a5 . e5 c5 . a4 b4 c5 | d5 . f#5 . a5 - . .`},
		sound.Track{Timbre: sound.Bass, Gain: 0.7, Steps: `
			g2 . d3 . g2 . d3 . | e2 . b2 . e3 . b2 . | c3 . g2 . c3 . e3 . | d3 . a2 . d3 . f#2 . |
			g2 . d3 . g2 . d3 . | e2 . b2 . e3 . b2 . | a2 . e3 . a2 . c3 . | d3 . a2 . d3 . . .`},
		sound.Track{Gain: 0.45, Steps: `K . H . . H H . | K . H . S . H .`},
	)

	// glacierMusic is slow bells in B minor.
	glacierMusic = sound.Tune(96,
		sound.Track{Timbre: sound.Bell, Gain: 0.9, Steps: `
			f#5 - . b5 - . d6 . | b5 - - . g5 . d5 . | f#5 - . a5 - . d6 . | c#6 - - . a5 - . . |
			d6 - . c#6 b5 . f#5 . | g5 - . b5 - . d5 . | e5 . g5 . b5 - a5 g5 | f#5 - - - . . . . |
			b4 d5 f#5 . b5 - . . | b4 d5 g5 . b5 - . . | a4 d5 f#5 . a5 - d6 . | e6 - . c#6 - . a5 . |
			b5 - . f#5 - . d6 . | d6 - . b5 - . g5 . | g5 . e5 . b4 . e5 . | c#5 - . f#5 - - . .`},
		sound.Track{Timbre: sound.Bass, Gain: 0.55, Steps: `
			b2 - - . . . f#3 . | g2 - - . . . d3 . | d3 - - . . . a2 . | a2 - - . . . e3 . |
			b2 - - . . . f#3 . | g2 - - . . . d3 . | e2 - - . . . b2 . | f#2 - - . . . c#3 .`},
		sound.Track{Gain: 0.4, Steps: `. . H . . . H H | . . H . . H . .`},
	)

	// harbourMusic is a jig in D, with six steps to the bar.
	harbourMusic = sound.Tune(126,
		sound.Track{Timbre: sound.Reed, Gain: 0.6, Steps: `
			d5 - a4 d5 e5 f5 | a5 - f5 d5 - . | e5 - c5 g4 c5 e5 | g5 - e5 c5 - . |
			d5 e5 f5 a5 - g5 | f5 - c5 a4 c5 f5 | e5 g5 e5 c5 - e5 | d5 - - . . a4 |
			a5 - a5 a5 g5 f5 | d5 - f5 a5 - . | g5 - g5 g5 f5 e5 | c5 - e5 g5 - . |
			f5 g5 a5 d6 - a5 | c6 - a5 f5 - a5 | g5 e5 c5 g4 - c5 | d5 - - - . .`},
		sound.Track{Timbre: sound.Bass, Gain: 0.8, Steps: `
			d3 . . a2 . . | d3 . . a2 . d3 | c3 . . g2 . . | c3 . . g2 . c3 |
			d3 . . a2 . . | f2 . . c3 . . | c3 . . g2 . . | d3 . a2 d3 . .`},
		sound.Track{Gain: 0.5, Steps: `K . H S . H | K . H S H H`},
	)

	// volcanoMusic drives on in E, with a flattened second.
	volcanoMusic = sound.Tune(132,
		sound.Track{Timbre: sound.Pluck, Gain: 1, Steps: `
			e5 . . e5 g5 . e5 . | b4 . e5 . g5 f5 e5 . | f5 . . f5 a5 . f5 . | g5 f5 e5 - . . b4 . |
			a4 c5 e5 . a5 - . e5 | g5 . d5 . b4 . d5 g5 | a5 . f5 . c5 . d5 f5 | e5 - - . . . . . |
			b5 - . g5 b5 . e6 . | b5 . g5 . e5 . g5 b5 | c6 - . a5 f5 . a5 c6 | b5 - - . g5 . e5 . |
			c6 . b5 a5 . e5 a5 . | b5 . a5 g5 . d5 g5 . | a5 g5 f5 . c5 . f5 . | e5 . b4 . e5 - . .`},
		sound.Track{Timbre: sound.Bass, Gain: 0.85, Steps: `
			e2 . e2 e3 . e2 g2 . | e2 . e2 e3 . e2 d3 . | f2 . f2 f3 . f2 a2 . | e2 . e2 e3 . e2 g2 . |
			a2 . a2 e3 . a2 c3 . | g2 . g2 d3 . g2 b2 . | f2 . f2 c3 . f2 a2 . | e2 . e2 e3 . b2 f2 .`},
		sound.Track{Gain: 0.6, Steps: `K . H K S . H . | K K H . S . K S`},
	)
)
