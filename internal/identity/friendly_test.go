package identity

import (
	"slices"
	"testing"

	"pocketarcade/internal/decency"
	"pocketarcade/internal/msg"
)

func TestThereAreManyFriendlyNamesAndAServerTakesThemAll(t *testing.T) {
	names := map[string]bool{}
	english := NamesIn(new(msg.Language))
	for pick := range english.Count() {
		name := english.Pick(pick)
		names[name] = true
		clean, err := CleanName(name)
		if err != nil || clean != name || !decency.FitName(name) {
			t.Errorf("%q is refused", name)
		}
	}
	if len(names) <= 10_000 {
		t.Errorf("there are only %d", len(names))
	}
}

func TestAnAdjectiveAgreesWithItsNoun(t *testing.T) {
	spanish := NamesIn(&msg.Language{Texts: map[string]string{
		"names.adjectives": "Listo/Lista Feliz",
		"names.nouns":      "Gato | Nutria",
		"names.order":      "{noun} {adjective}",
	}})
	got := []string{spanish.Pick(0), spanish.Pick(1), spanish.Pick(2), spanish.Pick(3)}
	if !slices.Equal(got, []string{"Gato Listo", "Gato Feliz", "Nutria Lista", "Nutria Feliz"}) {
		t.Errorf("the names are %q", got)
	}
}
