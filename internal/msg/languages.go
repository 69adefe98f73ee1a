package msg

import (
	_ "embed"
	"slices"
	"strings"
)

// EnglishCode is the language of the source, which needs no catalogue.
const EnglishCode = "en"

// OwnName is how each catalogue names its language.
var OwnName = New("language.name", "English")

// Listing is one of the arcade's languages.
type Listing struct {
	// Code is from ISO 639, such as "de".
	Code string
	// Name is the language's own for itself, such as "Deutsch".
	Name string
}

// index has a line for each catalogue, so that a program can list the languages without holding them.
// "make catalogue" writes it.
//
//go:embed languages.txt
var index string

// Languages lists every language that has a catalogue, in the order of their own names.
func Languages() []Listing {
	var all []Listing
	for line := range strings.Lines(index) {
		code, name, _ := strings.Cut(strings.TrimSpace(line), " ")
		all = append(all, Listing{Code: code, Name: name})
	}
	return all
}

// Match returns the code of the first language that the arcade has among some tags, such as "pt-BR" or
// "de_AT.UTF-8". It returns "" if it has none of them.
func Match(tags ...string) string {
	for _, tag := range tags {
		code := strings.ToLower(tag)
		end := strings.IndexAny(code, "-_.@")
		if end >= 0 {
			code = code[:end]
		}
		if slices.ContainsFunc(Languages(), func(l Listing) bool { return l.Code == code }) {
			return code
		}
	}
	return ""
}
