package rules

import (
	"slices"

	"pocketarcade/internal/games/hangman/rules/lexicon"
)

// unshown returns the words that a game starts with: those of the nearest length that has any which earlier games
// have not shown. Once the whole list has been shown, the words that were shown longest ago come back.
func (l *List) unshown(wanted int, shown []string) (length int, groups []lexicon.Group, err error) {
	for ; len(shown) > 0; shown = shown[1:] {
		length, groups, err = l.nearestWithout(wanted, shown)
		if err != nil || len(groups) > 0 {
			return length, groups, err
		}
	}
	length = l.NearestLength(wanted)
	groups, err = l.lexicon.Groups(length)
	return length, groups, err
}

// nearestWithout returns no groups if the list has only the words that are to be left out.
func (l *List) nearestWithout(wanted int, leftOut []string) (length int, groups []lexicon.Group, err error) {
	isLeftOut := map[string]bool{}
	for _, word := range leftOut {
		isLeftOut[codesOf(l.Alphabet(), word)] = true
	}
	lengths := l.Lengths()
	for len(lengths) > 0 && len(groups) == 0 {
		length = nearest(lengths, wanted)
		lengths = slices.DeleteFunc(lengths, func(other int) bool { return other == length })
		all, err := l.lexicon.Groups(length)
		if err != nil {
			return 0, nil, err
		}
		for _, group := range all {
			group.Words = slices.DeleteFunc(
				slices.Clone(group.Words),
				func(word string) bool { return isLeftOut[word] },
			)
			if len(group.Words) > 0 {
				groups = append(groups, group)
			}
		}
	}
	return length, groups, nil
}
