package rules_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"pocketarcade/internal/games/gameboi/rules"
)

var secrets = map[string]string{
	"normal": "colours blue red green yellow",
	"hard":   "colours blue white red green yellow black",
}

// match returns the command that repeats the pattern.
func (g table) match() string { return "colours " + strings.Join(g.seen().Pattern, " ") }

func TestColoursHasFourLengtheningRoundsOfEvenlyChosenColours(t *testing.T) {
	for difficulty, want := range map[string]struct {
		lengths []int
		colours string
	}{"normal": {[]int{3, 4, 5, 6}, "blue green red yellow"}, "hard": {[]int{5, 6, 7, 8}, "black blue green red white yellow"}} {
		flashed, total := map[string]int{}, 0
		for seed := range uint64(500) {
			g := at(t, "colours", seed, "difficulty", difficulty)
			for _, length := range want.lengths {
				expect(t, "pattern before start", g.seen().Pattern, nil)
				expect(t, "cues", g.do("start"), "flash")
				expect(t, "length", len(g.seen().Pattern), length)
				for _, colour := range g.seen().Pattern {
					flashed[colour]++
				}
				total += length
				g.do(g.match())
			}
			expect(t, "stage", g.seen().Stage, "wheel")
			expect(t, "points and lives", [...]int{g.Points, g.Lives}, [...]int{14, 3})
		}
		expect(t, "colours", slices.Sorted(maps.Keys(flashed)), strings.Fields(want.colours))
		for colour, count := range flashed {
			expectShare(t, colour, count, total, 1/float64(len(flashed)))
		}
	}
}

func TestAMissUsesUpTheRoundAndTheSecondLosesColours(t *testing.T) {
	g := at(t, "colours", 1)
	expect(t, "cues", g.do("start", "colours red", "start"), "flash wrong flash")
	expect(t, "next length", len(g.seen().Pattern), 4)
	expect(t, "cues", g.do(g.match(), "start"), "right flash")
	expect(t, "with one too many", g.do(g.match()+" red"), "wrong failed")
	expect(t, "points and lives", [...]int{g.Points, g.Lives}, [...]int{11, 2})
}

func TestTheSecretColoursDoubleTheMultiplierOnceAndReplayTheRound(t *testing.T) {
	for difficulty, secret := range secrets {
		g := at(t, "colours", 1, "difficulty", difficulty)
		g.do("start")
		want := g.seen()
		want.Multiplier *= 2
		expect(t, "cues", g.do(secret, "start"), "double flash")
		expect(t, "state", g.seen(), want)
		expect(t, "the second time", g.do(secret), "wrong")
		expect(t, "multiplier", g.Multiplier, want.Multiplier)
	}
	hard := at(t, "colours", 1, "difficulty", "hard")
	expect(t, "Normal's secret on Hard", hard.do("start", secrets["normal"]), "flash wrong")
}

func TestTheSecretColoursAlsoScoreIfTheyWereThePattern(t *testing.T) {
	for seed := range uint64(5000) {
		g := at(t, "colours", seed)
		if g.do("start", "colours red", "start"); g.match() == secrets["normal"] {
			multiplier := g.Multiplier
			expect(t, "cues", g.do(g.match()), "right double")
			expect(t, "points and multiplier", [...]int{g.Points, g.Multiplier}, [...]int{11, 2 * multiplier})
			return
		}
	}
	t.Fatal("no seed flashed them")
}

func TestOnlyAFlashThatWasCutShortIsReplacedAndLaterLuckStays(t *testing.T) {
	g, unbroken := at(t, "colours", 1, "difficulty", "hard"), at(t, "done", 1, "difficulty", "hard")
	expect(t, "restarted before Start", g.session.Apply(rules.Restart) == nil, false)
	g.do("start")
	first := g.match()
	expect(t, "refusal", g.session.Apply(rules.Restart), nil)
	expect(t, "the same pattern", g.match() == first, false)
	expect(t, "refusal", g.session.Apply(rules.Watched), nil)
	expect(t, "restarted once watched", g.session.Apply(rules.Restart) == nil, false)
	g.playTo("done")
	expect(t, "the end", g.seen(), unbroken.seen())
}
