package rules

import (
	"slices"

	"pocketarcade/internal/match"
	"pocketarcade/internal/sim"
)

// move is where one snake is going in a step.
type move struct {
	seat sim.Seat
	to   sim.Point
}

// step moves every snake by one cell. All choose and all collide before any moves, so the order of the
// seats decides nothing.
func (d *Duel) step(cues *sim.Cues) {
	var moves []move
	for seat := range sim.Seat(len(d.Rivals)) {
		if d.Rivals[seat].Waiting == 0 {
			moves = append(moves, move{seat, d.aim(seat, cues)})
		}
	}
	var crashes, survivors []move
	for _, m := range moves {
		meetsAnother := slices.ContainsFunc(moves, func(other move) bool { return other.to == m.to && other != m })
		if meetsAnother || !d.Field.At(m.to).isOpen() {
			crashes = append(crashes, m)
		} else {
			survivors = append(survivors, m)
		}
	}
	for _, m := range survivors {
		d.advance(m, len(crashes), cues)
	}
	for _, m := range crashes {
		d.wreck(m, cues)
	}
	for _, i := range match.Shuffled(len(crashes), &d.random) {
		d.bringBack(&d.Rivals[crashes[i].seat])
	}
	d.scatterGems()
}

// aim takes a snake's first waiting turn, and returns the cell that it then makes for.
func (d *Duel) aim(seat sim.Seat, cues *sim.Cues) sim.Point {
	r := &d.Rivals[seat]
	before := r.Heading
	if len(r.Turns) > 0 {
		r.Heading = r.Turns[0]
		r.Turns = r.Turns[1:]
		cues.Emit(sim.Cue{Seat: seat, Name: CueTurn, At: r.Head()})
	}
	next := r.Head().Add(r.Heading.Step())
	if d.Field.At(next).isOpen() || r.help == 0 || r.dodgeWait > 0 {
		return next
	}
	// A snake that has help turns to wherever it has most room.
	escape := slices.MaxFunc(
		[]sim.Direction{before, before.Turned(-1), before.Turned(1)},
		func(a, b sim.Direction) int {
			return d.Field.openAhead(r.Head(), a) - d.Field.openAhead(r.Head(), b)
		},
	)
	if d.Field.openAhead(r.Head(), escape) == 0 {
		return next
	}
	cues.Emit(sim.Cue{Seat: seat, Name: CueDodge, At: next})
	r.Heading = escape
	r.Turns = nil
	if r.help < sim.MaxHelp {
		r.dodgeWait = dodgeTicks
	}
	return r.Head().Add(escape.Step())
}

// advance moves a snake that has outlasted some others. With the most help, a gem counts double.
func (d *Duel) advance(m move, outlasted int, cues *sim.Cues) {
	r := &d.Rivals[m.seat]
	if d.Field.At(m.to) == Gem {
		points := max(r.help, 1)
		r.Score += points
		cues.Emit(sim.Cue{Seat: m.seat, Name: CueGem, At: m.to, N: points})
	}
	d.Field.set(r.Head(), Tail)
	d.Field.set(m.to, Head)
	r.Trail = append(r.Trail, m.to)
	if outlasted > 0 {
		r.Score += outlasted * CrashPoints
		cues.Emit(sim.Cue{Seat: m.seat, Name: CueOutlast, At: m.to, N: outlasted * CrashPoints})
	}
}

func (d *Duel) wreck(m move, cues *sim.Cues) {
	r := &d.Rivals[m.seat]
	for _, p := range r.Trail {
		d.Field.set(p, Free)
	}
	r.Wreck = r.Trail
	r.Waiting = ComebackTicks
	cues.Emit(sim.Cue{Seat: m.seat, Name: CueCrash, At: m.to})
}

// bringBack starts a snake afresh in one of the roomiest places, well away from the other heads.
// There is always a free cell, since its own have just been cleared.
func (d *Duel) bringBack(r *Rival) {
	const enoughRoom, enoughDistance = 4, 7
	heads := d.Field.Find(Head)
	var best []sim.Point
	bestWorth := -1
	for _, p := range d.Field.Find(Free) {
		distance := enoughDistance
		for _, head := range heads {
			offset := head.Sub(p)
			distance = min(distance, max(offset.X, -offset.X)+max(offset.Y, -offset.Y))
		}
		worth := 2*min(d.roomAround(p), enoughRoom) + distance
		if worth > bestWorth {
			bestWorth = worth
			best = nil
		}
		if worth == bestWorth {
			best = append(best, p)
		}
	}
	at := best[d.random.Below(len(best))]
	heading := slices.MaxFunc([]sim.Direction{sim.Up, sim.Right, sim.Down, sim.Left}, func(a, b sim.Direction) int {
		return d.Field.openAhead(at, a) - d.Field.openAhead(at, b)
	})
	d.place(r, at, heading)
}
