package shell

import (
	"pocketarcade/internal/identity"
	"pocketarcade/internal/sim"
)

// StageBests holds a profile's best score in each stage of a mode, the first stage's first.
type StageBests []int

// StageBests returns a profile's bests in a mode of stages, at any speed and under any version of the rules.
// Only ranked runs set a best, so a script, a friend's link and a player's own level earn no star.
func (a *Arcade) StageBests(profile identity.ID, mode *Game) StageBests {
	bests := make(StageBests, mode.Stages.Count())
	for board, score := range a.Data.Bests(profile, mode.ID()) {
		_, _, options := board.Parts()
		stage := options.Int(sim.StageKey)
		if stage >= 1 && stage <= len(bests) {
			bests[stage-1] = max(bests[stage-1], score)
		}
	}
	return bests
}

// StarsOf returns how many stars a stage has been given.
func (b StageBests) StarsOf(stage int) int { return min(sim.StarsOf(b[stage-1]), sim.MostStars) }

// Stars returns how many all the stages have been given.
func (b StageBests) Stars() int {
	stars := 0
	for i := range b {
		stars += b.StarsOf(i + 1)
	}
	return stars
}

// Cleared returns how many of the stages have a star.
func (b StageBests) Cleared() int {
	cleared := 0
	for i := range b {
		cleared += min(b.StarsOf(i+1), 1)
	}
	return cleared
}

// MostStars returns how many there are to earn.
func (b StageBests) MostStars() int { return len(b) * sim.MostStars }

// IsOpen reports whether a stage may be played.
func (b StageBests) IsOpen(stage int) bool {
	return stage == 1 || b.StarsOf(stage-1) > 0 || b.StarsOf(stage) > 0
}

// Next returns the first stage that is not cleared or, once all are, the last.
func (b StageBests) Next() int {
	stage := 1
	for stage < len(b) && b.StarsOf(stage) > 0 {
		stage++
	}
	return stage
}
