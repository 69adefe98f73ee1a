// Package smash is the look, the sound and the controls of Spider Smash.
package smash

import (
	"pocketarcade/internal/app/menus"
	"pocketarcade/internal/app/scores"
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/game"
	"pocketarcade/internal/games/smash/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
)

// Game is Spider Smash's entry in the registry.
var Game = &shell.Game{
	Rules:   game.Rules{Versions: rules.Versions, Summary: summary, Par: game.FixedPar(50, 200, 500)},
	Info:    info,
	Text:    game.Text{Caption: caption},
	Flow:    shell.Flow{Open: openTitleScreen},
	NewView: newView,
	Modes:   []*shell.Game{Nights, Little},
	Medals:  medals,

	Recordings: []*sound.Recording{getReadyRecording},
	Match: &game.Match{
		Versions: rules.MatchVersions,
		Goal:     msg.New("smash.match.goal", "Smash the most spiders. Gold ones count three."),
		Help:     msg.New("smash.match.help", "Wider reach and bonus points"),
		Controls: game.OwnControls,
		NewView:  newRoundView,
	},
}

// info is how the game looks and sounds. Its modes start from it.
var info = game.Info{
	Title:   msg.New("smash.title", "Spider Smash"),
	Tagline: msg.New("smash.tagline", "Save the midnight feast"),
	Accent:  ui.Orange,
	Icon:    icon,
	Poster:  drawPoster,
	Tips:    tips,
	Music:   music,
	Hearts:  true,

	Scenery:  drawScenery,
	Field:    arena.At(1, 1),
	Steering: msg.New("smash.keys.aim", "Aim"),
	Action:   msg.New("smash.keys.smash", "Smash"),
}

var (
	waveCaption = msg.Storable(msg.New("smash.caption", "Wave {wave}"))
	accuracy    = msg.Storable(msg.New("smash.accuracy", "{percent}% on target"))
)

// openTitleScreen keeps the high score behind a button, which leaves more room for the poster.
func openTitleScreen(env shell.Env, launch shell.Launch) ui.Screen {
	highScore := ui.Button{Name: scores.HighScoreTitle, Icon: ui.TrophyIcon}
	highScore.Do = func() { env.Push(scores.NewForGame(env)) }

	screen := menus.NewMain(env, launch)
	screen.Rows = []menus.Row{
		screen.StartRow(msg.New("smash.start", "Play Game")),
		{Short: 54, Tall: 64, Draw: func(c *ui.Canvas, box ui.Rect) { c.Button(box, highScore) }},
	}
	screen.Rows = append(screen.Rows, screen.ModeRows()...)
	screen.Rows = append(screen.Rows, screen.ExtrasRow())
	return screen
}

func caption(state sim.State) msg.Message { return waveCaption.With(state.(*rules.State).Wave) }

func summary(state sim.State) msg.Message {
	s := state.(*rules.State)
	if s.Kills == 0 {
		return caption(s)
	}
	return msg.Join(caption(s), accuracy.With(100*s.Kills/(s.Kills+s.Misses)))
}
