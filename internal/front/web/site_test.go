package web

import (
	"maps"
	"slices"
	"testing"
)

// An update is installed with no page of the new release open, so nothing says which language is in use.
func TestEnglishIsKeptForOfflinePlayAtOnceAndOtherLanguagesOnceUsed(t *testing.T) {
	atOnce, onceUsed := sortForOffline([]string{"game-1.en.words", "game-1.de.words", "languages/de.json"})
	if !slices.Equal(atOnce, []string{"game-1.en.words"}) {
		t.Errorf("kept at once: %q", atOnce)
	}
	if !maps.Equal(onceUsed, map[string]string{"game-1.de.words": "de", "languages/de.json": "de"}) {
		t.Errorf("kept once used: %q", onceUsed)
	}
}
