//go:build lean

package msg

import "strings"

// index lists the languages, as in "en=English,es=Español". The linker sets it: see package web.
var index = "en=English"

func findLanguages() []Listing {
	var found []Listing
	for entry := range strings.SplitSeq(index, ",") {
		code, name, _ := strings.Cut(entry, "=")
		found = append(found, Listing{Code: code, Name: name})
	}
	return found
}
