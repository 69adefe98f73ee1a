package words

import (
	"html"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// lookAlikes come in pairs: what a word processor puts in a text, and what was meant.
var lookAlikes = []string{
	"\u00a0", " ", "\u202f", " ", "\u2007", " ", "\u2009", " ", "\u3000", " ",
	"\u200b", "", "\u200e", "", "\u200f", "", "\u2060", "", "\u00ad", "",
	"\u2010", "-", "\u2011", "-", "’", "'", "‘", "'", "ʼ", "'",
	"\v", "\n", "\f", "\n",
	"、", ", ", "，", ", ", "،", ",", "；", "; ", "：", ": ",
}

var lookAlikeReplacer = strings.NewReplacer(lookAlikes...)

// withPlainCharacters replaces the look-alikes. It copies the text only if it has one.
func withPlainCharacters(text string) string {
	for i := 0; i < len(lookAlikes); i += 2 {
		if strings.Contains(text, lookAlikes[i]) {
			return lookAlikeReplacer.Replace(text)
		}
	}
	return text
}

// terminalCode matches the codes for colours, titles and links that come with text from a terminal.
var terminalCode = regexp.MustCompile(`\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\(B)`)

func withoutTerminalCodes(text string) string {
	if !strings.Contains(text, "\x1b") {
		return text
	}
	return terminalCode.ReplaceAllString(text, "")
}

// trim removes space from both ends, including the joiners that mean nothing there.
func trim(text string) string {
	return strings.TrimFunc(text, func(r rune) bool { return r == '\u200c' || r == '\u200d' || unicode.IsSpace(r) })
}

// onOneLine turns each run of space into one space.
func onOneLine(text string) string {
	if strings.ContainsAny(text, "\t\r\n") || strings.Contains(text, "  ") {
		text = strings.Join(strings.Fields(text), " ")
	}
	return trim(text)
}

// isBare reports whether a text is only letters, as nearly every entry of a long list is.
// Such a text has nothing to be taken off it.
func isBare(text string) bool {
	for _, r := range text {
		if !unicode.IsLetter(r) {
			return false
		}
	}
	return text != ""
}

func hasLetter(text string) bool { return strings.ContainsFunc(text, unicode.IsLetter) }

func isNumber(text string) bool {
	return !hasLetter(text) && strings.ContainsFunc(text, unicode.IsDigit)
}

func startsWithCapital(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return unicode.IsUpper(first)
}

func wordsIn(text string) int { return strings.Count(text, " ") + 1 }

var quotePairs = []struct{ opening, closing string }{
	{`"`, `"`}, {"'", "'"}, {"“", "”"}, {"„", "“"}, {"„", "”"}, {"«", "»"},
}

// unquote removes one pair of quotes of any style from around a text, and reports whether it had them.
func unquote(text string) (inside string, quoted bool) {
	for _, pair := range quotePairs {
		inside, opened := strings.CutPrefix(text, pair.opening)
		inside, closed := strings.CutSuffix(inside, pair.closing)
		if opened && closed && (pair.closing == "'" || !strings.Contains(inside, pair.closing)) {
			return trim(inside), true
		}
	}
	return text, false
}

var (
	markdownLink     = regexp.MustCompile(`!?\[([^\]]*)\]\([^)]*\)`)
	markdownEmphasis = regexp.MustCompile("(^|[ (])[*_`]{1,3}([^*_` ][^*_`]*)[*_`]{1,3}")
	htmlBreak        = regexp.MustCompile(`(?i)</?(br|div|p|li)\b[^>]*>`)
	htmlTagOrSound   = regexp.MustCompile(`</?[a-zA-Z][^>]*>|\[sound:[^\]]*\]`)
)

// withoutMarkup leaves the text of Markdown's links and emphasis, and of the HTML in flash cards.
func withoutMarkup(text string) string {
	if strings.Contains(text, "](") {
		text = markdownLink.ReplaceAllString(text, "$1")
	}
	if strings.ContainsAny(text, "*_`") {
		text = markdownEmphasis.ReplaceAllString(text, "$1$2")
	}
	if strings.Contains(text, "<") || strings.Contains(text, "[sound:") {
		text = htmlBreak.ReplaceAllString(text, " ")
		text = htmlTagOrSound.ReplaceAllString(text, "")
	}
	if strings.Contains(text, "&") && strings.Contains(text, ";") {
		text = withPlainCharacters(html.UnescapeString(text))
	}
	return text
}

// cleanCell returns what a cell says.
func cleanCell(cell string) string {
	if isBare(cell) {
		return cell
	}
	if len(cell) <= maxEntrySize {
		cell = onOneLine(withoutMarkup(cell))
	}
	cell, _ = unquote(trim(cell))
	return cell
}

// cleanWord takes from a cell what stands around its word: a bullet or a number, a line to write
// on, a closing comma or full stop, and a note in brackets, which it returns.
func cleanWord(cell string) (word, note string) {
	if isBare(cell) || len(cell) > maxEntrySize || isNumber(cell) {
		return cell, ""
	}
	word, _ = cutMark(cell, false)
	word = strings.TrimRightFunc(word, func(r rune) bool {
		return strings.ContainsRune(" _*,;…\ufe0f", r) || unicode.Is(unicode.So, r)
	})
	if strings.HasSuffix(word, "..") || strings.Count(word, ".") == 1 && !isSentence(word) {
		word = strings.TrimRight(word, ". ")
	}
	opening := strings.IndexAny(word, "([")
	if opening > 0 && strings.IndexAny(word, ")]") == len(word)-1 {
		note = trim(word[opening+1 : len(word)-1])
		if word[opening-1] != ' ' && endings.has(note) {
			note = ""
		}
		word = trim(word[:opening])
	}
	if isNumber(note) {
		note = ""
	}
	word, _ = unquote(word)
	return word, note
}
