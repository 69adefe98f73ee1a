package catalogue_test

import (
	"slices"
	"testing"

	"pocketarcade/internal/msg/catalogue"
)

func TestEachFaultOfATranslationIsNamedWithItsKey(t *testing.T) {
	english := catalogue.Catalogue{
		"gems_one": "a gem", "gems_other": "{count} gems", "hello": "Hello {name}", "pause": "Pause",
		"play": "Play", "tip": "Tap to start",
	}
	russian := catalogue.Catalogue{
		"gems_one": "камень", "gems_few": "{count} камня", "gems_other": "{count} камня", "hello": "Привет {имя}",
		"pause": "Pause", "old": "Старый", "tip": "Tap to start",
	}
	want := []string{
		`gems_many: is missing: "{{count}} gems"`,
		"gems_one: has the placeholders [], and needs [count]",
		"hello: has the placeholders [имя], and needs [name]",
		"old: is left over",
		`play: is missing: "Play"`,
		"tip: is still in English",
	}
	if got := catalogue.Compare(english, russian, "ru"); !slices.Equal(got, want) {
		t.Errorf("the faults are %q", got)
	}
}
