package snake

import (
	"fmt"
	"math"
	"sync"

	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/game"
	"pocketarcade/internal/games/snake/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

// Journey is the mode of 48 levels in four worlds.
var Journey = &shell.Game{
	Rules: game.Rules{Versions: rules.JourneyVersions, Summary: journeySummary},
	Info: game.Info{
		Title:   msg.New("snake.journey.title", "Journey"),
		Tagline: msg.New("snake.journey.tagline", "Explore four worlds"),
		Accent:  ui.Green,
		Icon:    treeSprite,
		Poster:  func(c *ui.Canvas, box ui.Rect, _ ui.Time) { drawStage(c, box, 3) },
		Tips:    journeyTips,
		Music:   meadowMusic,
		Ghosts:  true,

		Scenery:  worlds[0].DrawScenery,
		Field:    fieldSize,
		Steering: steerKeys,
	},
	Text:    game.Text{Caption: journeyCaption, ScoreLine: stepsAgainstPar},
	Options: game.Options{game.StageOption},
	NewView: newView,
	Stages: &game.Stages{
		Worlds:  game.WorldsOf(worlds, rules.WorldLevels),
		Goals:   stageGoals,
		Picture: drawStage,
	},
}

var stepsTaken = msg.Storable(msg.Plural("snake.journey.steps", "{count} step", "{count} steps"))

func journeyCaption(state sim.State) msg.Message { return game.StageName(rules.StateOf(state).Number) }

func journeySummary(state sim.State) msg.Message {
	s := rules.StateOf(state)
	if !s.IsOut() {
		return journeyCaption(state)
	}
	return msg.Join(journeyCaption(state), stepsTaken.With(s.Steps()))
}

func stepsAgainstPar(state sim.State) msg.Message {
	journey := state.(*rules.Journey)
	return msg.Verbatim(fmt.Sprintf("%d/%d", journey.Steps(), journey.Par))
}

func stageGoals(stage int) [sim.MostStars]msg.Message {
	return [...]msg.Message{
		msg.New("snake.journey.goal.exit", "Reach the exit"),
		msg.New("snake.journey.goal.gems", "Take every gem"),
		msg.Plural(
			"snake.journey.goal.par",
			"Do both in {count} step",
			"Do both in {count} steps",
			rules.LoadStage(stage).Par,
		),
	}
}

// stageMazes returns each stage's maze. One is made when it is first needed and then kept, since it is costly to draw.
var stageMazes = func() (mazes [rules.Worlds * rules.WorldLevels]func() maze) {
	for i := range mazes {
		stage := i + 1
		mazes[i] = sync.OnceValue(func() maze { return worldOf(stage).newMaze(rules.LoadStage(stage).Level) })
	}
	return mazes
}()

func drawStage(c *ui.Canvas, box ui.Rect, stage int) {
	m := stageMazes[stage-1]()
	m.drawStart(c, m.fit(box))
}

var journeyTips = []game.Tip{
	{Text: msg.New("snake.journey.tip.key", "A key opens the doors that match it."), Picture: pictureOf("aA")},
	{Text: msg.New("snake.journey.tip.portal", "A portal leads to its twin."), Picture: pictureOf("11")},
	{
		Text:    msg.New("snake.journey.tip.bridge", "Cross your tail on a bridge. You cannot turn there."),
		Picture: drawBridgeTip,
	},
	{Text: msg.New("snake.journey.tip.bat", "Keep your head away from bats."), Picture: pictureOf("><")},
}

// pictureOf returns a picture of some pieces side by side.
func pictureOf(pieces string) func(*ui.Canvas, ui.Rect) {
	return func(c *ui.Canvas, box ui.Rect) {
		for i, piece := range []rules.Cell(pieces) {
			place := box.Column(i, len(pieces), 0)
			drawPiece(c, piece, place.Center(), 0.7*min(place.W, place.H), 0)
		}
	}
}

func drawBridgeTip(c *ui.Canvas, box ui.Rect) {
	cell := box.H / 3
	for _, y := range []float64{-cell, 0, cell} {
		figure{}.drawAcross(c, box.Center().Shift(0, y), cell, math.Pi/2)
	}
	c.Sprite(deckSprite, ui.Pose{At: box.Center(), Scale: 1.1 * cell})
	figure{}.drawAcross(c, box.Center().Shift(-1.5*cell, 0), cell, 0)
	figure{head: box.Center().Shift(-cell, 0), gaze: ui.Pt(1, 0)}.drawHead(c, cell)
}
