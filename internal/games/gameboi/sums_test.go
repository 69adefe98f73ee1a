package gameboi_test

import (
	"image"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pocketarcade/internal/app/apptest"
	"pocketarcade/internal/games/gameboi"
	"pocketarcade/internal/games/gameboi/gameboitest"
	"pocketarcade/internal/games/gameboi/rules"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/ui/uitest"
)

// windows has the extremes of both stages.
var windows = []image.Point{uitest.SmallPhone, uitest.TallPhone, uitest.OldMonitor, uitest.PhoneOnItsSide}

// inspectEverywhere checks the screen in each of the windows, and leaves it in the first.
func inspectEverywhere(a *apptest.Arcade) {
	a.T.Helper()
	for _, window := range slices.Backward(windows) {
		a.Resize(window)
		a.Inspect()
	}
}

// sumOnScreen returns the question as a player reads it.
func sumOnScreen(a *apptest.Arcade) string {
	a.T.Helper()
	for _, control := range a.Scene.Controls {
		if control.Role == ui.HeadingRole && strings.ContainsAny(control.Name, "+−×÷") {
			return control.Name
		}
	}
	a.T.Fatalf("there is no sum among %q", a.Names())
	return ""
}

// answerSum taps in the answer to the sum on screen, plus an error. It returns the sum with its right answer.
func answerSum(a *apptest.Arcade, plus int) string {
	a.T.Helper()
	sum := sumOnScreen(a)
	answer := gameboitest.Solve(a.T, sum)
	a.Tap(strings.Split(strconv.Itoa(answer+plus), "")...)
	a.Tap("Answer")
	a.Wait(0.4)
	return sum + " = " + strconv.Itoa(answer)
}

func openSums(t *testing.T) *apptest.Arcade {
	a := apptest.Open(t, gameboi.Game)
	a.Rate = 20
	a.Tap("GameBoi", "Sums")
	a.Wait(2)
	return a
}

func TestATeacherSharesATableAndAChildPractisesIt(t *testing.T) {
	apptest.UsePseudoLanguage(t)
	teacher := openSums(t)
	inspectEverywhere(teacher)
	teacher.Tap("7 times table", "Share")
	teacher.Wait(0.5)
	teacher.Expect("QR code", "7 times table · 12 sums")
	teacher.Inspect()
	teacher.Tap("Copy link")
	_, route, _ := strings.Cut(teacher.Clipboard, "#/")

	child := apptest.OpenAnother(t, gameboi.Game)
	child.Rate = 20
	child.App.Follow(route)
	child.Wait(2)
	child.Expect("7 times table", "12 sums from "+teacher.Data.Profile().Name)
	inspectEverywhere(child)
	child.Tap("Start")
	missed := answerSum(child, 1)
	child.Wait(1)
	child.Expect("No, " + missed + ".")
	inspectEverywhere(child)

	next := sumOnScreen(child)
	child = child.Relaunch()
	child.Rate = 20
	child.App.Follow(route)
	child.Wait(0.5)
	child.Tap("Continue")
	child.Expect(next, "12 sums to go")
	var asked []string
	for range 12 {
		asked = append(asked, answerSum(child, 0))
	}
	if asked[3] != missed {
		t.Errorf("%s was missed, and then came %q", missed, asked)
	}
	child.Wait(5)
	child.Expect("Well done!", "11 of 12 right first time", "1 sum to remember", missed)
	inspectEverywhere(child)

	child.Tap("Play again")
	if !strings.HasSuffix(sumOnScreen(child), "× 7") || child.Saved().Run().Game != "gameboi-sums" {
		t.Errorf("Play again asks %s", sumOnScreen(child))
	}
	if tables := child.App.For(gameboi.Sums).Options().Get(rules.OptionTables); tables != "" {
		t.Errorf("the link changed the child's own choice to %q", tables)
	}
}

func TestTheChooserSaysWhatItsChoicesAmountTo(t *testing.T) {
	a := openSums(t)
	for _, step := range [][2]string{
		{"Subtract", "Add up to 20 · 12 sums"},
		{"Add", "Keep at least one operation."},
		{"5 sums", "Add up to 20 · 5 sums"},
		{"5 times table", "5 times table · 12 sums"},
		{"2 times table", "2, 5 times tables · 12 sums"},
		{"Divide", "2, 5 times tables · multiply and divide · 12 sums"},
		{"Up to 100", "Add and subtract up to 100 · 12 sums"},
	} {
		a.Steer(step[0])
		a.Wait(0.6)
		a.Expect(step[1])
		a.Inspect()
	}
}

func TestSumsLeavesGameBoisRunAndBoardsAlone(t *testing.T) {
	p := begin(t)
	p.Rate = 20
	p.act(false)
	p.App.Follow("gameboi-sums")
	p.Wait(0.5)
	p.Tap("5 sums", "Start")
	answerSum(p.Arcade, 0)
	p.Tap("Back")
	p.Wait(0.5)
	inspectEverywhere(p.Arcade)
	p.Tap("Continue")
	for range 4 {
		answerSum(p.Arcade, 0)
	}
	p.Wait(5)
	p.Expect("Every one right!")
	inspectEverywhere(p.Arcade)
	p.Tap("Watch")
	p.Until("Watch again")

	saved := p.Saved()
	boards := append(p.Data.Boards("gameboi"), p.Data.Boards("gameboi-sums")...)
	if saved.Run().Game != "gameboi" || saved.Status().Score != 1 || len(boards) > 0 {
		t.Errorf("%s is saved with %+v, and the boards are %q", saved.Run().Game, saved.Status(), boards)
	}
}

func TestALongSummaryListsEveryMissedSumPageByPage(t *testing.T) {
	a := openSums(t)
	a.Tap("Up to 100", "24 sums", "Start")
	missed := map[string]bool{}
	for len(missed) < 24 {
		sum := sumOnScreen(a)
		answer := strconv.Itoa(gameboitest.Solve(t, sum))
		isComeback := missed[sum+" = "+answer]
		if isComeback {
			answerSum(a, 0)
		} else {
			missed[answerSum(a, 1)] = true
		}
	}
	a.Wait(1)
	inspectEverywhere(a)
	for !a.Has("0 sums to go") && !a.Has("Good practice!") {
		answerSum(a, 0)
		a.Wait(1.5)
	}
	a.Wait(2)
	inspectEverywhere(a)
	for page := 1; page <= 4; page++ {
		for _, name := range a.Names() {
			delete(missed, name)
		}
		a.Tap("More (" + strconv.Itoa(page) + " of 4)")
	}
	if len(missed) > 0 {
		t.Errorf("the summary leaves out %v", missed)
	}
}
