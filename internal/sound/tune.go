package sound

import "strings"

// Track is one instrument's part in a tune. It repeats until the longest track
// ends.
type Track struct {
	Timbre Timbre
	Gain   float64
	// Steps has a word for each half beat: a note such as "f#4", "-" to hold
	// the last, "." for a rest, or a drum: "K" kick, "S" snare, "H" hi-hat.
	// Bar lines, "|", are for the reader.
	Steps string
}

var drums = map[string]Tone{
	"K": {Timbre: Pure, Length: 0.13, Pitch: 170, To: 45, Gain: 1.6},
	"S": {Timbre: Noise, Length: 0.11, Pitch: 2200, To: 1400, Gain: 0.8},
	"H": {Timbre: Noise, Length: 0.04, Pitch: 5500, Gain: 0.3},
}

// Tune returns music that loops without a seam.
func Tune(beatsPerMinute float64, tracks ...Track) *Sound {
	return newSound(Music, musicPeak, func() []float32 {
		step := 30 / beatsPerMinute // seconds to half a beat
		longest := 0
		parts := make([][]string, len(tracks))
		for i, track := range tracks {
			parts[i] = strings.Fields(strings.ReplaceAll(track.Steps, "|", " "))
			longest = max(longest, len(parts[i]))
		}
		out := make([]float32, samples(float64(longest)*step))
		clips := map[Tone][]float32{} // a tune has few different notes
		for i, track := range tracks {
			if longest%len(parts[i]) != 0 {
				panic("sound: a track does not fit its tune a whole number of times")
			}
			for at := range longest {
				tone, sounds := track.tone(parts[i][at%len(parts[i]):], step)
				if !sounds {
					continue
				}
				if clips[tone] == nil {
					clips[tone] = tone.render()
				}
				mixInto(out, clips[tone], samples(float64(at)*step))
			}
		}
		return out
	})
}

// tone returns what the first of some steps starts, if anything.
func (t Track) tone(steps []string, seconds float64) (tone Tone, sounds bool) {
	if steps[0] == "." || steps[0] == "-" {
		return Tone{}, false
	}
	if drum, isDrum := drums[steps[0]]; isDrum {
		drum.Gain *= t.Gain
		return drum, true
	}
	held := 1
	for held < len(steps) && steps[held] == "-" {
		held++
	}
	length := float64(held) * seconds
	if t.Timbre == Pluck || t.Timbre == Bell {
		length += seconds // struck notes ring into the next
	}
	return Tone{Timbre: t.Timbre, Length: length, Pitch: Note(steps[0]), Gain: t.Gain}, true
}
