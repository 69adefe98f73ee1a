//go:build linux

package harness

import (
	"fmt"
	"image/color"
	"slices"
	"strings"
	"testing"
	"time"

	"pocketarcade/internal/ui"
)

// LettersByFrequency is the alphabet, from the commonest letter in English words to the rarest.
const LettersByFrequency = "eiasronltucdpmghbyfvkwzxqj"

// GuessByTouch guesses letters in Evil Hangman on the page's keyboard. It stops when the game does.
func GuessByTouch(b *Browser, letters string) {
	b.Await("Guess")
	for letter := range strings.SplitSeq(strings.ToUpper(letters), "") {
		if !b.Shows("Guess") {
			return
		}
		b.Tap(letter, "Guess")
		Within(Patience, func() bool {
			return !slices.ContainsFunc(b.Controls(), func(c Control) bool { return c.Name == letter && c.Value == "" })
		})
	}
}

// Guess types letters in Evil Hangman, after some that were guessed before.
func (w *Window) Guess(letters string, earlier int) {
	AwaitTitle(w.T, w, fmt.Sprint("Guess ", earlier+1))
	for i, letter := range letters {
		w.Key(string(letter))
		time.Sleep(50 * time.Millisecond)
		w.Key("Return")
		AwaitTitle(w.T, w, fmt.Sprint("Guess ", earlier+i+2))
	}
}

// LoseAtChase stands still among many enemies, which takes a few seconds.
func LoseAtChase(b *Browser, start string) {
	b.Tap(start)
	b.Await("Pause")
	b.Await("Play again")
}

// Front is what a player can tell of either front end, at 320×480.
type Front interface {
	Title() string
	Pixel(at ui.Point) color.RGBA
	Screenshot(name string)
	CrashAndReopen()
}

// AwaitTitle waits for the title of the window or page to start with some text.
func AwaitTitle(t testing.TB, f Front, start string) {
	t.Helper()
	if !Within(Patience, func() bool { return strings.HasPrefix(f.Title(), start) }) {
		t.Fatalf("the title is %q, not %q", f.Title(), start)
	}
}
