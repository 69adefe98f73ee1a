// Package rank is the one rule by which a list of scores is given places.
package rank

// Of returns the place of the i-th of some items, which are in order with the best first. Equal
// scores share a place, as in 1, 2, 2, 4.
func Of[T any](items []T, i int, score func(T) int) int {
	for i > 0 && score(items[i-1]) == score(items[i]) {
		i--
	}
	return i + 1
}
