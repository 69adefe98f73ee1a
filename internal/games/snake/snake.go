// Package snake is the look and the controls of Snake.
package snake

import (
	"pocketarcade/internal/app/menus"
	"pocketarcade/internal/app/play"
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/game"
	"pocketarcade/internal/games/snake/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

var (
	title     = msg.New("snake.title", "Snake")
	steerKeys = msg.New("snake.keys.steer", "Steer")
)

// Game is Snake's entry in the registry.
var Game = &shell.Game{
	Rules: game.Rules{
		Versions:        rules.Versions,
		Summary:         summary,
		Par:             game.FixedPar(250, 1200, 3500),
		DeviceHighScore: true,
	},
	Info: game.Info{
		Title:   title,
		Tagline: msg.New("snake.tagline", "Find the way out"),
		Accent:  ui.Green,
		Icon:    icon,
		Poster:  drawPoster,
		Tips:    tips,
		Music:   music,
		Hearts:  true,
		Ghosts:  true,

		Scenery:  drawScenery,
		Field:    fieldSize,
		Steering: steerKeys,
	},
	Text: game.Text{Caption: caption},
	Files: &game.Files{
		Flag:    "level",
		Help:    "Play this Snake level (repeatable).",
		Noun:    msg.New("snake.files", "levels"),
		Several: true,
		Read:    readLevels,
		Editor:  newEditor,
	},
	Flow:    shell.Flow{Finish: finish},
	NewView: newView,
	Modes:   []*shell.Game{Journey, Classic, Little},
	Medals:  medals,
	Match:   duelMatch,
}

// finish goes back to the main screen, which shows the score. A challenge has no main screen
// beneath it, and so ends on the stock results.
func finish(ending shell.Ending) {
	launch := ending.Launch
	if launch.Course != nil || launch.ShowOnMain == nil {
		menus.Finish(ending)
		return
	}
	play.ShowVerdict(ending, play.FullVerdict, func() {
		launch.ShowOnMain(ending.Outcome)
		stage := ending.Env.Stage
		stage.Pop()
		stage.Top().Update(stage.Now()) // so that its first frame has the score, not the poster
	})
}
