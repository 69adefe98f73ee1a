//go:build linux

package e2e

import (
	"encoding/hex"
	"fmt"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"pocketarcade/internal/app/apptest"
	"pocketarcade/internal/games"
	"pocketarcade/internal/games/gameboi"
	"pocketarcade/internal/games/gameboi/gameboitest"
	"pocketarcade/internal/games/gameboi/rules"
	"pocketarcade/internal/must"
	"pocketarcade/internal/run"
	"pocketarcade/internal/ui"
)

// leaderboardOrders ends on the one that the leaderboard opens in.
var leaderboardOrders = []string{"Current score", "Multiplier", "Lives", "High score"}

// awaitMatch waits for a control whose whole name matches a pattern, and returns
// the name and its groups.
func awaitMatch(b *browser, pattern string) (groups []string) {
	b.t.Helper()
	name := regexp.MustCompile(`^(?:` + pattern + `)$`)
	if !within(patience, func() bool {
		return slices.ContainsFunc(b.controls(), func(control mirrored) bool {
			groups = name.FindStringSubmatch(control.Name)
			return groups != nil
		})
	}) {
		b.t.Fatalf("nothing matched %s; the page has %v", pattern, b.controls())
	}
	return groups
}

// answerByTouch reads each question off the page, and gets the third wrong.
func answerByTouch(b *browser) {
	for asked := range 10 {
		wrong := min(asked/3, 1)
		b.await(fmt.Sprintf("%d right, %d wrong", asked-wrong, wrong))
		question := awaitMatch(b, `[\d() ]+[-+×÷−][-+×÷−\d() ]+`)[0]
		answer := gameboitest.Solve(b.t, question)
		if asked == 2 {
			answer++
		}
		b.tap(strings.Split(strconv.Itoa(answer), "")...)
		if asked == 3 {
			b.screenshot("gameboi-maths")
		}
		b.tap("Answer")
	}
}

// repeatByTouch learns each pattern as a screen reader would hear it. It returns 2
// if one happened to be the hidden move, and otherwise 1.
func repeatByTouch(b *browser) (bonus int) {
	bonus = 1
	evaluate[bool](b, `new MutationObserver((changes) => changes.forEach((c) => c.addedNodes.forEach((n) => heard.push(n.textContent))))
		.observe(document.getElementById("announcer"), { childList: true }), true`)
	for range 4 {
		evaluate[bool](b, `globalThis.heard = [], true`)
		b.tap("Start")
		b.await("Submit")
		initials := ""
		for _, flash := range regexp.MustCompile(`\d, (\w)(\w+)`).FindAllStringSubmatch(evaluate[string](b, `heard.join("\n")`), -1) {
			b.tap(strings.ToUpper(flash[1]) + flash[2])
			initials += flash[1]
		}
		if initials == "brgy" {
			bonus = 2
		}
		b.screenshot("gameboi-colours")
		b.tap("Submit")
	}
	return bonus
}

// throwByTouch taps Paper until the duel ends. A tap during a shake does nothing.
func throwByTouch(b *browser) (won int) {
	paper := b.await("Paper").Box.At(0.5, 0.1) // above the button of the card that follows
	if !within(2*patience, func() bool {
		b.touch(paper)
		time.Sleep(200 * time.Millisecond)
		return strings.HasPrefix(b.title(), "Bonus")
	}) {
		b.t.Fatal("the duel never ended")
	}
	return must.Get(strconv.Atoi(awaitMatch(b, `(\d) points? won`)[1]))(b.t)
}

// spinByTouch returns the prize, as the host calls it.
func spinByTouch(b *browser) (prize int) {
	b.tap("Bonus wheel", "SPIN")
	prize = must.Get(strconv.Atoi(awaitMatch(b, `×(\d)! .*`)[1]))(b.t)
	b.screenshot("gameboi-wheel")
	return prize
}

func TestGameBoiFromSignInToTheLeaderboardByTouch(t *testing.T) {
	t.Parallel()
	b := openArcade(t, phone{tallPhone.width, tallPhone.height, 1}) // fewer pixels to paint in software
	b.tap("GameBoi")
	player := awaitMatch(b, `Edit (.+)`)[1]
	b.tap(player, "Done")

	answerByTouch(b)
	b.await("9 points won")
	multiplier := spinByTouch(b)
	b.tap("Next: Colours")
	multiplier *= repeatByTouch(b)
	b.await("4 points won")
	multiplier *= spinByTouch(b)
	b.tap("Next: Rock Paper Scissors")
	won, lives := throwByTouch(b), 3
	if won < 3 {
		lives--
	}
	b.tap("Bonus wheel", "SPIN")

	b.await("New High Score")
	b.tap("Multiplier")
	final := must.Get(strconv.Atoi(awaitMatch(b, `1\. .*: ×(\d+)`)[1]))(t)
	if final%multiplier != 0 || final/multiplier > 3 {
		t.Errorf("one spin took the multiplier from %d to %d", multiplier, final)
	}
	score := (9 + 4 + won) * final
	for i, figure := range []any{score, fmt.Sprint("×", final), lives, score} {
		b.tap(leaderboardOrders[i])
		b.await(fmt.Sprintf("1. %s: %v", player, figure))
	}
	b.screenshot("gameboi-leaderboard")
}

