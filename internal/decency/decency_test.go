package decency

import (
	"testing"
	"unicode/utf8"
)

func TestEveryAllowedWordNeedsAllowing(t *testing.T) {
	for _, word := range append(entries(nameList), lists().allowed...) {
		if !lists().blocks(word) {
			t.Errorf("allowing %q does nothing", word)
		}
	}
}

func TestDisguisedWordsAreSeenInNames(t *testing.T) {
	if utf8.RuneCountInString(disguises) != len(passFor) {
		t.Fatal("the disguises and their letters are out of step")
	}
	for _, name := range []string{"Shit", "big ass", "BigAss", "sh1t", "A$$", "s h i t", "t.u.r.d", "shít", "ｓｈｉｔ", "sh\u200bit", "сrар", "turd99", "xXshitXx"} {
		if FitName(name) {
			t.Errorf("%q passes", name)
		}
	}
}

func TestOrdinaryNamesPass(t *testing.T) {
	for _, name := range []string{
		"Mango 2", "Cassie", "Hancock", "Yamashita", "Randy Ho", "Josh Italy", "Анна", "さくら", "محمد", "<script>", "Class 5A", "Kumquat",
	} {
		if !FitName(name) {
			t.Errorf("%q is refused", name)
		}
	}
}
