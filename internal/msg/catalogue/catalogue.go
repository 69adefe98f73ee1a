// Package catalogue collects the messages in the source for translators, and checks what they send back.
// It is for tools and tests: the browser version cannot afford what it imports.
//
// A catalogue's file is flat JSON in the format of i18next version 4, which writes a placeholder as {{name}}.
package catalogue

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"

	"pocketarcade/internal/msg"
	"pocketarcade/internal/msg/languages"
)

// Catalogue holds one language's texts by key, with placeholders as package msg writes them. A message
// that counts has a text for each plural form, as in "gems_one" and "gems_other".
type Catalogue map[string]string

var doubleBraces = strings.NewReplacer("{", "{{", "}", "}}")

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

// Decode reads a catalogue's file.
func Decode(file []byte) (Catalogue, error) { return languages.Decode(file) }

// Language returns the catalogue as the language with some code.
func (c Catalogue) Language(code string) *msg.Language { return languages.New(code, c) }

// FileVariable is the environment variable that names one catalogue for the tests to check, in place of all.
const FileVariable = "ARCADE_CATALOGUE"

// Translations returns, by code, the catalogues that the tests are to check.
func Translations() (map[string]Catalogue, error) {
	path := os.Getenv(FileVariable)
	if path != "" {
		file, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		only, err := Decode(file)
		return map[string]Catalogue{strings.TrimSuffix(filepath.Base(path), ".json"): only}, err
	}
	all := map[string]Catalogue{}
	for _, listed := range msg.Languages() {
		texts, err := languages.Read(listed.Code)
		if err != nil {
			return nil, err
		}
		if listed.Code != msg.EnglishCode {
			all[listed.Code] = texts
		}
	}
	return all, nil
}
