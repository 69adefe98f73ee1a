package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pocketarcade/internal/decency"
	"pocketarcade/internal/games/hangman/rules/lexicon"
	"pocketarcade/internal/must"
)

func TestEachShippedListIsLongEnoughAndHasNothingThatIsLeftOut(t *testing.T) {
	for _, s := range sources {
		packed := must.Get(os.ReadFile(filepath.Join("../..", listsFolder, s.code+".words")))(t)
		entries := must.Get(must.Get(lexicon.Open(string(packed)))(t).Entries())(t)
		if len(entries) != listSize {
			t.Errorf("%s has %d words", s.code, len(entries))
		}
		isFit, _ := decency.WordJudge(s.code)
		isLeftOut := leftOutOf(s.code)
		for _, entry := range entries {
			if !isFit(entry.Word) || isLeftOut[entry.Word] {
				t.Errorf("%s has %q", s.code, entry.Word)
			}
		}
	}
}

func TestOnlyOrdinaryWordsAreChosen(t *testing.T) {
	folder := t.TempDir()
	const dictionary = "9\ngato/S\nLima\nlima/S\nsol\nONU\nkm\nputa/S\nshow\nzaquizamí\nde facto\npedro\n"
	must.Do(t, os.WriteFile(filepath.Join(folder, "es.dic"), []byte(dictionary), 0o600))
	must.Do(t, os.WriteFile(filepath.Join(folder, "es.aff"), []byte("SFX S Y 1\nSFX S 0 s [aeiou]\n"), 0o600))
	headwords := must.Get(readHeadwords(folder, "es", nil))(t)
	headwords = append(headwords, must.Get(inflections(folder, "es", "S", headwords))(t)...)

	c := chooser{
		source:   source{code: "es"},
		evidence: &evidence{english: rarities{"show": 350}, isName: map[string]bool{"lima": true, "sol": true}},
		own:      rarities{"lima": 520, "sol": 400},
		leftOut:  leftOutOf("es"),
	}
	c.isFit, _ = decency.WordJudge("es")
	for word := range strings.FieldsSeq("gato gatos onu km puta putas show de pedro") {
		c.own[word] = 380
	}
	got := slices.Sorted(slices.Values(c.ordinaryWords(headwords)))
	if want := []string{"gato", "gatos", "sol"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
