package sound

import (
	"encoding/binary"
	"math"
	"slices"
	"sync"
)

const (
	// fadeSeconds is how long a sound takes to stop, or a volume to change.
	fadeSeconds = 0.05
	maxVoices   = 24
	// limiterKnee is the level above which the mix is squeezed to stay under 1.
	limiterKnee = 0.7
)

// Mixer turns frames into a stream, for a front end with no mixer of its own.
// Apply and Read may be called from different goroutines.
type Mixer struct {
	mu      sync.Mutex
	voices  []voice
	music   *Sound
	volumes [Channels]float64
}

type voice struct {
	samples  []float32
	at       int
	channel  Channel
	gain     float64
	stopping bool
}

// Apply does what a frame says.
func (m *Mixer) Apply(frame Frame) {
	var started []voice
	start := func(s *Sound) {
		started = append(started, voice{samples: s.Samples(), channel: s.Channel, gain: frame.Volumes[s.Channel]})
	}
	for _, s := range frame.Start {
		start(s)
	}
	newMusic := frame.Music != m.music
	m.music = frame.Music
	if newMusic && m.music != nil {
		start(m.music)
		started[len(started)-1].gain = 0 // a loop does not begin at silence
	}

	m.mu.Lock()
	defer m.mu.Unlock()
	for i := range m.voices {
		v := &m.voices[i]
		if v.channel == Music && newMusic || v.channel == Voice && !frame.Voice {
			v.stopping = true
		}
	}
	for _, v := range started {
		if len(v.samples) > 0 && (len(m.voices) < maxVoices || v.channel != Effects) {
			m.voices = append(m.voices, v)
		}
	}
	m.volumes = frame.Volumes
}

// Sounding reports whether there is anything left to play.
func (m *Mixer) Sounding() bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	return len(m.voices) > 0
}

// Read fills out with 32-bit little-endian floats. It never ends.
func (m *Mixer) Read(out []byte) (int, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	size := len(out) &^ 3
	for i := 0; i < size; i += 4 {
		sum := 0.0
		for v := range m.voices {
			sum += m.voices[v].next(m.volumes[m.voices[v].channel])
		}
		binary.LittleEndian.PutUint32(out[i:], math.Float32bits(float32(limit(sum))))
	}
	m.voices = slices.DeleteFunc(m.voices, voice.hasEnded)
	return size, nil
}

func (v voice) hasEnded() bool { return v.at == len(v.samples) || v.stopping && v.gain == 0 }

func (v *voice) next(volume float64) float64 {
	if v.at == len(v.samples) {
		return 0
	}
	if v.stopping {
		volume = 0
	}
	const step = 1 / (fadeSeconds * Rate)
	v.gain += min(max(volume-v.gain, -step), step)
	sample := float64(v.samples[v.at]) * v.gain
	v.at++
	if v.channel == Music {
		v.at %= len(v.samples)
	}
	return sample
}

func limit(sample float64) float64 {
	const room = 0.98 - limiterKnee
	over := math.Abs(sample) - limiterKnee
	if over > 0 {
		return math.Copysign(limiterKnee+room*math.Tanh(over/room), sample)
	}
	return sample
}
