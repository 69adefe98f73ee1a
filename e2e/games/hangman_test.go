//go:build linux

package games_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"pocketarcade/e2e/harness"
	"pocketarcade/internal/must"
	"pocketarcade/internal/ui"
)

func TestHangmanIsResumedLostAndWonByTouch(t *testing.T) {
	t.Parallel()
	b := harness.OpenArcade(t, harness.SmallPhone)
	const fetched = `performance.getEntriesByType("resource").some((entry) => entry.name.endsWith(".words"))`
	if harness.Evaluate[bool](b, fetched) {
		t.Error("the word list was fetched for Home")
	}
	b.Tap("Evil Hangman", "Letter")
	if got := harness.Evaluate[string](b, `document.activeElement.inputMode`); got != "none" {
		t.Errorf("the field's input mode is %q, which raises the phone's keyboard", got)
	}
	harness.GuessByTouch(b, "zq") // a common letter is a hit on some seeds
	b.Await("4 misses left")
	b.CrashAndReopen()
	b.Tap("Evil Hangman")
	b.Await("4 misses left")

	harness.GuessByTouch(b, "i")
	b.Screenshot("hangman-play")
	harness.GuessByTouch(b, "xjkvwfybhgmpdcutlnorsae")
	b.Await("0 misses left")
	b.Tap("Give me a chance", "Menu")
	b.Touch(ui.SliderTrack(b.Await("Misses").Box).At(1, 0.5))
	b.Tap("New game")
	b.Await("26 misses left")
	harness.GuessByTouch(b, harness.LettersByFrequency)
	b.Await("New High Score")
}

func TestLettersTypedFasterThanFramesAreEachGuessed(t *testing.T) {
	t.Parallel()
	b := harness.OpenArcade(t, harness.SmallPhone)
	b.Tap("Evil Hangman")
	b.Await("Letter")
	b.Do(chromedp.KeyEvent("z" + kb.Enter + "Q" + kb.Enter + "k" + kb.Backspace + "x" + kb.Enter))
	b.Await("3 misses left")
	b.Tap("Menu", "Confirm each guess", "Back")
	b.Do(chromedp.KeyEvent("jv"))
	b.Await("1 miss left")
}

func TestHangmanIsResumedLostAndWonInTheWindow(t *testing.T) {
	t.Parallel()
	w := harness.OpenWindow(t, "hangman")
	w.Guess("zqx", 0)
	w.CrashAndReopen()
	w.Click(harness.LayoutOf(t)("Evil Hangman").Center())
	w.Guess("jkv", 3)
	time.Sleep(2 * time.Second)
	w.Screenshot("hangman-lost")
	w.Key("Return") // Give me a chance, which only a loss offers
	harness.AwaitTitle(t, w, "Guess 1")

	list := filepath.Join(t.TempDir(), "fruit.txt")
	must.Do(t, os.WriteFile(list, []byte("apple\nmelon\n"), 0o600))
	w.KillAndWait()
	w.Open("hangman", "--words", list)
	w.Guess("pmelo", 0)
	w.Key("n", "Return")
	harness.AwaitTitle(t, w, "Results")
}

// BenchmarkHangmanInASlowBrowser types ten guesses a second, of rare letters and
// with every miss allowed. It reports the longest that the screen
// stood still, in 60 Hz frames, and the time to open the game after twelve
// guesses against that after none. It also counts the guesses that the thinker answered.
func BenchmarkHangmanInASlowBrowser(t *testing.B) {
	b := harness.OpenArcade(t, harness.TallPhone)
	b.Tap("Evil Hangman", "Menu", "Confirm each guess")
	b.Touch(ui.SliderTrack(b.Await("Misses").Box).At(1, 0.5))
	b.Tap("Back")
	harness.Call(b, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: 4})
	timeToPress := func(name string) float64 {
		b.Await(name)
		time.Sleep(time.Second)
		return harness.Evaluate[float64](b, `new Promise((done) => {
			const start = performance.now();
			[...mirror.children].find((e) => e.textContent === %q).click();
			requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
		})`, name)
	}
	harness.Evaluate[bool](b, `window.answered = 0;
		window.Worker = class extends Worker {
			constructor(url) {
				super(url);
				this.addEventListener("message", ({ data }) => data.reply && answered++);
			}
		}; true`)
	const letters = "zqxjkvwfybhg"
	var starting, resuming, longestFrame float64
	for t.Loop() {
		b.Tap("New game", "Back")
		starting += timeToPress("Evil Hangman")
		time.Sleep(time.Second)
		harness.Evaluate[bool](b, `window.longest = 0; window.watching = true;
			(function watch(last) {
				requestAnimationFrame((now) => { longest = Math.max(longest, now - (last ?? now)); if (watching) watch(now); });
			})(); true`)
		for _, letter := range letters {
			b.Do(chromedp.KeyEvent(string(letter)), chromedp.Sleep(100*time.Millisecond))
		}
		harness.AwaitTitle(t, b, fmt.Sprint("Guess ", len(letters)+1)) // no key was dropped
		longestFrame = max(longestFrame, harness.Evaluate[float64](b, `watching = false, longest`))
		b.Do(chromedp.KeyEvent(kb.Escape))
		resuming += timeToPress("Evil Hangman")
		b.Await("Letter")
	}
	t.ReportMetric(longestFrame/(1000.0/60), "longest-frames")
	t.ReportMetric(harness.Evaluate[float64](b, `answered`)/float64(t.N), "thinker-answers")
	t.ReportMetric(resuming/starting, "resume/start")
}
