//go:build linux

package e2e

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"image"
	"image/png"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"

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
			if streak++; !slices.Contains([]ui.Color{ui.Violet, ui.Blue, ui.Pink}, ui.Color(r>>8<<24|g>>8<<16|b>>8<<8|0xff)) {
				streak = 0
			}
			at := ui.Pt(float64(x-backWidth/2), float64(y+2))
			if streak == backWidth && !slices.ContainsFunc(found, func(p ui.Point) bool { return p.Sub(at).Length() < apart }) {
				found = append(found, at)
			}
		}
	}
	return found
}

// untilTheRunEnds calls try during a run of Spider Smash, and reports whether it
// succeeded first.
func untilTheRunEnds(t *testing.T, f front, try func() bool) (succeeded bool) {
	awaitTitle(t, f, "Wave")
	within(patience, func() bool {
		succeeded = try()
		return succeeded || !strings.HasPrefix(f.title(), "Wave")
	})
	return succeeded
}

func TestSpiderSmashToAStoredScoreInTheWindow(t *testing.T) {
	w := openWindow(t, "smash")
	awaitTitle(t, w, "Spider Smash")
	var rows []struct{ Score int }
	for attempt := 0; attempt < smashAttempts && len(rows) == 0; attempt++ {
		w.key("Return")
		clicks := 0
		untilTheRunEnds(t, w, func() bool {
			if spiders := spidersIn(w.picture()); len(spiders) > 0 {
				w.click(spiders[0].Shift(0, 34)) // ahead of it, since it walks on
				clicks++
			}
			return clicks == 4
		})
		w.screenshot("smash-play")
		awaitTitle(t, w, "Results")
		must.Do(t, json.Unmarshal(must.Get(arcade(t, []string{"ARCADE_DATA=" + w.data}, "scores", "smash", "--json").Output())(t), &rows))
		rows = slices.DeleteFunc(rows, func(row struct{ Score int }) bool { return row.Score == 0 })
	}
	if len(rows) != 1 || rows[0].Score > 4 {
		t.Errorf("four clicks on spiders stored %v", rows)
	}
}

// smashInBrowser starts a run on a page whose clock can be held, so that spiders
// stay where they were seen however slow the machine is.
func smashInBrowser(t *testing.T) (b *browser, hold func(bool)) {
	b = openArcade(t, smallPhone)
	evaluate[bool](b, `{
		const request = requestAnimationFrame;
		let clock = 0;
		window.requestAnimationFrame = (draw) => request((now) => draw((clock = window.held ? clock : now)));
		true;
	}`)
	b.tap("Spider Smash", "Play Game")
	return b, func(held bool) {
		evaluate[bool](b, `window.held = %t`, held)
		b.nextFrame()
	}
}

// bytesOf takes a script that gives base64.
func (b *browser) bytesOf(script string) []byte {
	return must.Get(base64.StdEncoding.DecodeString(evaluate[string](b, "%s", script)))(b.t)
}

func (b *browser) spiders() []ui.Point {
	file := b.bytesOf(`canvas.toDataURL().split(",")[1]`)
	return spidersIn(must.Get(png.Decode(bytes.NewReader(file)))(b.t))
}

func TestSpiderSmashToANewHighScoreWithTwoFingersAtOnce(t *testing.T) {
	t.Parallel()
	b, hold := smashInBrowser(t)
	var spiders []ui.Point
	twoAreHeld := func() bool {
		if len(b.spiders()) < 2 {
			return false
		}
		hold(true)
		spiders = b.spiders()
		hold(len(spiders) >= 2)
		return len(spiders) >= 2
	}
	for attempt := 1; !untilTheRunEnds(t, b, twoAreHeld); attempt++ {
		if b.tap("Play again"); attempt == smashAttempts {
			t.Fatal("two spiders were never seen together")
		}
	}
	b.fingers(input.DispatchTouchEventTypeTouchStart, spiders[:2]...)
	b.await("Score 2")
	b.fingers(input.DispatchTouchEventTypeTouchEnd)
	hold(false)
	b.screenshot("smash-play")
	b.await("Play again")
	b.await("New High Score")
	b.tap("Back", "High Score")
	b.await("Best so far 2")
}

func TestAHundredInstantTapsInChromiumAreAHundredInputs(t *testing.T) {
	t.Parallel()
	b, hold := smashInBrowser(t)
	b.await("Get Ready")
	within(patience, func() bool {
		return !slices.ContainsFunc(b.controls(), func(m mirrored) bool { return m.Name == "Get Ready" })
	})
	hold(true)
	for i := range 100 {
		b.touch(ui.Pt(float64(10+3*i), 300))
	}
	b.tap("Pause")

	inputs := 0
	if !within(patience, func() bool {
		inputs = len(must.Get(games.All.Replay(b.savedRun()))(t).Run().Moves)
		return inputs == 100
	}) {
		t.Errorf("the saved run has %d inputs", inputs)
	}
}

// savedRun returns the file of the one unfinished run.
func (b *browser) savedRun() []byte {
	return b.bytesOf(`(async () => {
		const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
		const database = await result(indexedDB.open((await indexedDB.databases())[0].name));
		const [save] = await result(database.transaction("saves").objectStore("saves").getAll());
		database.close();
		return btoa(String.fromCharCode(...save.file));
	})()`)
}
