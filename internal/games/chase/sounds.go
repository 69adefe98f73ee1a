package chase

import (
	"pocketarcade/internal/games/chase/rules"
	"pocketarcade/internal/sound"
)

var (
	// stepSound answers a press or a touch, quietly, since there are many.
	stepSound = sound.Effect(0.13,
		sound.Tone{Timbre: sound.Pure, Length: 0.04, Pitch: sound.Note("a4"), To: sound.Note("e5")},
	)
	// dodgeSound is an enemy brushing past.
	dodgeSound = sound.Effect(0.35, sound.Tone{Timbre: sound.Noise, Length: 0.2, Pitch: 700, To: 2800})

	// gemSounds get higher as a chain of gems gets longer.
	gemSounds = [...]*sound.Sound{sound.Gem, chime("g6 c7"), chime("a5 e6 a6"), chime("c6 g6 c7"), chime("e6 a6 c7 e7")}

	cueSounds = map[string]*sound.Sound{
		rules.CueCount:   sound.Count,
		rules.CueGo:      sound.Go,
		rules.CueWarning: sound.Effect(0.4, sound.Run(sound.Reed, 0.14, 0.08, "e5 e5")...),
		rules.CueEnemy: sound.Effect(0.55,
			sound.Tone{Timbre: sound.Bass, Length: 0.16, Pitch: 110, To: 330},
			sound.Tone{Timbre: sound.Buzz, At: 0.1, Length: 0.14, Pitch: 220, To: 165, Gain: 0.5},
		),
		rules.CueFaster: sound.Effect(0.55, sound.Run(sound.Buzz, 0.07, 0.1, "a3 c4 e4 a4")...),
		rules.CueCaught: sound.Effect(1,
			sound.Tone{Timbre: sound.Noise, Length: 0.16, Pitch: 2600, To: 500},
			sound.Tone{Timbre: sound.Bass, Length: 0.25, Pitch: 160, To: 55},
			sound.Tone{Timbre: sound.Reed, At: 0.1, Length: 0.5, Pitch: 880, To: 110, Gain: 0.45},
		),
	}

	// The music is in A minor, over a running bass.
	// It has a theme, an answer, a sneaking middle and a climb back to the start.
	music = sound.Tune(148,
		sound.Track{Timbre: sound.Pluck, Gain: 1, Steps: `
			a4 . c5 e5 . d5 c5 .   | e5 . . a4 c5 d5 e5 .  | f5 . e5 c5 . a4 c5 .  | b4 - . g4 b4 . d5 . |
			a4 . c5 e5 . d5 c5 .   | e5 . . a5 g5 e5 g5 .  | a5 . f5 c5 . f5 e5 d5 | e5 - . b4 g#4 . b4 . |
			d5 d5 . f5 . d5 a4 .   | c5 c5 . e5 . c5 a4 .  | d5 d5 . f5 . a5 g5 f5 | e5 . d#5 e5 . . b4 . |
			f4 a4 c5 f5 . e5 f5 .  | g4 b4 d5 g5 . f5 g5 . | a5 . e5 c5 a5 . c6 .  | b5 . g#5 e5 d5 . b4 .`},
		sound.Track{Timbre: sound.Bass, Gain: 0.75, Steps: `
			a2 a2 a3 a2 . a2 g3 a3 | a2 a2 a3 a2 . a2 e3 g3 | f2 f2 f3 f2 . f2 c3 f3 | g2 g2 g3 g2 . g2 d3 g3 |
			a2 a2 a3 a2 . a2 g3 a3 | c3 c3 g3 c3 . c3 e3 g3 | f2 f2 f3 f2 . f2 c3 f3 | e2 e2 e3 e2 . e3 d3 b2 |
			d3 . . d3 a2 . d3 .    | a2 . . a2 e3 . a2 .    | d3 . . d3 a2 . d3 .    | e3 . . e3 b2 . e2 . |
			f2 f2 f3 f2 . f2 c3 f3 | g2 g2 g3 g2 . g2 d3 g3 | a2 a2 a3 a2 . a2 e3 a3 | e2 e2 e3 e2 g#2 . b2 .`},
		sound.Track{Gain: 0.55, Steps: `K H S H K K S H | K H S H K H S H | K H S H K K S H | K H S K . S S H`},
	)
)

func chime(notes string) *sound.Sound {
	return sound.Effect(0.6, sound.Run(sound.Bell, 0.05, 0.28, notes)...)
}
