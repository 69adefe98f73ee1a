package msg_test

import (
	"slices"
	"testing"

	"pocketarcade/internal/msg"
)

func TestTheLanguagesFollowFromTheFiles(t *testing.T) {
	for _, want := range []msg.Listing{{Code: "en", Name: "English"}, {Code: "uk", Name: "Українська"}} {
		if !slices.Contains(msg.Languages(), want) {
			t.Errorf("%v is not among %v", want, msg.Languages())
		}
	}
}

func TestTheFirstLanguageThatTheArcadeHasIsMatched(t *testing.T) {
	for want, tags := range map[string][]string{
		"pt": {"xx", "pt-BR", "en"},
		"de": {"de_AT.UTF-8"},
		"tr": {"TR"},
		"":   {"C", "", "est"},
	} {
		if got := msg.Match(tags...); got != want {
			t.Errorf("%q gave %q, want %q", tags, got, want)
		}
	}
}

func TestNumbersAndCapitalsFollowTheLanguage(t *testing.T) {
	spanish := &msg.Language{Texts: map[string]string{"language.thousand": "1000", "language.ten-thousand": "10.000"}}
	turkish := &msg.Language{Tag: "tr"}
	for want, got := range map[string]string{
		"9999":       spanish.Number(9999),
		"-1.234.567": spanish.Number(-1234567),
		"İyi":        turkish.Format(msg.Verbatim("iyi").Capital()),
		"ılık":       msg.Lower("ILIK", "tr"),
		"ilik":       msg.Lower("ILIK", "en"),
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
