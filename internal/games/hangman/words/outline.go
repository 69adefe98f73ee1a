package words

import (
	"slices"
	"strings"
	"unicode"

	"pocketarcade/internal/games/hangman/words/preview"
	"pocketarcade/internal/msg"
)

var (
	whyHeading  = msg.New("hangman.skip.heading", "a title or heading")
	whySentence = msg.New("hangman.skip.sentence", "a sentence")
)

// outline tells a text's entries from the titles, headings and notes among them.
type outline struct {
	// marked is set if the entries have bullets or numbers.
	marked bool
	// nested is set if some marked lines stand in from others, and inner if those are the entries.
	nested, inner bool
	// spaced is set if blank lines are between the entries, and so mean nothing.
	spaced bool
	// These say what nearly all of the entries are like.
	lowerCase, singleWords, severalCells bool
	// sections is set if several groups of lines each start with a capital, and the rest do not.
	sections bool
	// bold is set if the entries are in bold, which then marks no heading.
	bold bool
	// examples is set if there are sentences among single words.
	examples bool
	// family is set if most lines start or end as the first does, as "work" and "bird" do under "word".
	family bool
	// single is set if there is only one line.
	single bool
	// doubted is the text of a line at the top that may be a title or an entry, and doubtedWay says which it is.
	doubted    string
	doubtedWay preview.Way
}

func findOutline(sample []row) outline {
	var lines, marked, within []row
	for _, r := range sample {
		if !r.isPlainlyHeading() && !isSentence(r.first()) && !isNumber(r.text) {
			lines = append(lines, r)
		}
	}
	for i, r := range lines {
		if r.marked {
			marked = append(marked, r)
		}
		if !r.opens && i > 0 {
			within = append(within, r)
		}
	}
	var o outline
	o.single = len(sample) == 1
	o.marked = len(marked) >= 2 && 2*len(marked) >= len(lines)
	indented := count(marked, func(r row) bool { return r.indented })
	o.nested = o.marked && indented > 0 && !marked[0].indented
	o.inner = indented >= 2*(len(marked)-indented)
	o.examples = slices.ContainsFunc(sample, isProse) && most(lines, func(r row) bool { return wordsIn(r.text) == 1 })
	o.bold = most(lines, row.isBold)
	o.spaced = most(lines, func(r row) bool { return r.opens && r.closes })
	if len(lines) > 1 {
		o.family = most(lines[1:], func(r row) bool { return areSpeltAlike(r.first(), lines[0].first()) })
		o.singleWords = nearlyAll(lines[1:], func(r row) bool { return wordsIn(r.first()) == 1 })
		o.severalCells = nearlyAll(lines[1:], func(r row) bool { return len(r.filled()) > 1 })
	}
	o.lowerCase = len(within) > 0 && count(within, row.hasCapital) <= len(within)/10
	o.sections = o.lowerCase && count(lines, func(r row) bool { return r.opens && r.hasCapital() }) > 1
	return o
}

func areSpeltAlike(word, other string) bool {
	a := []rune(word[:min(len(word), longestHeading)])
	b := []rune(other[:min(len(other), longestHeading)])
	if len(a) < 3 || len(b) < 3 {
		return false
	}
	return slices.Equal(a[:3], b[:3]) || slices.Equal(a[len(a)-2:], b[len(b)-2:])
}

// first returns the first cell that is not empty.
func (r row) first() string {
	for _, cell := range r.cells {
		if cell != "" {
			return cell
		}
	}
	return ""
}

func (r row) isBold() bool { return strings.HasPrefix(r.text, "**") && strings.HasSuffix(r.text, "**") }

func (r row) hasCapital() bool { return startsWithCapital(r.first()) }

func (r row) isShortSentence() bool {
	endsInStop := strings.HasSuffix(r.text, ".") && strings.Count(r.text, ".") == 1
	return len(r.cells) == 1 && r.hasCapital() && wordsIn(r.text) > 1 && endsInStop
}

// findClosing returns the index of the line, such as "Many thanks", that starts the end of a letter, or none.
func findClosing(rows []row) int {
	const mostLines = 4
	if len(rows) < 3 || len(rows) == sampleSize {
		return none
	}
	greets := rows[0].hasCapital() && strings.HasSuffix(rows[0].text, ",")
	if !greets && !slices.ContainsFunc(rows, isProse) {
		return none
	}
	for i := max(1, len(rows)-mostLines); i < len(rows); i++ {
		r := rows[i]
		above := rows[i-1]
		standsApart := !above.hasCapital() || r.opens && !above.opens
		if standsApart && !r.marked && r.hasCapital() && !isProse(r) && closings.hasAnyOf(r.first()) {
			return i
		}
	}
	return none
}

