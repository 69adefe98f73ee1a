package sim

// StageKey is the option that says which stage of a series a run is of, counting from 1.
const StageKey = "stage"

// MostStars is how many stars a stage has to earn.
const MostStars = 3

// starPoints is what a star adds to a score. It is more than all of a stage's other points, so a
// higher score never has fewer stars.
const starPoints = 1000

// StageOption returns the option of a series that has some number of stages.
func StageOption(stages int) Option {
	return Option{Key: StageKey, Default: "1", Min: 1, Max: stages, SplitsBoards: true}
}

// StageScore returns the score of a stage. The first star is for clearing it, so a stage that is
// lost or unfinished has none. Points past 999 do not count.
func StageScore(stars, points int) int { return stars*starPoints + min(points, starPoints-1) }

// StarsOf returns the stars that are in a [StageScore].
func StarsOf(score int) int { return score / starPoints }

// PointsOf returns the rest of a [StageScore]. Screens show the two apart.
func PointsOf(score int) int { return score % starPoints }

// Goals says which of a stage's stars a run has earned. The first is for clearing it.
type Goals [MostStars]bool

// Stars counts them. The others count only once the stage is cleared.
func (g Goals) Stars() int {
	if !g[0] {
		return 0
	}
	stars := 0
	for _, isMet := range g {
		if isMet {
			stars++
		}
	}
	return stars
}

// Stage is a State that is one stage of a series. Its score is a [StageScore].
type Stage interface {
	State
	Goals() Goals
}
