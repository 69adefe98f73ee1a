package solver

import "strings"

// rhymes indexes the groups of words that differ in one place only, each by a
// letter found nowhere else in it: bending, fending, lending. One guess rules
// out one of them, at the cost of a miss, so n of them force n-1 misses.
type rhymes struct {
	// placesDone is how many places of the words have been indexed, and wordsDone
	// how many words at the next.
	placesDone, wordsDone int
	neighbours            []neighbour    // the run of them being indexed
	leaders               map[string]int // of its groups, by what follows the place

	groupsOf [][]int32 // by word
	tallies  []tally   // by group
	round    int
}

// neighbour is a word being indexed. A group is known by its first word, which
// leads it and holds its size and its tally.
type neighbour struct{ leader, size, tally int }

// tally counts a group's words within one set. It is stale unless its round is
// the current one, which saves clearing every tally for each set.
type tally struct {
	round, count int
	letters      letterSet
}

// smallestGroup leaves out pairs, which are many and prove little.
const smallestGroup = 3

// indexNextWord takes one more word into the index of one place. It is a word at
// a time so that a slice of thought can end anywhere. Sorted words that agree
// before the place are neighbours, and only they can be of one group.
func (r *rhymes) indexNextWord(words []string) {
	place, i := r.placesDone, r.wordsDone
	word := words[i]
	own := len(r.neighbours)
	r.neighbours = append(r.neighbours, neighbour{leader: own})
	last := i+1 == len(words) || words[i+1][:place] != word[:place]
	if alone := own == 0 && last; !alone && strings.Count(word, word[place:place+1]) == 1 {
		if leader, known := r.leaders[word[place+1:]]; known {
			r.neighbours[own].leader = leader
		} else {
			r.leaders[word[place+1:]] = own
		}
		r.neighbours[r.neighbours[own].leader].size++
	}
	if last {
		r.recordGroups(r.groupsOf[i-own : i+1])
	}
	if r.wordsDone++; r.wordsDone == len(words) {
		r.placesDone, r.wordsDone = place+1, 0
	}
}

func (r *rhymes) recordGroups(groupsOf [][]int32) {
	for i, n := range r.neighbours {
		group := &r.neighbours[n.leader]
		if group.size < smallestGroup {
			continue
		}
		if n.leader == i {
			group.tally, r.tallies = len(r.tallies), append(r.tallies, tally{})
		}
		groupsOf[i] = append(groupsOf[i], int32(group.tally))
	}
	r.neighbours = r.neighbours[:0]
	if len(r.leaders) > 0 {
		r.leaders = map[string]int{} // clearing would cost as much as the largest run, every time
	}
}

// force looks among the members for enough words of one group to force some
// misses. It returns their letters, or none.
func (r *rhymes) force(members []int32, letters []letterSet, misses int) letterSet {
	r.round++
	for _, member := range members {
		for _, group := range r.groupsOf[member] {
			t := &r.tallies[group]
			if t.round != r.round {
				*t = tally{round: r.round}
			}
			t.letters |= letters[member]
			if t.count++; t.count > misses {
				return t.letters
			}
		}
	}
	return 0
}
