package kept

import (
	"crypto/rand"
	"strings"
	"unicode"
)

const (
	// codeSymbols has no vowel, so a code spells no word, and no 0 or 1, which look like letters.
	codeSymbols = "23456789BCDFGHJKLMNPQRSTVWXZ"
	codeLength  = 12
	groupLength = 4
)

// NewCode returns a recovery code, such as "7KQM-2XDF-9RTB". It is one of 28¹², or about 2⁵⁷.
func NewCode() string {
	var symbols []byte
	for len(symbols) < codeLength {
		var random [1]byte
		_, _ = rand.Read(random[:]) // This never fails.
		// Taking the remainder by 28 instead would make some symbols likelier than others.
		index := int(random[0] % 32)
		if index < len(codeSymbols) {
			symbols = append(symbols, codeSymbols[index])
		}
	}
	return grouped(string(symbols))
}

// ParseCode returns a code as NewCode writes it. It may have been typed in either case, and with any spaces
// or punctuation.
func ParseCode(typed string) (code string, ok bool) {
	var symbols []rune
	for _, r := range strings.ToUpper(typed) {
		if strings.ContainsRune(codeSymbols, r) {
			symbols = append(symbols, r)
		} else if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return "", false
		}
	}
	if len(symbols) != codeLength {
		return "", false
	}
	return grouped(string(symbols)), true
}

func grouped(symbols string) string {
	return symbols[:groupLength] + "-" + symbols[groupLength:2*groupLength] + "-" + symbols[2*groupLength:]
}
