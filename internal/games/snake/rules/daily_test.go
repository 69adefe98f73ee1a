package rules_test

import (
	"slices"
	"testing"

	"pocketarcade/internal/games/snake/rules"
	"pocketarcade/internal/games/snake/snaketest"
	"pocketarcade/internal/must"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/tooltest"
)

const firstDay, mazesADay = 20_800, 12 // December 2026

func startDaily(t *testing.T, day int) (*run.Session, *rules.State) {
	session := must.Get(run.Start(rules.Versions[0], run.Header{Origin: run.Daily, ChosenSeed: uint64(day)}))(t)
	return session, session.State().(*rules.State)
}

func TestTheDailyMazesAreAllCleared(t *testing.T) {
	days := tooltest.Rounds(366, 3653) // one year, or ten
	seen := map[string]bool{}
	var lengths [mazesADay]int
	for day := firstDay; day < firstDay+days; day++ {
		session, s := startDaily(t, day)
		for number := 1; number <= mazesADay; number++ {
			text, way := s.Level.String(), s.Level.Way()
			if _, err := rules.ParseLevel(text); err != nil || len(s.Level.Find(rules.Gem)) < 2 {
				t.Fatalf("day %d, level %d lacks gems or gives %v:\n%s", day, number, err, text)
			}
			seen[text], lengths[number-1] = true, lengths[number-1]+len(way)
			for ; s.Number == number && s.Status().Lives == rules.Lives; session.Tick() {
				heading := sim.Heading(s.Head(), way[len(s.Trail)])
				if s.Countdown == 0 && heading != s.Course() {
					_ = session.Apply(rules.Steer(heading))
				}
			}
			if s.Number == number || s.BankedGems > 0 {
				t.Fatalf("day %d, level %d was not cleared, or a gem lies on the shortest way:\n%s", day, number, text)
			}
		}
	}
	if lengths[mazesADay-1] < lengths[0]*5/4 || len(seen) < days*mazesADay*99/100 {
		t.Errorf("the ways out hardly lengthen (%v), or only %d mazes differ", lengths, len(seen))
	}
}

func TestEveryGemOfADailyMazeCanBeTakenOnOneRoute(t *testing.T) {
	for day := firstDay; day < firstDay+tooltest.Rounds(5, 365); day++ {
		session, s := startDaily(t, day)
		for range mazesADay {
			route := snaketest.WithGems(s.Level)
			if route == nil ||
				slices.ContainsFunc(
					s.Level.Find(rules.Gem),
					func(gem sim.Point) bool { return !slices.Contains(route, gem) },
				) {
				t.Fatalf("day %d has no route through:\n%s", day, s.Level)
			}
			new(snaketest.Pilot).ClearLevels(session, 1)
		}
	}
}
