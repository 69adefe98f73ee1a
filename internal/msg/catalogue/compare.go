package catalogue

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"pocketarcade/internal/msg"
)

// Compare lists what is wrong with the translation of an English catalogue into the language with some code.
// Each fault starts with its key.
func Compare(english, translation Catalogue, code string) []string {
	var faults []string
	wanted := wantedKeys(english, code)
	for key, source := range wanted {
		fault := compareText(source, translation[key], strings.HasSuffix(key, "_one") && isOneAlone(code))
		if fault != "" {
			faults = append(faults, key+": "+fault)
		}
	}
	for key := range translation {
		// Translators' tools add these two for fractions and for millions, where the arcade does not need them.
		counted := strings.TrimSuffix(strings.TrimSuffix(key, "_other"), "_many")
		isOptional := counted != key && english[counted+"_other"] != ""
		if wanted[key] == "" && !isOptional {
			faults = append(faults, key+": is left over")
		}
	}
	slices.Sort(faults)
	return faults
}

// countsTried is enough whole numbers to meet each plural form of any language.
const countsTried = 200

// wantedKeys returns the keys that a language needs, each with its English. That is the plural, for every form.
func wantedKeys(english Catalogue, code string) Catalogue {
	forms := map[string]bool{}
	formOf := english.Language(code).PluralForm
	for count := range countsTried {
		forms[formOf(count)] = true
	}
	wanted := Catalogue{}
	for key, text := range english {
		stem, _, counts := strings.Cut(key, "_")
		if !counts {
			wanted[key] = text
			continue
		}
		for form := range maps.Keys(forms) {
			wanted[stem+"_"+form] = english[stem+"_other"]
		}
	}
	return wanted
}

// isOneAlone reports whether a language's form "one" is only for 1. In French it is also for 0, and in Russian for 21.
func isOneAlone(code string) bool {
	formOf := Catalogue{}.Language(code).PluralForm
	return formOf(0) != "one" && formOf(21) != "one"
}

var wordPattern = regexp.MustCompile(`\pL{2,}`)

// compareText returns what is wrong with a translated text, or "".
func compareText(source, text string, maySpellCount bool) string {
	const longestBorrowed = 2 // words, as in "Pocket Arcade"
	wanted := slices.Sorted(slices.Values(msg.Placeholders(source)))
	given := slices.Sorted(slices.Values(msg.Placeholders(text)))
	if maySpellCount && !slices.Contains(given, "count") {
		wanted = slices.DeleteFunc(wanted, func(name string) bool { return name == "count" })
	}
	words := placeholderPattern.ReplaceAllString(text, "")
	switch {
	case text == "":
		return fmt.Sprintf("is missing: %q", doubleBraces.Replace(source))
	case !slices.Equal(given, wanted) || strings.ContainsAny(words, "{}"):
		return fmt.Sprintf("has the placeholders %v, and needs %v", given, wanted)
	case text == source && len(wordPattern.FindAllString(words, -1)) > longestBorrowed:
		return "is still in English"
	default:
		return ""
	}
}
