//go:build linux

package data_test

import (
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"pocketarcade/e2e/harness"
	"pocketarcade/internal/games/chase"
	"pocketarcade/internal/must"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/tooltest"
)

// victim is a front end to be killed.
type victim struct {
	title func() string
	// open starts it in a game, and kill ends it and says what it left.
	open  func(game string)
	kill  func() harness.Kept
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
	random, before, seen := rand.New(rand.NewPCG(7, 7)), harness.Kept{}, map[string]int{}
	for round := range tooltest.Rounds(4, 100) {
		game := []string{"hangman", "chase"}[round%2]
		v.open(game)
		if game == "chase" {
			v.press("\n")
			time.Sleep(time.Duration(1500+random.IntN(4500)) * time.Millisecond)
		} else {
			for _, letter := range "zqxjkvwf"[len(before.Unfinished[game].Moves):][:1+random.IntN(2)] {
				v.press(string(letter) + "\n")
				time.Sleep(time.Duration(random.IntN(120)) * time.Millisecond)
			}
		}
		title := v.title()
		after := v.kill()
		saved, ended := after.Unfinished[game], after.Finished > before.Finished
		lost := after.Finished < before.Finished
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
	session := must.Get(chase.Game.Rules.Resume(saved))(t)
	for range sim.TicksPerSecond {
		session.Tick()
	}
	return shownClock.FindString(chase.Game.Text.Caption(session.State()).English())
}

func TestKillingTheWindowAtRandomLosesNothingThatWasShown(t *testing.T) {
	harness.Alone(t)
	w := harness.NewDisplay(t)
	killAtRandom(t, victim{
		title: w.Title,
		open: func(game string) {
			w.Open(game)
			harness.AwaitTitle(t, w, map[string]string{"hangman": "Guess", "chase": "Chase"}[game])
		},
		kill: func() harness.Kept {
			w.KillAndWait()
			return harness.ReadFolder(t, w.Data)
		},
		press: func(keys string) {
			for _, key := range keys {
				w.Key(strings.Replace(string(key), "\n", "Return", 1))
			}
		},
	})
}

func TestKillingTheBrowserAtRandomLosesNothingThatWasShown(t *testing.T) {
	harness.Alone(t)
	b := harness.OpenArcade(t, harness.SmallPhone)
	killAtRandom(t, victim{
		title: b.Title,
		open: func(game string) {
			b.Visit("#/" + game)
			harness.AwaitTitle(t, b, map[string]string{"hangman": "Guess", "chase": "Chase"}[game])
		},
		kill: func() (k harness.Kept) {
			b.CrashAndReopen()
			for _, save := range harness.InDatabase[[]struct{ File []byte }](b, "saves", `(table) => table.getAll()`) {
				k.Add(t, save.File)
			}
			k.Finished = harness.InDatabase[int](b, "results", `(table) => table.count()`)
			return k
		},
		press: func(keys string) { b.Do(chromedp.KeyEvent(strings.ReplaceAll(keys, "\n", kb.Enter))) },
	})
}
