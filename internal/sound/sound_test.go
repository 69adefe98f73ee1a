package sound_test

import (
	"encoding/binary"
	"math"
	"testing"

	"pocketarcade/internal/sound"
	"pocketarcade/internal/sound/soundtest"
)

var full = [...]float64{1, 1, 1}

func listen(t *testing.T, m *sound.Mixer, seconds float64) []float32 {
	heard := make([]float32, int(seconds*sound.Rate))
	if err := binary.Read(m, binary.LittleEndian, heard); err != nil {
		t.Fatal(err)
	}
	return heard
}

func steepestStep(samples []float32) (step float64) {
	for i := 1; i < len(samples); i++ {
		step = max(step, math.Abs(float64(samples[i]-samples[i-1])))
	}
	return step
}

// hum is a smooth loop, in which any click stands out.
var hum = sound.Tune(60, sound.Track{Timbre: sound.Pure, Gain: 1, Steps: "a2 -"})

func TestTheCommonSoundsAreCleanAndDistinct(t *testing.T) {
	all := []*sound.Sound{
		sound.Press,
		sound.Back,
		sound.Tick,
		sound.Refusal,
		sound.Count,
		sound.Go,
		sound.Gem,
		sound.GameOver,
		sound.Win,
		sound.Fanfare,
	}
	for i, s := range all {
		soundtest.Check(t, s)
		for j, other := range all[:i] {
			if likeness := soundtest.Likeness(s, other); likeness > 0.7 {
				t.Errorf("sounds %d and %d are %.2f alike", j, i, likeness)
			}
		}
	}
}

func TestAToneHasItsNotesPitch(t *testing.T) {
	for note, hertz := range map[string]float64{"a4": 440, "c#5": 554.4, "bb2": 116.5} {
		samples, cycles := sound.Effect(1, sound.Tone{Length: 1, Pitch: sound.Note(note)}).Samples(), 0.0
		for i := 1; i < len(samples); i++ {
			if samples[i-1] > 0 && samples[i] <= 0 {
				cycles++
			}
		}
		if math.Abs(cycles-hertz) > 1 {
			t.Errorf("%s sounds at %v Hz", note, cycles)
		}
	}
}

func TestAPileOfSoundsDoesNotClip(t *testing.T) {
	var m sound.Mixer
	for range 40 {
		m.Apply(sound.Frame{Start: []*sound.Sound{sound.Fanfare}, Music: hum, Volumes: full})
	}
	if peak := soundtest.Peak(listen(t, &m, 1)); peak > 0.99 || peak < 0.9 {
		t.Errorf("it peaks at %.3f", peak)
	}
}

func TestMusicLoopsAndChangesWithoutAClick(t *testing.T) {
	var m sound.Mixer
	var heard []float32
	for _, frame := range []sound.Frame{{Music: hum, Volumes: full}, {Music: hum}, {Music: hum, Volumes: full}, {Volumes: full}} {
		m.Apply(frame)
		part := listen(t, &m, 1.102)
		if audible := soundtest.Peak(part[len(part)/2:]) > 0; audible != (frame.Music != nil && frame.Volumes == full) {
			t.Errorf("%+v is audible: %v", frame, audible)
		}
		heard = append(heard, part...)
	}
	if step := steepestStep(heard); step > 1.2*steepestStep(hum.Samples()) || m.Sounding() {
		t.Errorf("it jumps by %.4f; still sounding: %v", step, m.Sounding())
	}
}

func TestEachChannelHasItsOwnVolume(t *testing.T) {
	for channel := range sound.Channels {
		var m sound.Mixer
		frame := sound.Frame{Start: []*sound.Sound{sound.Gem}}
		frame.Volumes[channel] = 0.5
		m.Apply(frame)
		want := 0.0
		if channel == sound.Effects {
			want = soundtest.Peak(sound.Gem.Samples()) / 2
		}
		if got := soundtest.Peak(listen(t, &m, 1)); math.Abs(got-want) > 1e-6 {
			t.Errorf("with channel %d up it peaks at %v, want %v", channel, got, want)
		}
	}
}
