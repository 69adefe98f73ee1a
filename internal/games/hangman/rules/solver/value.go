package solver

// NoLimit lets the solver work until it has the exact answer.
const NoLimit = int(^uint(0) >> 1)

// Forces reports whether the words force at least so many misses. The book may
// be nil.
func Forces(words []string, misses int, book *Book) bool {
	s := newSearch(words, book)
	s.ask(question{members: everyIndex(words), misses: misses})
	s.run(NoLimit)
	return s.witness != 0
}

// Value returns the number of misses that the words force.
func Value(words []string) int {
	value, _ := Ceiling(words, NoLimit)
	return value
}

// Ceiling returns a number that the words' value does not exceed, brought as
// low as a limit on work allows, and whether it is the value itself.
func Ceiling(words []string, limit int) (ceiling int, exact bool) {
	s, members := newSearch(words, nil), everyIndex(words)
	for ceiling = alphabetSize - 1; ; ceiling-- {
		s.ask(question{members: members, misses: ceiling})
		if answered := s.run(limit); !answered || s.witness != 0 {
			return ceiling, answered
		}
	}
}
