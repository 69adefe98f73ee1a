package solver

// NoLimit lets the solver work until it has the exact answer.
const NoLimit = int(^uint(0) >> 1)

// Forces reports whether the words force at least so many misses. The book may
// be nil.
func Forces(words []string, misses int, book *Book) bool {
	s := newSearch(words, book)
	s.ask(question{members: EveryIndex(words), misses: misses})
	s.run(NoLimit)
	return s.answeredYes()
}

// Value returns the number of misses that the words force.
func Value(words []string) int {
	value, _ := Ceiling(words, NoLimit)
	return value
}

// Ceiling returns a number that the words' value does not exceed. It lowers that
// number until the words are proved to force it, when exact is true, or until its
// work reaches the limit.
func Ceiling(words []string, limit int) (ceiling int, exact bool) {
	s := newSearch(words, nil)
	members := EveryIndex(words)
	ceiling = s.alphabetSize - 1
	for {
		s.ask(question{members: members, misses: ceiling})
		answered := s.run(limit)
		if !answered {
			return ceiling, false
		}
		if s.answeredYes() {
			return ceiling, true
		}
		ceiling--
	}
}

// Hardest compares sets of words, and returns the index of the first that forces the most
// misses. Misses beyond missesLeft do not count. Once its work reaches the limit it settles
// for the best found so far, and exact is false.
func Hardest(sets [][]string, missesLeft, limit int) (hardest int, exact bool) {
	if len(sets) == 1 {
		return 0, true
	}
	forced := 0
	for i, words := range sets {
		if len(words) <= forced+1 || forced == missesLeft {
			continue
		}
		s := newSearch(words, nil)
		members := EveryIndex(words)
		for forced < missesLeft {
			s.ask(question{members: members, misses: forced + 1})
			if !s.run(limit) {
				return hardest, false
			}
			if !s.answeredYes() {
				break
			}
			hardest = i
			forced++
		}
		limit -= s.work
	}
	return hardest, true
}
