//go:build linux

package access_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"pocketarcade/e2e/harness"
	"pocketarcade/internal/games/gameboi/gameboitest"
	"pocketarcade/internal/tooltest"
)

// tourist audits every screen that it passes through. Unlike a screenReader it waits for each to have loaded, and it
// presses by touch.
type tourist struct{ *harness.Browser }

func beginTour(t *testing.T) tourist {
	if !tooltest.Soak {
		t.Skip("it audits a great many screens; set ARCADE_SOAK")
	}
	t.Parallel()
	return tourist{harness.OpenArcade(t, harness.SmallPhone)}
}

// see audits the screen once a control's name matches a pattern. It returns the name and its groups.
func (t tourist) see(pattern string) []string {
	t.T.Helper()
	groups := harness.AwaitMatch(t.Browser, pattern)
	t.Audit()
	return groups
}

// walk sees each control in turn, and taps it.
func (t tourist) walk(patterns ...string) {
	t.T.Helper()
	for _, pattern := range patterns {
		t.Tap(t.see(pattern)[0])
	}
}

func (t tourist) fill(field, text string) {
	t.walk(field)
	harness.Call(t.Browser, input.InsertText, input.InsertTextParams{Text: text})
}

// guessUntil taps each of the last three controls in turn, until a name shows.
func (t tourist) guessUntil(name string) {
	turn := 0
	harness.Within(2*harness.Patience, func() bool {
		controls := t.Controls()
		if slices.ContainsFunc(controls, func(c harness.Control) bool { return c.Name == name }) {
			return true
		}
		turn++
		t.Touch(controls[len(controls)-1-turn%3].Box.Center())
		return false
	})
}

func TestAxeTourOfMatches(t *testing.T) {
	player := beginTour(t)
	player.walk("Together", "Join", "Add a robot", "Robot .", "OK")
	player.walk(player.Controls()[slices.IndexFunc(player.Controls(), isTouchSeat)].Name, "OK")
	for _, game := range []string{"Snake", "Spider Smash", "Chase", "GameBoi", "Party"} {
		player.walk(game, "Pause", "How to play", "Got it", "Back")
	}
	player.walk("Evil Hangman", "The devil's word")
	player.see(".*, pick a letter")
	player.walk("Z", "Pause", "Back") // Only a match that has a move is asked about before it is replaced.
	player.walk("Evil Hangman", "A secret word", "Start over", "Pause", "Back")
}

func TestAxeTourOfAMatchsResults(t *testing.T) {
	watcher := beginTour(t)
	watcher.walk("Together", "Add a robot", "Add a robot", "GameBoi")
	watcher.see(".* wins the round|The round is a tie")
	watcher.see("Rematch")
	watcher.walk("Watch")
	watcher.see("Position")
}

func isTouchSeat(c harness.Control) bool { return c.Value == "Touch" }

func TestAxeTourOfListsAndSums(t *testing.T) {
	teacher := beginTour(t)
	teacher.walk("Learn", "Own words", "New list")
	teacher.fill("Words", "Week 3\n\ngym - a hall\nfox\nfox\n$$$")
	teacher.walk("Keyboard on the screen", "Done", "Preview", "gym", "gym", ".*[sS]kipped.*", "Save", "Share")
	teacher.see("QR code")
	teacher.walk("Back", "Rename", "Save", "Delete", "Keep.*", "Practise")
	teacher.see("Guess")
	harness.GuessByTouch(teacher.Browser, "zqjkvw")
	teacher.walk("Next", "Finish", "Finish now")
	teacher.see("Practise these")

	teacher.Visit("#/")
	teacher.walk("Learn", "Sums", "How to play", "Got it", "5 sums", "Share")
	teacher.see("QR code")
	teacher.walk("Back", "Start")
	for right := range 5 {
		teacher.see(fmt.Sprintf("%d right, 0 wrong", right))
		answer := gameboitest.Solve(t, harness.AwaitMatch(teacher.Browser, `\d+ [+−] \d+`)[0])
		teacher.Tap(strings.Split(strconv.Itoa(answer), "")...)
		teacher.Tap("Answer")
	}
	teacher.see("Play again")
}

func TestAxeTourOfStagesAndMedals(t *testing.T) {
	player := beginTour(t)
	for _, mode := range []string{"smash-nights", "chase-arenas", "snake-journey"} {
		player.Visit("#/" + mode)
		player.see("Stage 1")
		for player.Shows("Next world") {
			player.walk("Next world")
		}
		player.walk("How to play", "Got it")
		player.Do(chromedp.Reload())
		player.walk("Stage 1", "Play")
		player.see("Pause")
	}
	player.see("Try again") // Every series of stages has this same result screen.
	player.Visit("#/snake-classic")
	player.walk("How to play", "Got it", "Start Game")
	player.see("Pause")
	player.see("Watch")

	player.Visit("#/")
	player.walk("Medals", "Spider Smash", "Chase", "GameBoi", "Evil Hangman", "Arcade", "Looks", "Back", "Back")
	player.walk("Daily", "Day before", "Calendar", "Back")
}

