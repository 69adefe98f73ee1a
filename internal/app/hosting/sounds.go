package hosting

import "pocketarcade/internal/sound"

const rollSeconds = 2

var (
	// arrivalSounds are of one scale, so that a class that arrives together plays along with the music.
	arrivalSounds  = []*sound.Sound{pop("f5"), pop("g5"), pop("a5"), pop("c6"), pop("d6")}
	overtakeSound  = sound.Effect(0.4, sound.Run(sound.Pluck, 0.05, 0.14, "f5 a5 c6")...)
	clockSound     = sound.Effect(0.35, sound.Tone{Timbre: sound.Pluck, Length: 0.07, Pitch: sound.Note("a5")})
	roundOverSound = sound.Effect(0.8, sound.Run(sound.Bell, 0.11, 0.6, "c6 a5 f5 . c6 f6")...)
	revealSound    = sound.Effect(0.7, sound.Run(sound.Reed, 0.09, 0.24, "g4 c5")...)
	drumRoll       = sound.Effect(0.7, roll()...)

	// lobbyMusic is in F major. It has a verse, an answer, a quiet bridge and a chorus, of eight bars each.
	lobbyMusic = sound.Tune(112,
		sound.Track{Timbre: sound.Pluck, Gain: 1, Steps: `
			. a4 c5 . f5 . c5 d5 | - . a4 . . . . . | . bb4 d5 . f5 . d5 c5 | - . g4 . . . . . |
			. a4 c5 . f5 . g5 a5 | - . f5 . d5 . . . | d5 . f5 d5 . c5 . g4 | - . . . . . . . |
			a5 . a5 g5 . f5 . c5 | d5 . f5 . a5 - . . | g5 . g5 f5 . d5 . bb4 | c5 . e5 . g5 - . . |
			a5 . c6 a5 . g5 . f5 | d5 . f5 . a5 . g5 f5 | d5 . f5 . g5 . e5 . | f5 - . . . . . . |
			. . . . . . d5 f5 | . . . . . . c5 e5 | . . . . . . bb4 d5 | . . . . . . a4 c5 |
			. . . . . . d5 f5 | . . . . . . e5 a5 | . . g4 . bb4 . d5 . | c5 . d5 . e5 . g5 . |
			f5 f5 . d5 f5 . g5 . | g5 g5 . e5 g5 . a5 . | c6 . a5 . e5 . g5 f5 | - . d5 . a4 . . . |
			f5 f5 . d5 f5 . bb5 . | a5 . g5 . e5 . c5 . | d5 . f5 . g5 . a5 g5 | f5 - . . c5 . . .`},
		sound.Track{Timbre: sound.Bell, Gain: 0.4, Steps: `
			. . . . . . . . | . . . . f5 . d5 . | . . . . . . . . | . . . . e5 . c5 . |
			. . . . . . . . | . . . . . . a5 . | . . . . . . . . | . . c5 . e5 . g5 . |
			f4 - - - . . . . | f4 - - - . . . . | d4 - - - . . . . | e4 - - - . . . . |
			f4 - - - . . . . | a4 - - - . . . . | bb4 - - - g4 - - - | a4 - - - c6 . a5 . |
			a5 - - f5 - - . . | g5 - - e5 - - . . | f5 - - d5 - - . . | f5 - - c5 - - . . |
			a5 - - d6 - - . . | c6 - - a5 - - . . | bb5 - - - - - . . | g5 - - - - - . . |
			d5 - - - . . . . | e5 - - - . . . . | e5 - - - . . . . | f5 - - - . . . . |
			d5 - - - . . . . | e5 - - - . . . . | bb4 - - - c5 - - - | a4 - - - . . . .`},
		sound.Track{Timbre: sound.Bass, Gain: 0.8, Steps: `
			f2 . . f2 . c3 f3 . | d3 . . d3 . a2 d3 . | bb2 . . bb2 . f2 bb2 . | c3 . . c3 . g2 e2 . |
			f2 . . f2 . c3 f3 . | d3 . . d3 . a2 d3 . | bb2 . . bb2 . f2 bb2 . | c3 . c3 . bb2 . g2 . |
			f2 . . f2 . c3 f3 . | d3 . . d3 . a2 d3 . | g2 . . g2 . d3 g2 . | c3 . . c3 . g2 c3 . |
			f2 . . f2 . c3 f3 . | d3 . . d3 . a2 d3 . | bb2 . . bb2 c3 . c3 . | f2 . c3 . f2 . e3 . |
			d3 - - - . . d3 . | c3 - - - . . c3 . | bb2 - - - . . bb2 . | f2 - - - . . f2 . |
			d3 - - - . . d3 . | a2 - - - . . a2 . | g2 . g2 . g2 . g2 . | c3 . c3 . c3 c3 c3 . |
			bb2 . bb2 . f2 . bb2 . | c3 . c3 . g2 . c3 . | a2 . a2 . e3 . a2 . | d3 . d3 . a2 . d3 . |
			bb2 . bb2 . f2 . bb2 . | c3 . c3 . g2 . c3 . | bb2 . bb2 . c3 . c3 . | f2 . . . c3 . . .`},
		sound.Track{Gain: 0.5, Steps: `K . H . S . H K | . K H . S . H . | K . H . S . H K | . K H . S H S .`},
	)
)

// pop returns a bubble that rises to a note.
func pop(note string) *sound.Sound {
	pitch := sound.Note(note)
	return sound.Effect(0.45,
		sound.Tone{Timbre: sound.Pure, Length: 0.05, Pitch: pitch / 2, To: pitch},
		sound.Tone{Timbre: sound.Pluck, At: 0.04, Length: 0.18, Pitch: pitch},
	)
}

// roll returns the strokes of a drum that grows louder.
func roll() []sound.Tone {
	const strokes = 36
	var tones []sound.Tone
	for i := range strokes {
		share := float64(i) / strokes
		tones = append(tones, sound.Tone{
			Timbre: sound.Noise,
			At:     share * rollSeconds,
			Length: 0.08,
			Pitch:  1700,
			To:     1100,
			Gain:   0.25 + 0.75*share,
		})
	}
	return tones
}
