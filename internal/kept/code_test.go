package kept_test

import (
	"strings"
	"testing"

	"pocketarcade/internal/kept"
)

func TestACodeIsReadAsPeopleTypeIt(t *testing.T) {
	for _, typed := range []string{"7KQM-2XDF-9RTB", "7kqm2xdf9rtb", " 7kqm 2XDF – 9rtb.\n"} {
		code, ok := kept.ParseCode(typed)
		if !ok || code != "7KQM-2XDF-9RTB" {
			t.Errorf("%q is read as %q", typed, code)
		}
	}
	for _, typed := range []string{"", "7KQM-2XDF-9RT", "7KQM-2XDF-9RTBB", "7KQM-2XDF-9RTBO", "7KQM-2XDF-9RTЖ"} {
		if code, ok := kept.ParseCode(typed); ok {
			t.Errorf("%q is read as %q", typed, code)
		}
	}
}

func TestNewCodesDifferAndUseEverySymbol(t *testing.T) {
	codes := map[string]bool{}
	symbols := map[rune]bool{}
	for range 1000 {
		code := kept.NewCode()
		if parsed, _ := kept.ParseCode(code); parsed != code {
			t.Fatalf("%q is read as %q", code, parsed)
		}
		codes[code] = true
		for _, symbol := range strings.ReplaceAll(code, "-", "") {
			symbols[symbol] = true
		}
	}
	if len(codes) != 1000 || len(symbols) != 28 {
		t.Errorf("there were %d codes of %d symbols", len(codes), len(symbols))
	}
}

func FuzzParseCode(f *testing.F) {
	f.Add(" 7kqm 2XDF – 9rtb.\n")
	f.Fuzz(func(t *testing.T, typed string) {
		code, ok := kept.ParseCode(typed)
		if !ok {
			return
		}
		again, _ := kept.ParseCode(code)
		if again != code || len(code) != len(kept.NewCode()) {
			t.Errorf("%q is read as %q, and that as %q", typed, code, again)
		}
	})
}
