// Command mkwords makes the shipped word lists: English from SCOWL, and the others from Hunspell dictionaries and
// wordfreq. docs/contributing/word-lists.md says how to run it.
package main

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"pocketarcade/internal/games/hangman/rules/lexicon"
	"pocketarcade/internal/msg"
)

// listsFolder is where the rules embed the lists from, within the game's folder.
const listsFolder = "rules/lists/v1"

// folders says where the sources are, and where the lists go.
type folders struct{ scowl, hunspell, wordfreq, game string }

func main() {
	var in folders
	flag.StringVar(&in.scowl, "scowl", debianSCOWL, "the folder of SCOWL's lists")
	flag.StringVar(&in.hunspell, "hunspell", debianHunspell, "the folder of the Hunspell dictionaries")
	flag.StringVar(&in.wordfreq, "wordfreq", "", "the data folder of wordfreq")
	flag.StringVar(&in.game, "game", "internal/games/hangman", "the game's folder")
	supplement := flag.Bool("supplement", false, "make only the supplement to the English list's book")
	flag.Parse()
	var err error
	if *supplement {
		err = writeSupplement(in.game)
	} else {
		err = generate(in, flag.Args())
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "mkwords:", err)
		os.Exit(1)
	}
}

// generate makes the lists of the languages with some codes, or of them all if there are no codes.
func generate(in folders, codes []string) error {
	isWanted := func(code string) bool { return len(codes) == 0 || slices.Contains(codes, code) }
	e, err := gatherEvidence(in)
	if err != nil {
		return err
	}
	for _, s := range sources {
		if !isWanted(s.code) {
			continue
		}
		if err := generateLanguage(s, e); err != nil {
			return err
		}
	}
	if !isWanted(msg.EnglishCode) {
		return nil
	}
	return generateEnglish(in)
}

func generateEnglish(in folders) error {
	words, err := readSCOWL(in.scowl)
	if err != nil {
		return err
	}
	spelt := make([]lexicon.Word, len(words))
	for i, word := range words {
		spelt[i] = lexicon.Word{Letters: word, Shown: word}
	}
	err = os.WriteFile(filepath.Join(in.game, "words/words.plist"), []byte(propertyList(words)), 0o644)
	if err != nil {
		return err
	}
	return solveAndWrite(in.game, msg.EnglishCode, lexicon.Pack(spelt), englishStudy)
}

func generateLanguage(s source, e *evidence) error {
	c, err := newChooser(s, e)
	if err != nil {
		return err
	}
	words, err := c.choose()
	if err != nil {
		return err
	}
	spelt := make([]lexicon.Spelt, len(words))
	for i, word := range words {
		spelt[i], _ = c.alphabet.Spell(lexicon.Entry{Word: word}) // The chooser has spelt it already.
	}
	packed, _ := c.alphabet.Pack(spelt)
	return solveAndWrite(e.folders.game, s.code, packed, studyOf(c.alphabet, words))
}

func propertyList(words []string) string {
	return `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
<!-- Made by mkwords from SCOWL, copyright Kevin Atkinson and others: see SCOWL-COPYRIGHT. -->
<plist version="1.0">
<array>
	<string>` + strings.Join(words, "</string>\n\t<string>") + `</string>
</array>
</plist>
`
}
