package hangman

import (
	"fmt"
	"strings"

	"pocketarcade/internal/game"
	"pocketarcade/internal/games/hangman/rules"
	"pocketarcade/internal/games/hangman/words"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

const title = "Evil Hangman"

// Game is Evil Hangman's entry in the registry.
var Game = &game.Game{
	Versions:   rules.Versions,
	Title:      title,
	Tagline:    "Can you beat it?",
	Accent:     ui.Pink,
	Icon:       icon,
	Tips:       tips,
	Opening:    game.AtOnce,
	Ending:     game.WinnersOnly,
	Review:     &game.Review{Name: "How it cheated", Draw: drawReview},
	Caption:    caption,
	Summary:    summary,
	OwnFiles:   &game.OwnFiles{Flag: "words", Noun: "words", Read: readWords},
	Asset:      &game.Asset{Name: "hangman-1.words", Data: rules.ShippedAsset()},
	Substitute: substitute,
	NewView:    newView,
}

func caption(state sim.State) string {
	return fmt.Sprintf("Guess %d", len(state.(*rules.State).Turns())+1)
}

// summary leaves the length to be seen from the word.
func summary(state sim.State) string {
	s := state.(*rules.State)
	settings := s.Settings()
	allowed := ui.Count(settings.Misses, "miss", "misses")
	mode := settings.Options().Get(rules.OptionMode)
	return fmt.Sprintf("%s · %d of %s · %s", strings.ToUpper(s.Word()), s.MissesMade(), allowed, mode)
}

func substitute(state sim.State, asked sim.Settings) (key, note string) {
	wanted, got := rules.SettingsOf(asked).Length, state.(*rules.State).Settings().Length
	if wanted == got || state.(*rules.State).List().NearestLength(wanted) != got { // or the run has a length of its own
		return "", ""
	}
	return rules.OptionLength, fmt.Sprintf("the list has no word of length %d; the nearest is %d", wanted, got)
}

func readWords(files []ui.File) (game.Content, error) {
	file := files[0]
	if file.Err != nil {
		return game.Content{}, fmt.Errorf("%s: %w", file.Name, file.Err)
	}
	list, err := words.Read(file.Name, file.Data)
	content := game.Content{Data: list.Hash, Asset: list.Packed, Description: ui.Count(list.Words, "word", "words")}
	if list.Skipped > 0 {
		content.Note = fmt.Sprintf("%s: %s skipped, not being one word of Latin letters", file.Name, ui.Count(list.Skipped, "entry was", "entries were"))
	}
	return content, err
}
