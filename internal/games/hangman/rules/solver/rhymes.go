package solver

import "strings"

// rhymes indexes the groups of words that differ in one place only, each by a
// letter found nowhere else in it: bending, fending, lending. One guess rules
// out one of them, at the cost of a miss, so n of them force n-1 misses.
type rhymes struct {
	// placesDone is how many places of the words have been indexed.
	placesDone int
	groupsOf   [][]int32 // by word
	tallies    []tally   // by group
	round      int
}

// tally counts a group's words within one set. It is stale unless its round is
// the current one, which saves clearing every tally for each set.
type tally struct {
	round, count int
	letters      letterSet
}

// smallestGroup leaves out pairs, which are many and prove little.
const smallestGroup = 3

// indexNextPlace adds the groups that differ in one more place. Sorted words
// that agree before that place are neighbours.
func (r *rhymes) indexNextPlace(words []string) {
	place := r.placesDone
	r.placesDone++
	for start, end := 0, 0; start < len(words); start = end {
		for end < len(words) && words[end][:place] == words[start][:place] {
			end++
		}
		if end-start >= smallestGroup && words[start][place] != words[end-1][place] {
			r.indexNeighbours(words[start:end], r.groupsOf[start:end], place)
		}
	}
}

func (r *rhymes) indexNeighbours(words []string, groupsOf [][]int32, place int) {
	// A group is known by its first word, which leads it.
	leaders := make(map[string]int, len(words))
	groups := make([]struct{ leader, size, tally int }, len(words))
	for i, word := range words {
		groups[i].leader = i
		if strings.Count(word, word[place:place+1]) > 1 {
			continue
		}
		if leader, known := leaders[word[place+1:]]; known {
			groups[i].leader = leader
		} else {
			leaders[word[place+1:]] = i
		}
		groups[groups[i].leader].size++
	}
	for i := range words {
		group := &groups[groups[i].leader]
		if group.size < smallestGroup {
			continue
		}
		if group.leader == i {
			group.tally, r.tallies = len(r.tallies), append(r.tallies, tally{})
		}
		groupsOf[i] = append(groupsOf[i], int32(group.tally))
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
