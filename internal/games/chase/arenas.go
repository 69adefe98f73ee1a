package chase

import (
	"slices"
	"sync"

	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/game"
	"pocketarcade/internal/games/chase/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

// arenasMode is the series of designed stages.
var arenasMode = &shell.Game{
	Rules: game.Rules{Versions: rules.ArenasVersions, Summary: stageSummary},
	Info:  arenasInfo(),
	Text: game.Text{
		Caption:   stageCaption,
		ScoreLine: func(state sim.State) msg.Message { return gemTally(&state.(*rules.Stage).Hunt) },
		GameOver:  caught,
	},
	Options: game.Options{game.StageOption},
	NewView: newStageView,
	Stages: &game.Stages{
		Worlds:  game.WorldsOf(worlds, rules.StagesPerWorld),
		Goals:   stageGoals,
		Picture: drawStagePicture,
	},
}

var arenasIcon = ui.NewSprite(slices.Concat(
	placed(asleepArt, ui.Pt(-7, 6), 1.5),
	placed(snoreArt, ui.Pt(-6, -14), 1.1),
	placed(ui.GemSprite, ui.Pt(16, -4), 1.4),
)...)

func arenasInfo() game.Info {
	own := info
	own.Title = msg.New("chase.arenas.title", "Arenas")
	own.Tagline = takeEveryGem
	own.Icon = arenasIcon
	own.Tips = arenasTips
	own.Music = garden.Music
	own.Scenery = garden.DrawScenery
	own.Hearts = true
	own.Ghosts = false
	return own
}

// gemTally is the gems taken, out of all of them.
func gemTally(h *rules.Hunt) msg.Message {
	return msg.Verbatim(msg.Number(h.GemsTaken) + "/" + msg.Number(h.GemsInAll))
}

func stageCaption(state sim.State) msg.Message { return game.StageName(state.(*rules.Stage).Number) }

func stageSummary(state sim.State) msg.Message {
	s := state.(*rules.Stage)
	return msg.Join(msg.Join(stageCaption(s), timePlayed(s.Clock)), msg.Gems(s.GemsTaken))
}

func stageGoals(stage int) [sim.MostStars]msg.Message {
	par := rules.Preview(stage).Par
	return [...]msg.Message{
		takeEveryGem,
		msg.New("chase.arenas.goal.hearts", "Keep every heart"),
		msg.Plural("chase.arenas.goal.par", "Finish in {count} second", "Finish in {count} seconds", par),
	}
}

// stageFloors holds each stage's floor, by its number, once it has been needed.
var stageFloors sync.Map

func floorOf(s *rules.Stage) *ui.Sprite {
	floor, found := stageFloors.Load(s.Number)
	if !found {
		floor, _ = stageFloors.LoadOrStore(s.Number, newFloor(worldOf(s.Number), &s.Ground))
	}
	return floor.(*ui.Sprite)
}

func newStageView(play game.Play) game.View {
	stage := play.State().(*rules.Stage)
	v := newHuntView(play, &stage.Hunt, floorOf(stage))
	v.stage = stage
	return v
}

// drawStagePicture shows a whole stage as it starts, among its world's scenery.
func drawStagePicture(c *ui.Canvas, box ui.Rect, number int) {
	s := rules.Preview(number)
	place := ui.PlacePlayfield(box.Inset(5, 5), fieldSize)
	f := fieldOf(rules.HuntArena)
	f.box = ui.Rect{W: fieldWidth, H: fieldHeight}
	scene := huntScene{hunt: &s.Hunt, field: f, floor: floorOf(s)}
	c.Clip(box, func() {
		worldOf(number).DrawScenery(c, box, place.Box)
		c.InField(place, func() {
			scene.drawGround(c)
			drawGems(c, f, s.Gems, 0)
			scene.drawCreatures(c)
			drawRobot(c, f.centre(s.Player.Corner()), f.scale(), calmFace, ui.Point{})
		})
	})
}

// inARow returns a tip's picture of some sprites side by side.
func inARow(scale float64, sprites func() []*ui.Sprite) func(*ui.Canvas, ui.Rect) {
	return func(c *ui.Canvas, box ui.Rect) {
		row := sprites()
		for i, sprite := range row {
			c.Sprite(sprite, ui.Pose{At: box.Column(i, len(row), 0).Center(), Scale: scale})
		}
	}
}

func portrait(kind rules.Kind) *ui.Sprite { return creatureArt().looking(kind, 0, ui.Pt(0, 1)) }

var arenasTips = []game.Tip{
	{
		Text:    msg.New("chase.arenas.tip.1", "Take every gem. A touch costs a heart, and so does fire."),
		Picture: inARow(0.9, func() []*ui.Sprite { return []*ui.Sprite{portrait(rules.Stalker), fireArt} }),
	},
	{
		Text:    msg.New("chase.arenas.tip.2", "A sleeper wakes if you enter its ring. A ghost floats over walls."),
		Picture: inARow(1.4, func() []*ui.Sprite { return []*ui.Sprite{asleepArt, portrait(rules.Ghost)} }),
	},
	{
		Text:    msg.New("chase.arenas.tip.3", "A charger shows its line first. Step aside!"),
		Picture: inARow(1, func() []*ui.Sprite { return []*ui.Sprite{portrait(rules.Charger), brittleArt} }),
	},
	{
		Text: msg.New("chase.arenas.tip.4", "A bubble saves you once. Snow freezes them. A bolt lets you pop them."),
		Picture: inARow(1, func() []*ui.Sprite {
			return []*ui.Sprite{powerArt[rules.Bubble], powerArt[rules.Freeze], powerArt[rules.Bolt]}
		}),
	},
}
