// Package catalogue collects the messages in the source for translators, and reads what they send back.
// It is for tools and tests: the browser version cannot afford what it imports.
//
// A catalogue's file is flat JSON in the format of i18next version 4, which writes a placeholder as {{name}}.
package catalogue

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"

	"pocketarcade/internal/msg"
)

// Catalogue holds one language's texts by key, with placeholders as package msg writes them. A message
// that counts has a text for each plural form, as in "gems_one" and "gems_other".
type Catalogue map[string]string

var (
	doubleBraces = strings.NewReplacer("{", "{{", "}", "}}")
	singleBraces = strings.NewReplacer("{{", "{", "}}", "}")
)

// Encode returns the catalogue's file, sorted by key.
func (c Catalogue) Encode() []byte {
	texts := map[string]string{}
	for key, text := range c {
		texts[key] = doubleBraces.Replace(text)
	}
	var file bytes.Buffer
	encoder := json.NewEncoder(&file)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	_ = encoder.Encode(texts) // Writing strings to a buffer cannot fail.
	return file.Bytes()
}

// Decode reads a catalogue's file. It leaves out empty texts, which nobody has translated yet.
func Decode(file []byte) (Catalogue, error) {
	var texts map[string]string
	if err := json.Unmarshal(file, &texts); err != nil {
		return nil, fmt.Errorf("not a flat JSON catalogue: %w", err)
	}
	c := Catalogue{}
	for key, text := range texts {
		if text != "" {
			c[key] = singleBraces.Replace(text)
		}
	}
	return c, nil
}

var formNames = map[plural.Form]string{
	plural.Zero:  "zero",
	plural.One:   "one",
	plural.Two:   "two",
	plural.Few:   "few",
	plural.Many:  "many",
	plural.Other: "other",
}

// Language returns the catalogue as a language, with the plural rules that CLDR gives for a tag.
func (c Catalogue) Language(tag language.Tag) *msg.Language {
	pluralForm := func(count int) string {
		// The zeros say that the number has no fraction.
		return formNames[plural.Cardinal.MatchPlural(tag, max(count, -count), 0, 0, 0, 0)]
	}
	return &msg.Language{Tag: tag.String(), Texts: c, PluralForm: pluralForm}
}
