package solver

// Choice finds the best answer to a guess, a little at a time.
//
// A family's worth is its value, plus one if it is the miss, but no more than
// the misses that the player has left. The best family is the first of the
// greatest worth. That depends on nothing about how the search is done.
type Choice struct {
	search     *search
	families   []Family
	missesLeft int
	limit      int

	// The leader is worth at least worth, and no family before the challenger
	// is better.
	leader, challenger, worth int
	// challenged is set once the challenger is known to be worth more.
	challenged bool
	asking     bool
}

// Choose begins a choice among families of the words, given in order of
// preference. Once its work reaches the limit it settles for the best family
// found so far. The book may be nil.
func Choose(words []string, families []Family, missesLeft, limit int, book *Book) *Choice {
	return &Choice{search: newSearch(words, book), families: families, missesLeft: missesLeft, limit: limit, challenger: 1}
}

// Advance does about so much more work, and reports whether the choice is
// made. How the work is divided between calls changes nothing.
func (c *Choice) Advance(work int) (done bool) {
	until := c.search.work + min(work, c.limit-c.search.work)
	for !c.Exact() && c.search.work < until {
		if !c.asking {
			c.ask()
		}
		if c.asking = !c.search.run(until); !c.asking {
			c.learn(c.search.witness != 0)
		}
	}
	return c.Exact() || c.search.work >= c.limit
}

// Best returns the family chosen, once Advance is done.
func (c *Choice) Best() Family { return c.families[c.leader] }

// Exact reports whether Best is proved to be the best.
func (c *Choice) Exact() bool { return c.worth == c.missesLeft || c.challenger == len(c.families) }

// ask poses the next question. The leader's worth is only ever proved as far
// as a challenger makes necessary, since the last miss is much the dearest to
// prove.
func (c *Choice) ask() {
	family := c.families[c.challenger]
	if c.challenged {
		family = c.Best()
	}
	misses := c.worth + 1
	if family.Places == 0 {
		misses--
	}
	c.search.ask(question{members: family.Members, misses: misses})
}

func (c *Choice) learn(worthMore bool) {
	switch {
	case !c.challenged && worthMore:
		c.challenged = true
	case !c.challenged:
		c.challenger++
	case worthMore:
		c.worth, c.challenged = c.worth+1, false
	default:
		c.worth, c.challenged = c.worth+1, false
		c.leader, c.challenger = c.challenger, c.challenger+1
	}
}
