package words

import (
	"slices"
	"strings"

	"pocketarcade/internal/games/hangman/words/preview"
)

// guessTitle settles whether the line at the top is a title, if nothing but its look says so.
func (c *collector) guessTitle(o *outline, rows []row) {
	at := place{atTop: true}
	for i, r := range rows {
		isAside := !o.aside(r, at).IsZero()
		mayBeWord := isAside && len(r.filled()) == 1 && !r.closes && !r.isPlainlyHeading() && o.isOnlyUnlike(r.first())
		if isAside && !mayBeWord {
			at.headed = true
			continue
		}
		mayBeTitle, isLikely := judgeOddLine(r, rows[i+1:])
		if !o.marked && (mayBeWord || mayBeTitle) {
			ways := eitherWay(isAside || isLikely, preview.AsTitle, preview.Whole)
			o.doubted = r.text
			o.doubtedWay = c.guess(preview.Guess{IsOfFirstLine: true, Line: r.first()}, c.choices.FirstLine, ways)
		}
		return
	}
}

// isOnlyUnlike reports whether text was taken for a title just because the entries have no capitals.
func (o outline) isOnlyUnlike(text string) bool {
	return o.differsFromLowerCase(text) && !o.sections && !isWordHeading(text) &&
		!strings.ContainsAny(text, ":_0123456789")
}

// judgeOddLine says whether a row stands out from the rows under it as a title does. A capital alone is too
// little, since a phone gives one to whatever is typed first.
func judgeOddLine(top row, rest []row) (mayBeTitle, isLikely bool) {
	word := top.first()
	if len(rest) < 2 || len(top.filled()) != 1 {
		return false, false
	}
	if wordsIn(word) > 1 {
		isPhrase := func(r row) bool { return wordsIn(r.first()) > 1 }
		return top.hasCapital() && !strings.Contains(word, ":") && !slices.ContainsFunc(rest, isPhrase), false
	}
	areFew := func(test func(string) bool) bool {
		return 4*count(rest, func(r row) bool { return test(r.first()) }) <= len(rest)
	}
	isOnlyCapital := top.hasCapital() && !slices.ContainsFunc(rest, row.hasCapital)
	isOnlyPlural := looksPlural(word) && areFew(looksPlural)
	isOnlyTopic := topics.has(word) && areFew(topics.has)
	return isOnlyCapital || isOnlyPlural || isOnlyTopic, isOnlyPlural && (isOnlyCapital || isOnlyTopic)
}

func looksPlural(word string) bool {
	stem, endsInS := strings.CutSuffix(strings.ToLower(word[max(0, len(word)-2):]), "s")
	return endsInS && !strings.ContainsAny(stem, "siu")
}
