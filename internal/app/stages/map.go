// Package stages has the screens of any mode that is a series of stages: its map, a stage's card and a
// stage's result. Stars are read from the profile's bests, so it stores nothing of its own.
package stages

import (
	"strconv"

	"pocketarcade/internal/app/play"
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/game"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/store"
	"pocketarcade/internal/ui"
)

// Open returns the map of a mode, at the world where the profile is.
func Open(env shell.Env) ui.Screen {
	m := &worldMap{env: env, opened: env.Now()}
	m.read()
	m.here = m.whereabouts()
	m.world = env.Game.Stages.IndexOf(m.here)
	return m
}

// worldMap shows one world at a time.
type worldMap struct {
	env    shell.Env
	swipes ui.Swipes
	bests  shell.StageBests
	// world is the index of the one on show, since the moment opened.
	world  int
	opened ui.Time
	// here is the stage that the player's icon stands on. It set out from the stage before at the moment left.
	here int
	left ui.Time
	// refused is the locked stage that was pressed last, at the moment refusedAt.
	refused   int
	refusedAt ui.Time
	// trail is that of the latest drawing. It follows from its world and room, and is slow to lay out.
	trail      trail
	trailWorld int
	trailRoom  ui.Rect
}

// waitingRun returns the run of the mode that the profile is offered, and its stage. That is 0 if there is none.
func waitingRun(env shell.Env) (save store.Save, stage int) {
	save, found := env.Data.Saved(env.Me(), env.Game.ID())
	if !found {
		return save, 0
	}
	played, _ := run.Decode(save.File) // Continue says what is wrong with one that cannot be read.
	return save, min(max(played.Options.Int(sim.StageKey), 1), env.Game.Stages.Count())
}

func launchOf(stage int) shell.Launch {
	return shell.Launch{Options: sim.Settings{{Key: sim.StageKey, Value: strconv.Itoa(stage)}}}
}

// enter opens a run's screen by a way such as Push, or says why there is none.
func enter(env shell.Env, open func(ui.Screen), screen *play.Screen, err error) {
	if err != nil {
		env.Tell(shell.CannotPlay.String(), msg.Sentence(err))
		return
	}
	open(screen)
}

func continueButton(env shell.Env, open func(ui.Screen)) ui.Button {
	save, stage := waitingRun(env)
	return ui.Button{
		Name:    msg.New("main.continue", "Continue"),
		Value:   game.StageName(stage).String(),
		Icon:    ui.PlayIcon,
		Color:   env.Game.Stages.WorldOf(stage).Accent,
		Default: true,
		Do: func() {
			screen, err := play.Resume(env, launchOf(stage), save)
			enter(env, open, screen, err)
		},
	}
}

func (m *worldMap) read() { m.bests = m.env.StageBests(m.env.Me(), m.env.Game) }

// whereabouts returns the stage of the waiting run or else the next one to clear.
func (m *worldMap) whereabouts() int {
	_, stage := waitingRun(m.env)
	if stage != 0 {
		return stage
	}
	return m.bests.Next()
}

func (m *worldMap) Update(now ui.Time) {
	m.read()
	here := m.whereabouts()
	if here == m.here {
		return
	}
	m.show(m.env.Game.Stages.IndexOf(here))
	m.env.Stage.ResetFocus()
	m.left = now
	m.here = here
}

func (m *worldMap) Handle(e ui.Event) bool {
	swipe := m.swipes.Read(e)
	switch {
	case swipe == ui.Left, e.Kind == ui.KeyDown && e.Key == "PageDown":
		m.turn(1)
	case swipe == ui.Right, e.Kind == ui.KeyDown && e.Key == "PageUp":
		m.turn(-1)
	default:
		return false
	}
	m.env.Sound(sound.Tick)
	return true
}

// turn goes to the next world or the one before, if there is one.
func (m *worldMap) turn(step int) {
	worlds := m.env.Game.Stages.Worlds
	m.show(min(max(m.world+step, 0), len(worlds)-1))
	m.env.Announce(worlds[m.world].Name.String())
}

func (m *worldMap) show(world int) {
	if world != m.world {
		m.world = world
		m.opened = m.env.Now()
	}
}

func (m *worldMap) choose(stage int) {
	if m.bests.IsOpen(stage) {
		m.env.Push(&card{env: m.env, stage: stage})
		return
	}
	m.refused = stage
	m.refusedAt = m.env.Now()
	m.env.Refuse(lockedNote(stage))
}

func lockedNote(stage int) string {
	return msg.Text("stages.locked", "Clear stage {number} first", stage-1)
}
