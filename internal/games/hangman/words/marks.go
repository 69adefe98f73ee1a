package words

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

var (
	// numberMark matches "1.", "1)", "(1)", "#1", "1.2.", "1:" and "1 -".
	numberMark = regexp.MustCompile(`^(?:#\d+[.):]?|[(\[]\d+[)\]]|\p{Nd}+(?:\.\d+)*(?:\.?\)|\.-?|[:．）]|\s*[-–—]\s))`)
	// letterMark matches "a.", "B)", "(c)" and "iv.".
	letterMark = regexp.MustCompile(`^\(?(?:\pL|[ivx]{2,5}|[IVX]{2,5})[.)]\s`)
	// laterMark finds the second and later numbers or bullets on a line.
	laterMark = regexp.MustCompile(`[\s,;](?:\(?\d{1,3}[.)]\s*\pL|\pL\)\s|[•·▪●◦\x{f0b7}])`)
)

// boxes are the bullets that are written with ordinary characters. Word copies its hollow one as an "o".
var boxes = []string{"[ ]", "[]", "[x]", "[X]", "( )", "o\t", "§\t", "Ø\t", "ü\t"}

// cutMark takes the bullets and the number from the start of a line. A letter counts as a number
// only in a list that is lettered, so that "E. coli" is left whole.
func cutMark(line string, lettered bool) (rest string, marked bool) {
	// A line can have several, as in "- [ ] 1. apple".
	const most = 4
	rest = trim(line)
	for range most {
		size := markSize(rest, lettered)
		if size == 0 {
			break
		}
		rest = trim(rest[size:])
		marked = true
	}
	return rest, marked
}

func markSize(line string, lettered bool) int {
	for _, box := range boxes {
		if strings.HasPrefix(line, box) {
			return len(box)
		}
	}
	if lettered && letterMark.MatchString(line) {
		return len(letterMark.FindString(line))
	}
	first, size := utf8.DecodeRuneInString(line)
	if line == "" || unicode.IsLetter(first) {
		return 0
	}
	if isBullet(first) && !isEmphasis(line) {
		return size
	}
	size = len(numberMark.FindString(line))
	next, _ := utf8.DecodeRuneInString(line[size:])
	if unicode.IsDigit(next) {
		return 0 // This is a number such as 3.5 or 10:30.
	}
	return size
}

// isBullet includes the private characters that Word's symbol fonts paste as, and pictures.
func isBullet(r rune) bool {
	if r < utf8.RuneSelf {
		return strings.ContainsRune("-*+>", r)
	}
	isSign := unicode.In(r, unicode.So, unicode.Sm, unicode.Co, unicode.No, unicode.Pd)
	return isSign && r != utf8.RuneError || strings.ContainsRune("•·‣⁃\ufe0f", r)
}

func isEmphasis(line string) bool {
	return strings.HasPrefix(line, "*") && !strings.HasPrefix(line, "* ") && strings.Count(line, "*") > 1
}

// hintMarks stand between a word and its hint. A hyphen with no space beside it is part of a word.
var (
	marksButColon = []string{"\t", "->", "=>", "→", "--", " - ", " -", "- ", "–", "—", "::", "="}
	hintMarks     = append(slices.Clip(marksButColon), ":")
)

func hintMarksFor(keepsColons bool) []string {
	if keepsColons {
		return marksButColon
	}
	return hintMarks
}

// cutHint parts a line at the first of the hintMarks that is not in brackets.
func cutHint(line string) (word, hint string, found bool) { return cutHintAt(hintMarks, line) }

func cutHintAt(marks []string, line string) (word, hint string, found bool) {
	depth := 0
	for i, r := range line {
		switch {
		case r == '(' || r == '[':
			depth++
		case r == ')' || r == ']':
			depth--
		case i == 0 || depth > 0 || unicode.IsLetter(r) || strings.HasPrefix(line[i:], "://"):
			// No hint starts here.
		default:
			mark := slices.IndexFunc(marks, func(mark string) bool { return strings.HasPrefix(line[i:], mark) })
			if mark >= 0 {
				return line[:i], strings.TrimLeft(line[i+len(marks[mark]):], " \t-–—>"), true
			}
		}
	}
	return line, "", false
}

// cutAtAlphabet parts a line such as "cat кошка" where a word in another alphabet starts, outside brackets.
func cutAtAlphabet(line string) (word, hint string, found bool) {
	startsLatin := isLatin(line)
	depth := 0
	afterGap := false
	for i, r := range line {
		switch {
		case r == '(' || r == '[':
			depth++
		case r == ')' || r == ']':
			depth--
		case depth == 0 && afterGap && unicode.IsLetter(r) && isLatin(line[i:]) != startsLatin:
			return strings.TrimRight(line[:i], " -"), line[i:], true
		}
		afterGap = r == ' ' || r == '-'
	}
	return line, "", false
}

// isLatin reports whether the first letter of a text is a Latin one.
func isLatin(text string) bool {
	first, _ := utf8.DecodeRuneInString(text[max(0, strings.IndexFunc(text, unicode.IsLetter)):])
	return unicode.Is(unicode.Latin, first)
}

// splitLine returns the lines that have been run together in one, or nil. That is either a
// title and its words, as in "Week 3: cat, dog", or several numbered words.
func splitLine(line string) []string {
	if !strings.ContainsAny(line, ":.)•·▪●◦\uf0b7") {
		return nil
	}
	label, rest, hasLabel := strings.Cut(line, ":")
	if hasLabel && introducesWords(label, trim(rest)) {
		words := splitNumbered(rest)
		if words == nil {
			words = []string{trim(rest)}
		}
		return append([]string{label + ":"}, words...)
	}
	return splitNumbered(line)
}

func introducesWords(label, rest string) bool {
	if strings.ContainsAny(label, "\t;\"") {
		return false
	}
	label, _ = cutMark(cleanCell(label), false)
	namesWords := isTitle(label) || isPluralHeading(label) || wordsIn(label) > 1 && mentionsWords(label)
	return namesWords && (strings.Count(rest, ",") >= 2 || splitNumbered(rest) != nil || isRunOfWords(rest))
}

func splitNumbered(line string) []string {
	line = trim(line)
	rest, marked := cutMark(line, true)
	if isBare(rest) || !marked && !strings.ContainsAny(line, "•·") {
		return nil
	}
	var lines []string
	start := 0
	offset := len(line) - len(rest)
	for _, at := range laterMark.FindAllStringIndex(rest, maxCells) {
		end := offset + at[0]
		lines = append(lines, trim(line[start:end]))
		start = end + 1
	}
	if lines == nil {
		return nil
	}
	lines = append(lines, line[start:])
	if !marked {
		lines[0] = "• " + lines[0] // The bullets are between the words.
	}
	// The numbered senses in "1. bat - an animal 2. a club" are one hint.
	withHints := count(lines, func(line string) bool {
		rest, _ := cutMark(line, true)
		_, _, found := cutHint(rest)
		return found
	})
	if withHints > 0 && withHints < len(lines) {
		return nil
	}
	return lines
}

func count[T any](items []T, test func(T) bool) int {
	total := 0
	for _, item := range items {
		if test(item) {
			total++
		}
	}
	return total
}

// most reports whether more than half of the items pass a test.
func most[T any](items []T, test func(T) bool) bool { return 2*count(items, test) > len(items) }

// nearlyAll reports whether there are items, and at least four in five pass a test.
func nearlyAll[T any](items []T, test func(T) bool) bool {
	return len(items) > 0 && 5*count(items, test) >= 4*len(items)
}
