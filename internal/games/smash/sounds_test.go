package smash

import (
	"maps"
	"slices"
	"testing"

	"pocketarcade/internal/games/smash/rules"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/sound/soundtest"
)

func TestNoSoundClipsOrClicks(t *testing.T) {
	all := slices.Concat(squishes, giggles[:], []*sound.Sound{music, pantryMusic, gardenMusic, atticMusic})
	all = append(all, getReadyRecording.Sound())
	all = slices.AppendSeq(all, maps.Values(cueSounds))
	all = slices.AppendSeq(all, maps.Values(nightSounds))
	for _, s := range all {
		soundtest.Check(t, s)
	}
}

func TestTheSquishesAndTheMissAreAllUnalike(t *testing.T) {
	all := append(slices.Clone(squishes), cueSounds[rules.CueMiss])
	for i, a := range all {
		for j, b := range all[:i] {
			if likeness := soundtest.Likeness(a, b); likeness > 0.3 {
				t.Errorf("sounds %d and %d have a likeness of %.2f", j, i, likeness)
			}
		}
	}
}

func TestGetReadyIsAboutASecondOfSpeech(t *testing.T) {
	voice := getReadyRecording.Sound()
	seconds := float64(len(voice.Samples())) / sound.Rate
	if voice.Channel != sound.Voice || seconds < 0.7 || seconds > 1.2 {
		t.Errorf("it is %.2f s on channel %d", seconds, voice.Channel)
	}
}