func TestAxeTourOfLittlePlayersTheLockAndLanguages(t *testing.T) {
	parent := beginTour(t)
	parent.walk("Players", "I have played here before", "Back", "New player", "Little", "Pick a name for me", "Done")
	for _, game := range []string{"Snake", "Spider Smash", "Chase", "Evil Hangman"} {
		parent.walk(game, "Back")
	}
	parent.walk("GameBoi")
	parent.see("Stars: .*")
	parent.guessUntil("Hooray!")
	parent.see("Hooray!")

	parent.Visit("#/")
	parent.walk("Grown-ups", "Lock", "Set a PIN", "2", "5", "8", "0", "2", "5", "8", "0")
	parent.walk("Remove the lock", "Forgot it")
	parent.see(".* works out .*")

	parent.Visit("#/")
	parent.walk("Grown-ups", "Settings", "Language", "Українська")
	parent.AwaitTrue(`document.documentElement.lang === "uk"`)
	parent.Audit()
}

func TestAxeTourOfARoomAndItsPagesOnTheServer(t *testing.T) {
	host := beginTour(t)
	host.Resize(harness.Laptop)
	host.walk("Host a room", "Sums", "Times tables", "Done", "Set as homework", "Tomorrow", "Close homework", "Cancel")
	homework := host.see(`Room code (\d+)`)[1]
	host.Visit("#/host")
	host.walk("Practise", "Words", "New list")
	host.fill("Words", "gym")
	host.walk("Preview", "Save", "Teams", "2 teams", "Open the room")
	code := host.see(`Room code (\d+)`)[1]

	child := tourist{harness.OpenArcade(t, harness.SmallPhone)}
	child.Offline.Store(true) // The browser logs a refusal as an error.
	child.Visit("#/room/" + homework)
	child.see("Start round")
	child.Visit("#/")
	child.walk("Join a room")
	child.fill("Room code", code)
	child.walk("Join")
	child.fill("Your real name", "Ann")
	child.walk("Use this name")

	host.walk("Players", "Ann", "Rename", "Back", "Back", "Start round")
	child.see("Guess")
	host.see("End round")
	harness.GuessByTouch(child.Browser, "zqjkvw")
	child.see("This is how it is spelt")
	host.walk("End round", "Change the next round", "Game", "Snake", "Done")
	child.see("You are 1st.*")
	host.walk("Start round")
	host.see("Ann's game")
	child.see(`\d:\d\d left|You are 1st.*`)
	host.walk("Show the podium", "Finish", "Report", "1 of 1 missed gym", "Back", "By player", "Ann", "Back")
	child.see("To practise: gym")
	host.Visit("#/host")
	host.walk("Past rooms", "Delete "+code, "Keep it")

	tourOwnersPages(host.Browser, code)
}

func TestAxeTourOfGettingASeatBack(t *testing.T) {
	host := beginTour(t)
	host.Resize(harness.Laptop)
	host.walk("Host a room", "Sums", "Open the room")
	room := "#/room/" + host.see(`Room code (\d+)`)[1]

	child := tourist{harness.OpenArcade(t, harness.SmallPhone)}
	child.Offline.Store(true) // The browser logs a refusal as an error.
	child.Visit(room)
	child.fill("Your real name", "Ann")
	child.walk("Use this name")
	host.walk("Start round")
	child.see("Answer")
	secondTab := tourist{child.OpenTab(room)}
	secondTab.see("Answer")
	harness.Call(child.Browser, page.BringToFront, cdp.Empty{})
	child.walk("Play here")
	child.see("Answer")
	child.Kill()

	forgotten := tourist{harness.OpenArcade(t, harness.SmallPhone)}
	forgotten.Offline.Store(true)
	forgotten.Visit(room)
	forgotten.walk("Ann")
	forgotten.see("Go on meanwhile")
	host.walk(`Is Ann back\?`, "Allow")
	forgotten.see("Answer")
}

// tourOwnersPages audits those that the owner's own test, in package server, does not reach.
func tourOwnersPages(b *harness.Browser, room string) {
	link := harness.Output(b.T, []string{"ARCADE_DATA=" + harness.Scratch}, "", "admin", "link")
	b.Address, _, _ = strings.Cut(link, "#")
	b.Offline.Store(true) // The first page is a refusal, until its script has signed in.
	b.Do(chromedp.Navigate(strings.TrimSpace(link)), chromedp.WaitVisible(`a[href$="/rooms"]`))
	for _, path := range []string{
		"/rooms", "/rooms/" + room, "/rooms/" + room + "/delete", "/players/1/delete", "/sign-out-everywhere",
	} {
		b.Visit(path)
		b.AwaitTrue(`performance.getEntriesByType("navigation")[0].responseStatus === 200`)
		b.Audit()
	}
}
