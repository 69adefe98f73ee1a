package words

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// sampleSize is how many lines or rows settle the shape of a list.
const sampleSize = 500

// These separators are not single characters.
const (
	// byHintMark gives each line a word and, after any of the hintMarks, a hint.
	byHintMark = ""
	// byGap parts cells at two or more spaces.
	byGap = "  "
)

// syntax is how the lines of a text are cut into cells.
type syntax struct {
	separator string
	// lettered is set if letters number the lines.
	lettered bool
	// countFirst and countLast are set if a bare number stands before or after each word.
	countFirst, countLast bool
	// hyphenHints is set if even a hyphen with no space beside it starts a hint.
	hyphenHints bool
	// keepsColons is set if a colon starts no hint.
	keepsColons bool
	// alphabetHints is set if a hint starts where the alphabet changes.
	alphabetHints bool
	// hasFlags is set for a Hunspell dictionary, whose words are followed by a slash and some codes.
	hasFlags bool
	// hidden holds the columns, counting from 0, that an Anki export says are its own.
	hidden []int
}

// findSyntax works out a text's syntax from its first lines. It returns the text without
// those of them that only declare it.
func (c *collector) findSyntax(text string) (s syntax, rest string) {
	rest = unfoldGroups(unfold(s.takeDeclarations(text)))
	lines := firstLines(rest)
	s.hasFlags = isHunspell(lines)
	if s.hasFlags {
		return s, rest
	}
	s.lettered = count(lines, letterMark.MatchString) >= 2
	var entries []string
	prose := 0
	for _, line := range lines {
		line, _ = cutMark(line, s.lettered)
		switch {
		case isProseLine(line, len(lines) == 1):
			prose++
		case !isLabelLine(line):
			entries = append(entries, line)
		}
	}
	// Some lines of wrapped prose start as "cat, a pet" does.
	isWrapped := prose >= len(entries) && !slices.ContainsFunc(entries, isRowWithCommas)
	if s.separator == byHintMark && !isWrapped {
		s.separator = findSeparator(entries)
	}
	if s.separator == byHintMark && nearlyAll(entries, slashedPair.MatchString) {
		s.separator = "/"
	}
	s.keepsColons = s.separator == byHintMark && c.guessColons(entries)
	if s.separator == byHintMark && len(entries) > 1 {
		c.guessCounts(&s, entries)
		s.hyphenHints = nearlyAll(entries, hyphenThenHint.MatchString)
		s.alphabetHints = nearlyAll(entries, changesAlphabet)
	}
	return s, rest
}

var (
	declaration = regexp.MustCompile(
		`^(?:"?sep=(.)"?[,;\t]*|#(separator|html|tags|columns|deck|notetype|\w+ column):(.*))\n`,
	)
	hunspellEntry  = regexp.MustCompile(`^[^\s/]+/[^\s/]+(\s|$)`)
	hunspellFlags  = regexp.MustCompile(`^[^\s/]+/[A-Z\d,]+$`)
	countAtStart   = regexp.MustCompile(`^(?:\d[\d.,]*%? +)+`)
	countAtEnd     = regexp.MustCompile(`(?: +\d[\d.,]*(?:e-?\d+)?%?)+$`)
	hyphenThenHint = regexp.MustCompile(`^\pL+-\pL+,?( \S+){2}`)
	slashedPair    = regexp.MustCompile(`^[\pL' ]+/[\pL' ]+$`)
	quotedText     = regexp.MustCompile(`"[^"]*"|“[^”]*”|\([^)]*\)|&\w+;`)
)

