package gameboi

import "pocketarcade/internal/sound"

// scale has ten notes. That is one for each digit, and one for each point that a level can give.
const scale = "c5 d5 e5 g5 a5 c6 d6 e6 g6 a6"

var (
	digitSounds = eachNote(scale, func(note sound.Tone) *sound.Sound {
		return sound.Effect(0.32, sound.Tone{Timbre: sound.Pluck, Length: 0.1, Pitch: note.Pitch * 0.75})
	})
	// pointSounds get higher with each point of a level.
	pointSounds = eachNote(scale, func(note sound.Tone) *sound.Sound {
		return sound.Effect(0.6,
			sound.Tone{Timbre: sound.Bell, Length: 0.2, Pitch: note.Pitch},
			sound.Tone{Timbre: sound.Bell, At: 0.07, Length: 0.4, Pitch: note.Pitch * 1.5},
		)
	})
	shakeSounds = eachNote("g3 a3 c4", func(note sound.Tone) *sound.Sound {
		return sound.Effect(0.55,
			sound.Tone{Timbre: sound.Bass, Length: 0.14, Pitch: note.Pitch, To: note.Pitch * 0.7},
			sound.Tone{Timbre: sound.Noise, Length: 0.07, Pitch: 1800, Gain: 0.4},
		)
	})

	missSound    = sound.Effect(0.55, sound.Run(sound.Buzz, 0.13, 0.2, "eb3 c3")...)
	tieSound     = sound.Effect(0.5, sound.Run(sound.Pluck, 0.12, 0.25, "g4 g4")...)
	lostSound    = sound.Effect(0.7, sound.Run(sound.Reed, 0.19, 0.26, "e4 eb4 d4 . c#4")...)
	doubleSound  = sound.Effect(0.8, sound.Run(sound.Bell, 0.05, 0.4, "c6 g5 e6 c6 g6 e6 c7")...)
	jackpotSound = sound.Effect(0.9, sound.Run(sound.Bell, 0.075, 0.5, "c5 e5 g5 c6 e5 g5 c6 e6 . g6")...)

	spinSound = sound.Effect(0.45, sound.Tone{Timbre: sound.Noise, Length: 0.5, Pitch: 500, To: 2600})
	pegSound  = sound.Effect(0.35,
		sound.Tone{Timbre: sound.Pluck, Length: 0.04, Pitch: 1250, To: 900},
		sound.Tone{Timbre: sound.Noise, Length: 0.02, Pitch: 3200, Gain: 0.5},
	)
)

// eachNote makes one sound for each of some notes.
func eachNote(notes string, effect func(note sound.Tone) *sound.Sound) []*sound.Sound {
	var sounds []*sound.Sound
	for _, note := range sound.Run(sound.Pure, 0, 0, notes) {
		sounds = append(sounds, effect(note))
	}
	return sounds
}
