//go:build linux

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"pocketarcade/internal/must"
	"pocketarcade/internal/ui"
)

const lettersByFrequency = "eiasronltucdpmghbyfvkwzxqj"

func (b *browser) shows(name string) bool {
	return slices.ContainsFunc(b.controls(), func(c mirrored) bool { return c.Name == name })
}

// guessByTouch stops when the game does.
func guessByTouch(b *browser, letters string) {
	b.await("Guess")
	for letter := range strings.SplitSeq(strings.ToUpper(letters), "") {
		if !b.shows("Guess") {
			return
		}
		b.tap(letter, "Guess")
		within(patience, func() bool {
			return !slices.ContainsFunc(b.controls(), func(c mirrored) bool { return c.Name == letter && c.Value == "" })
		})
	}
}

func TestHangmanIsResumedLostAndWonByTouch(t *testing.T) {
	t.Parallel()
	b := openArcade(t, smallPhone)
	const fetched = `performance.getEntriesByType("resource").some((entry) => entry.name.endsWith(".words"))`
	if evaluate[bool](b, fetched) {
		t.Error("the word list was fetched for Home")
	}
	b.tap("Evil Hangman", "Letter")
	if got := evaluate[string](b, `document.activeElement.inputMode`); got != "none" {
		t.Errorf("the field's input mode is %q, which raises the phone's keyboard", got)
	}
	guessByTouch(b, "zq") // a common letter is a hit on some seeds
	b.await("4 misses left")
	b.crashAndReopen()
	b.tap("Evil Hangman")
	b.await("4 misses left")

	guessByTouch(b, "i")
	b.screenshot("hangman-play")
	guessByTouch(b, "xjkvwfybhgmpdcutlnorsae")
	b.await("0 misses left")
	b.tap("Give me a chance", "Menu")
	b.touch(ui.SliderTrack(b.await("Misses").Box).At(1, 0.5))
	b.tap("New game")
	b.await("26 misses left")
	guessByTouch(b, lettersByFrequency)
	b.await("New High Score")
}

func TestLettersTypedFasterThanFramesAreEachGuessed(t *testing.T) {
	t.Parallel()
	b := openArcade(t, smallPhone)
	b.tap("Evil Hangman")
	b.await("Letter")
	b.do(chromedp.KeyEvent("z" + kb.Enter + "Q" + kb.Enter + "k" + kb.Backspace + "x" + kb.Enter))
	b.await("3 misses left")
	b.tap("Menu", "Confirm each guess", "Back")
	b.do(chromedp.KeyEvent("jv"))
	b.await("1 miss left")
}

func TestHangmanIsResumedLostAndWonInTheWindow(t *testing.T) {
	t.Parallel()
	w := openWindow(t, "hangman")
	w.guess("zqx", 0)
	w.crashAndReopen()
	w.click(layoutOf(t)("Evil Hangman").Center())
	w.guess("jkv", 3)
	time.Sleep(2 * time.Second)
	w.screenshot("hangman-lost")
	w.key("Return") // Give me a chance, which only a loss offers
	awaitTitle(t, w, "Guess 1")

	list := filepath.Join(t.TempDir(), "fruit.txt")
	must.Do(t, os.WriteFile(list, []byte("apple\nmelon\n"), 0o600))
	w.killAndWait()
	w.open("hangman", "--words", list)
	w.guess("pmelo", 0)
	w.key("n", "Return")
	awaitTitle(t, w, "Results")
}

// BenchmarkHangmanInASlowBrowser types ten guesses a second, of rare letters and
// with every miss allowed. It reports the longest that the screen
// stood still, in 60 Hz frames, and the time to open the game after twelve
// guesses against that after none.
func BenchmarkHangmanInASlowBrowser(t *testing.B) {
	b := openArcade(t, tallPhone)
	b.tap("Evil Hangman", "Menu", "Confirm each guess")
	b.touch(ui.SliderTrack(b.await("Misses").Box).At(1, 0.5))
	b.tap("Back")
	call(b, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: 4})
	timeToPress := func(name string) float64 {
		b.await(name)
		time.Sleep(time.Second)
		return evaluate[float64](b, `new Promise((done) => {
			const start = performance.now();
			[...mirror.children].find((e) => e.textContent === %q).click();
			requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
		})`, name)
	}
	const letters = "zqxjkvwfybhg"
	var starting, resuming, longestFrame float64
	for t.Loop() {
		b.tap("New game", "Back")
		starting += timeToPress("Evil Hangman")
		time.Sleep(time.Second)
		evaluate[bool](b, `window.longest = 0; window.watching = true;
			(function watch(last) {
				requestAnimationFrame((now) => { longest = Math.max(longest, now - (last ?? now)); if (watching) watch(now); });
			})(); true`)
		for _, letter := range letters {
			b.do(chromedp.KeyEvent(string(letter)), chromedp.Sleep(100*time.Millisecond))
		}
		awaitTitle(t, b, fmt.Sprint("Guess ", len(letters)+1)) // no key was dropped
		longestFrame = max(longestFrame, evaluate[float64](b, `watching = false, longest`))
		b.do(chromedp.KeyEvent(kb.Escape))
		resuming += timeToPress("Evil Hangman")
		b.await("Letter")
	}
	t.ReportMetric(longestFrame/(1000.0/60), "longest-frames")
	t.ReportMetric(resuming/starting, "resume/start")
}
