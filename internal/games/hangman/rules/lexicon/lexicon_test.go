package lexicon_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"pocketarcade/internal/games/hangman/rules/lexicon"
)

func pack(text string) string {
	var words []lexicon.Word
	for field := range strings.FieldsSeq(text) {
		word, _ := lexicon.Spell(field)
		words = append(words, word)
	}
	return lexicon.Pack(words)
}

func unpack(packed string) (shown []string, err error) {
	list, err := lexicon.Open(packed)
	if err != nil {
		return nil, err
	}
	for _, length := range list.Lengths() {
		group, err := list.Group(length)
		if err != nil {
			return nil, err
		}
		for _, word := range group.Words {
			shown = append(shown, group.Shown(word))
		}
	}
	return shown, nil
}

func TestSpelling(t *testing.T) {
	for text, want := range map[string]lexicon.Word{
		"Apple": {"apple", "apple"}, "CRÈME": {"creme", "crème"}, "cre\u0300me": {"creme", "crème"},
		"Straße": {"strasse", "strasse"}, "cœur": {"coeur", "coeur"}, "Łódź": {"lodz", "łódź"}, "Việt": {"viet", "việt"},
		"": {}, "r2d2": {}, "ice cream": {}, "don't": {}, "x-ray": {}, "слово": {}, "\u0301a": {}, "a×b": {}, "a\xff": {},
	} {
		if got, ok := lexicon.Spell(text); got != want || ok != (want.Letters != "") {
			t.Errorf("%q gives %q, %v; want %q", text, got, ok, want)
		}
	}
}

func TestAccentsAgreeWithUnicodeComposedOrNot(t *testing.T) {
	for r := rune(0xc0); r < 0x1f00; r++ {
		apart := norm.NFD.String(string(r))
		if !unicode.IsLower(r) || apart[0] >= utf8.RuneSelf {
			continue
		}
		for _, text := range []string{string(r), apart} {
			if got, _ := lexicon.Spell(text); got != (lexicon.Word{Letters: apart[:1], Shown: string(r)}) {
				t.Errorf("%+q gives %+q", text, got)
			}
		}
	}
}

func TestPackingKeepsEachWordOnceInAnyOrder(t *testing.T) {
	longest := strings.Repeat("z", lexicon.MaxLength-1)
	want := []string{"a", "crème", "cremes", "pêches", longest + "a", longest + "b"}
	packed := pack(longest + "b pêches cremes a crème A crèmes " + longest + "a")
	if got, err := unpack(packed); err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v, %v", got, err)
	}
	if packed != pack(strings.Join(want, " ")) {
		t.Error("order or repeats changed the packed form")
	}
}

func TestDamageIsRefused(t *testing.T) {
	good := pack("cat cot dog été")
	for name, packed := range map[string]string{
		"cut short":      good[:len(good)-1],
		"no word":        pack(""),
		"another format": strings.Replace(good, "1", "0", 1),
		"out of order":   strings.Replace(good, "dog", "bog", 1),
		"not a letter":   strings.Replace(good, "dog", "dOg", 1),
		"a false accent": strings.Replace(good, "été", "étá", 1),
		"sharing first":  strings.Replace(good, "0cat", "1at", 1),
	} {
		if _, err := unpack(packed); !errors.Is(err, lexicon.ErrDamaged) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

// Stored runs name their lists by these hashes.
func TestTheHashNeverChanges(t *testing.T) {
	for text, want := range map[string]string{
		"":  "6c62272e07bb014262b821756295c58d",
		"a": "d228cb696f1a8caf78912b704e4a8964",
	} {
		if got := lexicon.Hash(text); got != want {
			t.Errorf("%q gives %s", text, got)
		}
	}
}

func FuzzUnpack(f *testing.F) {
	f.Add(pack("a cat cot dog été crème"))
	f.Fuzz(func(t *testing.T, packed string) {
		words, err := unpack(packed)
		if err != nil || !strings.HasPrefix(packed, "hangman words 1") {
			return
		}
		if again, err := unpack(pack(strings.Join(words, " "))); err != nil || !slices.Equal(again, words) {
			t.Errorf("%q became %q, %v", words, again, err)
		}
	})
}
