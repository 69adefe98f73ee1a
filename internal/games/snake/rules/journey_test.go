package rules_test

import (
	"fmt"
	"slices"
	"strconv"
	"testing"

	"pocketarcade/internal/games/gametest"
	"pocketarcade/internal/games/snake/rules"
	"pocketarcade/internal/games/snake/snaketest"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/tooltest"
)

const stages = rules.Worlds * rules.WorldLevels

func startStage(t *testing.T, stage int) (*run.Session, *rules.Journey) {
	session := gametest.Start(t, rules.JourneyVersions[0], 0, sim.StageKey, strconv.Itoa(stage))
	return session, session.State().(*rules.Journey)
}

func TestEveryStarOfTheJourneyCanBeEarned(t *testing.T) {
	for stage := 1; stage <= stages; stage++ {
		session, _ := startStage(t, stage)
		snaketest.Follow(session, snaketest.QuickGems.Studied(stage))
		status := session.Status()
		if !status.Won || sim.StarsOf(status.Score) != sim.MostStars {
			t.Errorf("stage %d ends with %+v", stage, status)
		}
	}
}

func TestParIsWhatTheExpertTakesWithTwoStepsToSpareInTheFirstTwoWorlds(t *testing.T) {
	for stage := 1; stage <= stages; stage++ {
		session, journey := startStage(t, stage)
		playerOf(snaketest.Expert, snaketest.QuickGems, stage).Try(session, 0)
		want := journey.Steps()
		if rules.WorldOf(stage) < 2 {
			want += 2
		}
		if !journey.IsOut() || journey.Par != want {
			t.Errorf("stage %d has par %d, and should have %d", stage, journey.Par, want)
		}
	}
}

func TestTheStoredRoutesAreThoseThatThePlayersFind(t *testing.T) {
	for stage := 1; stage <= stages; stage += tooltest.Rounds(stages/2, 1) {
		level := rules.LoadStage(stage).Level
		found, stored := strconv.Itoa(stage), strconv.Itoa(stage)
		for _, taste := range snaketest.Tastes {
			found += " " + snaketest.Spell(taste.Study(level))
			stored += " " + snaketest.Spell(taste.Studied(stage))
		}
		if found != stored {
			t.Errorf("snaketest/routes.txt should have the line\n%s", found)
		}
	}
}

func TestEachWorldBringsItsOwnPieceAndEachStageIsAGoodLevelFile(t *testing.T) {
	worldOfPiece := func(piece rules.Cell) int {
		return slices.Index([]bool{
			piece.Is(rules.Key) || piece.Is(rules.Door), piece.Is(rules.Portal), piece == rules.Bridge, piece.IsBat(),
		}, true)
	}
	seen := map[string]bool{}
	for stage := 1; stage <= stages; stage++ {
		level := rules.LoadStage(stage).Level
		newest := -1
		for _, p := range level.Pieces() {
			newest = max(newest, worldOfPiece(level.At(p)))
		}
		_, err := rules.ParseLevel(level.String())
		if err != nil || newest != rules.WorldOf(stage) || seen[level.String()] {
			t.Errorf("stage %d is a repeat, has the pieces of world %d, or is refused: %v", stage, newest+1, err)
		}
		seen[level.String()] = true
	}
}

func TestEachStarAsksForMoreThanTheLast(t *testing.T) {
	for letters, want := range map[string]sim.Goals{
		"rrrrrrrurrrdrr":       {true, false, false},
		"rrrrrrruurrrrddr":     {true, true, true},
		"rrrrrrdruuururrrdddr": {true, true, false},
	} {
		session, journey := startStage(t, 1)
		route := snaketest.Route(journey.Level, letters)
		if route[len(route)-1] != journey.Level.Exit {
			t.Fatalf("%s does not end at the exit", letters)
		}
		snaketest.Follow(session, route)
		if journey.Goals() != want || sim.StarsOf(session.Status().Score) != want.Stars() {
			t.Errorf("%s meets %v, and scores %d", letters, journey.Goals(), session.Status().Score)
		}
	}
}

func TestACrashInTheJourneyCostsUnderTwoSecondsAndNoStar(t *testing.T) {
	session, journey := startStage(t, 1)
	for range 10 {
		snaketest.Follow(session, snaketest.Route(journey.Level, "ruuuu"))
		if !journey.Previous.Crashed || journey.Countdown > 1.5*sim.TicksPerSecond {
			t.Fatalf("after a crash there are %d ticks to wait", journey.Countdown)
		}
	}
	snaketest.Follow(session, snaketest.QuickGems.Studied(1))
	if stars := sim.StarsOf(session.Status().Score); stars != sim.MostStars {
		t.Errorf("it earned %d stars", stars)
	}
}

func TestAStageThatIsLeftAloneEndsWithNoStar(t *testing.T) {
	for stage := 1; stage <= stages; stage++ {
		session, _ := startStage(t, stage)
		for session.Tick() {
		}
		if session.Status() != (sim.Status{Over: true}) || session.Run().Ticks > 30*sim.TicksPerSecond {
			t.Errorf("stage %d ends with %+v after %d ticks", stage, session.Status(), session.Run().Ticks)
		}
	}
}

func playerOf(person snaketest.Person, taste snaketest.Taste, stage int) snaketest.Person {
	person.Plan = taste.Following(taste.Studied(stage))
	return person
}

// successes returns the percentage of tries at a stage that earn at least some stars.
func successes(t *testing.T, person snaketest.Person, stage, stars, tries int) int {
	count := 0
	for try := range tries {
		session, _ := startStage(t, stage)
		if person.Try(session, uint64(stage*tries+try)) >= stars {
			count++
		}
	}
	return 100 * count / tries
}

// The long form logs the rows of docs/contributing/difficulty.md. The short form has too few tries to judge
// single stages, or the novice's stars.
func TestTheJourneyGetsHarderThroughEachWorldWithNoWall(t *testing.T) {
	const group = 4
	tries := tooltest.Rounds(8, 200)
	isLong := tries > 8
	var earlier int
	for first := 1; first <= stages; first += group {
		var clears, noviceStars, expertStars []int
		for stage := first; stage < first+group; stage++ {
			clears = append(
				clears,
				successes(t, playerOf(snaketest.Novice, snaketest.SafeWayOut, stage), stage, 1, tries),
			)
			if isLong {
				novice := playerOf(snaketest.Novice, snaketest.SafeGems, stage)
				expert := playerOf(snaketest.Expert, snaketest.QuickGems, stage)
				noviceStars = append(noviceStars, successes(t, novice, stage, sim.MostStars, tries))
				expertStars = append(expertStars, successes(t, expert, stage, sim.MostStars, tries))
			}
		}
		name := fmt.Sprintf("%d–%d", first, first+group-1)
		t.Logf("| %s | %v | %v | %v |", name, clears, noviceStars, expertStars)

		mean := (clears[0] + clears[1] + clears[2] + clears[3]) / group
		startsWorld := first%rules.WorldLevels == 1
		endsWorld := (first+group-1)%rules.WorldLevels == 0
		if !startsWorld && (isLong || endsWorld) && mean >= earlier {
			t.Errorf("stages %s are no harder than those before", name)
		}
		if startsWorld || isLong {
			earlier = mean
		}
		if first < rules.WorldLevels && mean < 50 || isLong && slices.Min(clears) < 15 {
			t.Errorf("stages %s are a wall to the novice", name)
		}
		if isLong && (slices.Min(expertStars) < 95 || first+group > stages && slices.Max(noviceStars) > 10) {
			t.Errorf("the stars of stages %s do not tell the expert from the novice", name)
		}
	}
}
