package rules

import "pocketarcade/internal/sim"

// Sign is what a hand shows.
type Sign uint8

// Normal uses the first three signs, and Hard uses all five. Think of them as a circle in this order.
// Each sign then beats the signs that are one place and three places before it.
const (
	Rock Sign = iota
	Paper
	Scissors
	Spock
	Lizard
)

var signNames = []string{"rock", "paper", "scissors", "spock", "lizard"}

func (s Sign) String() string { return signNames[s] }

// Beats reports whether s wins a round against other.
func (s Sign) Beats(other Sign) bool {
	places := (int(s) - int(other) + len(signNames)) % len(signNames)
	return places == 1 || places == 3
}

// Duel is Rock Paper Scissors: win three rounds before losing two.
type Duel struct {
	Tally
	// Signs is how many are in play.
	Signs int
	// Thrown is true once Player and Computer hold the latest throw.
	Thrown           bool
	Player, Computer Sign

	random sim.Rand
	// secretLeft is true while Scissors against Rock can still double the multiplier.
	secretLeft bool
}

func newDuel(random sim.Rand, hard bool) Level {
	d := &Duel{
		Tally:      Tally{Rounds: 4, Target: 3, FatalMiss: 2},
		Signs:      3,
		random:     random,
		secretLeft: !hard,
	}
	if hard {
		d.Signs = len(signNames)
	}
	return d
}

// Stage implements [Level].
func (*Duel) Stage() string { return StageDuel }

func (d *Duel) play(in sim.Input) ([]string, error) {
	switch {
	case in.Op != opThrow:
		return nil, errOtherStage
	case int(in.A) >= len(signNames):
		return nil, sim.ErrUnknownInput
	case int(in.A) >= d.Signs:
		return nil, notOnNormal(Sign(in.A))
	}
	d.Thrown = true
	d.Player = Sign(in.A)
	d.Computer = Sign(d.random.Below(d.Signs))
	if d.Player == d.Computer {
		return []string{CueTie}, nil
	}
	cues := []string{d.mark(d.Player.Beats(d.Computer))}
	if d.secretLeft && d.Player == Scissors && d.Computer == Rock {
		cues = append(cues, CueDouble)
		d.secretLeft = false
	}
	return cues, nil
}

func (d *Duel) show(v *Visible) {
	if d.Thrown {
		v.Computer = d.Computer.String()
	}
}
