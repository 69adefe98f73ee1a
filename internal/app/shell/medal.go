package shell

import (
	"pocketarcade/internal/game"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/store"
	"pocketarcade/internal/ui"
)

// Medal is a reward for skill or discovery. It follows from stored runs, by one of ByRun and ByBests.
type Medal struct {
	// ID is stored once the medal is earned, after the id of its game. It must never change.
	ID string
	// Name is a word or two. How is a short sentence that says what earns it.
	Name, How msg.Message
	Grade     game.Grade
	// Emblem is scaled to fit the medal's face.
	Emblem *ui.Sprite
	// Mode names the mode that it is earned in. It is "" for the game itself.
	Mode string

	// ByRun reports whether one finished run earns it. It is given the runs of its game or mode or, for
	// one of the arcade's own medals, all runs. It may be called on any goroutine.
	ByRun func(Feat) bool
	// ByBests says how far the playing profile's bests go towards it. The Env is that of its game or mode.
	ByBests func(env Env) (have, need int)
}

// Feat is a finished run, as a medal judges it. Judging replays nothing, so it is quick.
type Feat struct {
	store.Result
	// Header reads the run's file. Call it last, for a run that has passed every other test.
	Header func() run.Header
}

// IsRanked reports whether the run is on a board, and so was played by a person on the shipped game.
func (f Feat) IsRanked() bool { return f.Board != "" }

// Settings returns the run's options.
func (f Feat) Settings() sim.Settings { return sim.ParseSettings(f.Options) }

// Figures returns the numbers that fill a part of the run's summary.
func (f Feat) Figures(part msg.Message) []int { return msg.Decode(f.Summary).Numbers(part) }

// Figure returns the first of them, or 0.
func (f Feat) Figure(part msg.Message) int {
	figures := f.Figures(part)
	if len(figures) == 0 {
		return 0
	}
	return figures[0]
}

// IsAllOf reports whether a part of the summary such as "9 of 10" has equal figures, of at least some number.
func (f Feat) IsAllOf(part msg.Message, least int) bool {
	figures := f.Figures(part)
	return len(figures) == 2 && figures[0] == figures[1] && figures[0] >= least
}

// These say what earns a medal, for games that ask the same. Each is given its number by With.
var (
	ScorePoints = msg.Plural("medal.score", "Score {count} point.", "Score {count} points.")
	CollectGems = msg.Plural("medal.gems", "Collect {count} gem in one run.", "Collect {count} gems in one run.")
)

// Scoring is a [Medal.ByRun] for a ranked run with at least some score.
func Scoring(least int) func(Feat) bool {
	return func(f Feat) bool { return f.IsRanked() && f.Score >= least }
}

// Reaching is a [Medal.ByRun] for a ranked run with at least some figure in a part of its summary.
func Reaching(part msg.Message, least int) func(Feat) bool {
	return func(f Feat) bool { return f.IsRanked() && f.Figure(part) >= least }
}

// StageMedals returns the three that a mode of stages has, under names of its own. They are for clearing
// its first world, for clearing all its stages, and for all its stars.
func StageMedals(mode string, firstWorld, allStages, allStars msg.Message) []Medal {
	return []Medal{{
		ID: mode + ".first-world", Mode: mode, Grade: game.Bronze, Emblem: FlagIcon,
		Name: firstWorld,
		How:  msg.New("medal.first-world", "Clear the first world."),
		ByBests: func(env Env) (have, need int) {
			need = env.Game.Stages.Worlds[0].Stages
			return env.StageBests(env.Me(), env.Game)[:need].Cleared(), need
		},
	}, {
		ID: mode + ".all-stages", Mode: mode, Grade: game.Silver, Emblem: ui.TrophyIcon,
		Name: allStages,
		How:  msg.New("medal.all-stages", "Clear every stage."),
		ByBests: func(env Env) (have, need int) {
			bests := env.StageBests(env.Me(), env.Game)
			return bests.Cleared(), len(bests)
		},
	}, {
		ID: mode + ".all-stars", Mode: mode, Grade: game.Gold, Emblem: GoldStar,
		Name: allStars,
		How:  msg.New("medal.all-stars", "Earn every star."),
		ByBests: func(env Env) (have, need int) {
			bests := env.StageBests(env.Me(), env.Game)
			return bests.Stars(), bests.MostStars()
		},
	}}
}
