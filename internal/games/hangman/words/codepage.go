package words

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gogs/chardet"
	"golang.org/x/text/encoding/charmap"

	"pocketarcade/internal/msg"
	"pocketarcade/internal/textfile"
)

var errCodePage = msg.Error("hangman.file.code-page",
	"its letters are in an old encoding that cannot be told for certain; save it as UTF-8")

// codePage is one of the encodings in which Windows saves text that is not Unicode.
type codePage struct {
	charmap *charmap.Charmap
	// names are what the detector calls it.
	names []string
	// languages holds the letters beyond a to z of each language that is written in it.
	languages []string
}

var western = codePage{
	charmap: charmap.Windows1252,
	names:   []string{"ISO-8859-1", "windows-1252"},
	languages: []string{
		"àâçéèêëîïôœùûüÿ", "äöüßé", "áéíñóúü", "áàâãçéêíóôõúü", "àèéìòóù", "àçèéíïòóúü",
		"åäöé", "åæøé", "áéèëíïóöü", "áæðéíóöúýþ", "äõöüšž",
	},
}

var otherPages = []codePage{
	{
		charmap:   charmap.Windows1250,
		names:     []string{"ISO-8859-2", "windows-1250"},
		languages: []string{"ąćęłńóśźż", "áčďéěíňóřšťúůýž", "áäčďéíĺľňóôŕšťúýž", "áéíóöőúüű", "ăâîşţ", "čćđšž"},
	},
	{
		charmap:   charmap.Windows1251,
		names:     []string{"windows-1251"},
		languages: []string{"абвгдеёжзийклмнопрстуфхцчшщъыьэюя", "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя"},
	},
	{
		charmap:   charmap.Windows1254,
		names:     []string{"ISO-8859-9", "windows-1254"},
		languages: []string{"âçğıîöşûü"},
	},
}

// decode returns a file's text. The detector alone errs on short lists, so a code page is taken
// only if the words that it gives are spelled as some language spells.
func decode(data []byte) (string, error) {
	text, err := textfile.Decode(data)
	if err != nil || textfile.IsUnicode(data) {
		return text, err
	}
	sample := linesBeyondASCII(data)
	guesses, _ := chardet.NewTextDetector().DetectAll(sample) // With an error there are no guesses.
	asWestern := western.try(sample, guesses)
	for _, page := range otherPages {
		other := page.try(sample, guesses)
		if other.text == asWestern.text || !other.fitsSome {
			continue
		}
		if !asWestern.fitsSome && other.confidence > 0 && other.confidence == guesses[0].Confidence {
			return textfile.Decode([]byte(page.decode(data)))
		}
		// Turkish read as Western looks like Icelandic, and the detector does not know Icelandic.
		isLikelier := other.confidence > asWestern.confidence || page.charmap == charmap.Windows1254
		if other.fitsOne && (!asWestern.fitsOne || isLikelier) {
			return "", errCodePage
		}
	}
	if !asWestern.fitsSome {
		return "", errCodePage
	}
	return text, nil
}

// linesBeyondASCII returns the first lines on which code pages differ, with spaces between them.
func linesBeyondASCII(data []byte) []byte {
	const size = 16 << 10
	var sample []byte
	for line := range strings.Lines(string(data)) {
		if len(sample) < size && !utf8.ValidString(line) {
			sample = append(sample, ' ')
			sample = append(sample, strings.TrimRight(line[:min(len(line), size)], "\r\n")...)
		}
	}
	return sample
}

func (p codePage) decode(data []byte) string {
	text, _ := p.charmap.NewDecoder().Bytes(data) // Every byte decodes to something.
	return string(text)
}

// trial is how well a code page reads a sample.
type trial struct {
	text string
	// fitsSome is set if each word is in some language of the code page, and fitsOne if all are in the same.
	fitsSome, fitsOne bool
	confidence        int
}

func (p codePage) try(sample []byte, guesses []chardet.Result) trial {
	t := trial{text: p.decode(sample)}
	for _, guess := range guesses {
		if slices.Contains(p.names, guess.Charset) {
			t.confidence = max(t.confidence, guess.Confidence)
		}
	}
	words := wordsBeyondASCII(t.text)
	// A long list has a few foreign words.
	needed := len(words) - len(words)/50
	t.fitsSome = needed <= count(words, func(word string) bool {
		return slices.ContainsFunc(p.languages, func(letters string) bool { return isSpelledWith(letters, word) })
	})
	t.fitsOne = slices.ContainsFunc(p.languages, func(letters string) bool {
		return needed <= count(words, func(word string) bool { return isSpelledWith(letters, word) })
	})
	return t
}

func wordsBeyondASCII(text string) []string {
	signs := "“”„‘«»•·…¡°ºª€£©®™§×÷½¼"
	if strings.Contains(text, "?") {
		signs += "¿" // Without its partner, it is a Polish letter.
	}
	var words []string
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool {
		return r < utf8.RuneSelf && !unicode.IsLetter(r) || strings.ContainsRune("\u00a0’–—…", r)
	}) {
		word = strings.Trim(word, signs)
		if len(word) != utf8.RuneCountInString(word) {
			words = append(words, strings.ToLower(word))
		}
	}
	return words
}

// misspelling matches letters where their languages do not put them, as a wrong code page does.
var misspelling = regexp.MustCompile(strings.Join([]string{
	// These are Polish read as Western.
	`ñ($|[^aeiouáéíóú])`, `œ($|[^uidtsnc])`, `[aeiouy]æ`, `ê.*[kwz].`, `[kwz].*ê`,
	// These are Western read as Polish or Czech.
	`ń[aeiouáéíóú]`, `^ę`, `[qvx].*ę`, `ę.*[qvx]`, `[^aeiouáéíóúýy]č[^aeiouáéíýěkntl]`,
	`[^aeouáíěůýr]ň`, `ŕ($|[aeiou])`, `[^bdfmnptv]ě`,
	// These are another script read as Western, or Western read as Cyrillic.
	`[à-ÿ]{4}`, `^[à-ÿ]{3}$`, `[a-z]\p{Cyrillic}`, `\p{Cyrillic}[a-z]`,
}, "|"))

func isSpelledWith(letters, word string) bool {
	isForeign := func(r rune) bool { return r >= utf8.RuneSelf && !strings.ContainsRune(letters, r) }
	return !strings.ContainsFunc(word, isForeign) && !misspelling.MatchString(word)
}
