package msg

import (
	"slices"
	"strings"
	"sync"
)

// EnglishCode is the language of the source, which needs no catalogue.
const EnglishCode = "en"

// ownName is how each catalogue names its language.
var ownName = New("language.name", "English")

// Listing is one of the arcade's languages.
type Listing struct {
	// Code is from ISO 639, such as "de".
	Code string
	// Name is the language's own for itself, such as "Deutsch".
	Name string
}

// Languages lists every language that has a file in the folder "languages", in the order of their own names.
func Languages() []Listing { return slices.Clone(listings()) }

var (
	listOnce sync.Once
	listed   []Listing
)

func listings() []Listing {
	listOnce.Do(func() {
		listed = findLanguages()
		slices.SortFunc(listed, func(a, b Listing) int { return strings.Compare(a.Name, b.Name) })
	})
	return listed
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
		if slices.ContainsFunc(listings(), func(l Listing) bool { return l.Code == code }) {
			return code
		}
	}
	return ""
}
