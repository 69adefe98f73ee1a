package smash

import (
	"slices"
	"testing"

	"pocketarcade/internal/games/smash/rules"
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
		if wasSaid != hasVoice || wasCalled == hasVoice || slices.Contains(p.Heard, cueSounds[rules.CueReady]) {
			t.Errorf("in %s, the voice said %q, and the call was played: %v", code, said, wasCalled)
		}
	}
}
