//go:build !lean

package msg

import (
	"embed"
	"strings"
)

//go:embed languages/*.json
var files embed.FS

// File returns a language's catalogue, which package catalogue reads. The browser's main program has no such files.
func File(code string) ([]byte, error) { return files.ReadFile("languages/" + code + ".json") }

// findLanguages takes each language's name from its file. It does without a JSON parser, which a program that only
// wants the list should not have to carry.
func findLanguages() []Listing {
	var found []Listing
	entries, _ := files.ReadDir("languages") // What is embedded can always be read.
	for _, entry := range entries {
		code := strings.TrimSuffix(entry.Name(), ".json")
		file, _ := File(code)
		_, rest, _ := strings.Cut(string(file), `"`+ownName.ID()+`"`)
		_, rest, _ = strings.Cut(rest, `"`)
		name, _, _ := strings.Cut(rest, `"`)
		found = append(found, Listing{Code: code, Name: strings.Clone(name)})
	}
	return found
}
