package solver

// Choice finds the best answer to a guess, a little at a time.
//
// A family's "worth" is the number of misses that the player will make if it is the
// answer: its value, plus one if it is the miss. Misses beyond those that the player
// has left do not count. The best family is the first of the greatest worth.
//
// Exact worths are slow to find, since the last miss is much the hardest to prove.
// So Choice keeps a leader, and asks of each later family only whether it is worth
// more than the leader is known to be. If it is, the leader is asked the same.
type Choice struct {
	search     *search
	families   []Family
	missesLeft int
	limit      int

	// leader indexes the best family so far, which is worth at least leaderWorth.
	leader      int
	leaderWorth int
	// challenger indexes the family being compared with it.
	challenger int
	// challengerAhead is set once the challenger is known to be worth more than
	// leaderWorth. The next question is then about the leader.
	challengerAhead bool
	// asking is set while the search has a question that it has not answered.
	asking bool
}

// Choose begins a choice among families of the words, given in order of
// preference. Once its work reaches the limit it settles for the best family
// found so far. The book may be nil.
func Choose(words []string, families []Family, missesLeft, limit int, book *Book) *Choice {
	return &Choice{
		search:     newSearch(words, book),
		families:   families,
		missesLeft: missesLeft,
		limit:      limit,
		challenger: 1,
	}
}

// Advance does about so much more work, and reports whether the choice is
// made. How the work is divided between calls changes nothing.
func (c *Choice) Advance(work int) (done bool) {
	until := c.search.work + min(work, c.limit-c.search.work)
	for !c.Exact() && c.search.work < until {
		if !c.asking {
			c.ask()
			c.asking = true
		}
		answered := c.search.run(until)
		if answered {
			c.asking = false
			c.learn(c.search.answeredYes())
		}
	}
	return c.Exact() || c.search.work >= c.limit
}

// Best returns the family chosen, once Advance is done.
func (c *Choice) Best() Family { return c.families[c.leader] }

// Exact reports whether Best is proved to be the best.
func (c *Choice) Exact() bool {
	return c.leaderWorth == c.missesLeft || c.challenger == len(c.families)
}

// ask asks the search whether a family is worth more than leaderWorth.
func (c *Choice) ask() {
	family := c.families[c.challenger]
	if c.challengerAhead {
		family = c.Best()
	}
	misses := c.leaderWorth + 1
	if family.Places == 0 {
		misses-- // The answer itself is one of the misses.
	}
	c.search.ask(question{members: family.Members, misses: misses})
}

// learn takes the answer to the question that ask posed.
func (c *Choice) learn(worthMore bool) {
	if !c.challengerAhead {
		if worthMore {
			c.challengerAhead = true
		} else {
			c.challenger++
		}
		return
	}
	// The question was about the leader. It has kept up or loses its place, and either
	// way the family in the lead is worth one more than was known.
	c.challengerAhead = false
	c.leaderWorth++
	if !worthMore {
		c.leader = c.challenger
		c.challenger++
	}
}
