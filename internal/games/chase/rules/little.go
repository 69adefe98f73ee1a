package rules

import "pocketarcade/internal/sim"

const (
	// littlePace is the percentage of the chosen speed at which Little Chase goes.
	littlePace = 75
	// These times are on the Clock.
	bumpTime    = Second / 4
	retreatTime = 2 * Second
	// patience is how long the player may go without a gem, before one floats over to them.
	patience = 6 * Second
	// floatTicks is how many ticks such a gem takes for each unit.
	floatTicks = 3
)

// playgrounds are plans, as in a design. Their gems lie in lines and rings, and nothing is in the way.
var playgrounds = [...]string{`
	........ f....... ........ .......f
	........ ........ .*....*. ........
	........ ...*.... ........ ........
	........ ........ ........ ........
	........ ...*.... ........ ........
	........ ........ ........ ...**...
	........ ...*.... ........ ........
	........ ........ ........ .*....*.
	........ ........ ........ ........
	........ ...@.... .*....*. ...*....
	........ ........ .......f ........`, `
	........ .......f ........ ........
	........ ........ ........ .*......
	........ ........ ...*.... ........
	........ ........ ........ ..*.....
	........ ........ ........ ........
	........ .*.*.*.. *......* ....*...
	........ ........ ........ ........
	........ ........ ........ .....*..
	........ ........ ....*... ........
	........ ...@.... ........ ......*.
	........ ........ f....... .......f`,
}

// LittleVersions lists every version of the rules of Little Chase, oldest first.
var LittleVersions = []*sim.Rules{{
	Game:     "chase-little",
	Version:  1,
	Options:  []sim.Option{sim.Speed},
	Commands: commands,
	New:      newLittle,
}}

// Little is a run of Little Chase: a slow Hunt among friends, which cannot be lost.
type Little struct {
	Hunt

	// helpAt is the time on the Clock from which a gem floats to the player, and floated counts the ticks of that.
	helpAt, floated int
}

func newLittle(setup sim.Setup) (sim.State, error) {
	random := sim.NewRand(setup.Seed)
	l := &Little{Hunt: newHunt(playgrounds[random.Below(len(playgrounds))], setup), helpAt: patience}
	l.speed = l.speed * littlePace / 100
	return l, nil
}

// Tick counts down, or moves everything.
func (l *Little) Tick(cues *sim.Cues) {
	taken := l.GemsTaken
	if !l.advance(cues) {
		return
	}
	if l.GemsTaken > taken {
		l.helpAt = l.Clock + patience
	}
	if l.Clock >= l.helpAt {
		l.floatGem()
	}
	for i := range l.Creatures {
		friend := &l.Creatures[i]
		if friend.Mood == Chasing && l.touches(friend) {
			l.bump(friend, cues)
		}
	}
}

// floatGem brings a gem nearer, so that every run ends well.
func (l *Little) floatGem() {
	l.floated++
	if l.floated%floatTicks == 0 {
		gem := &l.Gems[0]
		gem.X += limit(l.Player.X-gem.X, 1)
		gem.Y += limit(l.Player.Y-gem.Y, 1)
	}
}

// bump nudges the player away from a friend, who then backs off.
func (l *Little) bump(friend *Creature, cues *sim.Cues) {
	friend.become(Retreating, retreatTime)
	l.velocity = Stride(l.Player.At.Sub(friend.At), l.playerStride())
	l.skid = bumpTime
	cues.Emit(sim.Cue{Name: CueBump, At: friend.Corner()})
}

// Status scores a point for each gem.
func (l *Little) Status() sim.Status {
	return sim.Status{Score: l.GemsTaken, Lives: 1, Over: l.IsCleared(), Won: l.IsCleared(), Countdown: l.Countdown > 0}
}
