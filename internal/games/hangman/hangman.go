package hangman

import (
	"pocketarcade/internal/app/menus"
	"pocketarcade/internal/app/play"
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/game"
	"pocketarcade/internal/games/hangman/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

var title = msg.New("hangman.title", "Evil Hangman")

// The game and its modes share these.
var (
	missesOffered  = game.Numbers(2, 4, 6, 8, 10, 12, 15, 20)
	shippedWords   = &game.Asset{Name: shippedName, Data: rules.ShippedAsset}
	languageOption = game.Language(rules.Versions[0])
	wordFiles      = &game.Files{
		Flag:    "words",
		Help:    "Play Evil Hangman with this word list.",
		Noun:    msg.New("hangman.files", "words"),
		Read:    readWords,
		Earlier: earlierWords,
	}
)

// Game is Evil Hangman's entry in the registry.
var Game = &shell.Game{
	Rules: game.Rules{
		Versions:   rules.Versions,
		Summary:    summary,
		Par:        par,
		Ranks:      game.RanksWins,
		Asset:      shippedWords,
		Substitute: substitute,
		Room:       inRoom,
	},
	Info: game.Info{
		Title:   title,
		Tagline: msg.New("hangman.tagline", "Can you beat it?"),
		Accent:  ui.Pink,
		Icon:    icon,
		Poster:  drawPoster,
		Tips:    tips,
		OwnBar:  true,
	},
	Text: game.Text{Caption: caption},
	// All four are chosen in the view's own menu. Their values are those that the host of a room is offered.
	Options: game.Options{
		{
			Key:           rules.OptionLength,
			Label:         msg.New("hangman.option.length", "Length"),
			Values:        game.Numbers(3, 4, 5, 6, 7, 8, 9, 10, 11, 12),
			NarrowsBoards: true,
		},
		{
			Key:           rules.OptionMisses,
			Label:         msg.New("hangman.option.misses", "Misses"),
			Values:        missesOffered,
			NarrowsBoards: true,
		},
		{
			Key:           rules.OptionMode,
			Label:         msg.New("hangman.option.mode", "Mode"),
			Values:        []string{rules.ModeEvil, rules.ModeNormal},
			Name:          modeName,
			NarrowsBoards: true,
		},
		languageOption,
	},
	Files:   wordFiles,
	Shelf:   &shell.Shelf{Open: openLists, Add: addList, Describe: describeList, Receive: receiveList},
	Lessons: []shell.Lesson{ownWordsLesson},
	Modes:   []*shell.Game{practiseMode, Little},
	Flow:    shell.Flow{Open: openGame, Finish: finish},
	NewView: newView,
	Medals:  medals,
	Match:   together,
}

var (
	guessCaption = msg.Storable(msg.New("hangman.caption", "Guess {number}"))
	missCount    = msg.Storable(msg.Plural("hangman.summary.misses", "{count} miss", "{count} misses"))
	missesMade   = msg.Storable(msg.New("hangman.summary.made", "{made} of {allowed}"))
	evilMode     = msg.Storable(msg.New("hangman.option.evil", "evil"))
	normalMode   = msg.Storable(msg.New("hangman.option.normal", "normal"))
)

func shippedName(language string) string { return "hangman-1." + language + ".words" }

// finish shows the results of a win. A loss stays on screen, where the view offers a new game, unless it was the
// attempt at a daily challenge.
func finish(ending shell.Ending) {
	var buttons []ui.Button
	state := ending.State.(*rules.State)
	if state.HasReview() {
		buttons = append(buttons, reviewButton(ending.Env, state))
	}
	showResults := func() { menus.ShowResults(ending, buttons...) }
	switch {
	case ending.Outcome.Won:
		showResults()
	case ending.Outcome.Run.Origin == run.Daily:
		play.ShowVerdict(ending, play.BriefVerdict, showResults)
	}
}

func par(_ uint64, options sim.Settings) game.Par {
	bronze, silver, gold := rules.Par(options)
	return game.Par{bronze, silver, gold}
}

func modeName(value string) msg.Message {
	if value == rules.ModeEvil {
		return evilMode
	}
	return normalMode
}

func caption(state sim.State) msg.Message {
	return guessCaption.With(len(state.(*rules.State).Turns()) + 1)
}

// summary leaves the length to be seen from the word.
func summary(state sim.State) msg.Message {
	s := state.(*rules.State)
	settings := s.Settings()
	return msg.Join(
		msg.Verbatim(s.List().Alphabet().Capitals(s.Word())),
		missesMade.With(s.MissesMade(), missCount.With(settings.Misses)),
		modeName(settings.Options().Get(rules.OptionMode)),
	)
}

func substitute(state sim.State, asked sim.Settings) (key string, note msg.Message) {
	note = lengthNote(state.(*rules.State), asked)
	if note.IsZero() {
		return "", note
	}
	return rules.OptionLength, note
}
