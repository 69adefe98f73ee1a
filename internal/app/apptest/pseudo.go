package apptest

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"pocketarcade/internal/msg"
	"pocketarcade/internal/msg/catalogue"
	"pocketarcade/internal/msg/languages"
	"pocketarcade/internal/store"
	"pocketarcade/internal/ui"
)

var englishCatalogue = sync.OnceValues(func() (catalogue.Catalogue, error) { return languages.Read(msg.EnglishCode) })

// pseudo is the check of the test that is in the pseudo-language, if one is.
var pseudo *Pseudo

// Pseudo checks frames that are in the pseudo-language.
type Pseudo struct {
	allowed map[string]bool
	// suspects maps each text with a plain word in it to where it was first seen. They are judged
	// at the end, since hangman's word is not known before then.
	suspects map[string]string
	badIDs   map[string]bool
}

// UsePseudoLanguage puts every arcade in the pseudo-language until the test ends. The test fails
// if any frame has a word that did not come from the catalogue, or an id that did. Its driver sees
// each frame in English, so it finds controls by their usual names.
//
// The language belongs to the whole program, so the test cannot be parallel.
func UsePseudoLanguage(t testing.TB) *Pseudo {
	t.Helper()
	english, err := englishCatalogue()
	if err != nil {
		t.Fatal(err)
	}
	p := &Pseudo{allowed: map[string]bool{}, suspects: map[string]string{}, badIDs: map[string]bool{}}
	pseudo = p
	language := english.Pseudo().Language(msg.EnglishCode)
	language.Observe = tour.hear
	msg.Use(language)
	t.Cleanup(func() {
		pseudo = nil
		msg.Use(nil)
		for _, fault := range p.TakeFaults() {
			t.Error(fault)
		}
	})
	for _, language := range msg.Languages() {
		p.Allow(language.Name) // Each is named in itself.
	}
	return p
}

// Allow excuses texts that are the same in every language, such as a file's name. Single letters,
// the names of the device's players and what is in a text field need no excuse.
func (p *Pseudo) Allow(texts ...string) {
	for _, text := range texts {
		p.allowed[text] = true
	}
}

// TakeFaults returns what has been found so far, which then does not fail the test.
func (p *Pseudo) TakeFaults() []string {
	faults := slices.Collect(maps.Keys(p.badIDs))
	for text, where := range p.suspects {
		if slices.ContainsFunc(plainWord.FindAllString(text, -1), p.isForbidden) {
			faults = append(faults, fmt.Sprintf("%s %q bypasses the catalogue, or needs make catalogue", where, text))
		}
	}
	clear(p.badIDs)
	clear(p.suspects)
	slices.Sort(faults)
	return faults
}

// plainWord matches two or more letters that the pseudo-language would have given accents.
var plainWord = regexp.MustCompile(`[A-Za-z]{2,}`)

// isForbidden accepts any part of an allowed text, since a screen may wrap it or cut it short.
func (p *Pseudo) isForbidden(word string) bool {
	for text := range p.allowed {
		if strings.Contains(text, word) {
			return false
		}
	}
	return true
}

// read checks a frame, and returns a copy of it in English.
func (p *Pseudo) read(scene *ui.Scene, players []store.Profile) *ui.Scene {
	for _, player := range players {
		p.Allow(player.Name)
	}
	title := catalogue.FromPseudo(scene.Title)
	toEnglish := func(what string, text *string) {
		if p.suspects[*text] == "" && plainWord.MatchString(*text) {
			p.suspects[*text] = title + ": the " + what
		}
		*text = catalogue.FromPseudo(*text)
	}
	english := *scene
	english.Shapes = slices.Clone(scene.Shapes)
	english.Controls = slices.Clone(scene.Controls)
	toEnglish("title", &english.Title)
	toEnglish("announcement", &english.Announcement)
	for i := range english.Shapes {
		toEnglish("drawn text", &english.Shapes[i].Text)
	}
	for i := range english.Controls {
		control := &english.Controls[i]
		toEnglish("name", &control.Name)
		if control.Role.TakesText() {
			p.Allow(control.Value)
		} else {
			toEnglish("value", &control.Value)
		}
		if control.Role.Interactive() && control.ID == "" {
			p.badIDs[fmt.Sprintf("%s: %q has no id", title, control.Name)] = true
		}
		if control.ID != catalogue.FromPseudo(control.ID) {
			p.badIDs[fmt.Sprintf("%s: the id of %q changes with the language", title, control.Name)] = true
		}
	}
	return &english
}
