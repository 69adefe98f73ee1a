package solver

import "strings"

// nearGroups is a quick way to prove a yes. A near group is some words that differ in
// one place only, each by a letter that it has nowhere else: bending, fending, lending.
// A guess rules out at most one of them, and costs a miss, so n of them force n-1 misses.
//
// The index is built one place at a time, and within a place one word at a time, so
// that the search can pause anywhere.
type nearGroups struct {
	// groupsOf holds, for each word, the groups that it is in, as indexes into tallies.
	groupsOf [][]int32
	tallies  []tally
	// round counts the calls of findWitness.
	round int

	// nextPlace and nextWord say how far the index has got.
	nextPlace, nextWord int
	// block holds the latest words that are alike before nextPlace. The words are
	// sorted, so such words come together, and no group reaches outside its block.
	block []blockWord
	// firstByEnding finds a group's first word by what follows nextPlace. An entry for a word
	// before the block is out of date, which saves clearing the map for each block.
	firstByEnding map[string]int
}

// blockWord is a word of the block being indexed.
type blockWord struct {
	// first is where the first word of its group is in the block.
	first int
	// groupSize and group are kept only by that first word.
	groupSize, group int
}

// tally counts how many of a group's words are in one set. It is out of date unless
// its round is the current one, which saves clearing every tally for each set.
type tally struct {
	round, count int
	letters      letterSet
}

// smallestGroup leaves out pairs, which are many and prove little.
const smallestGroup = 3

func newNearGroups(wordCount int) *nearGroups {
	return &nearGroups{groupsOf: make([][]int32, wordCount), firstByEnding: map[string]int{}}
}

// share returns a complete index for another search to use. It has tallies of its own, and so changes nothing in g.
func (g *nearGroups) share() *nearGroups {
	return &nearGroups{groupsOf: g.groupsOf, tallies: make([]tally, len(g.tallies)), nextPlace: g.nextPlace}
}

// isComplete reports whether every place of every word is indexed.
func (g *nearGroups) isComplete(words []string) bool { return g.nextPlace >= len(words[0]) }

// indexNextWord takes one more word into the index.
func (g *nearGroups) indexNextWord(words []string) {
	place := g.nextPlace
	i := g.nextWord
	word := words[i]
	inBlock := len(g.block)
	g.block = append(g.block, blockWord{first: inBlock})

	endsBlock := i+1 == len(words) || words[i+1][:place] != word[:place]
	aloneInBlock := inBlock == 0 && endsBlock
	if !aloneInBlock && strings.Count(word, word[place:place+1]) == 1 {
		ending := word[place+1:]
		firstWord, ok := g.firstByEnding[ending]
		first := firstWord - (i - inBlock)
		if !ok || first < 0 {
			first = inBlock
			g.firstByEnding[ending] = i
		}
		g.block[inBlock].first = first
		g.block[first].groupSize++
	}
	if endsBlock {
		g.recordBlock(g.groupsOf[i-inBlock : i+1])
	}

	g.nextWord++
	if g.nextWord == len(words) {
		g.nextPlace++
		g.nextWord = 0
		clear(g.firstByEnding)
	}
}

// recordBlock numbers the block's groups and empties it. groupsOf is the block's part
// of the index.
func (g *nearGroups) recordBlock(groupsOf [][]int32) {
	for i, word := range g.block {
		first := &g.block[word.first]
		if first.groupSize < smallestGroup {
			continue
		}
		if word.first == i {
			first.group = len(g.tallies)
			g.tallies = append(g.tallies, tally{})
		}
		groupsOf[i] = append(groupsOf[i], int32(first.group))
	}
	g.block = g.block[:0]
}

// findWitness looks among the members for enough words of one group to force the
// misses. It returns their letters, or 0.
func (g *nearGroups) findWitness(members []int32, letters []letterSet, misses int) letterSet {
	g.round++
	for _, member := range members {
		for _, group := range g.groupsOf[member] {
			t := &g.tallies[group]
			if t.round != g.round {
				*t = tally{round: g.round}
			}
			t.letters |= letters[member]
			t.count++
			if t.count > misses {
				return t.letters
			}
		}
	}
	return 0
}

// largest returns the most members that are in one group, or 0.
func (g *nearGroups) largest(members []int32) int {
	g.round++
	largest := 0
	for _, member := range members {
		for _, group := range g.groupsOf[member] {
			t := &g.tallies[group]
			if t.round != g.round {
				*t = tally{round: g.round}
			}
			t.count++
			largest = max(largest, t.count)
		}
	}
	return largest
}
