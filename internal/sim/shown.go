package sim

import "strings"

// ShownKey names an option that no player chooses. It lists the answers that earlier rounds have shown, oldest
// first, so that a run on a short list does not have one of them again. Only [Rules.AvoidsShown] admits it.
const ShownKey = "shown"

// MaxValueSize is the most bytes in the value of an option.
const MaxValueSize = 4 << 10

const shownSeparator = ";"

var shownOption = Option{Key: ShownKey}

// JoinShown returns the value of that option. If there are too many answers, it has the latest.
func JoinShown(answers []string) string {
	value := strings.Join(answers, shownSeparator)
	for len(value) > MaxValueSize {
		_, value, _ = strings.Cut(value, shownSeparator)
	}
	return value
}

// Shown returns the answers that settings say have been shown.
func (s Settings) Shown() []string {
	value := s.Get(ShownKey)
	if value == "" {
		return nil
	}
	return strings.Split(value, shownSeparator)
}
