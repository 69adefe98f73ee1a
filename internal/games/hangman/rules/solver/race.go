package solver

// Race finds the same answer as a [Choice] with no limit, in less work. The work depends on what the notes hold, so a
// race can have no limit of its own.
//
// A family is much quicker to rule out when it is well short of the best. So a race shares its work between two kinds
// of question, and takes whichever answer comes first: is the leader worth more than is known, and can a rival beat
// what the leader is known to be worth?
type Race struct {
	// runners are in order of preference.
	runners []runner
	// leader indexes the first of the runners that are known to be worth the most.
	leader int
}

// runner is a family in a race.
type runner struct {
	Family
	// Its worth is from least to most.
	least, most int
	// search has a stack and a count of work of its own, but shares what it proves with the other runners.
	search search
	// asked is the worth that the search was last asked about.
	asked int
}

// turnWork is how much work one runner does before another may have a turn.
const turnWork = 2000

// Race begins a choice among families of the index's words, given in order of preference. The notes may be nil.
func (x *Index) Race(families []Family, missesLeft int, notes *Notes) *Race {
	s := x.newSearch()
	if notes != nil {
		s.known.notes = notes
		s.onProof = notes.consider
	}
	return newRace(s, families, missesLeft)
}

func newRace(s search, families []Family, missesLeft int) *Race {
	race := &Race{runners: make([]runner, len(families))}
	for i, family := range families {
		r := &race.runners[i]
		r.Family = family
		r.search = s
		r.least = r.ownMisses()
		r.most = min(r.ownMisses()+len(r.Members)-1, missesLeft)
		toBeat := race.runners[race.leader].least
		if r.most <= toBeat {
			continue
		}
		// A near group gives a runner a start, at the cost of one look at each word.
		forced := max(s.nearGroups.largest(r.Members)-1, 0)
		r.least = min(r.ownMisses()+forced, r.most)
		if r.least > toBeat {
			race.leader = i
		}
	}
	return race
}

// ownMisses is 1 for the family whose answer is itself a miss.
func (r *runner) ownMisses() int {
	if r.Places == 0 {
		return 1
	}
	return 0
}

// Advance does about so much more work, and reports whether the choice is made.
func (race *Race) Advance(work int) (done bool) {
	for {
		next, isOpen := race.next()
		if !isOpen || work <= 0 {
			return !isOpen
		}
		work -= race.takeTurn(next)
	}
}

// Best returns the family chosen, once Advance is done.
func (race *Race) Best() Family { return race.runners[race.leader].Family }

// aim returns the worth that would put a runner in the lead, or take the leader further ahead.
func (race *Race) aim(i int) int {
	toBeat := race.runners[race.leader].least
	if i < race.leader {
		return toBeat // A tie goes to the earlier family.
	}
	return toBeat + 1
}

// next returns the runner that has done the least work, of those that may yet reach their aim. The race is open
// until only the leader is left.
func (race *Race) next() (next int, isOpen bool) {
	leastWork := NoLimit
	for i := range race.runners {
		r := &race.runners[i]
		if r.most < race.aim(i) {
			continue
		}
		isOpen = isOpen || i != race.leader
		if r.search.work < leastWork {
			next = i
			leastWork = r.search.work
		}
	}
	return next, isOpen
}

// takeTurn works on whether a runner reaches its aim, and returns the work done.
func (race *Race) takeTurn(i int) (work int) {
	r := &race.runners[i]
	s := &r.search
	before := s.work
	aim := race.aim(i)
	if r.asked != aim || len(s.stack) == 0 {
		r.asked = aim
		s.stack = s.stack[:0] // Any earlier question no longer matters.
		s.ask(question{members: r.Members, misses: aim - r.ownMisses()})
	}
	answered := s.run(before + turnWork)
	switch {
	case !answered:
	case s.answeredYes():
		r.least = aim
		race.leader = i
	default:
		r.most = aim - 1
	}
	return s.work - before
}
