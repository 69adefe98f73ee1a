package identity

import (
	"strconv"
	"strings"
	"unicode"
)

// SameName reports whether two names would be taken for each other. It ignores case,
// and the characters that draw as nothing.
func SameName(a, b string) bool { return strings.EqualFold(visible(a), visible(b)) }

func visible(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Cf, r) {
			return -1
		}
		return r
	}, name)
}

// NumberedName returns a clean name with a number after it, as in "Ann 2". It shortens
// the name as much as it must to make room.
func NumberedName(name string, number int) string {
	letters := []rune(name)
	for {
		numbered, err := CleanName(string(letters) + " " + strconv.Itoa(number))
		if err == nil || len(letters) == 0 {
			return numbered
		}
		letters = letters[:len(letters)-1]
	}
}
