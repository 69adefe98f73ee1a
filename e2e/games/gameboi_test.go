//go:build linux

package games_test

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

	"pocketarcade/e2e/harness"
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

// answerByTouch reads each question off the page, and gets the third wrong.
func answerByTouch(b *harness.Browser) {
	for asked := range 10 {
		wrong := min(asked/3, 1)
		b.Await(fmt.Sprintf("%d right, %d wrong", asked-wrong, wrong))
		question := harness.AwaitMatch(b, `[\d() ]+[-+×÷−][-+×÷−\d() ]+`)[0]
		answer := gameboitest.Solve(b.T, question)
		if asked == 2 {
			answer++
		}
		b.Tap(strings.Split(strconv.Itoa(answer), "")...)
		if asked == 3 {
			b.Screenshot("gameboi-maths")
		}
		b.Tap("Answer")
	}
}

// repeatByTouch learns each pattern as a screen reader would hear it. It returns 2
// if one happened to be the hidden move, and otherwise 1.
func repeatByTouch(b *harness.Browser) (bonus int) {
	bonus = 1
	harness.Evaluate[bool](
		b,
		`new MutationObserver((changes) => changes.forEach((c) => c.addedNodes.forEach((n) => heard.push(n.textContent))))
		.observe(document.getElementById("announcer"), { childList: true }), true`,
	)
	for range 4 {
		harness.Evaluate[bool](b, `globalThis.heard = [], true`)
		b.Tap("Start")
		b.Await("Submit")
		var initials strings.Builder
		for _, flash := range regexp.MustCompile(`\d, (\w)(\w+)`).FindAllStringSubmatch(harness.Evaluate[string](b, `heard.join("\n")`), -1) {
			b.Tap(strings.ToUpper(flash[1]) + flash[2])
			initials.WriteString(flash[1])
		}
		if initials.String() == "brgy" {
			bonus = 2
		}
		b.Screenshot("gameboi-colours")
		b.Tap("Submit")
	}
	return bonus
}

// throwByTouch taps Paper until the duel ends. A tap during a shake does nothing.
func throwByTouch(b *harness.Browser) (won int) {
	paper := b.Await("Paper").Box.At(0.5, 0.1) // above the button of the card that follows
	if !harness.Within(2*harness.Patience, func() bool {
		b.Touch(paper)
		time.Sleep(200 * time.Millisecond)
		return strings.HasPrefix(b.Title(), "Bonus")
	}) {
		b.T.Fatal("the duel never ended")
	}
	return must.Get(strconv.Atoi(harness.AwaitMatch(b, `(\d) points? won`)[1]))(b.T)
}

// spinByTouch returns the prize, as the host calls it.
func spinByTouch(b *harness.Browser) (prize int) {
	b.Tap("Bonus wheel", "SPIN")
	prize = must.Get(strconv.Atoi(harness.AwaitMatch(b, `×(\d)! .*`)[1]))(b.T)
	b.Screenshot("gameboi-wheel")
	return prize
}

func TestGameBoiFromSignInToTheLeaderboardByTouch(t *testing.T) {
	t.Parallel()
	b := harness.OpenArcade(
		t,
		harness.Phone{Width: harness.TallPhone.Width, Height: harness.TallPhone.Height, Density: 1},
	) // fewer pixels to paint in software
	b.Tap("GameBoi")
	player := harness.AwaitMatch(b, `Edit (.+)`)[1]
	b.Tap(player, "Done")

	answerByTouch(b)
	b.Await("9 points won")
	multiplier := spinByTouch(b)
	b.Tap("Next: Colours")
	multiplier *= repeatByTouch(b)
	b.Await("4 points won")
	multiplier *= spinByTouch(b)
	b.Tap("Next: Rock Paper Scissors")
	won, lives := throwByTouch(b), 3
	if won < 3 {
		lives--
	}
	b.Tap("Bonus wheel", "SPIN")

	b.Await("New High Score")
	b.Tap("Multiplier")
	final := must.Get(strconv.Atoi(harness.AwaitMatch(b, `1\. .*: ×(\d+)`)[1]))(t)
	if final%multiplier != 0 || final/multiplier > 3 {
		t.Errorf("one spin took the multiplier from %d to %d", multiplier, final)
	}
	score := (9 + 4 + won) * final
	for i, figure := range []any{score, fmt.Sprint("×", final), lives, score} {
		b.Tap(leaderboardOrders[i])
		b.Await(fmt.Sprintf("1. %s: %v", player, figure))
	}
	b.Screenshot("gameboi-leaderboard")
}

