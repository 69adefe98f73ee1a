// Package solver finds how many misses a perfect hangman opponent can force.
//
// A position is just the set of words that are still possible. A set "forces" k
// misses if even the best player must miss k times when the opponent answers as well
// as it can. The most misses that a set forces is its "value".
//
// Every function takes distinct words of one length, which is at most 64, and is quickest
// when they are sorted. A letter is one byte: 'a' plus its index in an alphabet of up to 64
// letters. docs/contributing/hangman-solver.md explains the method with examples.
//
// The solver measures its effort in units of "work", never in time, so that it stops
// at the same point on every machine. Stored runs on players' own lists depend on that
// point. Do not change how work is counted, or the order in which things are tried,
// without a new version of the rules.
package solver

import "math/bits"

// Places says where a letter stands in a word: bit 0 is its first place. A
// miss has none.
type Places uint64

// PlacesOf returns where a letter stands in a word.
func PlacesOf(letter byte, word string) Places {
	var places Places
	for i := len(word) - 1; i >= 0; i-- {
		// Written in this way, the loop has no branch that is hard to predict.
		var here Places
		if word[i] == letter {
			here = 1
		}
		places = places<<1 | here
	}
	return places
}

// Count returns the number of places.
func (p Places) Count() int { return bits.OnesCount64(uint64(p)) }

// Family is the words that give one answer to a guess.
type Family struct {
	Places Places
	// Members are indexes into the words, in rising order.
	Members []int32
	// known is what races have found out about it.
	known appraisal
}

// Words returns the members, given the words that were split.
func (f Family) Words(words []string) []string {
	members := make([]string, len(f.Members))
	for i, member := range f.Members {
		members[i] = words[member]
	}
	return members
}

// Split sorts words into families by their answer to a guess, in the order of
// each family's first word.
func Split(words []string, letter byte) []Family {
	return split(words, EveryIndex(words), letter)
}

// split goes through the members twice, so that the families can share one array of the right size.
func split(words []string, members []int32, letter byte) []Family {
	found := tallyOfPlaces{answers: make([]countedAnswer, 0, 16), late: map[Places]int32{}}
	familyOf := make([]int32, len(members))
	for i, member := range members {
		familyOf[i] = found.add(PlacesOf(letter, words[member]))
	}
	families := make([]Family, len(found.answers))
	room := make([]int32, len(members))
	for i, answer := range found.answers {
		families[i] = Family{Places: answer.places, Members: room[:0:answer.count]}
		room = room[answer.count:]
	}
	for i, member := range members {
		family := &families[familyOf[i]]
		family.Members = append(family.Members, member)
	}
	return families
}

// tallyOfPlaces counts the words that give each answer, and numbers the answers in the order that they come.
type tallyOfPlaces struct {
	answers []countedAnswer
	// The number of an answer, plus one, is in early if its places are all among the first eight, and otherwise in
	// late. Most words are that short, and an array is much quicker than a map.
	early [1 << 8]int32
	late  map[Places]int32
}

type countedAnswer struct {
	places Places
	count  int
}

// add counts a word, and returns the number of its answer.
func (t *tallyOfPlaces) add(places Places) int32 {
	isEarly := places < Places(len(t.early))
	var number int32
	if isEarly {
		number = t.early[places]
	} else {
		number = t.late[places]
	}
	if number == 0 {
		t.answers = append(t.answers, countedAnswer{places: places})
		number = int32(len(t.answers))
		if isEarly {
			t.early[places] = number
		} else {
			t.late[places] = number
		}
	}
	t.answers[number-1].count++
	return number - 1
}

// EveryIndex returns the indexes of all the words.
func EveryIndex(words []string) []int32 {
	members := make([]int32, len(words))
	for i := range members {
		members[i] = int32(i)
	}
	return members
}
