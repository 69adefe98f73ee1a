//go:build linux

package games_test

import (
	"bytes"
	"encoding/json"
	"image"
	"image/png"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"

	"pocketarcade/e2e/harness"
	"pocketarcade/internal/games"
	"pocketarcade/internal/must"
	"pocketarcade/internal/ui"
)

// smashAttempts allows for runs lost to a busy machine.
const smashAttempts = 4

// spidersIn finds spiders by their backs, in a picture of a small phone, and
// returns a point in each one's box. It passes over the orange ones, which
// share their colour with the countdown.
func spidersIn(picture image.Image) (found []ui.Point) {
	const backWidth, apart, aboveEaters = 18, 80, 370
	for y := ui.BarHeight; y < aboveEaters; y++ {
		streak := 0
		for x := range ui.Width {
			r, g, b, _ := picture.At(x, y).RGBA()
			streak++
			if !slices.Contains([]ui.Color{ui.Violet, ui.Blue, ui.Pink}, ui.Color(r>>8<<24|g>>8<<16|b>>8<<8|0xff)) {
				streak = 0
			}
			at := ui.Pt(float64(x-backWidth/2), float64(y+2))
			if streak == backWidth &&
				!slices.ContainsFunc(found, func(p ui.Point) bool { return p.Sub(at).Length() < apart }) {
				found = append(found, at)
			}
		}
	}
	return found
}

// untilTheRunEnds calls try during a run of Spider Smash, and reports whether it
// succeeded first.
func untilTheRunEnds(t *testing.T, f harness.Front, try func() bool) (succeeded bool) {
	harness.AwaitTitle(t, f, "Wave")
	harness.Within(harness.Patience, func() bool {
		succeeded = try()
		return succeeded || !strings.HasPrefix(f.Title(), "Wave")
	})
	return succeeded
}

func TestSpiderSmashToAStoredScoreInTheWindow(t *testing.T) {
	harness.Alone(t)
	w := harness.OpenWindow(t, "smash")
	harness.AwaitTitle(t, w, "Spider Smash")
	var rows []struct{ Score int }
	for attempt := 0; attempt < smashAttempts && len(rows) == 0; attempt++ {
		w.Key("Return")
		clicks := 0
		untilTheRunEnds(t, w, func() bool {
			if spiders := spidersIn(w.Picture()); len(spiders) > 0 {
				w.ClickAtOnce(spiders[0].Shift(0, 34)) // ahead of it, since it walks on
				clicks++
			}
			return clicks == 4
		})
		w.Screenshot("smash-play")
		harness.AwaitTitle(t, w, "Results")
		must.Do(
			t,
			json.Unmarshal(
				must.Get(harness.Arcade(t, []string{"ARCADE_DATA=" + w.Data}, "scores", "smash", "--json").Output())(t),
				&rows,
			),
		)
		rows = slices.DeleteFunc(rows, func(row struct{ Score int }) bool { return row.Score == 0 })
	}
	if len(rows) != 1 || rows[0].Score > 4 {
		t.Errorf("four clicks on spiders stored %v", rows)
	}
}

// smashInBrowser starts a run on a page whose clock can be held, so that spiders
// stay where they were seen however slow the machine is.
func smashInBrowser(t *testing.T) (b *harness.Browser, hold func(bool)) {
	b = harness.OpenArcade(t, harness.SmallPhone)
	harness.Evaluate[bool](b, `{
		const request = requestAnimationFrame;
		let clock = 0;
		window.requestAnimationFrame = (draw) => request((now) => draw((clock = window.held ? clock : now)));
		true;
	}`)
	b.Tap("Spider Smash", "Play Game")
	return b, func(held bool) {
		harness.Evaluate[bool](b, `window.held = %t`, held)
		b.NextFrame()
	}
}

func spidersOnPage(b *harness.Browser) []ui.Point {
	file := b.BytesOf(`canvas.toDataURL().split(",")[1]`)
	return spidersIn(must.Get(png.Decode(bytes.NewReader(file)))(b.T))
}

func TestSpiderSmashToANewHighScoreWithTwoFingersAtOnce(t *testing.T) {
	t.Parallel()
	b, hold := smashInBrowser(t)
	var spiders []ui.Point
	twoAreHeld := func() bool {
		if len(spidersOnPage(b)) < 2 {
			return false
		}
		hold(true)
		spiders = spidersOnPage(b)
		// The spiders stay in view for a moment after the last life is lost, and cannot be hit then.
		canHitTwo := len(spiders) >= 2 && !b.Shows("0 lives")
		hold(canHitTwo)
		return canHitTwo
	}
	for attempt := 1; !untilTheRunEnds(t, b, twoAreHeld); attempt++ {
		if b.Tap("Play again"); attempt == smashAttempts {
			t.Fatal("two spiders were never seen together")
		}
	}
	b.Fingers(input.DispatchTouchEventTypeTouchStart, spiders[:2]...)
	b.Await("Score 2")
	b.Fingers(input.DispatchTouchEventTypeTouchEnd)
	hold(false)
	b.Screenshot("smash-play")
	b.Await("Play again")
	b.Await("New High Score")
	b.Tap("Back", "High Score")
	b.Await("Best so far 2")
}

func TestAHundredInstantTapsInChromiumAreAHundredInputs(t *testing.T) {
	t.Parallel()
	b, hold := smashInBrowser(t)
	b.Await("Get Ready")
	harness.Within(harness.Patience, func() bool {
		return !slices.ContainsFunc(b.Controls(), func(m harness.Control) bool { return m.Name == "Get Ready" })
	})
	hold(true)
	for i := range 100 {
		b.Touch(ui.Pt(float64(10+3*i), 300))
	}
	b.Tap("Pause")

	inputs := 0
	if !harness.Within(harness.Patience, func() bool {
		inputs = len(must.Get(games.All.Rulebook().Replay(b.SavedRun()))(t).Run().Moves)
		return inputs == 100
	}) {
		t.Errorf("the saved run has %d inputs", inputs)
	}
}
