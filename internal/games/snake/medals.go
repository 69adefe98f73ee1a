package snake

import (
	"slices"

	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/game"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

var medals = slices.Concat([]shell.Medal{{
	ID: "level-4", Grade: game.Bronze, Emblem: icon,
	Name:  msg.New("snake.medal.level-4", "Pathfinder"),
	How:   reachLevel.With(4),
	ByRun: shell.Reaching(onLevel, 4),
}, {
	ID: "gems", Grade: game.Silver, Emblem: ui.GemSprite,
	Name:  msg.New("snake.medal.gems", "Magpie"),
	How:   shell.CollectGems.With(25),
	ByRun: shell.Reaching(msg.Gems(0), 25),
}, {
	ID: "level-13", Grade: game.Gold, Emblem: shell.CrownIcon,
	Name:  msg.New("snake.medal.level-13", "Full circle"),
	How:   reachLevel.With(13),
	ByRun: shell.Reaching(onLevel, 13),
}, {
	ID: "classic.apples", Mode: "classic", Grade: game.Bronze, Emblem: appleIcon,
	Name:  msg.New("snake.medal.apples", "Hungry"),
	How:   eatApples.With(15),
	ByRun: shell.Reaching(applesEaten, 15),
}, {
	ID: "classic.many-apples", Mode: "classic", Grade: game.Gold, Emblem: appleIcon,
	Name:  msg.New("snake.medal.many-apples", "Giant snake"),
	How:   eatApples.With(50),
	ByRun: shell.Reaching(applesEaten, 50),
}}, shell.StageMedals("journey",
	msg.New("snake.medal.first-world", "Explorer"),
	msg.New("snake.medal.all-stages", "Journey's end"),
	msg.New("snake.medal.all-stars", "Star snake"),
))

var (
	reachLevel = msg.New("snake.medal.reach", "Reach level {level}.")
	eatApples  = msg.Plural("snake.medal.eat", "Eat {count} apple in one run.", "Eat {count} apples in one run.")
)
