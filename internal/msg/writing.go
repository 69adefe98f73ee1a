package msg

import (
	"strconv"
	"strings"
	"unicode"
)

// A catalogue shows how its language writes numbers by translating these two.
var (
	thousand    = New("language.thousand", "1,000")
	tenThousand = New("language.ten-thousand", "10,000")
)

// Number writes n in the language that is in use.
func Number(n int) string { return Current().Number(n) }

// Number writes n with the language's mark between thousands.
func (l *Language) Number(n int) string {
	digits := strconv.Itoa(n)
	size := max(n, -n)
	if size < 1000 {
		return digits
	}
	example := tenThousand
	if size < 10_000 {
		example = thousand
	}
	mark := strings.Trim(l.Format(example), "01")
	for i := len(digits) - 3; i > 0 && digits[i-1] != '-'; i -= 3 {
		digits = digits[:i] + mark + digits[i:]
	}
	return digits
}

// Upper returns text in capitals, by the rules of the language with some code.
func Upper(text, code string) string { return strings.ToUpperSpecial(caseRules(code), text) }

// Lower returns text in small letters, by the rules of the language with some code.
func Lower(text, code string) string { return strings.ToLowerSpecial(caseRules(code), text) }

// caseRules returns a language's exceptions to Unicode's usual pairs, such as the Turkish i and İ.
func caseRules(code string) unicode.SpecialCase {
	if code == "tr" || code == "az" {
		return unicode.TurkishCase
	}
	return nil
}
