package rules_test

import (
	"slices"
	"strings"
	"testing"
)

var beaten = map[string][]string{
	"rock": {"scissors", "lizard"}, "paper": {"rock", "spock"}, "scissors": {"paper", "lizard"},
	"lizard": {"spock", "paper"}, "spock": {"scissors", "rock"},
}

func signsOf(difficulty string) []string {
	return strings.Fields("rock paper scissors lizard spock")[:map[string]int{"normal": 3, "hard": 5}[difficulty]]
}

func TestThreeRoundsWonBeforeTwoAreLostWinTheDuel(t *testing.T) {
	for _, difficulty := range difficulties {
		for seed := range 300 {
			g, signs := at(t, "rps", uint64(seed), "difficulty", difficulty), signsOf(difficulty)
			expect(t, "the computer's sign before a throw", g.seen().Computer, "")
			won, lost := 0, 0
			for throw := seed; won < 3 && lost < 2; throw++ {
				expect(t, "stage", g.seen().Stage, "rps")
				sign := signs[throw%len(signs)]
				cues := g.do("throw " + sign)
				switch computer := g.seen().Computer; {
				case slices.Contains(beaten[sign], computer):
					won++
				case slices.Contains(beaten[computer], sign):
					lost++
				default:
					expect(t, "cues", cues, "tie")
				}
			}
			expect(t, "stage", g.seen().Stage, "wheel")
			expect(t, "points and lives", [...]int{g.Points, g.Lives}, [...]int{14 + won, 3 - lost/2})
		}
	}
}

func TestTheComputerPicksEvenlyWhateverThePlayerThrows(t *testing.T) {
	for _, difficulty := range difficulties {
		signs := signsOf(difficulty)
		for _, sign := range signs {
			picked, total := map[string]int{}, 0
			for seed := range uint64(1500) {
				for g := at(t, "rps", seed, "difficulty", difficulty); g.Stage() == "rps"; total++ {
					g.do("throw " + sign)
					picked[g.seen().Computer]++
				}
			}
			for _, computer := range signs {
				expectShare(t, computer+" against "+sign, picked[computer], total, 1/float64(len(signs)))
			}
		}
	}
}

func TestScissorsAgainstRockDoublesTheMultiplierOnceOnNormalAndStillLoses(t *testing.T) {
	for _, difficulty := range difficulties {
		twice := 0
		for seed := range uint64(100) {
			g, rocks := at(t, "rps", seed, "difficulty", difficulty), 0
			want := g.Multiplier
			for g.Stage() == "rps" {
				cues := g.do("throw scissors")
				if g.seen().Computer == "rock" {
					if rocks++; rocks == 1 && difficulty == "normal" {
						want *= 2
					}
					expect(t, "outcome", strings.Fields(cues)[0], "wrong")
				}
				expect(t, "multiplier", g.Multiplier, want)
			}
			twice += rocks / 2
		}
		expect(t, "some runs met Rock twice", twice > 0, true)
	}
}
