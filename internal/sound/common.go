package sound

// Sounds that mean the same thing everywhere in the arcade.
var (
	Press = Effect(0.35, Tone{Timbre: Pluck, Length: 0.09, Pitch: Note("g5")})
	Back  = Effect(0.35, Run(Pluck, 0.045, 0.09, "e5 c5")...)
	// Tick is for the focus or a slider moving.
	Tick    = Effect(0.18, Tone{Timbre: Pure, Length: 0.035, Pitch: Note("e6")})
	Refusal = Effect(0.45, Run(Buzz, 0.1, 0.08, "d3 d3")...)

	Count = Effect(0.45, Tone{Timbre: Reed, Length: 0.11, Pitch: Note("c5")})
	Go    = Effect(0.55, Tone{Timbre: Reed, Length: 0.26, Pitch: Note("c6")})
	Gem   = Effect(0.6, Run(Bell, 0.06, 0.3, "e6 b6")...)

	GameOver = Effect(0.8, append(Run(Reed, 0.2, 0.22, "g4 e4 c4"),
		Tone{Timbre: Reed, At: 0.6, Length: 0.6, Pitch: Note("b3"), To: Note("g3")})...)
	Win     = Effect(0.8, Run(Bell, 0.09, 0.5, "c5 e5 g5 c6 . e6")...)
	Fanfare = Effect(1, append(Run(Reed, 0.11, 0.13, "g4 c5 e5 g5 . e5"),
		Tone{Timbre: Reed, At: 0.66, Length: 0.8, Pitch: Note("g5")},
		Tone{Timbre: Bell, At: 0.66, Length: 1.1, Pitch: Note("c6"), Gain: 0.7},
		Tone{Timbre: Bell, At: 0.77, Length: 1, Pitch: Note("e6"), Gain: 0.5},
		Tone{Timbre: Bass, At: 0.66, Length: 0.9, Pitch: Note("c3"), Gain: 0.8})...)
)
