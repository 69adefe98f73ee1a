package chase

import (
	"sync"

	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/game"
	"pocketarcade/internal/games/chase/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

// littleMode is a short hunt for gems in the garden, among friends who only bump.
var littleMode = &shell.Game{
	Rules: game.Rules{
		Versions: rules.LittleVersions,
		Summary:  littleCaption,
		Ranks:    game.NeverRanks,
	},
	Info: littleInfo(),
	Text: game.Text{
		Caption:   littleCaption,
		ScoreLine: func(state sim.State) msg.Message { return gemTally(&state.(*rules.Little).Hunt) },
	},
	NewView: func(play game.Play) game.View {
		return newHuntView(play, &play.State().(*rules.Little).Hunt, playgroundFloor())
	},
}

// playgroundFloor is a lawn with nothing on it.
var playgroundFloor = sync.OnceValue(func() *ui.Sprite { return newFloor(garden, &rules.Ground{}) })

func littleInfo() game.Info {
	own := info
	own.Tagline = takeEveryGem
	own.Tips = []game.Tip{
		{
			Text:    takeEveryGem,
			Picture: inARow(1.4, func() []*ui.Sprite { return []*ui.Sprite{portrait(rules.Friend), ui.GemSprite} }),
		},
		controlsTip,
	}
	own.Music = garden.Music
	own.Scenery = garden.DrawScenery
	own.Ghosts = false
	return own
}

func littleCaption(state sim.State) msg.Message { return msg.Gems(state.(*rules.Little).GemsTaken) }
