// Package hangmantest plays Evil Hangman as people do, for tests and benchmarks.
package hangmantest

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pocketarcade/internal/games/hangman/rules"
	"pocketarcade/internal/games/hangman/rules/lexicon"
	"pocketarcade/internal/games/hangman/rules/solver"
	"pocketarcade/internal/must"
	"pocketarcade/internal/run"
)

const letters = "abcdefghijklmnopqrstuvwxyz"

// lengths are those that people choose. The default is the commonest.
var lengths = []int{4, 5, 5, 6, 6, 7, 7, 7, 7, 7, 7, 8, 8, 9, 10, 11}

// Win returns a game in English that was won. The header's nonce decides its length, its misses and its guesses.
func Win(t testing.TB, header run.Header) *run.Session {
	random := rand.New(rand.NewPCG(header.Nonce, 1))
	list := must.Get(lexicon.Open(rules.ShippedAsset("en")))(t)
	for {
		length := lengths[random.IntN(len(lengths))]
		forced := rules.ShippedIn("en").Odds(length).Forced
		misses := min(forced+4+random.IntN(12), rules.MaxMisses)
		header.Options = rules.Settings{Length: length, Misses: misses, Evil: true}.Options()
		session := must.Get(run.Start(rules.Versions[0], header))(t)
		play(t, session, must.Get(list.Group(length))(t).Words, random)
		if session.Status().Won {
			return session
		}
	}
}

// play guesses until the game is over. It takes over the words.
func play(t testing.TB, session *run.Session, words []string, random *rand.Rand) {
	state := session.State().(*rules.State)
	for !session.Status().Over {
		letter := pickLetter(words, state.Guessed(), random)
		must.Do(t, session.Apply(rules.Guess(letter)))
		turns := state.Turns()
		shown := turns[len(turns)-1].Places
		words = slices.DeleteFunc(words, func(word string) bool { return solver.PlacesOf(letter, word) != shown })
	}
}

// pickLetter may pick any new letter, and favours those that are in many of the words that fit. A letter that is in
// twice as many is about four times as likely.
func pickLetter(words []string, guessed string, random *rand.Rand) byte {
	var tickets []byte
	for _, letter := range []byte(letters) {
		if strings.IndexByte(guessed, letter) >= 0 {
			continue
		}
		containing := 0
		for _, word := range words {
			if strings.IndexByte(word, letter) >= 0 {
				containing++
			}
		}
		percent := 100 * containing / len(words)
		tickets = append(tickets, slices.Repeat([]byte{letter}, 1+percent*percent/25)...)
	}
	return tickets[random.IntN(len(tickets))]
}
