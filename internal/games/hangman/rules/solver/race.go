package solver

// Race finds the same answer as a [Choice] with no limit, in less work. The work depends on what the notes hold, so a
// race can have no limit of its own.
//
// A family is much quicker to rule out when it is well short of the best. So a race shares its work between two kinds
// of question, and takes whichever answer comes first: is the leader worth more than is known, and can a rival beat
// what the leader is known to be worth?
type Race struct {
	guess Guess
	// families are in order of preference. Each has a runner at the same index.
	families []Family
	runners  []runner
	// leader indexes the first of the families that are known to be worth the most.
	leader int
	// shared is what each runner's search starts as. They all share what any of them proves.
	shared search

	notes *Notes
	// hasNews is set while the families hold something that the notes do not.
	hasNews bool
}

// appraisal is what is known of a family's value. It is true in any game.
type appraisal struct {
	isMade bool
	// The value is from least to most.
	least, most int
	// settled holds the letters that tell the player nothing about the family's words.
	settled letterSet
}

// runner is the work on one family.
type runner struct {
	// search is nil until it is needed. It has a stack and a count of work of its own.
	search *search
	// asked is the number of misses that the search was last asked about.
	asked int
}

// turnWork is how much work one runner does before another may have a turn.
const turnWork = 2000

// enter takes over the families, and finds the first leader.
func (r *Race) enter(families []Family) {
	r.families = families
	r.runners = make([]runner, len(families))
	for i := range families {
		known := &families[i].known
		if !known.isMade {
			known.most = len(families[i].Members) - 1
		}
		toBeat := r.worth(r.leader, families[r.leader].known.least)
		if r.worth(i, known.most) <= toBeat {
			continue // It will never have a turn.
		}
		if !known.isMade {
			r.appraise(i)
		}
		if r.worth(i, known.least) > toBeat {
			r.leader = i
		}
	}
}

// appraise narrows a family's value by what needs no search: the facts that are known, or else its largest near group.
func (r *Race) appraise(i int) {
	family := &r.families[i]
	s := r.searchOf(i)
	guessed := lettersOf(r.guess.Earlier) | setOf(r.guess.Letter)
	f := frame{question: question{members: family.Members, settled: guessed}}
	s.survey(&f)
	least, most := s.known.patternOf(s.words[f.members[0]], f.settled, s.book).valueOf(f.inSome)
	if least == 0 {
		least = max(s.nearGroups.largest(f.members)-1, 0)
	}
	family.known = appraisal{isMade: true, least: least, most: min(most, family.known.most), settled: f.settled}
	r.hasNews = true
}

func (r *Race) searchOf(i int) *search {
	if r.runners[i].search == nil {
		r.runners[i].search = new(r.shared)
	}
	return r.runners[i].search
}

// worth returns what a family is worth in this game, if it has a value.
func (r *Race) worth(i, value int) int { return min(value+r.ownMisses(i), r.guess.MissesLeft) }

// ownMisses is 1 for the family whose answer is itself a miss.
func (r *Race) ownMisses(i int) int {
	if r.families[i].Places == 0 {
		return 1
	}
	return 0
}

// Advance does about so much more work, and reports whether the choice is made.
func (r *Race) Advance(work int) (done bool) {
	next, isOpen := r.next()
	for isOpen && work > 0 {
		work -= r.takeTurn(next)
		next, isOpen = r.next()
	}
	if !isOpen && r.hasNews {
		r.notes.keepFamilies(r.guess, r.families)
		r.hasNews = false
	}
	return !isOpen
}

// Best returns the family chosen, once Advance is done.
func (r *Race) Best() Family { return r.families[r.leader] }

// aim returns the worth that would put a family in the lead, or take the leader further ahead.
func (r *Race) aim(i int) int {
	toBeat := r.worth(r.leader, r.Best().known.least)
	if i < r.leader {
		return toBeat // A tie goes to the earlier family.
	}
	return toBeat + 1
}

// next returns the family that has had the least work, of those that may yet reach their aim. The race is open until
// only the leader is left.
func (r *Race) next() (next int, isOpen bool) {
	leastWork := NoLimit
	for i := range r.families {
		if r.worth(i, r.families[i].known.most) < r.aim(i) {
			continue
		}
		isOpen = isOpen || i != r.leader
		work := 0
		if r.runners[i].search != nil {
			work = r.runners[i].search.work
		}
		if work < leastWork {
			next = i
			leastWork = work
		}
	}
	return next, isOpen
}

// takeTurn works on whether a family reaches its aim, and returns the work done.
func (r *Race) takeTurn(i int) (work int) {
	family := &r.families[i]
	s := r.searchOf(i)
	before := s.work
	misses := r.aim(i) - r.ownMisses(i)
	if r.runners[i].asked != misses || len(s.stack) == 0 {
		r.runners[i].asked = misses
		s.stack = s.stack[:0] // Any earlier question no longer matters.
		s.ask(question{members: family.Members, misses: misses, settled: family.known.settled})
	}
	answered := s.run(before + turnWork)
	switch {
	case !answered:
	case s.answeredYes():
		family.known.least = misses
		r.leader = i
	default:
		family.known.most = misses - 1
	}
	r.hasNews = true
	return s.work - before
}