// isPlainlyHeading reports whether a row is a heading in any list.
func (r row) isPlainlyHeading() bool {
	if r.marked && hasLetter(r.first()) && len(r.filled()) > 1 {
		return false
	}
	isLabel := strings.HasSuffix(strings.TrimRight(r.text, "*_,;\t "), ":")
	isComment := strings.HasPrefix(r.text, "#") && !r.marked || strings.HasPrefix(r.text, "//")
	isInContents := strings.Contains(r.text, "](#")
	return isLabel || isComment || isInContents || r.opens && r.underlined || !r.marked && isTitle(r.first())
}

// place says where a row stands in the text so far.
type place struct {
	// atTop is set until there has been an entry, and headed once there has been a heading.
	atTop, headed bool
	afterSentence bool
}

// aside returns why a row is not an entry, or the zero message if it is one.
func (o outline) aside(r row, at place) msg.Message {
	switch {
	case isFormLine(r.text, o.severalCells && !at.atTop) && !r.marked && !o.isLikeTheRest(r):
		return msg.New("hangman.skip.form", "a line to fill in")
	case r.isPlainlyHeading(), r.isBoldHeading() && !o.bold:
		return whyHeading
	case o.marked && !r.marked:
		return whyUnmarked(r)
	case o.examples && r.isShortSentence():
		return whySentence
	case o.nested && o.inner && !r.indented:
		return whyHeading
	case o.nested && !o.inner && r.indented:
		return msg.New("hangman.skip.nested", "a note under a word")
	case !o.marked && o.isSetApart(r, at):
		return whyHeading
	default:
		return msg.Message{}
	}
}

func (r row) isBoldHeading() bool { return r.isBold() && r.opens && r.hasCapital() }

// whyUnmarked says what a row is that lacks the number or bullet of the entries.
func whyUnmarked(r row) msg.Message {
	switch {
	case isSentence(r.text):
		return whySentence
	case r.opens && r.hasCapital():
		return whyHeading
	default:
		return msg.New("hangman.skip.unmarked", "it has no number or bullet, as the words have")
	}
}

// isLikeTheRest reports whether a line such as "Name: what you are called" is a word with its hint.
func (o outline) isLikeTheRest(r row) bool {
	return o.severalCells && !o.lowerCase && hasLetter(r.cell(1)) && !strings.Contains(r.text, "___")
}

// isSetApart reports whether a line is a heading by the way that it differs from the entries.
func (o outline) isSetApart(r row, at place) bool {
	switch {
	case o.single:
		return false
	case at.atTop && r.text == o.doubted:
		return o.doubtedWay == preview.AsTitle
	case at.atTop:
		return o.isTitleAtTop(r, at)
	case !r.opens && !at.afterSentence, len(r.filled()) != 1, !r.isCapitalisedPhrase():
		return false
	default:
		// It starts a later group, in a list that has had a heading already.
		return at.headed && (o.lowerCase || o.severalCells) && !o.spaced
	}
}

func (r row) isCapitalisedPhrase() bool { return r.hasCapital() && !isSentence(r.first()) }

// isTitleAtTop is isSetApart for a line that comes before any entry.
func (o outline) isTitleAtTop(r row, at place) bool {
	text := r.first()
	isPhrase := wordsIn(text) > 1
	hasGapBelow := r.closes && !o.spaced
	switch {
	case len(r.filled()) != 1:
		// This may be a title in two parts, such as "Vocabulary: the family".
		return hasGapBelow && r.hasCapital() && strings.Contains(r.text, ":") && (o.lowerCase || namesWords(text))
	case wordsIn(text) == 1 && isWordHeading(text):
		return !o.family || isPluralHeading(text)
	case !r.isCapitalisedPhrase():
		return false
	}
	standsAlone := hasGapBelow && (r.opens || at.headed && isPhrase)
	headsATable := o.severalCells && r.opens
	isGreeting := isPhrase && strings.HasSuffix(r.text, ",")
	return standsAlone || headsATable || isGreeting || o.differsFromLowerCase(text)
}

// differsFromLowerCase reports whether text with a capital stands out from a list that has none.
func (o outline) differsFromLowerCase(text string) bool {
	isPhrase := wordsIn(text) > 1
	isNumbered := isPhrase && strings.ContainsFunc(text, unicode.IsDigit)
	isLonger := isPhrase && o.singleWords && !strings.Contains(text, ".")
	return o.lowerCase && (isLonger || isNumbered || namesWords(text) || topics.has(text) || o.sections)
}
