package rules_test

import (
	"slices"
	"testing"

	"pocketarcade/internal/games/snake/rules"
	"pocketarcade/internal/games/snake/snaketest"
	"pocketarcade/internal/match"
	"pocketarcade/internal/match/matchtest"
	"pocketarcade/internal/must"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
)

var duelRules = rules.DuelVersions[0]

func startDuel(t *testing.T, seed uint64, players []sim.Player) (*run.Session, *rules.Duel) {
	session := matchtest.Start(t, duelRules, seed, players, "rounds", "1")
	round, _ := matchtest.StateOf(session).Round(0)
	return session, round.(*rules.Duel)
}

func TestNoSeatOfADuelHasAnEdge(t *testing.T) { matchtest.CheckFair(t, duelRules, matchtest.Count(40)) }

func TestEveryArenaLooksTheSameFromEachStart(t *testing.T) {
	seen := map[int]bool{}
	for seed := range uint64(5) {
		_, d := startDuel(t, seed, matchtest.Robots(0, 0, 0, 0))
		seen[d.Number] = true
		for _, kind := range []rules.Cell{rules.Wall, rules.Head} {
			for _, p := range d.Field.Find(kind) {
				if turned := (sim.Point{X: rules.ArenaSize - 1 - p.Y, Y: p.X}); d.Field.At(turned) != kind {
					t.Errorf("arena %d has %c at %v but not at %v", d.Number, kind, p, turned)
				}
			}
		}
	}
	if len(seen) != 5 {
		t.Errorf("five seeds gave %d arenas", len(seen))
	}
}

func TestSnakesThatCrashTogetherScoreNothingAndAreSoonBack(t *testing.T) {
	session, d := startDuel(t, 1, matchtest.Robots(0, 0))
	for d.Rivals[0].Waiting == 0 {
		session.Tick()
	}
	cues := session.TakeCues()
	if slices.ContainsFunc(cues, func(cue sim.Cue) bool { return cue.Name == rules.CueOutlast }) {
		t.Errorf("one outlasted the other: %v", cues)
	}
	if !d.Standings()[1].Out || len(d.Field.Find(rules.Tail)) > 0 {
		t.Errorf("both should be out, with their tails gone: %v", d.Field.Rows())
	}
	for range 2 * sim.TicksPerSecond {
		session.Tick()
	}
	if d.Standings()[0].Out || len(d.Rivals[0].Trail) < 2 {
		t.Error("it is not moving again after two seconds")
	}
}

func TestARivalsTailIsAWallAndACrashScoresForTheOthers(t *testing.T) {
	// In the first arena, four snakes that go straight on each meet the start of the next one's tail.
	session, d := startDuel(t, 0, matchtest.Robots(0, 0, 0, 0))
	for len(d.Rivals[1].Trail) < 15 {
		session.Tick()
	}
	must.Do(t, session.Apply(sim.Input{Seat: 1, Op: rules.TurnRight().Op, A: rules.TurnRight().A}))
	session.TakeCues()
	before := d.Rivals[1].Score
	for d.Rivals[0].Waiting == 0 {
		session.Tick()
	}
	for _, cue := range session.TakeCues() {
		if cue.Name == rules.CueCrash && d.Arena.At(cue.At) == rules.Wall {
			t.Errorf("seat %d got as far as a wall", cue.Seat)
		}
	}
	if got := d.Rivals[1].Score - before; got < 3*rules.CrashPoints || d.Rivals[1].Waiting > 0 {
		t.Errorf("the snake that turned away gained %d", got)
	}
}

func TestMatchRobotsLieEitherSideOfANovice(t *testing.T) {
	novice := rules.Skill{Reaction: snaketest.Novice.Reaction, Mistiming: int(snaketest.Novice.Mistiming)}
	matchtest.CheckStrengths(t, duelRules, matchtest.Count(40), novice.Robot)
}

func TestMatchHelpLetsAWeakerPlayerWin(t *testing.T) {
	matchtest.CheckHelp(t, duelRules, matchtest.Count(40))
}

func TestARobotResumesARoundThatIsUnderWay(t *testing.T) {
	session, d := startDuel(t, 3, matchtest.Robots(sim.Person, sim.Hard))
	for len(d.Rivals[1].Trail) < 4 {
		session.Tick()
	}
	scores := matchtest.Finish(t, session, nil)
	if match.Place(scores, 0) != 2 {
		t.Errorf("scores are %v", scores)
	}
}
