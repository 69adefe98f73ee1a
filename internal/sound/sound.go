// Package sound makes the arcade's effects and music from short descriptions,
// so they share one voice and cost no download. It plays nothing itself.
package sound

import (
	"encoding/binary"
	"sync"
)

// Rate is the samples a second of every sound. All are mono.
const Rate = 32000

// Channel groups the sounds that share a volume.
type Channel uint8

// The three volumes of Settings.
const (
	Effects Channel = iota
	Music
	Voice
	Channels // how many there are
)

// Peaks leave room for a tune and several effects at once.
const (
	effectPeak = 0.45
	musicPeak  = 0.3
	voicePeak  = 0.6
)

// Sound is made when it is first needed. Front ends know it by its address, so
// keep it in a variable.
type Sound struct {
	Channel Channel
	// Samples returns the same slice each time, which must not be changed.
	Samples func() []float32
}

// Silence is for a button whose result makes a sound of its own.
var Silence = &Sound{Samples: func() []float32 { return nil }}

func newSound(channel Channel, peak float64, render func() []float32) *Sound {
	return &Sound{channel, sync.OnceValue(func() []float32 { return normalise(render(), peak) })}
}

// Effect returns tones played together. loudness runs from 0 to 1: about 0.3
// for a tick, 0.6 for an event and 1 for a crash or a fanfare.
func Effect(loudness float64, tones ...Tone) *Sound {
	return newSound(Effects, loudness*effectPeak, func() []float32 {
		end := 0
		for _, tone := range tones {
			end = max(end, samples(tone.At)+samples(tone.Length))
		}
		out := make([]float32, end)
		for _, tone := range tones {
			mixInto(out, tone.render(), samples(tone.At))
		}
		return out
	})
}

// Speech returns a recording: 16-bit little-endian samples at half of Rate.
func Speech(recording string) *Sound {
	return newSound(Voice, voicePeak, func() []float32 {
		count := len(recording) / 2
		at := func(i int) float32 {
			if i < 0 || i >= count {
				return 0
			}
			return float32(int16(binary.LittleEndian.Uint16([]byte(recording[2*i : 2*i+2]))))
		}
		out := make([]float32, 0, 2*count)
		for i := range count {
			halfway := (9*(at(i)+at(i+1)) - at(i-1) - at(i+2)) / 16 // by cubic interpolation
			out = append(out, at(i), halfway)
		}
		return out
	})
}

// Frame is what a front end should do about sound on one frame.
type Frame struct {
	// Start lists the sounds to play now, each once.
	Start []*Sound
	// Music is the tune to loop, or nil. It fades out when it changes.
	Music *Sound
	// Voice is cut short when it is false.
	Voice bool
	// Volumes are gains from 0 to 1.
	Volumes [Channels]float64
}

func samples(seconds float64) int { return int(seconds*Rate + 0.5) }

// mixInto wraps round the end of out, which makes a loop seamless.
func mixInto(out, clip []float32, start int) {
	for len(clip) > 0 {
		room := out[start%len(out):]
		n := min(len(room), len(clip))
		for i, sample := range clip[:n] {
			room[i] += sample
		}
		clip = clip[n:]
		start = 0
	}
}

func normalise(out []float32, peak float64) []float32 {
	var loudest float32 = 1e-9
	for _, sample := range out {
		if sample > loudest {
			loudest = sample
		} else if -sample > loudest {
			loudest = -sample
		}
	}
	gain := float32(peak) / loudest
	for i := range out {
		out[i] *= gain
	}
	return out
}
