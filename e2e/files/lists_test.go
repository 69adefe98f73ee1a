//go:build linux

package files_test

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"pocketarcade/e2e/harness"
	"pocketarcade/internal/must"
)

const spellings = `Week 3

1. through - in one side and out the other
2. enough - as much as you need
3. thought - an idea
4. bought - paid for
5. rough - not smooth
6. cough - what a cold makes you do
7. dough - bread before it is baked
8. although - even so
9. ice cream - a cold pudding
10. don't - do not`

// standInVoices gives a browser one voice that needs the network, and one that does not.
const standInVoices = `
	window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
	speechSynthesis.getVoices = () => [
		{ name: "far", lang: "en-US", localService: false, default: true },
		{ name: "near", lang: "en-GB", localService: true },
	];
	speechSynthesis.speak = (utterance) => (window.said = utterance);`

// pasteFromElsewhere copies some text, as from another program, and presses the keys that paste it.
func pasteFromElsewhere(b *harness.Browser, text string) {
	harness.Evaluate[bool](b, `addEventListener("copy", (event) => {
		event.clipboardData.setData("text/plain", %q);
		event.preventDefault();
	}, { once: true }), true`, text)
	for _, command := range []string{"copy", "paste"} {
		harness.Call(b, input.DispatchKeyEvent, input.DispatchKeyEventParams{
			Type:      input.DispatchKeyEventTypeKeyDown,
			Modifiers: 2,
			Commands:  []string{command},
		})
	}
}

func TestATeacherPastesAListAndAChildScansItAndPractisesOffline(t *testing.T) {
	t.Parallel()
	h := harness.NewHost(t, harness.Site(t, "1"))
	var workerFetches atomic.Int32
	h.Serve.Store(new(func(w http.ResponseWriter, name string, data []byte) {
		if strings.HasSuffix(name, "/jobs.wasm") {
			workerFetches.Add(1)
		}
		_, _ = w.Write(data)
	}))
	child := h.Open(t)
	child.Offline.Store(true)
	child.OnEveryPage(standInVoices)
	child.Visit("")
	child.AwaitTrue(`navigator.serviceWorker.controller !== null`)
	if workerFetches.Load() > 0 {
		t.Error("the child's browser has the worker program")
	}

	teacher := h.Open(t)
	teacher.Visit("")
	teacher.Tap("Learn", "Own words", "New list", "Words")
	pasteFromElsewhere(teacher, spellings)
	teacher.Await("Start over")
	teacher.Audit()
	teacher.Screenshot("list-pasted")
	teacher.Do(chromedp.Reload())
	teacher.Tap("Unfinished list", "Preview")
	teacher.Await("through")
	teacher.Audit()
	teacher.Tap("Save", "Share")
	teacher.Await("QR code")
	time.Sleep(500 * time.Millisecond) // for the screen to slide in
	picture := filepath.Join(t.TempDir(), "code.png")
	must.Do(t, os.WriteFile(picture, must.Get(chromedp.Run(teacher.Ctx, chromedp.CaptureScreenshot()))(t), 0o600))
	link := harness.Scan(t, picture)

	h.Close()
	child.Do(chromedp.Navigate("about:blank"), chromedp.Navigate(link))
	child.Await("Week 3")
	child.Await("10 words")
	child.Tap("Practise", "Say it")
	child.AwaitTrue(`window.said?.voice.name === "near"`)
	child.Audit()
	word := harness.Evaluate[string](child, `said.text`)
	if !strings.Contains(spellings, ". "+word+" - ") {
		t.Fatalf("it said %q", word)
	}
	harness.GuessByTouch(child, "zqxjkv")
	child.Await("This is how it is spelt")
	child.Screenshot("word-missed")
	child.Do(chromedp.Reload())
	child.Tap("Next", "Finish", "Finish now")
	child.Await("0 of 1 right first time")
	child.Await(word)
}
