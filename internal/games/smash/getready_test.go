package smash

import (
	"errors"
	"slices"
	"testing"
	"time"

	"pocketarcade/internal/app/apptest"
	"pocketarcade/internal/msg"
)

// spanishVoice collects what it is told to say.
type spanishVoice struct{ said *[]string }

func (spanishVoice) CanSay(language string) bool { return language == "es" }

func (v spanishVoice) Say(text, _ string, _ float64) { *v.said = append(*v.said, text) }

func TestGetReadyIsNeverHeardInEnglishUnderAnotherLanguage(t *testing.T) {
	t.Cleanup(func() { msg.Use(nil) })
	for code, hasVoice := range map[string]bool{"es": true, "pl": false} {
		msg.Use(&msg.Language{Tag: code, Texts: map[string]string{getReady.Key(): "Translated"}})
		var said []string
		p := openTitle(t, phones[0])
		p.App.Platform.Voice = spanishVoice{&said}
		p.Tap("Play Game")
		p.Wait(0.1)
		p.Expect("Translated")
		wasSaid := slices.Equal(said, []string{"Translated"})
		wasCalled := slices.Contains(p.Heard, readyCall)
		if wasSaid != hasVoice || wasCalled == hasVoice || slices.Contains(p.Heard, getReadyRecording.Sound()) {
			t.Errorf("in %s, the voice said %q, and the call was played: %v", code, said, wasCalled)
		}
	}
}

func TestARecordingThatCannotBeFetchedIsStoodInForAndAskedForAgain(t *testing.T) {
	getReadyRecording.Fill("")
	t.Cleanup(func() { getReadyRecording.Fill(getReadySamples) })
	answers := make(chan error, 1)
	p := player{apptest.Open(t, Game)}
	p.App.Platform.Download = func(string) ([]byte, error) { return []byte(getReadySamples), <-answers }
	p.Step()

	answers <- errors.New("offline")
	p.Tap("Spider Smash", "Play Game")
	p.Wait(0.1)
	if !slices.Contains(p.Heard, readyCall) {
		t.Error("nothing took the recording's place")
	}

	answers <- nil
	p.Tap("Pause", "Back", "Back", "Spider Smash")
	for range 5000 {
		if getReadyRecording.Sound() != nil {
			return
		}
		time.Sleep(time.Millisecond)
		p.Step()
	}
	t.Error("it was not fetched again")
}
