package words

import (
	"slices"
	"strings"

	"pocketarcade/internal/games/hangman/words/preview"
)

// The files named guesses have the points on which a text can be read in more ways than one. The reader takes
// the likeliest way, unless the player has chosen another, and always reports which it took.

// guess returns the way to read a line. ways has the likeliest first.
func (c *collector) guess(about preview.Guess, chosen preview.Way, ways []preview.Way) preview.Way {
	const longestExample = 32
	i := max(0, slices.Index(ways, chosen))
	about.Line = shortenTo(longestExample, about.Line)
	about.Way = ways[i]
	about.Next = ways[(i+1)%len(ways)]
	c.reading.Guesses = append(c.reading.Guesses, about)
	return about.Way
}

// guessLines is guess for all the lines that are like one. A text has at most one such guess.
func (c *collector) guessLines(line string, ways ...preview.Way) preview.Way {
	c.hasGuessedLines = true
	return c.guess(preview.Guess{Line: line}, c.choices.Lines, ways)
}

// eitherWay returns two ways, with the first in front only if it is the likelier.
func eitherWay(isLikelier bool, way, other preview.Way) []preview.Way {
	if isLikelier {
		return []preview.Way{way, other}
	}
	return []preview.Way{other, way}
}

// guessColons reports whether the colons of some lines are part of names, as in "Star Wars: A New Hope".
func (c *collector) guessColons(lines []string) (keepsColons bool) {
	var names, starts, ends []string
	for _, line := range lines {
		_, isQuoted := unquote(line)
		start, _, found := cutHint(line)
		if isQuoted || !found || line[len(start)] != ':' {
			continue
		}
		name, _, _ := cutHintAt(marksButColon, line)
		end := trim(strings.TrimPrefix(name[len(start):], ":"))
		if !startsWithCapital(start) || !startsWithCapital(end) || strings.ToUpper(end) == end && wordsIn(end) > 1 {
			return false // Colons are this list's way to give a hint.
		}
		names = append(names, trim(name))
		starts = append(starts, trim(start))
		ends = append(ends, end)
	}
	// The first line may be a title, and so says little.
	areFew := 3*len(names) <= 2*(len(lines)-1)
	areNames := nearlyAll(ends, isInTitleCase)
	if len(names) == 0 || !areFew && !areNames {
		return false
	}
	isPhrase := func(text string) bool { return wordsIn(text) > 1 }
	areLong := most(starts, isPhrase) && most(ends, isPhrase)
	isLikely := areNames && (areFew || areLong || hasRepeats(starts))
	return c.guessLines(names[0], eitherWay(isLikely, preview.Whole, preview.WithHint)...) == preview.Whole
}

// guessCounts settles whether the numbers beside most words are counts, or parts of names such as "Apollo 13".
func (c *collector) guessCounts(s *syntax, lines []string) {
	s.countFirst = most(lines, countAtStart.MatchString)
	s.countLast = most(lines, countAtEnd.MatchString)
	withoutCount := func(line string) string {
		return countAtEnd.ReplaceAllString(countAtStart.ReplaceAllString(line, ""), "")
	}
	mayBeName := func(line string) bool { return startsWithCapital(withoutCount(line)) }
	isNumbered := strings.HasPrefix(lines[0], "1 ") && strings.HasPrefix(lines[1], "2 ")
	if !s.countFirst && !s.countLast || isNumbered || c.hasGuessedLines || !most(lines, mayBeName) {
		return
	}
	hasNumber := func(line string) bool { return withoutCount(line) != line }
	isCounted := func(line string) bool { return hasNumber(line) && wordsIn(withoutCount(line)) == 1 }
	ways := eitherWay(nearlyAll(lines, isCounted), preview.WithoutNumber, preview.Whole)
	if c.guessLines(lines[slices.IndexFunc(lines, hasNumber)], ways...) == preview.Whole {
		s.countFirst = false
		s.countLast = false
	}
}

func isInTitleCase(text string) bool {
	return !slices.ContainsFunc(strings.Fields(text), func(word string) bool {
		return hasLetter(word) && !startsWithCapital(word) && !smallWords.has(word)
	})
}

func hasRepeats(texts []string) bool {
	return len(slices.Compact(slices.Sorted(slices.Values(texts)))) < len(texts)
}
