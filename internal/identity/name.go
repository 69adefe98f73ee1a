package identity

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"pocketarcade/internal/msg"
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
		return "", msg.Error("name.control-characters", "a name cannot have control characters")
	}
	name = strings.Join(strings.Fields(name), " ")
	length := 0
	visible := false
	for _, r := range name {
		if !unicode.In(r, unicode.M, unicode.Cf) {
			length++
			visible = visible || r != ' ' && !strings.ContainsRune(blankLetters, r)
		}
	}
	switch {
	case !visible:
		return "", msg.Error("name.empty", "type a name first")
	case length > maxNameLength || utf8.RuneCountInString(name) > maxNameRunes:
		return "", msg.Error("name.too-long", "a name has {most} characters at most", maxNameLength)
	}
	return name, nil
}

// blankLetters are letters and symbols to Unicode, but draw as nothing.
const blankLetters = "\u115f\u1160\u2800\u3164\uffa0"

func isForbidden(r rune) bool {
	return unicode.IsControl(r) || unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}
