//go:build linux

package server_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"pocketarcade/e2e/harness"
	"pocketarcade/internal/must"
	"pocketarcade/internal/online/nethttp"
	"pocketarcade/internal/server/servertest"
)

// unrulyNames are very wide or very tall. The last two are ordinary spelling.
var unrulyNames = []string{
	strings.Repeat("\ufdfd", 16),
	strings.Repeat("\ua9c5", 16),
	strings.Repeat("\U0001242b\u2e3b", 8),
	"Zal" + strings.Repeat("\u030d\u0316\u030e\u0317", 7) + "ก" + strings.Repeat("\u0e49", 30),
	"Nguyễn Ấn น้ำผึ้ง",
	"लक्ष्मी བསྒྲུབས་",
}

func submitUnrulyNames(t *testing.T, address string) {
	client := must.Get(nethttp.Dial(address))(t)
	for i, name := range unrulyNames {
		account := must.Get(client.Register(t.Context(), servertest.Profile(i, name)))(t)
		must.Do(t, account.Submit(t.Context(), harness.SnakeRun(t, i, 1).Encode()))
	}
}

func TestAnyNameStaysInItsRowOnTheBoardPage(t *testing.T) {
	t.Parallel()
	s := harness.NewInstance(t, harness.BoardsOnly, "--rate-limit", "0")
	submitUnrulyNames(t, s.Address)
	b := harness.NewBrowser(t, harness.SmallPhone)
	for name, path := range map[string]string{"board": "?game=snake", "score": "/1"} {
		b.Do(chromedp.Navigate(s.Address + "/high_scores" + path))
		harness.Evaluate[bool](b, `document.fonts.ready.then(() => true)`)
		b.Screenshot("unruly-" + name)
		width := harness.Evaluate[int64](b, `document.documentElement.scrollWidth`)
		if width > harness.SmallPhone.Width {
			t.Errorf("the %s page is %d pixels wide", name, width)
		}
		lines := harness.Evaluate[[]int](b, `[...document.querySelectorAll("bdi")].map((name) =>
			Math.round(name.offsetHeight / parseFloat(getComputedStyle(name).lineHeight)))`)
		if len(lines) == 0 || slices.Max(lines) > 2 {
			t.Errorf("the names on the %s page take %v lines", name, lines)
		}
	}
}
