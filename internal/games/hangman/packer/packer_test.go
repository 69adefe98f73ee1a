package packer_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/unicode/norm"

	"pocketarcade/internal/games/hangman/packer"
	"pocketarcade/internal/games/hangman/rules/lexicon"
	"pocketarcade/internal/games/hangman/rules/puzzle"
	"pocketarcade/internal/must"
)

// entries reads "word=hint|word".
func entries(text string) []lexicon.Entry {
	var list []lexicon.Entry
	for field := range strings.SplitSeq(text, "|") {
		word, hint, _ := strings.Cut(field, "=")
		list = append(list, lexicon.Entry{Word: word, Hint: hint})
	}
	return list
}

func readBack(t *testing.T, list packer.List) []lexicon.Entry {
	return must.Get(must.Get(lexicon.Open(list.Packed))(t).Entries())(t)
}

func TestPlainWordsArePackedInFormat1(t *testing.T) {
	const text = "Apple|CRÈME|creme|Straße|cœur|árbol|über|Việt"
	var words []lexicon.Word
	for _, entry := range entries(text) {
		word, _ := lexicon.Spell(entry.Word)
		words = append(words, word)
	}
	list := must.Get(packer.Pack(entries(text+"|a+b"), ""))(t)
	if list.Packed != lexicon.Pack(words) || list.Words != 7 || len(readBack(t, list)) != 7 {
		t.Errorf("%+v", list)
	}
}

func TestTheLanguageDecidesWhatIsALetter(t *testing.T) {
	for _, c := range []struct{ words, chosen, language, guessedBy string }{
		{"Ñandú|árbol", "", "es", "ñandu"},
		{"Ñandú|árbol", "en", "", "nandu"},
		{"año|" + strings.Repeat("year|", 200), "", "", "ano"},
		{"Köln|Málaga|Zürich|Besançon|São Paulo", "", "pt", "koln"},
		{"ILIK|İğne", "", "tr", "ılık"},
		{"KIZ", "tr", "tr", "kız"},
		{"Żółć|król", "", "pl", "żółć"},
		{"їжак|ґанок|йод|ok", "", "uk", "їжак"},
		{"ЁЖИК|мы\u0301ло", "", "ru", "ёжик"},
		{"Ήλιος|ἄνθρωπος", "", "el", "ηλιοσ"},
		{"blåbær|øl", "", "da", "blåbær"},
		{"שָׁלוֹם", "", "he", "שלומ"},
		{"किताब", "", "", "किताब"},
		{"ещё|a long English phrase", "", "en", "ещё"},
	} {
		for _, words := range []string{c.words, norm.NFD.String(c.words)} {
			list := must.Get(packer.Pack(entries(words), c.chosen))(t)
			alphabet := must.Get(lexicon.Open(list.Packed))(t).Alphabet()
			tiles, _ := alphabet.Tiles(packer.Tidy(entries(words)[0].Word))
			var guessedBy []rune
			for _, tile := range tiles {
				guessedBy = append(guessedBy, tile.Letter)
			}
			if alphabet.Language() != c.language || string(guessedBy) != c.guessedBy {
				t.Errorf("%.20q is in %q, and guessed by %q", words, alphabet.Language(), string(guessedBy))
			}
		}
	}
}

func TestEveryLetterOfEveryLanguageCanBeTypedInEitherCaseComposedOrNot(t *testing.T) {
	for _, language := range lexicon.Languages {
		alphabet := lexicon.NewAlphabet(language.Code, language.Letters)
		for _, letter := range language.Letters {
			for _, text := range []string{string(letter), alphabet.Capitals(string(letter))} {
				for _, typed := range []string{text, norm.NFD.String(text)} {
					got, err := puzzle.LetterOf(must.Get(puzzle.ParseGuess(typed))(t), alphabet, "")
					if got != letter {
						t.Errorf("in %s, %+q guesses %q, %v", language.Code, typed, got, err)
					}
				}
			}
		}
	}
}

