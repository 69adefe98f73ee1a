package rules

import (
	"slices"

	"pocketarcade/internal/games/hangman/rules/lexicon"
	"pocketarcade/internal/games/hangman/rules/puzzle"
	"pocketarcade/internal/match"
	"pocketarcade/internal/sim"
)

// skill is what sets one strength of robot apart.
type skill struct {
	// vocabulary is the percentage of the list that it knows.
	vocabulary int
	// care is the percentage of its guesses that it thinks about. The others are any letter at all.
	care int
	// secrets is how many words it compares, to set the one that is hardest to guess.
	secrets int
}

var skills = [...]skill{
	sim.Easy:   {vocabulary: 2, care: 25, secrets: 1},
	sim.Medium: {vocabulary: 15, care: 80, secrets: 2},
	sim.Hard:   {vocabulary: 90, care: 100, secrets: 8},
}

// robot sees the board, and knows some of the list's words. It never sees the word in play.
type robot struct {
	seat   sim.Seat
	skill  skill
	random *sim.Rand
	// known holds, for each length that it has met, the words that it knows.
	known [lexicon.MaxLength + 1][]string
}

func newRobot(seat sim.Seat, strength sim.Strength, random *sim.Rand) match.Robot {
	return &robot{seat: seat, skill: skills[strength], random: random}
}

// Play implements [match.Robot].
func (r *robot) Play(state match.Round) []sim.Input {
	round := state.(*Round)
	if round.IsSetting() {
		return SecretInputs(r.seat, r.chooseSecret(round.list, round.shown))
	}
	return []sim.Input{puzzle.Guess(r.chooseLetter(round.list, round.Board()))}
}

// wordsOf returns the words of a length that it knows: at least one, unless the list has none.
func (r *robot) wordsOf(list *List, length int) []string {
	if r.known[length] != nil {
		return r.known[length]
	}
	groups, _ := list.lexicon.Groups(length) // It knows nothing of a damaged length.
	var all []string
	for _, group := range groups {
		all = append(all, group.Words...)
	}
	most := min(mostQuickWords, max(1, len(all)*r.skill.vocabulary/100))
	r.known[length] = thinned(all, most, r.random)
	return r.known[length]
}

// chooseLetter takes the letter that is in the most words that fit. If it knows none that fits, it goes
// by all the words that it knows of about that length.
func (r *robot) chooseLetter(list *List, board puzzle.Board) rune {
	var open []rune
	for _, index := range match.Shuffled(len(board.Keys), r.random) {
		if !slices.Contains([]rune(board.Guessed), board.Keys[index]) {
			open = append(open, board.Keys[index])
		}
	}
	if r.random.Below(100) >= r.skill.care {
		return open[0]
	}
	pattern := patternOf(board)
	words := slices.DeleteFunc(slices.Clone(r.wordsOf(list, pattern.length())), pattern.rulesOut)
	if len(words) == 0 {
		words = r.wordsOf(list, list.NearestLength(pattern.length()))
	}
	counts := countWordsWith(words)
	countOf := func(letter rune) int { return counts[board.Alphabet.Code(letter)] }
	return slices.MaxFunc(open, func(a, b rune) int { return countOf(a) - countOf(b) })
}

// countWordsWith returns, for each code, how many of the words have it.
func countWordsWith(words []string) (counts [256]int) {
	var lastWordWith [256]int
	for number, word := range words {
		for i := range len(word) {
			if lastWordWith[word[i]] != number+1 {
				lastWordWith[word[i]] = number + 1
				counts[word[i]]++
			}
		}
	}
	return counts
}

// codedPattern is a board in the codes of a group's words.
type codedPattern struct {
	// shown has the code of each letter, or 0 if that is hidden.
	shown   []byte
	guessed [256]bool
}

func patternOf(board puzzle.Board) *codedPattern {
	var p codedPattern
	for i, tile := range board.Tiles {
		if board.IsHidden(i) {
			p.shown = append(p.shown, 0)
		} else if !tile.Given() {
			p.shown = append(p.shown, board.Alphabet.Code(tile.Letter))
		}
	}
	for _, letter := range board.Guessed {
		p.guessed[board.Alphabet.Code(letter)] = true
	}
	return &p
}

func (p *codedPattern) length() int { return len(p.shown) }

func (p *codedPattern) rulesOut(word string) bool {
	for i, code := range p.shown {
		if word[i] != code && (code != 0 || p.guessed[word[i]]) {
			return true
		}
	}
	return false
}

// chooseSecret draws a few words that the match has not had, and takes the one whose letters are rarest.
func (r *robot) chooseSecret(list *List, shown []string) string {
	length := list.NearestLength(r.random.Between(5, 8))
	if list.own {
		lengths := list.Lengths()
		length = lengths[r.random.Below(len(lengths))]
	}
	length, groups, err := list.unshown(length, shown)
	if err != nil {
		return string(list.Alphabet().Letters()[0]) // A match must go on, even with a damaged list.
	}
	counts := countWordsWith(r.wordsOf(list, length))
	secret := ""
	leastEase := 0
	for range r.skill.secrets {
		group, word := anyWord(groups, r.random.Uint64())
		ease := 0
		for i := range len(word) {
			ease += counts[word[i]]
		}
		if secret == "" || ease < leastEase {
			secret = group.Shown(word)
			leastEase = ease
		}
	}
	return secret
}
