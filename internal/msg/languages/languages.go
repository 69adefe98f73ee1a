// Package languages holds the catalogue of each language, in the flat JSON format of i18next version 4.
// The browser's main program does not link it, and fetches one catalogue instead.
package languages

import (
	"embed"
	"encoding/json"
	"fmt"
	"strings"
	"sync"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"

	"pocketarcade/internal/msg"
)

//go:embed *.json
var files embed.FS

var singleBraces = strings.NewReplacer("{{", "{", "}}", "}")

// Decode returns the texts in a catalogue's file, with placeholders as package msg writes them. It leaves out
// empty texts, which nobody has translated yet.
func Decode(file []byte) (map[string]string, error) {
	var texts map[string]string
	if err := json.Unmarshal(file, &texts); err != nil {
		return nil, fmt.Errorf("not a flat JSON catalogue: %w", err)
	}
	for key, text := range texts {
		texts[key] = singleBraces.Replace(text)
		if text == "" {
			delete(texts, key)
		}
	}
	return texts, nil
}

// Read returns the texts of the language with some code.
func Read(code string) (map[string]string, error) {
	file, err := files.ReadFile(code + ".json")
	if err != nil {
		return nil, err
	}
	return Decode(file)
}

var formNames = map[plural.Form]string{
	plural.Zero:  "zero",
	plural.One:   "one",
	plural.Two:   "two",
	plural.Few:   "few",
	plural.Many:  "many",
	plural.Other: "other",
}

// New returns a language that has some texts, and the plural rules that CLDR gives for its code.
func New(code string, texts map[string]string) *msg.Language {
	tag := language.Make(code)
	pluralForm := func(count int) string {
		// The zeros say that the number has no fraction.
		return formNames[plural.Cardinal.MatchPlural(tag, max(count, -count), 0, 0, 0, 0)]
	}
	return &msg.Language{Tag: code, Texts: texts, PluralForm: pluralForm}
}

// loaders read each language when it is first wanted.
var loaders = makeLoaders()

func makeLoaders() map[string]func() (*msg.Language, error) {
	all := map[string]func() (*msg.Language, error){}
	for _, listed := range msg.Languages() {
		all[listed.Code] = sync.OnceValues(func() (*msg.Language, error) {
			texts, err := Read(listed.Code)
			return New(listed.Code, texts), err
		})
	}
	delete(all, msg.EnglishCode) // Its texts are in the source.
	return all
}

var english = new(msg.Language)

// Load returns the language with some code, or English if the arcade has no such language.
func Load(code string) (*msg.Language, error) {
	load, found := loaders[code]
	if !found {
		return english, nil
	}
	return load()
}

// Find is Load for a caller that has nobody to tell of a damaged catalogue. Its texts are then in English.
func Find(code string) *msg.Language {
	found, _ := Load(code)
	return found
}