func TestEntriesComeBackAsWrittenWhateverTheirOrder(t *testing.T) {
	given := entries("cat|Cat=a  pet|R2-D2|don’t|  New   York =a city = big|¿Qué tal?")
	list := must.Get(packer.Pack(given, ""))(t)
	want := entries("R2-D2|cat=a pet|don’t|¿Qué tal?|New York=a city = big")
	if got := readBack(t, list); !slices.Equal(got, want) || list.Words != len(want) {
		t.Errorf("got %q", got)
	}
	slices.Reverse(given)
	if must.Get(packer.Pack(given, ""))(t).Hash != list.Hash {
		t.Error("the order changed the list")
	}
}

func TestSkippedEntriesSayWhy(t *testing.T) {
	list, err := packer.Pack(entries("1984|a+b|example.org|"+strings.Repeat("ß", 23)+"|\xff"), "")
	var reasons []string
	for _, skipped := range list.Skipped {
		reasons = append(reasons, skipped.Why.Error())
	}
	want := []string{
		"it has no letter",
		"'+' is not a letter",
		"'.' is not a letter",
		packer.ErrTooLong.Error(),
		"'�' is not a letter",
	}
	if !errors.Is(err, packer.ErrNoWords) || !slices.Equal(reasons, want) {
		t.Errorf("%v: %q", err, reasons)
	}
}

func TestALargeAlphabetCanBeGuessedButNotSearched(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var given []lexicon.Entry
	for range 500 {
		given = append(given, lexicon.Entry{Word: string([]rune{'一' + random.Int32N(9000), '一' + random.Int32N(9000)})})
	}
	list := must.Get(packer.Pack(given, ""))(t)
	opened := must.Get(lexicon.Open(list.Packed))(t)
	if _, err := opened.Groups(2); !errors.Is(err, lexicon.ErrTooManyLetters) {
		t.Errorf("searching gives %v", err)
	}
	for _, entry := range readBack(t, list) {
		p := puzzle.New(opened.Alphabet(), entry)
		for _, letter := range entry.Word {
			_, _ = p.Guess(puzzle.Guess(letter)) // A doubled letter is refused.
		}
		if board := p.Board(); !board.Solved() || board.Misses() > 0 || board.Pattern() != entry.Word {
			t.Fatalf("%q ends as %q", entry.Word, board.Pattern())
		}
	}
}

func TestANewerFormatIsNotCalledDamaged(t *testing.T) {
	if _, err := lexicon.Open("hangman words 3\nanything"); !errors.Is(err, lexicon.ErrNewer) {
		t.Error(err)
	}
}

func FuzzWhatIsPackedCanBeRead(f *testing.F) {
	f.Add("New York=city|ılık|İ|Straße|æ|їжак|ǅ|ſ|ẞ|x\u0301|\u0301x|猫")
	f.Fuzz(func(t *testing.T, text string) {
		list, err := packer.Pack(entries(text), "")
		if err == nil && len(readBack(t, list)) != list.Words {
			t.Errorf("%q does not hold %d words", list.Packed, list.Words)
		}
	})
}

func FuzzWhatOpensCanBePlayed(f *testing.F) {
	f.Add(must.Get(packer.Pack(entries("año=year|él|a-b|c-d=x|Él va"), ""))(f).Packed)
	f.Fuzz(func(t *testing.T, packed string) {
		opened, err := lexicon.Open(packed)
		if err != nil {
			return
		}
		for _, length := range opened.Lengths() {
			groups, err := opened.Groups(length)
			if err != nil {
				continue
			}
			for _, group := range groups {
				for _, word := range group.Words {
					board := puzzle.BoardOf(group, []string{word}, string(opened.Alphabet().Letters()))
					if len(word) != length || !board.Solved() {
						t.Errorf("%q cannot be solved", word)
					}
				}
			}
		}
	})
}
