package words

import (
	"strings"

	"pocketarcade/internal/games/hangman/rules/lexicon"
)

// Text returns a packed list as text to edit.
func Text(packed string) (string, error) {
	list, err := lexicon.Open(packed)
	if err != nil {
		return "", err
	}
	var text strings.Builder
	for _, length := range list.Lengths() {
		group, err := list.Group(length)
		if err != nil {
			return "", err
		}
		for _, word := range group.Words {
			text.WriteString(group.Shown(word) + "\n")
		}
	}
	return text.String(), nil
}
