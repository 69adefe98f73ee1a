//go:build linux

package files_test

import (
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"

	"pocketarcade/e2e/harness"
	"pocketarcade/internal/must"
	"pocketarcade/internal/ui"
)

func pressSaveFile(b *harness.Browser) {
	b.Touch(harness.Evaluate[ui.Point](b, `{
		const box = document.getElementById("offer-save").getBoundingClientRect();
		({ X: box.x + box.width / 2, Y: box.y + box.height / 2 })
	}`))
}

func TestATapOpensAFilePickerOnlyIfItBeganOnOne(t *testing.T) {
	t.Parallel()
	b := harness.NewHost(t, harness.Site(t, "1")).Open(t)
	b.OnEveryPage(`window.pickers = 0;
		addEventListener("click", (event) => {
			if (event.target.type === "file" && !event.defaultPrevented) pickers++;
		});`)
	b.Visit("")
	b.Tap("Settings", "Data") // Import takes the place of Data, under the finger.
	b.Await("Import")
	b.AwaitTrue(`pickers === 0`)
	b.Tap("Import")
	b.AwaitTrue(`pickers === 1`)
}

func TestAnExportThatTheBrowserIgnoredCanStillBeSaved(t *testing.T) {
	t.Parallel()
	downloads := t.TempDir()
	b := harness.NewHost(t, harness.Site(t, "1")).Open(t)
	setDownloads := func(params browser.SetDownloadBehaviorParams) {
		must.Get(chromedp.CallBrowser(b.Ctx, browser.SetDownloadBehavior, params))(t)
	}
	setDownloads(browser.SetDownloadBehaviorParams{Behavior: "deny"})
	b.Visit("")
	b.Tap("Settings", "Data", "Export")
	harness.AwaitMatch(b, `.*If it is not there, press Save file below.*`)
	b.Audit()
	b.Screenshot("export")

	setDownloads(browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: downloads})
	pressSaveFile(b)
	saved := harness.Within(harness.Patience, func() bool {
		files, _ := filepath.Glob(filepath.Join(downloads, "*.arcade"))
		return len(files) > 0
	})
	if !saved {
		t.Fatal("no file came")
	}
	b.Tap("OK", "Back")
	b.AwaitTrue(`getComputedStyle(offer).display === "none"`)
}

func TestAnAppOnTheHomeScreenOfIOSSavesThroughTheShareSheet(t *testing.T) {
	t.Parallel()
	b := harness.NewHost(t, harness.Site(t, "1")).Open(t)
	b.OnEveryPage(`navigator.standalone = true;
		navigator.canShare = () => true;
		navigator.share = async ({ files }) => {
			if (!window.accept) throw new DOMException("cancelled", "AbortError");
			window.sharedBytes = files[0].size;
		};`)
	b.Visit("")
	b.Tap("Settings", "Data", "Export")
	harness.AwaitMatch(b, `.*The file is not saved yet.*`)
	pressSaveFile(b)
	b.AwaitTrue(`offer.innerText.startsWith("Not saved")`)

	harness.Evaluate[bool](b, `window.accept = true`)
	pressSaveFile(b)
	b.AwaitTrue(`offer.innerText.startsWith("Done") && sharedBytes > 0`)
}
