package web

import (
	"fmt"
	"path"
	"slices"

	"github.com/tdewolff/minify/v2"
	"github.com/tdewolff/minify/v2/css"
	"github.com/tdewolff/minify/v2/js"
)

// minifyAssets takes the comments and spaces out of scripts and styles, so that they can be written at length and
// still be a small download. It leaves the files in which NewSite has blanks to fill, and Go's
// own script, whose comments hold its copyright notice.
func minifyAssets(assets map[string][]byte) error {
	minifier := minify.New()
	// Names are kept, so that an error's stack can be read. The oldest syntax is chosen for the oldest browsers.
	minifier.Add(".js", &js.Minifier{KeepVarNames: true, Version: 2015})
	minifier.AddFunc(".css", css.Minify)
	for name, data := range assets {
		kind := path.Ext(name)
		if kind != ".js" && kind != ".css" || name == runtimeName || slices.Contains(unversioned, name) {
			continue
		}
		small, err := minifier.Bytes(kind, slices.Clone(data))
		if err != nil {
			return fmt.Errorf("cannot minify %s: %w", name, err)
		}
		assets[name] = small
	}
	return nil
}
