package smash

import (
	"pocketarcade/internal/games/smash/rules"
	"pocketarcade/internal/sound"
)

var (
	squishes = []*sound.Sound{
		sound.Effect(0.8, // a wet splat
			sound.Tone{Timbre: sound.Noise, Length: 0.17, Pitch: 3200, To: 450},
			sound.Tone{Timbre: sound.Bass, Length: 0.12, Pitch: 260, To: 80, Gain: 0.7},
		),
		sound.Effect(0.7, // a pop, and two bubbles
			sound.Tone{Timbre: sound.Pure, Length: 0.06, Pitch: 280, To: 950},
			sound.Tone{Timbre: sound.Noise, At: 0.01, Length: 0.08, Pitch: 1200, To: 700, Gain: 0.5},
			sound.Tone{Timbre: sound.Pure, At: 0.07, Length: 0.05, Pitch: 600, To: 1300, Gain: 0.6},
			sound.Tone{Timbre: sound.Pure, At: 0.12, Length: 0.04, Pitch: 900, To: 1700, Gain: 0.35},
		),
		sound.Effect(0.8, // a crunch
			sound.Tone{Timbre: sound.Noise, Length: 0.035, Pitch: 4200},
			sound.Tone{Timbre: sound.Noise, At: 0.035, Length: 0.035, Pitch: 2300},
			sound.Tone{Timbre: sound.Noise, At: 0.07, Length: 0.08, Pitch: 1300, To: 600},
			sound.Tone{Timbre: sound.Pluck, Length: 0.1, Pitch: 410, To: 150, Gain: 0.6},
		),
		sound.Effect(0.7, // a squeak, and a squelch
			sound.Tone{Timbre: sound.Buzz, Length: 0.09, Pitch: 1100, To: 330, Gain: 0.55},
			sound.Tone{Timbre: sound.Noise, At: 0.03, Length: 0.19, Pitch: 400, To: 2400},
		),
	}

	// idleSound answers a press that does nothing, such as one made too early.
	idleSound = sound.Effect(0.25, sound.Tone{Timbre: sound.Bass, Length: 0.05, Pitch: 150})

	cueSounds = map[string]*sound.Sound{
		rules.CueGo:      sound.Go,
		rules.CueWave:    sound.Effect(0.55, sound.Run(sound.Bell, 0.07, 0.3, "d5 f5 a5 d6")...),
		rules.CueMiss:    sound.Effect(0.45, sound.Tone{Timbre: sound.Pluck, Length: 0.07, Pitch: 220, To: 185}),
		rules.CueBlocked: idleSound,
		rules.CueStun: sound.Effect(0.75, append(sound.Run(sound.Bell, 0.07, 0.14, "g#6 d6 f6 b5 d6 g#5"),
			sound.Tone{Timbre: sound.Reed, Length: 0.45, Pitch: 390, To: 130})...),
		rules.CueBite: sound.Effect(1, append(sound.Run(sound.Noise, chompSeconds, 0.1, ". a6 f6 d6"),
			sound.Tone{Timbre: sound.Buzz, Length: 0.28, Pitch: 294, To: 139, Gain: 0.7},
			sound.Tone{Timbre: sound.Bass, At: 4 * chompSeconds, Length: 0.16, Pitch: 130, To: 300})...),
	}

	// The music tiptoes in D minor. It has a creeping theme, an answer, a bolder middle and a quick ending.
	music = sound.Tune(138,
		sound.Track{Timbre: sound.Pluck, Gain: 1, Steps: `
			d5 . f5 . a5 g#5 a5 .   | f5 . d5 . . a4 c#5 e5  | d5 . f5 . a5 g#5 a5 d6 | c#6 . a5 . e5 . . . |
			g5 . bb5 . d6 . bb5 g5  | f5 . a5 . d6 . a5 f5   | e5 f5 e5 d5 c#5 . e5 . | d5 . a4 . d5 . . . |
			bb5 - . a5 bb5 . f5 .   | a5 - . g#5 a5 . f5 .   | g5 . e5 g5 c6 . bb5 .  | a5 . f5 . c5 d5 e5 f5 |
			g5 . d5 g5 bb5 . a5 g5  | f5 . d5 f5 a5 . g5 f5  | e5 . g#5 . b5 . d6 .   | c#6 a5 g5 e5 c#5 a4 b4 c#5`},
		sound.Track{Timbre: sound.Bass, Gain: 0.8, Steps: `
			d3 . a2 . d3 . a2 .   | d3 . a2 . d3 . c#3 . | d3 . a2 . d3 . f3 . | a2 . e3 . a2 . a2 . |
			g2 . d3 . g2 . d3 .   | d3 . a2 . d3 . a2 .  | a2 . e3 . a2 . c#3 . | d3 . a2 . d3 . c3 . |
			bb2 . f3 . bb2 . f3 . | f2 . c3 . f2 . c3 .  | c3 . g2 . c3 . e3 . | f3 . c3 . a2 . f2 . |
			g2 . d3 . g2 . d3 .   | d3 . a2 . d3 . f3 .  | e3 . b2 . e3 . g#2 . | a2 . . a2 . a2 b2 c#3`},
		sound.Track{Timbre: sound.Reed, Gain: 0.2, Steps: `
			. f4 . f4 . f4 . f4 | . f4 . f4 . f4 . e4 | . f4 . f4 . f4 . f4 | . e4 . e4 . g4 . g4 |
			. g4 . g4 . g4 . g4 | . f4 . f4 . f4 . f4 | . g4 . g4 . g4 . g4 | . f4 . f4 . f4 . . |
			d4 - - - f4 - - -   | c4 - - - f4 - - -   | e4 - - - g4 - - -   | f4 - - - a4 - - - |
			bb4 - - - g4 - - -  | a4 - - - f4 - - -   | g#4 - - - e4 - - -  | a4 - - - . . . .`},
		sound.Track{Gain: 0.45, Steps: `K H S H K H S H | K H S H K K S .`},
	)
)