var ankiSeparators = map[string]string{"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":"}

// takeDeclarations reads Excel's "sep=;" and the lines such as "#separator:tab" that Anki writes.
func (s *syntax) takeDeclarations(text string) (rest string) {
	for {
		found := declaration.FindStringSubmatch(text)
		if found == nil {
			return text
		}
		text = text[len(found[0]):]
		key := found[2]
		value := strings.ToLower(strings.Trim(found[3], " \t,;"))
		column, err := strconv.Atoi(value)
		switch {
		case key == "":
			s.separator = found[1]
		case key == "separator":
			s.separator = ankiSeparators[value]
		case err == nil && len(s.hidden) < maxColumns:
			s.hidden = append(s.hidden, column-1)
		}
	}
}

// firstLines returns the start of each of the first lines that have something on them.
func firstLines(text string) []string {
	var lines []string
	for line := range strings.SplitSeq(text, "\n") {
		if isBlank(line) || isRule(line) {
			continue
		}
		line = trim(line)
		line = line[:min(len(line), maxEntrySize)]
		parts := splitLine(line)
		if parts == nil {
			parts = []string{line}
		}
		lines = append(lines, parts...)
		if len(lines) >= sampleSize {
			break
		}
	}
	return lines
}

func isHunspell(lines []string) bool {
	if len(lines) < 2 {
		return false
	}
	_, err := strconv.Atoi(lines[0])
	startsWithCount := err == nil
	return startsWithCount && count(lines, hunspellEntry.MatchString) > 0 || most(lines, hunspellFlags.MatchString)
}

// unfold gives lines to a list that is all on one: "Animals: cat, dog, emu", or flash cards with a
// semicolon after each.
func unfold(text string) string {
	line := trim(text)
	if strings.Contains(line, "\n") || strings.Contains(line, `"`) {
		return text
	}
	cards := strings.SplitN(strings.TrimSuffix(line, ";"), ";", sampleSize)
	for _, separator := range []string{"\t", " - ", ": ", ","} {
		hasOne := func(card string) bool { return strings.Count(card, separator) == 1 }
		if len(cards) > 1 && nearlyAll(cards, hasOne) {
			return strings.ReplaceAll(line, ";", "\n")
		}
	}
	label, words, _ := strings.Cut(line, ":")
	if startsWithCapital(label) && !strings.ContainsAny(label, ",;\t") && strings.Count(words, ",") >= 2 {
		return label + ":\n" + words
	}
	return text
}

// group matches a line such as "Animals: cat, dog, emu".
var group = regexp.MustCompile(`^\p{Lu}[^:,;\t]*: *(?:\p{Ll}[\pL'-]*, *){2,}\p{Ll}[\pL'-]*\.?$`)

// unfoldGroups gives each name a line of its own, in a list that is made of named groups of words.
func unfoldGroups(text string) string {
	lines := firstLines(text)
	if count(lines, group.MatchString) < 2 || slices.ContainsFunc(lines[1:], isOutsideGroups) {
		return text
	}
	return strings.ReplaceAll(text, ":", ":\n")
}

func isOutsideGroups(line string) bool { return !group.MatchString(line) && !isLabelLine(line) }

func changesAlphabet(line string) bool {
	_, _, found := cutAtAlphabet(line)
	return found
}

// isLabelLine reports whether a line stands apart from the list, and so says nothing of its syntax.
func isLabelLine(line string) bool {
	isLoneTitle := !strings.ContainsAny(line, "\t|;,") && isTitle(line)
	isComment := strings.HasPrefix(line, "#") && !strings.ContainsAny(line, "\t;,")
	return isLoneTitle || isComment || strings.HasSuffix(line, ":") || isFormLine(line, false)
}

// isProseLine reports whether a line is a sentence, and not a word with a sentence for its hint.
func isProseLine(line string, isOnlyLine bool) bool {
	if !isSentence(line) || strings.ContainsAny(line, "\t|;:–—") || strings.Contains(line, " - ") {
		return false
	}
	start, _, _ := strings.Cut(line, ",")
	start, _, _ = strings.Cut(start, byGap)
	isLongStart := wordsIn(start) > 2 && smallWords.hasAnyOf(start) || start == line
	return isLongStart || isOnlyLine && strings.HasSuffix(line, ".") && !isRowWithCommas(line)
}

// isRowWithCommas reports whether a line has cells, of which most are short.
func isRowWithCommas(line string) bool {
	cells := strings.Split(strings.TrimSuffix(line, ","), ",")
	return len(cells) > 1 && most(cells, func(cell string) bool { return wordsIn(trim(cell)) <= 2 })
}
