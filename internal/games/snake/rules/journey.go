package rules

import (
	"errors"
	"strconv"
	"strings"

	"pocketarcade/internal/sim"
)

// The Journey has Worlds worlds of WorldLevels levels.
const (
	Worlds      = 4
	WorldLevels = 12
)

// idleCrashes is how many crashes in a row, with no turn between them, end a stage as unattended.
const idleCrashes = 4

// JourneyVersions lists every version of the Journey's rules, oldest first.
var JourneyVersions = []*sim.Rules{{
	Game:     "snake-journey",
	Version:  1,
	Options:  []sim.Option{sim.StageOption(Worlds * WorldLevels), sim.Speed},
	Commands: commands(),
	New:      newJourney,
}}

// Stage is one level of the Journey.
type Stage struct {
	Level *Level
	// Par is the most steps that earn the third star, with every gem taken.
	Par int
	// Pace is in hundredths of a cell a second.
	Pace int
}

// WorldOf returns the world of a stage, from 0.
func WorldOf(stage int) int { return (stage - 1) / WorldLevels }

// LoadStage reads the stage with a number, from 1. Each world is one file, with a blank line between its levels.
// A level starts with a comment such as "; par 20, pace 300: what the level is about".
func LoadStage(number int) Stage {
	world, err := levelFiles.ReadFile("levels/journey-v1/" + strconv.Itoa(WorldOf(number)+1) + ".txt")
	if err != nil {
		panic(err)
	}
	text := strings.Split(string(world), "\n\n")[(number-1)%WorldLevels]
	words := strings.Fields(text)
	par, parErr := strconv.Atoi(strings.TrimSuffix(words[2], ","))
	pace, paceErr := strconv.Atoi(strings.TrimSuffix(words[4], ":"))
	level, levelErr := ParseDraft(text)
	if err := errors.Join(parErr, paceErr, levelErr); err != nil {
		panic("stage " + strconv.Itoa(number) + ": " + err.Error())
	}
	return Stage{Level: level, Par: par, Pace: pace}
}

// Journey is a run of one stage. It has no lives: a crash only starts the level again.
type Journey struct {
	State
	// Par is that of the [Stage].
	Par int

	// idle counts the tries that have ended since the snake last turned.
	idle int
}

func newJourney(setup sim.Setup) (sim.State, error) {
	if setup.Content != "" {
		return nil, errors.New("the Journey has no levels but its own")
	}
	number := setup.Options.Int(sim.StageKey)
	stage := LoadStage(number)
	j := &Journey{Par: stage.Par}
	j.tuning = tuning{levels: []*Level{stage.Level}, firstPace: stage.Pace}
	j.speed = setup.Options.Int(sim.Speed.Key)
	j.begin(number, 0, CountTicks)
	return j, nil
}

// Tick counts down, or moves the snake. No stage is so fast as to take two steps in a tick.
func (j *Journey) Tick(cues *sim.Cues) {
	if j.wait(cues) {
		return
	}
	j.Progress += j.Pace
	if j.Progress < StepLength {
		return
	}
	j.Progress -= StepLength
	if len(j.Turns) > 0 {
		j.idle = 0
	}
	j.step(cues)
	switch {
	case j.Crashed:
		j.retry(cues)
	case j.IsOut():
		j.Previous = j.Attempt
		cues.Emit(sim.Cue{Name: CueClear, At: j.Head()})
	}
}

// retry starts the level again, after a countdown of only one beat.
func (j *Journey) retry(cues *sim.Cues) {
	j.idle++
	if j.idle == idleCrashes {
		cues.Emit(sim.Cue{Name: CueOver})
		return
	}
	j.begin(j.Number, OutroTicks, BeatTicks)
}

// Goals are to reach the exit, to do so with every gem, and to do both within par.
func (j *Journey) Goals() sim.Goals {
	if !j.IsOut() {
		return sim.Goals{}
	}
	hasEveryGem := len(j.Field.Find(Gem)) == 0
	return sim.Goals{true, hasEveryGem, hasEveryGem && j.Steps() <= j.Par}
}

// Status has no score until the exit. Of two runs with the same stars, more gems win, and then fewer steps.
func (j *Journey) Status() sim.Status {
	const gemPoints = 150
	status := sim.Status{Over: j.Crashed || j.IsOut(), Won: j.IsOut(), Countdown: j.Countdown > 0}
	if status.Won {
		status.Score = sim.StageScore(j.Goals().Stars(), j.Gems*gemPoints+max(0, gemPoints-j.Steps()))
	}
	return status
}
