package apptest

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"golang.org/x/text/language"

	"pocketarcade/internal/msg"
	"pocketarcade/internal/msg/catalogue"
	"pocketarcade/internal/ui"
)

// englishCatalogue reads the source once for all the tests in a package.
var englishCatalogue = sync.OnceValues(catalogue.English)

// pseudo is the check of the test that is in the pseudo-language, if one is.
var pseudo *Pseudo

// Pseudo checks frames that are in the pseudo-language.
type Pseudo struct {
	allowed []string
	faults  []string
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
	p := &Pseudo{}
	pseudo = p
	msg.Use(english.Pseudo().Language(language.English))
	t.Cleanup(func() {
		pseudo = nil
		msg.Use(nil)
		for _, fault := range p.TakeFaults() {
			t.Error(fault)
		}
	})
	return p
}

// Allow excuses texts that are the same in every language, such as a file's name. Single letters
// and the names of the device's players need no excuse.
func (p *Pseudo) Allow(texts ...string) { p.allowed = append(p.allowed, texts...) }

// TakeFaults returns what has been found so far, which then does not fail the test.
func (p *Pseudo) TakeFaults() []string {
	faults := p.faults
	p.faults = nil
	return faults
}

func (p *Pseudo) fault(format string, args ...any) {
	fault := fmt.Sprintf(format, args...)
	if !slices.Contains(p.faults, fault) {
		p.faults = append(p.faults, fault)
	}
}

// plainWord matches two or more letters that the pseudo-language would have given accents.
var plainWord = regexp.MustCompile(`[A-Za-z]{2,}`)

// isExcused reports whether every plain word in a text is allowed, or is a player's name.
func (p *Pseudo) isExcused(text string, players []string) bool {
	for _, allowed := range p.allowed {
		text = strings.ReplaceAll(text, allowed, " ")
	}
	for _, word := range plainWord.FindAllString(text, -1) {
		// A long name may be cut short, or broken over two lines.
		isPart := func(name string) bool { return strings.HasPrefix(name, word) || strings.HasSuffix(name, word) }
		if !slices.ContainsFunc(players, isPart) {
			return false
		}
	}
	return true
}

// read checks a frame, and returns a copy of it in English.
func (p *Pseudo) read(scene *ui.Scene, players []string) *ui.Scene {
	title := catalogue.FromPseudo(scene.Title)
	toEnglish := func(what string, text *string) {
		if !p.isExcused(*text, players) {
			p.fault("%s: the %s %q bypasses the catalogue", title, what, *text)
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
		if control.Role != ui.TextFieldRole { // A field holds what the player typed.
			toEnglish("value", &control.Value)
		}
		if control.Role.Interactive() && control.ID == "" {
			p.fault("%s: %q has no id", title, control.Name)
		}
		if control.ID != catalogue.FromPseudo(control.ID) {
			p.fault("%s: the id of %q changes with the language", title, control.Name)
		}
	}
	return &english
}

// playerNames returns the names of the device's players, and any that is being typed.
func (a *Arcade) playerNames(scene *ui.Scene) []string {
	var names []string
	for _, profile := range a.Data.Profiles() {
		names = append(names, profile.Name)
	}
	for _, control := range scene.Controls {
		if control.Role == ui.TextFieldRole {
			names = append(names, control.Value)
		}
	}
	return names
}
