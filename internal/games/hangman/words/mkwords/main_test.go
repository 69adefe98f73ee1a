package main

import (
	"os"
	"os/exec"
	"strings"
	"testing"

	"pocketarcade/internal/decency"
	"pocketarcade/internal/must"
	"pocketarcade/internal/tooltest"
)

func shippedFile(t *testing.T) string { return string(must.Get(os.ReadFile("../words.plist"))(t)) }

func TestNoBlockedWordIsShippedInAnyInflection(t *testing.T) {
	for _, after := range strings.Split(shippedFile(t), "<string>")[1:] {
		if word, _, _ := strings.Cut(after, "<"); !decency.FitWord(word) {
			t.Errorf("%q is shipped", word)
		}
	}
}

// The shipped list is made from SCOWL 2020.12.07, so this test needs that release.
func TestWordsPlistIsWhatSCOWLGives(t *testing.T) {
	const release = "2020.12.07"
	query := exec.Command(tooltest.Need(t, "dpkg-query"), "--show", "--showformat=${Version}", "scowl")
	version, err := query.Output()
	if err != nil || len(version) == 0 {
		tooltest.Missing(t, "Debian's scowl package")
	}
	if !strings.HasPrefix(string(version), release) {
		tooltest.Missing(t, "release "+release+" of Debian's scowl package (this system has "+string(version)+")")
	}
	words := must.Get(readSCOWL(debianSCOWL))(t)
	if propertyList(words) != shippedFile(t) {
		t.Error("words.plist is not what SCOWL and the block list give")
	}
}
