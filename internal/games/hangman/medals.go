package hangman

import (
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/game"
	"pocketarcade/internal/games/hangman/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

var medals = []shell.Medal{{
	ID: "win", Grade: game.Bronze, Emblem: ui.CheckIcon,
	Name:  msg.New("hangman.medal.win", "Wordsmith"),
	How:   msg.New("hangman.medal.win.how", "Win a game."),
	ByRun: winning(func(rules.Settings) bool { return true }),
}, {
	ID: "evil", Grade: game.Bronze, Emblem: icon,
	Name:  msg.New("hangman.medal.evil", "Devil beater"),
	How:   msg.New("hangman.medal.evil.how", "Win with Evil on."),
	ByRun: winning(func(s rules.Settings) bool { return s.Evil }),
}, {
	ID: "long", Grade: game.Silver, Emblem: ui.EditIcon,
	Name:  msg.New("hangman.medal.long", "Tongue twister"),
	How:   msg.New("hangman.medal.long.how", "Find a word of 14 letters or more."),
	ByRun: winning(func(s rules.Settings) bool { return s.Length >= 14 }),
}, {
	ID: "short", Grade: game.Silver, Emblem: shell.TargetIcon,
	Name:  msg.New("hangman.medal.short", "Cornered"),
	How:   msg.New("hangman.medal.short.how", "Beat Evil on a 5-letter word, with Misses at 18 or less."),
	ByRun: winning(func(s rules.Settings) bool { return s.Evil && s.Length == 5 && s.Misses <= 18 }),
}, {
	ID: "few-misses", Grade: game.Gold, Emblem: shell.CrownIcon,
	Name:  msg.New("hangman.medal.few-misses", "Outfoxed"),
	How:   msg.New("hangman.medal.few-misses.how", "Beat Evil on 3 letters or more, with Misses at 6 or less."),
	ByRun: winning(func(s rules.Settings) bool { return s.Evil && s.Length >= 3 && s.Misses <= 6 }),
}, {
	ID: "practise.all-right", Mode: "practise", Grade: game.Silver, Emblem: ui.StarIcon,
	Name:  msg.New("hangman.medal.practise", "Spelling star"),
	How:   msg.New("hangman.medal.practise.how", "Finish a list of 5 words or more, and miss none."),
	ByRun: func(f shell.Feat) bool { return f.IsAllOf(rightOfAll, 5) },
}}

// winning is earned by a ranked win on settings that pass a test.
func winning(isHardEnough func(rules.Settings) bool) func(shell.Feat) bool {
	return func(f shell.Feat) bool { return f.IsRanked() && f.Won && isHardEnough(rules.SettingsOf(f.Settings())) }
}
