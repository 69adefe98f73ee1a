package sound

import (
	"cmp"
	"math"
	"strings"
	"sync"
)

// Timbre is an instrument.
type Timbre uint8

// The arcade's instruments.
const (
	Pure  Timbre = iota // a sine wave that dies away: blips, pops and drums
	Pluck               // bright and short, like a marimba
	Bell                // rings on
	Reed                // a soft square wave that holds its note
	Bass                // round, with enough overtones for a phone's speaker
	Buzz                // a sawtooth, for bad news
	Noise               // a hiss; its pitch is the middle of its band
)

type instrument struct {
	// wave holds one cycle.
	wave func() *[waveSize + 1]float32
	// decay is how many times its level falls by e over a tone's length.
	decay float64
}

const waveSize = 512

var instruments = [...]instrument{
	Pure:  {harmonics(1), 3},
	Pluck: {harmonics(1, 0.35, 0.12, 0.2), 4.5},
	Bell:  {harmonics(1, 0.25, 0.3, 0, 0, 0.08), 3.5},
	Reed:  {harmonics(1, 0.1, 0.3, 0, 0.14), 0.9},
	Bass:  {harmonics(1, 0.55, 0.3, 0.14, 0.06), 1.8},
	Buzz:  {harmonics(1, 0.5, 0.33, 0.25, 0.2, 0.16, 0.12), 1.5},
	Noise: {nil, 4},
}

func harmonics(levels ...float64) func() *[waveSize + 1]float32 {
	return sync.OnceValue(func() *[waveSize + 1]float32 {
		var wave [waveSize + 1]float32
		for i := range wave {
			for h, level := range levels {
				wave[i] += float32(level * math.Sin(2*math.Pi*float64((h+1)*i)/waveSize))
			}
		}
		return &wave
	})
}

// Tone is one note. It starts and ends at silence, so it cannot click.
type Tone struct {
	Timbre Timbre
	// At and Length are in seconds.
	At, Length float64
	// Pitch is in hertz. It glides to To, if that is set.
	Pitch, To float64
	// Gain is relative to the other tones of its sound; 0 means 1.
	Gain float64
}

// Note returns the pitch of a note such as "a4", "f#5" or "eb3".
func Note(name string) float64 {
	semitone := strings.IndexByte("c.d.ef.g.a.b", name[0])
	accidental := name[1 : len(name)-1]
	octave := int(name[len(name)-1] - '0')
	if semitone < 0 || octave > 9 || accidental != "" && accidental != "#" && accidental != "b" {
		panic("sound: no such note: " + name)
	}
	semitone += strings.Count(accidental, "#") - strings.Count(accidental, "b")
	return 440 * math.Exp2(float64(semitone-9)/12+float64(octave-4))
}

// Run returns notes played one after another, step seconds apart, each ringing
// for length.
func Run(timbre Timbre, step, length float64, notes string) []Tone {
	var tones []Tone
	for i, name := range strings.Fields(notes) {
		if name != "." {
			tones = append(tones, Tone{Timbre: timbre, At: float64(i) * step, Length: length, Pitch: Note(name)})
		}
	}
	return tones
}

func (t Tone) render() []float32 {
	out := make([]float32, samples(t.Length))
	count := float64(len(out))
	cycles := t.Pitch / Rate
	glide := math.Pow(cmp.Or(t.To, t.Pitch)/t.Pitch, 1/count)
	if t.Timbre == Noise {
		hiss(out, cycles, glide)
	} else {
		oscillate(out, instruments[t.Timbre].wave(), cycles, glide)
	}

	level := cmp.Or(t.Gain, 1)
	fall := math.Exp(-instruments[t.Timbre].decay / count)
	for i := range out {
		out[i] *= float32(level)
		level *= fall
	}
	attack := min(samples(0.004), len(out)/2)
	release := min(samples(0.03), len(out)/2)
	for i := range attack {
		out[i] *= float32(i) / float32(attack)
	}
	for i := range release {
		out[len(out)-1-i] *= float32(i) / float32(release)
	}
	return out
}

// oscillate takes its pitch in cycles a sample, multiplied by glide each sample.
func oscillate(out []float32, wave *[waveSize + 1]float32, cycles, glide float64) {
	phase := 0.0
	for i := range out {
		whole := int(phase)
		out[i] = wave[whole] + (wave[whole+1]-wave[whole])*float32(phase-float64(whole))
		phase += cycles * waveSize
		if phase >= waveSize {
			phase -= waveSize
		}
		cycles *= glide
	}
}

// hiss passes fixed white noise through a state-variable band-pass filter.
func hiss(out []float32, cycles, glide float64) {
	var low, band float64
	random := uint32(0x2545f491)
	for i := range out {
		random = random*1664525 + 1013904223
		tuning := min(2*math.Pi*cycles, 1.1) // any higher and the filter runs away
		low += tuning * band
		band += tuning * (float64(int32(random))/(1<<31) - low - 0.8*band)
		out[i] = float32(band / math.Sqrt(tuning))
		cycles *= glide
	}
}