// storedRun replays the window's one run from its database, finished or not.
func storedRun(w *harness.Window) *run.Session {
	const query = "SELECT hex(file) FROM saves UNION ALL SELECT hex(file) FROM results"
	var file []byte
	if !harness.Within(harness.Patience, func() bool {
		output, err := exec.Command(harness.Need(w.T, "sqlite3"), "-readonly", filepath.Join(w.Data, "arcade.db"), query).
			Output()
		file = must.Get(hex.DecodeString(strings.TrimSpace(string(output))))(w.T)
		return err == nil && len(file) > 0
	}) {
		w.T.Fatal("no run was saved")
	}
	return must.Get(games.All.Rulebook().Replay(file))(w.T)
}

// moveByKeys makes a run's next move and returns the run once that is saved.
// Enter is what leaves every card and wheel, and what throws Rock, so it is
// pressed until the move is made.
func moveByKeys(w *harness.Window, before *run.Session) (after *run.Session) {
	state := gameboitest.State(before)
	move := gameboitest.Next(state, false)
	pause := 400 * time.Millisecond
	if move.Confirm && move.Digits != "" {
		w.Xdotool("type", move.Digits)
		pause = 5 * time.Second // a late extra Enter could land among the next digits
	}
	moved := func() bool {
		time.Sleep(60 * time.Millisecond)
		after = storedRun(w)
		return len(after.Run().Moves) > len(before.Run().Moves)
	}
	if !harness.Within(harness.Patience, func() bool {
		if move.Input != rules.Watched {
			w.Key("Return")
		}
		return harness.Within(pause, moved)
	}) {
		w.T.Fatalf("%+v was never played in %+v", move, state.Visible())
	}
	return after
}

// leaderboardLayout runs the same screen with no display, to learn where its
// controls are and how Tab moves among them.
func leaderboardLayout(t *testing.T) *apptest.Arcade {
	a := apptest.Open(t, games.All...)
	a.Begin(gameboi.Game, "lives", "1")
	// It misses no sum, as the window's run does not, because a list of missed sums moves the buttons.
	a.Rate = 10
	for !a.Has("Play again") {
		state := a.Play.State().(*rules.State)
		controls := slices.DeleteFunc(a.Names(), func(name string) bool { return !gameboitest.LeadsOn(name) })
		if len(controls) == 0 && !state.Status().Over {
			controls = gameboitest.Next(state, state.Stage() != rules.StageMaths).Controls
		}
		if len(controls) > 0 && a.Has(controls[0]) {
			a.Tap(controls...)
		}
		a.Wait(3)
	}
	a.Wait(1) // it slides in
	return a
}

// tabTogether waits for the window's focus ring to follow the twin's, since two
// presses within one slow frame would count as one.
func tabTogether(w *harness.Window, twin *apptest.Arcade) {
	twin.Press("Tab")
	w.Key("Tab")
	i := slices.IndexFunc(twin.Scene.Shapes, func(s ui.Shape) bool { return s.Color == ui.Light && s.Stroke == 2.5 })
	ring := twin.Scene.Shapes[i]
	lit := func(side float64) bool { return w.Pixel(ring.At.Shift(side*(ring.Size.X-ring.Stroke)/2, 0)).B > 240 }
	if !harness.Within(harness.Patience, func() bool { return lit(-1) && lit(1) }) {
		w.T.Fatalf("the focus never reached %q", twin.Scene.Focus)
	}
}

func TestGameBoiFromSignInToTheLeaderboardByKeyboardWithAKillMidSpin(t *testing.T) {
	t.Parallel()
	w := harness.OpenWindow(t, "gameboi")
	enterAt := func(titles ...string) {
		for _, title := range titles {
			harness.AwaitTitle(t, w, title)
			w.Key("Return")
		}
	}
	enterAt("Who's playing?", "New player")
	harness.AwaitTitle(t, w, "Maths")

	session := storedRun(w)
	unbroken := must.Get(gameboi.Game.Rules.Resume(session.Run()))(t)
	must.Do(t, gameboitest.PlayTo(unbroken, rules.StageDone, false))

	for killed := false; !session.Status().Over; {
		if session = moveByKeys(w, session); gameboitest.State(session).JustSpun && !killed {
			w.Screenshot("gameboi-mid-spin")
			w.Kill()
			harness.Within(harness.Patience, func() bool { return w.Title() == "" })
			w.Open("gameboi")
			enterAt("Who's playing?")
			harness.AwaitTitle(t, w, "Colours")
			killed = true
		}
	}
	harness.AwaitTitle(t, w, "Leaderboard")

	twin := leaderboardLayout(t)
	for _, order := range leaderboardOrders {
		choice := twin.Find(order)
		for twin.Scene.Focus != choice.ID {
			tabTogether(w, twin)
		}
		w.Key("Return")
		if !harness.Within(harness.Patience, func() bool { return w.Pixel(choice.Box.At(0.07, 0.5)).B > 240 }) {
			t.Fatalf("%s was never chosen", order)
		}
	}
	w.Screenshot("gameboi-leaderboard")
	if got, want := storedRun(w).Status(), unbroken.Status(); got != want {
		t.Errorf("the run ended with %+v, and unbroken with %+v", got, want)
	}
}
