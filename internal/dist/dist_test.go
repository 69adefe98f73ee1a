package main

import (
	"regexp"
	"strings"
	"testing"

	"pocketarcade/internal/must"
)

func TestTheMenuEntryQuotesOnlyAPathThatNeedsIt(t *testing.T) {
	for path, want := range map[string]string{
		"/usr/bin/arcade":      `Exec=/usr/bin/arcade %u`,
		"/my games/bin/arcade": `Exec="/my games/bin/arcade" %u`,
		`/$5 "100%"\/arcade`:   `Exec="/\\$5 \\"100%%\\"\\\\/arcade" %u`,
	} {
		entry := string(menuEntry(path))
		if !strings.Contains(entry, "\n"+want+"\n") {
			t.Errorf("want %s in:\n%s", want, entry)
		}
	}
}

func TestAnArchiveHasEveryFileThatItsReadmeLinksTo(t *testing.T) {
	t.Chdir("../..")
	pages := must.Get(manual())(t)
	links := regexp.MustCompile(`\]\(([^)#:]+)[)#]`).FindAllSubmatch(pages["README.md"], -1)
	if len(links) == 0 {
		t.Fatal("the README has no links")
	}
	for _, link := range links {
		if pages[string(link[1])] == nil {
			t.Errorf("%s is missing", link[1])
		}
	}
}
