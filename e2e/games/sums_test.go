//go:build linux

package games_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"pocketarcade/e2e/harness"
	"pocketarcade/internal/games/gameboi/gameboitest"
	"pocketarcade/internal/must"
)

// tapAnswer answers the sum on the page, plus an error. It returns the sum with its right answer.
func tapAnswer(b *harness.Browser, plus int) string {
	sum := harness.AwaitMatch(b, `\d+ [+−×÷] \d+`)[0]
	answer := gameboitest.Solve(b.T, sum)
	b.Tap(strings.Split(strconv.Itoa(answer+plus), "")...)
	b.Tap("Answer")
	return fmt.Sprintf("%s = %d", sum, answer)
}

func TestATimesTableTravelsByItsCodeAndSurvivesAReload(t *testing.T) {
	t.Parallel()
	teacher := harness.OpenArcade(t, harness.Phone{Width: 1024, Height: 768, Density: 1})
	teacher.Tap("GameBoi", "Sums", "7 times table", "5 sums", "Share")
	teacher.Await("QR code")
	time.Sleep(time.Second) // The screen slides in.
	picture := filepath.Join(t.TempDir(), "code.png")
	must.Do(t, os.WriteFile(picture, must.Get(chromedp.Run(teacher.Ctx, chromedp.CaptureScreenshot()))(t), 0o600))

	child := harness.NewBrowser(t, harness.SmallPhone)
	child.Address = harness.Scan(t, picture)
	child.Visit("")
	child.Await("7 times table")
	child.Tap("Start")
	missed := tapAnswer(child, 1)
	child.Await("No, " + missed + ".")
	child.Reload()
	child.Tap("Continue")
	for right := range 5 {
		child.Await(fmt.Sprintf("%d right, 1 wrong", right))
		tapAnswer(child, 0)
	}
	child.Await("4 of 5 right first time")
	child.Await(missed)
	child.Screenshot("sums-summary")
}
