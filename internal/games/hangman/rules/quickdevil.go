package rules

import (
	"slices"

	"pocketarcade/internal/games/hangman/rules/lexicon"
	"pocketarcade/internal/games/hangman/rules/puzzle"
	"pocketarcade/internal/games/hangman/rules/solver"
	"pocketarcade/internal/match"
	"pocketarcade/internal/sim"
)

// A match is given no time to think, so these bound what one guess costs.
const (
	mostQuickWords = 12_000
	quickWork      = 60_000
)

// quickDevil is the evil opponent of a match. Like the solo one it keeps every word that fits, and so
// never lies. But it searches only briefly, and otherwise answers with one of the larger families.
type quickDevil struct {
	group    lexicon.Group
	possible []string
	misses   int
	random   sim.Rand

	guessed   string
	uncovered solver.Places
	missed    int
	// board is kept, because working it out can take a look at every possible word.
	board puzzle.Board
}

// dealDevils prepares a word for each seat.
func dealDevils(list *List, setup sim.Setup) ([]*quickDevil, error) {
	random := sim.NewRand(setup.Seed)
	lengths := lengthsOfRound(list, setup.Options.Int(OptionLength), &random)
	var devils []*quickDevil
	var groups []lexicon.Group
	for i := range setup.Players {
		if i == 0 || len(lengths) > 1 {
			var err error
			groups, err = list.lexicon.Groups(lengths[i%len(lengths)])
			if err != nil {
				return nil, err
			}
		}
		group, _ := anyWord(groups, random.Uint64())
		devils = append(devils, &quickDevil{
			group:    group,
			possible: thinned(group.Words, mostQuickWords, &random),
			misses:   setup.Options.Int(OptionMisses),
			random:   sim.NewRand(random.Uint64()),
		})
	}
	return devils, nil
}

// lengthsOfRound returns the lengths that a round's words take in turn. They are all alike if they can
// be. A player's own list may have just one word of each length, so there they differ.
func lengthsOfRound(list *List, wanted int, random *sim.Rand) []int {
	if wanted > 0 {
		return []int{list.NearestLength(wanted)}
	}
	if !list.own {
		return []int{list.NearestLength(random.Between(8, 10))}
	}
	all := list.Lengths()
	var lengths []int
	for _, index := range match.Shuffled(len(all), random) {
		lengths = append(lengths, all[index])
	}
	return lengths
}

// thinned returns at most so many of the words, evenly spread and in order.
func thinned(words []string, most int, random *sim.Rand) []string {
	stride := (len(words) + most - 1) / most
	if stride <= 1 {
		return words
	}
	kept := make([]string, 0, most)
	for i := random.Below(stride); i < len(words); i += stride {
		kept = append(kept, words[i])
	}
	return kept
}

// avoid starts the word, without the match's earlier ones. If it has no other, it turns to the rest of the list.
func (d *quickDevil) avoid(list *List, shown []string) {
	length := len(d.possible[0])
	for _, word := range shown {
		index, found := slices.BinarySearch(d.possible, codesOf(list.Alphabet(), word))
		if found {
			d.possible = slices.Concat(d.possible[:index], d.possible[index+1:])
		}
	}
	if len(d.possible) == 0 {
		_, groups, err := list.unshown(length, shown)
		if err == nil { // A match must go on, even with a damaged list.
			d.group, _ = anyWord(groups, d.random.Uint64())
		}
		d.possible = thinned(d.group.Words, mostQuickWords, &d.random)
	}
	d.board = puzzle.BoardOf(d.group, d.possible, "")
}

// codesOf returns the letters of a word as a group holds them.
func codesOf(alphabet *lexicon.Alphabet, word string) string {
	tiles, _ := alphabet.Tiles(word)
	var codes []byte
	for _, tile := range tiles {
		if !tile.Given() {
			codes = append(codes, alphabet.Code(tile.Letter))
		}
	}
	return string(codes)
}

func (d *quickDevil) Guess(in sim.Input) (uncovered int, err error) {
	letter, err := puzzle.LetterOf(in, d.group.Alphabet(), d.guessed)
	if err != nil {
		return 0, err
	}
	missesLeft := d.misses - d.missed
	guess := openGuess{words: d.possible, uncovered: d.uncovered, seed: d.random.Uint64()}
	families := guess.answersAmong(solver.Split(d.possible, d.group.Alphabet().Code(letter)))
	choice := solver.Choose(d.possible, families, missesLeft, quickWork, nil)
	choice.Advance(solver.NoLimit)
	answer := choice.Best()

	d.possible = answer.Words(d.possible)
	d.guessed += string(letter)
	d.uncovered |= answer.Places
	if answer.Places == 0 {
		d.missed++
	}
	d.board = puzzle.BoardOf(d.group, d.possible, d.guessed)
	return answer.Places.Count(), nil
}

func (d *quickDevil) Board() puzzle.Board { return d.board }

func (d *quickDevil) Revealed() puzzle.Board {
	random := d.random
	word := d.possible[random.Below(len(d.possible))]
	return puzzle.BoardOf(d.group, []string{word}, d.guessed).Revealed(d.group.Shown(word))
}
