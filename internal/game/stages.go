package game

import (
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
)

// Stages makes a mode a series of stages, which are chosen on a map. Its rules must have a
// [sim.StageOption], and their states must be a [sim.Stage]. Stars are read from a profile's bests, so
// [Rules.Ranks] must let a cleared stage onto its board.
type Stages struct {
	// Worlds are in order. Stages are numbered from 1, straight through them all.
	Worlds []World
	// Goals says in a few words what each of a stage's stars is for.
	Goals func(stage int) [sim.MostStars]msg.Message
	// Picture fills a box of any shape with a still picture of a stage.
	Picture func(c *ui.Canvas, box ui.Rect, stage int)
}

// World is some stages that share an idea, a look and a tune.
type World struct {
	Name msg.Message
	// Stages is how many it has.
	Stages int
	// Ground is dark enough for every colour of text, and Accent is bright.
	Ground, Accent ui.Color
	// Landmarks are about 48 units across. The map stands them along the world's path.
	Landmarks []*ui.Sprite
	// Music and Scenery, if set, take the place of those in the mode's [Info].
	Music   *sound.Sound
	Scenery func(c *ui.Canvas, stage, field ui.Rect)
}

// OwnWorld is a game's own type that embeds a [World], and adds whatever else its view needs.
type OwnWorld interface {
	Shared() World
	DrawScenery(c *ui.Canvas, stage, field ui.Rect)
}

// Shared returns the part of an [OwnWorld] that the arcade's own screens use.
func (w World) Shared() World { return w }

// WorldsOf returns the worlds that a game's own embed, each with its scenery and a number of stages.
func WorldsOf[W OwnWorld](own []W, stagesEach int) []World {
	worlds := make([]World, len(own))
	for i, w := range own {
		worlds[i] = w.Shared()
		worlds[i].Stages = stagesEach
		worlds[i].Scenery = w.DrawScenery
	}
	return worlds
}

// Count returns how many stages there are.
func (s *Stages) Count() int { return s.FirstOf(len(s.Worlds)) - 1 }

// FirstOf returns the first stage of the world that has an index.
func (s *Stages) FirstOf(world int) int {
	first := 1
	for _, before := range s.Worlds[:world] {
		first += before.Stages
	}
	return first
}

// IndexOf returns the index of the world that has a stage. One past the end counts as of the last world.
func (s *Stages) IndexOf(stage int) int {
	index := 0
	for index+1 < len(s.Worlds) && s.FirstOf(index+1) <= stage {
		index++
	}
	return index
}

// WorldOf returns the world that has a stage.
func (s *Stages) WorldOf(stage int) World { return s.Worlds[s.IndexOf(stage)] }

// StageOption is how a player sees the option that [sim.StageOption] makes.
var StageOption = Option{Key: sim.StageKey, Label: msg.New("option.stage", "Stage")}

var stageName = msg.Storable(msg.New("stages.stage", "Stage {number}"))

// StageName is what every series calls one of its stages. It suits a caption, and the start of a summary.
func StageName(stage int) msg.Message { return stageName.With(stage) }