// storedRun replays the window's one run from its database, finished or not.
func storedRun(w *window) *run.Session {
	const query = "SELECT hex(file) FROM saves UNION ALL SELECT hex(file) FROM results"
	var file []byte
	if !within(patience, func() bool {
		output, err := exec.Command(need(w.t, "sqlite3"), "-readonly", filepath.Join(w.data, "arcade.db"), query).Output()
		file = must.Get(hex.DecodeString(strings.TrimSpace(string(output))))(w.t)
		return err == nil && len(file) > 0
	}) {
		w.t.Fatal("no run was saved")
	}
	return must.Get(games.All.Replay(file))(w.t)
}

// moveByKeys makes a run's next move and returns the run once that is saved.
// Enter is what leaves every card and wheel, and what throws Rock, so it is
// pressed until the move is made.
func moveByKeys(w *window, before *run.Session) (after *run.Session) {
	state := gameboitest.State(before)
	move := gameboitest.Next(state, false)
	pause := 400 * time.Millisecond
	if move.Confirm && move.Digits != "" {
		w.xdotool("type", move.Digits)
		pause = 5 * time.Second // a late extra Enter could land among the next digits
	}
	moved := func() bool {
		time.Sleep(60 * time.Millisecond)
		after = storedRun(w)
		return len(after.Run().Moves) > len(before.Run().Moves)
	}
	if !within(patience, func() bool {
		if move.Input != rules.Watched {
			w.key("Return")
		}
		return within(pause, moved)
	}) {
		w.t.Fatalf("%+v was never played in %+v", move, state.Visible())
	}
	return after
}

// leaderboardLayout runs the same screen with no display, to learn where its
// controls are and how Tab moves among them.
func leaderboardLayout(t *testing.T) *apptest.Arcade {
	a := apptest.Open(t, games.All...)
	a.Begin(gameboi.Game, "lives", "1")
	for range 3 {
		a.Tap("9", "9", "9", "Answer")
	}
	for _, name := range []string{"Bonus wheel", "SPIN"} {
		a.Until(name)
		a.Tap(name)
	}
	a.Until("Play again")
	a.Wait(1) // it slides in
	return a
}

// tabTogether waits for the window's focus ring to follow the twin's, since two
// presses within one slow frame would count as one.
func tabTogether(w *window, twin *apptest.Arcade) {
	twin.Press("Tab")
	w.key("Tab")
	i := slices.IndexFunc(twin.Scene.Shapes, func(s ui.Shape) bool { return s.Color == ui.Light && s.Stroke == 2.5 })
	ring := twin.Scene.Shapes[i]
	lit := func(side float64) bool { return w.pixel(ring.At.Shift(side*(ring.Size.X-ring.Stroke)/2, 0)).B > 240 }
	if !within(patience, func() bool { return lit(-1) && lit(1) }) {
		w.t.Fatalf("the focus never reached %q", twin.Scene.Focus)
	}
}

func TestGameBoiFromSignInToTheLeaderboardByKeyboardWithAKillMidSpin(t *testing.T) {
	t.Parallel()
	w := openWindow(t, "gameboi")
	enterAt := func(titles ...string) {
		for _, title := range titles {
			awaitTitle(t, w, title)
			w.key("Return")
		}
	}
	enterAt("Who's playing?", "New player")
	awaitTitle(t, w, "Maths")

	session := storedRun(w)
	unbroken := must.Get(gameboi.Game.Resume(session.Run()))(t)
	must.Do(t, gameboitest.PlayTo(unbroken, rules.StageDone, false))

	for killed := false; !session.Status().Over; {
		if session = moveByKeys(w, session); gameboitest.State(session).JustSpun && !killed {
			w.screenshot("gameboi-mid-spin")
			w.kill()
			within(patience, func() bool { return w.title() == "" })
			w.open("gameboi")
			enterAt("Who's playing?")
			awaitTitle(t, w, "Colours")
			killed = true
		}
	}
	awaitTitle(t, w, "Leaderboard")

	twin := leaderboardLayout(t)
	for _, order := range leaderboardOrders {
		choice := twin.Find(order)
		for twin.Scene.Focus != choice.ID {
			tabTogether(w, twin)
		}
		w.key("Return")
		if !within(patience, func() bool { return w.pixel(choice.Box.At(0.07, 0.5)).B > 240 }) {
			t.Fatalf("%s was never chosen", order)
		}
	}
	w.screenshot("gameboi-leaderboard")
	if got, want := storedRun(w).Status(), unbroken.Status(); got != want {
		t.Errorf("the run ended with %+v, and unbroken with %+v", got, want)
	}
}
