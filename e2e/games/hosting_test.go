//go:build linux

package games_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"pocketarcade/e2e/harness"
	"pocketarcade/internal/must"
	"pocketarcade/internal/tooltest"
)

func TestAHostLeadsARoomFromItsCodeToItsReport(t *testing.T) {
	if !tooltest.Soak {
		t.Skip("it needs two browsers and a countdown; set ARCADE_SOAK")
	}
	t.Parallel()
	teacher := harness.OpenArcade(t, harness.Laptop)
	teacher.Tap("Host a room", "Sums", "Rounds", "1 round", "Open the room")
	teacher.Await("QR code")
	time.Sleep(time.Second) // The screen slides in.
	picture := filepath.Join(t.TempDir(), "code.png")
	must.Do(t, os.WriteFile(picture, must.Get(chromedp.Run(teacher.Ctx, chromedp.CaptureScreenshot()))(t), 0o600))

	child := harness.NewBrowser(t, harness.SmallPhone)
	child.Address = harness.Scan(t, picture)
	child.Visit("")
	teacher.Await("1 player")
	teacher.Screenshot("host-lobby")
	teacher.Tap("Start round")
	teacher.Await("Round 1 of 1")
	teacher.Address = harness.Evaluate[string](teacher, `location.href`)
	teacher.Reload()
	tapAnswer(child, 0)
	harness.AwaitMatch(teacher, `1st: .*, 1 point`)
	teacher.Screenshot("host-round")
	teacher.Tap("End round", "Show the podium")
	teacher.Tap("Report")
	harness.AwaitMatch(teacher, `0 of 1 missed .*`)
}
