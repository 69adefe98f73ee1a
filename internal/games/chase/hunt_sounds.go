package chase

import (
	"pocketarcade/internal/games/chase/rules"
	"pocketarcade/internal/sound"
)

// huntSounds are for the cues that neither a solo run nor a round has.
var huntSounds = map[string]*sound.Sound{
	rules.CueWave: sound.Effect(0.5, sound.Run(sound.Pluck, 0.06, 0.14, ". . c5 g5 c6")...),
	rules.CueWake: sound.Effect(0.55, sound.Tone{Timbre: sound.Reed, Length: 0.22, Pitch: 200, To: 760}),
	rules.CueAim:  sound.Effect(0.4, sound.Run(sound.Buzz, 0.16, 0.1, "c3 c3 g3")...),
	rules.CueDash: sound.Effect(0.5, sound.Tone{Timbre: sound.Noise, Length: 0.3, Pitch: 2400, To: 600}),
	rules.CueCrash: sound.Effect(0.55,
		sound.Tone{Timbre: sound.Bass, Length: 0.16, Pitch: 150, To: 60},
	),
	rules.CueSmash:  chime("b6 f6 g#6 d6"),
	rules.CueFreeze: chime("e7 b6 g#6 e6 b5"),
	rules.CueBolt:   sound.Effect(0.6, sound.Run(sound.Buzz, 0.045, 0.08, "e4 g#4 b4 e5 g#5 b5")...),
	rules.CueZap:    sound.Effect(0.55, sound.Tone{Timbre: sound.Reed, Length: 0.14, Pitch: 1300, To: 240}),
	rules.CueHurt: sound.Effect(0.8,
		sound.Tone{Timbre: sound.Noise, Length: 0.12, Pitch: 2200, To: 500},
		sound.Tone{Timbre: sound.Reed, Length: 0.25, Pitch: 520, To: 160, Gain: 0.6},
	),
	rules.CueBump: sound.Effect(0.5,
		sound.Tone{Timbre: sound.Pure, Length: 0.12, Pitch: 220, To: 660},
		sound.Tone{Timbre: sound.Pluck, At: 0.12, Length: 0.1, Pitch: 880},
		sound.Tone{Timbre: sound.Pluck, At: 0.2, Length: 0.12, Pitch: 1100},
	),
	rules.CueWin: chime("c6 e6 g6 c7"),
}

var (
	// The garden's tune skips along in G major.
	gardenMusic = sound.Tune(126,
		sound.Track{Timbre: sound.Pluck, Gain: 1, Steps: `
			g4 . b4 d5 . b4 d5 .  | e5 . c5 e5 g5 . e5 . | d5 . b4 g4 . a4 b4 . | a4 . f#4 a4 d5 - . . |
			g4 . b4 d5 . b4 g5 .  | e5 . g5 e5 c5 . e5 . | d5 b4 g4 . a4 c5 f#4 . | g4 - . d5 g5 . . . |
			e5 . e5 b4 . e5 g5 .  | e5 . c5 . g4 c5 e5 . | d5 . d5 b4 . d5 g5 . | f#5 . e5 d5 c5 . a4 .`},
		sound.Track{Timbre: sound.Bass, Gain: 0.7, Steps: `
			g2 . d3 . g2 . d3 . | c3 . g3 . c3 . g3 . | g2 . d3 . g2 . d3 . | d3 . a2 . d3 . f#3 . |
			g2 . d3 . g2 . d3 . | c3 . g3 . c3 . g3 . | g2 . d3 . d3 . a2 . | g2 . d3 . g2 a2 b2 d3 |
			e3 . b2 . e3 . b2 . | c3 . g2 . c3 . g2 . | g2 . d3 . g2 . b2 . | d3 . a2 . d3 . f#2 .`},
		sound.Track{Gain: 0.4, Steps: `K . H . S . H H | K . H K S . H .`},
	)
	// The glacier's is bells in E minor, over long notes.
	glacierMusic = sound.Tune(116,
		sound.Track{Timbre: sound.Bell, Gain: 0.9, Steps: `
			e5 b5 g5 . f#5 . e5 . | e5 c6 g5 . e5 . g5 . | d5 b5 g5 . a5 . b5 . | a5 . f#5 . d5 - . . |
			e5 b5 g5 . f#5 . e6 . | c6 . b5 g5 e5 . g5 . | a5 . c6 a5 e5 . a5 . | b5 . f#5 . d#5 - . . |
			g5 . . e5 c6 . . g5   | f#5 . . d5 a5 . . f#5 | e5 g5 b5 e6 d6 . b5 . | a5 . g5 . f#5 . d#5 .`},
		sound.Track{Timbre: sound.Bass, Gain: 0.65, Steps: `
			e2 - - e3 - - b2 - | c3 - - g2 - - c3 - | g2 - - d3 - - g2 - | d3 - - a2 - - d3 - |
			e2 - - e3 - - b2 - | c3 - - g2 - - c3 - | a2 - - e3 - - a2 - | b2 - - f#2 - - b2 - |
			c3 - - g2 - - c3 - | d3 - - a2 - - d3 - | e3 - - b2 - - e2 - | b2 - - f#2 - - b2 -`},
		sound.Track{Gain: 0.4, Steps: `K . H K . H S H`},
	)
	// The volcano's stamps in D minor, with a flat second.
	volcanoMusic = sound.Tune(160,
		sound.Track{Timbre: sound.Reed, Gain: 0.55, Steps: `
			d4 . d4 f4 . d4 a4 -  | g4 f4 d#4 . d4 - . . | d4 . d4 f4 . a4 d5 -  | c5 a#4 a4 . g4 . a4 . |
			a#4 - a4 g4 d5 - . g4 | a4 - g4 f4 d5 - . f4 | g4 a#4 d#5 . d5 . a#4 . | a4 . c#5 . e5 - . . |
			d5 . d5 f5 . d5 a4 -  | d#5 . d5 . a#4 - . . | d5 . d5 f5 . g5 a5 -  | g5 f5 d#5 . d5 . c5 . |
			a#4 . d5 g5 . d5 a#4 . | a4 . d5 f5 . d5 a4 . | g4 . a#4 d#5 . a#4 g4 . | a4 a4 . e4 . c#4 . .`},
		sound.Track{Timbre: sound.Bass, Gain: 0.85, Steps: `
			d2 d3 d2 . d2 d3 a2 . | d#2 d#3 d#2 . d2 d3 d2 . | d2 d3 d2 . d2 d3 a2 . | c3 c3 g2 . c3 . a2 . |
			g2 g3 g2 . g2 d3 g2 . | d2 d3 d2 . d2 d3 a2 .    | d#2 d#3 d#2 . g2 . a#2 . | a2 a2 e3 . a2 . c#3 .`},
		sound.Track{Gain: 0.6, Steps: `K K S H K H S K | K H S H K S S S`},
	)
)
