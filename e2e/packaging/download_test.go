//go:build linux

package packaging_test

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"pocketarcade/e2e/harness"
)

func TestHomeIsASmallDownloadAndIsThenCached(t *testing.T) {
	t.Parallel()
	const transferred = `performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)`
	address := harness.ServeFullyCompressed(t)
	b := harness.NewBrowser(t, harness.SmallPhone)
	b.Address = address
	b.Visit("")
	b.Await("Snake")
	gzipped := harness.Evaluate[int](b, transferred)
	b.Address = strings.Replace(b.Address, "arcade.test", "127.0.0.1", 1) // where a browser accepts brotli
	b.Visit("")
	b.Await("Snake")
	first := harness.Evaluate[int](b, transferred)
	// A page that is still loading when the service worker takes over is not claimed by it.
	b.AwaitTrue(`navigator.serviceWorker.controller !== null`)
	b.Do(chromedp.Navigate("about:blank"))
	b.Visit("")
	b.Await("Snake")
	second := harness.Evaluate[int](b, transferred)
	b.AwaitTrue(`navigator.serviceWorker.controller !== null`)
	offline := harness.Evaluate[int](b, `(async () => {
		const kept = await (await caches.open((await caches.keys())[0])).matchAll();
		return kept.reduce((sum, reply) => sum + Number(reply.headers.get("Content-Length")), 0);
	})()`)
	t.Logf(
		"%d bytes to a usable Home (%d with gzip), %d on the next visit, and %d for everything offline",
		first,
		gzipped,
		second,
		offline,
	)
	if offline < first || offline > 2_500_000 || first < 500_000 || first > 1_300_000 || gzipped > 1_800_000 ||
		second > 2_000 {
		t.Error("that is too much")
	}
}
