package smash

import (
	"slices"

	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/game"
	"pocketarcade/internal/msg"
)

var medals = slices.Concat([]shell.Medal{{
	ID: "wave-5", Grade: game.Bronze, Emblem: icon,
	Name:  msg.New("smash.medal.wave-5", "Picnic guard"),
	How:   reachWave.With(5),
	ByRun: shell.Reaching(waveCaption, 5),
}, {
	ID: "wave-10", Grade: game.Silver, Emblem: shell.ShieldIcon,
	Name:  msg.New("smash.medal.wave-10", "Feast keeper"),
	How:   reachWave.With(10),
	ByRun: shell.Reaching(waveCaption, 10),
}, {
	ID: "accuracy", Grade: game.Silver, Emblem: shell.TargetIcon,
	Name:  msg.New("smash.medal.accuracy", "Sharp eye"),
	How:   msg.New("smash.medal.accuracy.how", "Reach wave 5, and end with 90% on target."),
	ByRun: func(f shell.Feat) bool { return f.IsRanked() && f.Figure(waveCaption) >= 5 && f.Figure(accuracy) >= 90 },
}, {
	ID: "score", Grade: game.Gold, Emblem: shell.BoltIcon,
	Name:  msg.New("smash.medal.score", "Lightning hands"),
	How:   shell.ScorePoints.With(600),
	ByRun: shell.Scoring(600),
}}, shell.StageMedals("nights",
	msg.New("smash.medal.first-world", "Night watch"),
	msg.New("smash.medal.all-stages", "Sunrise"),
	msg.New("smash.medal.all-stars", "Starry night"),
))

var reachWave = msg.New("smash.medal.reach", "Reach wave {wave}.")
