package identity

import (
	"errors"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	maxNameLength = 16
	// maxNameRunes bounds the accents and joiners, which count as no character.
	maxNameRunes = 4 * maxNameLength
)

// CleanName returns a player's name with its spaces tidied, or why it cannot be
// one. Any script will do.
func CleanName(name string) (string, error) {
	if !utf8.ValidString(name) || strings.ContainsFunc(name, isForbidden) {
		return "", errors.New("a name cannot have control characters")
	}
	name = strings.Join(strings.Fields(name), " ")
	length, visible := 0, false
	for _, r := range name {
		if !unicode.In(r, unicode.M, unicode.Cf) {
			length++
			visible = visible || r != ' ' && !strings.ContainsRune(blankLetters, r)
		}
	}
	switch {
	case !visible:
		return "", errors.New("type a name first")
	case length > maxNameLength || utf8.RuneCountInString(name) > maxNameRunes:
		return "", errors.New("a name has 16 characters at most")
	}
	return name, nil
}

// blankLetters are letters and symbols to Unicode, but draw as nothing.
const blankLetters = "\u115f\u1160\u2800\u3164\uffa0"

func isForbidden(r rune) bool {
	return unicode.IsControl(r) || unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}
