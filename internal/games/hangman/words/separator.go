package words

import "strings"

// findSeparator chooses the separator that the most lines have, if half of them do. Tabs and
// bars go before the others, which are common in hints. Of those, the one that comes first wins a tie.
func findSeparator(lines []string) string {
	for _, separator := range []string{" - ", " – ", " — ", " / "} {
		// So many are not between a word and its hint.
		if nearlyAll(lines, func(line string) bool { return strings.Count(line, separator) >= 3 }) {
			return separator
		}
	}
	tally := separatorTally{have: map[string]int{}, first: map[string]int{}}
	for i, line := range lines {
		line = quotedText.ReplaceAllString(line, "x")
		word, earliest := tally.add(line)
		if i == 0 && isWordHeading(word) && strings.Count(line, "\t") > 1 {
			return "\t" // The other columns may be empty, for a child to write in.
		}
		if i == 0 && isKnownHeading(word) && earliest != byHintMark {
			tally.have[earliest] += len(lines) // A row of headings settles it, however few rows are filled in.
		}
	}
	return tally.winner(len(lines))
}

// separatorTally counts, for each separator, the lines that have it and those in which it comes first.
type separatorTally struct{ have, first map[string]int }

// add counts a line. It returns its first separator, and the text before that.
func (t separatorTally) add(line string) (word, earliest string) {
	earliest = byHintMark
	word, _, found := cutHint(line)
	if found {
		t.have[byHintMark]++
	}
	for _, separator := range []string{"\t", "|", byGap, ";", ","} {
		at := strings.Index(line, separator)
		if at >= 0 {
			t.have[separator]++
		}
		if at >= 0 && at < len(trim(word)) {
			earliest = separator
			word = line[:at]
		}
	}
	t.first[earliest]++
	return word, earliest
}

func (t separatorTally) winner(lines int) string {
	isCommon := func(separator string) bool { return t.have[separator] > 0 && 2*t.have[separator] >= lines }
	for _, separator := range []string{"\t", "|"} {
		if isCommon(separator) {
			return separator
		}
	}
	best := byHintMark
	for _, separator := range []string{";", ",", byGap} {
		winsTie := t.have[separator] == t.have[best] && t.first[separator] > t.first[best]
		if isCommon(separator) && t.first[separator] > 0 && (t.have[separator] > t.have[best] || winsTie) {
			best = separator
		}
	}
	return best
}
