package words_test

import (
	"bytes"
	"compress/gzip"
	"os"
	"slices"
	"strings"
	"testing"

	"pocketarcade/internal/games/hangman/rules"
	"pocketarcade/internal/must"
)

func TestTheCompactListIsWordsPlist(t *testing.T) {
	list := must.Get(readList(must.Get(os.ReadFile("words.plist"))(t)))(t)
	if !strings.HasPrefix(rules.ShippedAsset("en"), list.Packed) || list.Skipped > 0 || list.Words < 55_000 {
		t.Errorf("the two differ, or words.plist has too few words: %d, with %d skipped", list.Words, list.Skipped)
	}
}

func TestTheCompactListIsASmallDownload(t *testing.T) {
	var zipped bytes.Buffer
	writer := gzip.NewWriter(&zipped)
	must.Get(writer.Write([]byte(rules.ShippedAsset("en"))))(t)
	if err := writer.Close(); err != nil || zipped.Len() > 190_000 {
		t.Errorf("%d bytes gzipped: %v", zipped.Len(), err)
	}
}

func TestInnocentWordsAreShippedAndOthersAreNot(t *testing.T) {
	shipped := wordsOf(t, rules.ShippedAsset("en"))
	for word := range strings.FieldsSeq("a i kumquat cocktail peacock grape therapist assassin classes title spice raccoon butter sextant gay") {
		if !slices.Contains(shipped, word) {
			t.Errorf("%q is missing", word)
		}
	}
	for word := range strings.FieldsSeq("b shittiest bitching whorehouses gypped squaws redskins retarded raping pussies wetbacks") {
		if slices.Contains(shipped, word) {
			t.Errorf("%q is shipped", word)
		}
	}
}
