package chase

import (
	"slices"

	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/game"
	"pocketarcade/internal/games/chase/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

var medals = slices.Concat([]shell.Medal{{
	ID: "score", Grade: game.Bronze, Emblem: icon,
	Name:  msg.New("chase.medal.score", "Slippery"),
	How:   shell.ScorePoints.With(250),
	ByRun: shell.Scoring(250),
}, {
	ID: "gems", Grade: game.Silver, Emblem: ui.GemSprite,
	Name:  msg.New("chase.medal.gems", "Treasure hunter"),
	How:   shell.CollectGems.With(40),
	ByRun: shell.Reaching(msg.Gems(0), 40),
}, {
	ID: "crowd", Grade: game.Silver, Emblem: shell.ShieldIcon,
	Name: msg.New("chase.medal.crowd", "Crowd surfer"),
	How:  msg.New("chase.medal.crowd.how", "Start with 20 enemies or more, and collect 5 gems."),
	ByRun: func(f shell.Feat) bool {
		return f.IsRanked() && f.Settings().Int(rules.Enemies.Key) >= 20 && f.Figure(msg.Gems(0)) >= 5
	},
}, {
	ID: "high-score", Grade: game.Gold, Emblem: shell.BoltIcon,
	Name:  msg.New("chase.medal.high-score", "Untouchable"),
	How:   shell.ScorePoints.With(1500),
	ByRun: shell.Scoring(1500),
}}, shell.StageMedals("arenas",
	msg.New("chase.medal.first-world", "Contender"),
	msg.New("chase.medal.all-stages", "Champion"),
	msg.New("chase.medal.all-stars", "Superstar"),
))
