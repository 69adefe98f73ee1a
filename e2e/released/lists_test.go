//go:build linux

package released_test

import (
	"testing"

	"pocketarcade/e2e/harness"
	"pocketarcade/internal/app/apptest"
	"pocketarcade/internal/games"
)

func TestAChosenWordListIsAmongEveryPlayersLists(t *testing.T) {
	t.Parallel()
	for _, folder := range []string{desktopFolder(t), imported(t, fixture("export.arcade"))} {
		a := apptest.OpenFolder(t, folder, games.All...)
		a.Data.Use(a.Data.AddProfile())
		a.Tap("Learn", "Own words")
		a.Wait(0.1)
		harness.ExpectText(t, a.Find("My words").Value, "6 words")
		a.Tap("My words")
		a.Until("apple, crème, lemon, mango, pêche, banana")
	}
}
