package main

import (
	"os"
	"strings"
	"testing"

	"pocketarcade/internal/decency"
	"pocketarcade/internal/must"
)

func shippedFile(t *testing.T) string { return string(must.Get(os.ReadFile("../words.plist"))(t)) }

func TestNoBlockedWordIsShippedInAnyInflection(t *testing.T) {
	for _, after := range strings.Split(shippedFile(t), "<string>")[1:] {
		if word, _, _ := strings.Cut(after, "<"); !decency.FitWord(word) {
			t.Errorf("%q is shipped", word)
		}
	}
}

func TestWordsPlistIsWhatSCOWLGives(t *testing.T) {
	words, err := readSCOWL(debianSCOWL)
	if err != nil {
		t.Skip(err)
	}
	if propertyList(words) != shippedFile(t) {
		t.Error("words.plist is out of date, or this is another release of SCOWL")
	}
}
