package internal_test

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	markdownCode    = regexp.MustCompile("(?s)```.*?```|`[^`\n]*`")
	markdownLink    = regexp.MustCompile(`\]\(([^)\s]+)\)`)
	markdownHeading = regexp.MustCompile(`(?m)^#+ (.+)$`)
	notInAnchors    = regexp.MustCompile(`[^\pL\pN _-]`)
)

// repository is the whole checkout, with its root as ".".
var repository = os.DirFS("..")

func TestLinksInTheManualLeadSomewhere(t *testing.T) {
	checked := 0
	for _, page := range manualPages(t) {
		prose := markdownCode.ReplaceAllString(readPage(t, page), "")
		for _, match := range markdownLink.FindAllStringSubmatch(prose, -1) {
			link := match[1]
			if strings.Contains(link, "://") {
				continue
			}
			checkLink(t, page, link)
			checked++
		}
	}
	if checked == 0 {
		t.Error("found no links to check")
	}
}

// checkLink fails the test unless the link's file exists and has the heading that the link names.
func checkLink(t *testing.T, page, link string) {
	t.Helper()
	file, anchor, _ := strings.Cut(link, "#")
	target := page
	if file != "" {
		target = path.Join(path.Dir(page), file)
	}
	if _, err := fs.Stat(repository, target); err != nil {
		t.Errorf("%s links to %s: %v", page, link, err)
		return
	}
	if anchor != "" && !slices.Contains(anchorsOf(readPage(t, target)), anchor) {
		t.Errorf("%s links to %s, but %s has no such heading", page, link, target)
	}
}

// anchorsOf returns the names by which links can refer to a page's headings.
func anchorsOf(text string) []string {
	var anchors []string
	for _, match := range markdownHeading.FindAllStringSubmatch(text, -1) {
		words := notInAnchors.ReplaceAllString(strings.ToLower(match[1]), "")
		anchors = append(anchors, strings.ReplaceAll(words, " ", "-"))
	}
	return anchors
}

func manualPages(t *testing.T) []string {
	t.Helper()
	pages := []string{"README.md", "CHANGELOG.md"}
	err := fs.WalkDir(repository, "docs", func(name string, _ fs.DirEntry, err error) error {
		if path.Ext(name) == ".md" {
			pages = append(pages, name)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return pages
}

func readPage(t *testing.T, page string) string {
	t.Helper()
	data, err := fs.ReadFile(repository, page)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}
