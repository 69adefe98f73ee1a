//go:build linux

package e2e

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"pocketarcade/internal/games/chase"
	"pocketarcade/internal/must"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/store/sqlite"
	"pocketarcade/internal/tooltest"
)

// kept is what a device has stored.
type kept struct {
	unfinished map[string]run.Run
	finished   int
}

func (k *kept) add(t testing.TB, file []byte) {
	r := must.Get(run.Decode(file))(t)
	if k.unfinished == nil {
		k.unfinished = map[string]run.Run{}
	}
	k.unfinished[r.Game] = r
}

func readFolder(t testing.TB, folder string) (k kept) {
	saved := must.Get(sqlite.Open(folder))(t)
	defer saved.Close()
	all := must.Get(saved.Dump())(t)
	for _, save := range all.Saves {
		k.add(t, save.File)
	}
	k.finished = len(all.Results)
	return k
}

// victim is a front end to be killed.
type victim struct {
	title func() string
	// open starts it in a game, and kill ends it and says what it left.
	open  func(game string)
	kill  func() kept
	press func(keys string)
}

var (
	shownGuess = regexp.MustCompile(`^Guess (\d+)`)
	shownClock = regexp.MustCompile(`^\d:\d\d`)
	shownEnd   = regexp.MustCompile(`^(Results|Caught|Lost|You)`)
)

// killAtRandom plays a turn-based game and a real-time one by turns. After each kill,
// the store must hold whatever the window's title showed just before it.
func killAtRandom(t *testing.T, v victim) {
	random, before, seen := rand.New(rand.NewPCG(7, 7)), kept{}, map[string]int{}
	for round := range tooltest.Rounds(4, 100) {
		game := []string{"hangman", "chase"}[round%2]
		v.open(game)
		if game == "chase" {
			v.press("\n")
			time.Sleep(time.Duration(1500+random.IntN(4500)) * time.Millisecond)
		} else {
			for _, letter := range "zqxjkvwf"[len(before.unfinished[game].Moves):][:1+random.IntN(2)] {
				v.press(string(letter) + "\n")
				time.Sleep(time.Duration(random.IntN(120)) * time.Millisecond)
			}
		}
		title := v.title()
		after := v.kill()
		saved, ended := after.unfinished[game], after.finished > before.finished
		lost := after.finished < before.finished
		switch guess, clock := shownGuess.FindStringSubmatch(title), shownClock.FindStringSubmatch(title); {
		case shownEnd.MatchString(title):
			seen["endings"]++
			lost = lost || !ended
		case guess != nil:
			seen["guesses"]++
			lost = lost || !ended && len(saved.Moves) < must.Get(strconv.Atoi(guess[1]))(t)-1
		case clock != nil:
			seen["clocks"]++
			lost = lost || !ended && clockASecondAfter(t, saved) < clock[0]
		}
		if before = after; lost {
			t.Fatalf("kill %d came at %q, and left %+v", round, title, after)
		}
	}
	if t.Log(seen); seen["guesses"] == 0 || seen["clocks"]+seen["endings"] == 0 {
		t.Error("the kills missed the games")
	}
}

func clockASecondAfter(t *testing.T, saved run.Run) string {
	session := must.Get(chase.Game.Resume(saved))(t)
	for range sim.TicksPerSecond {
		session.Tick()
	}
	return shownClock.FindString(chase.Game.Caption(session.State()))
}

func TestKillingTheWindowAtRandomLosesNothingThatWasShown(t *testing.T) {
	w := newDisplay(t)
	killAtRandom(t, victim{
		title: w.title,
		open: func(game string) {
			w.open(game)
			awaitTitle(t, w, map[string]string{"hangman": "Guess", "chase": "Chase"}[game])
		},
		kill: func() kept {
			w.killAndWait()
			return readFolder(t, w.data)
		},
		press: func(keys string) {
			for _, key := range keys {
				w.key(strings.Replace(string(key), "\n", "Return", 1))
			}
		},
	})
}

func TestKillingTheBrowserAtRandomLosesNothingThatWasShown(t *testing.T) {
	b := openArcade(t, smallPhone)
	killAtRandom(t, victim{
		title: b.title,
		open: func(game string) {
			b.visit("#/" + game)
			awaitTitle(t, b, map[string]string{"hangman": "Guess", "chase": "Chase"}[game])
		},
		kill: func() (k kept) {
			b.crashAndReopen()
			for _, save := range inDatabase[[]struct{ File []byte }](b, "saves", `(table) => table.getAll()`) {
				k.add(t, save.File)
			}
			k.finished = inDatabase[int](b, "results", `(table) => table.count()`)
			return k
		},
		press: func(keys string) { b.do(chromedp.KeyEvent(strings.ReplaceAll(keys, "\n", kb.Enter))) },
	})
}

// guess types letters in Evil Hangman, after some that were guessed before.
func (w *window) guess(letters string, earlier int) {
	awaitTitle(w.t, w, fmt.Sprint("Guess ", earlier+1))
	for i, letter := range letters {
		w.key(string(letter))
		time.Sleep(50 * time.Millisecond)
		w.key("Return")
		awaitTitle(w.t, w, fmt.Sprint("Guess ", earlier+i+2))
	}
}
