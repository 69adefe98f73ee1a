package pages

import (
	"bytes"
	"crypto/sha256"
	_ "embed"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"pocketarcade/internal/front/picture"
	"pocketarcade/internal/game"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/ui/font"
)

// AssetFolder is the path under which Assets serves.
const AssetFolder = "/board-assets/"

var (
	//go:embed boards.css
	style []byte
	//go:embed refresh.js
	script []byte
)

// Assets serves what the pages load.
func Assets(games []*game.Listing) http.Handler {
	type asset struct {
		contentType string
		data        []byte
	}
	accented := slices.Clone(style)
	for _, g := range games {
		accented = fmt.Appendf(accented, ".%s { --accent: %s; }\n", g.ID(), picture.Hex(g.Info.Accent))
	}
	assets := map[string]asset{
		"boards.css": {"text/css; charset=utf-8", accented},
		"refresh.js": {"text/javascript; charset=utf-8", script},
		"nunito.ttf": {"font/ttf", font.TTF},
		"icon.svg":   {"image/svg+xml", []byte(picture.SVG(ui.Logo(), ui.LogoSize))},
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		found, ok := assets[strings.TrimPrefix(r.URL.Path, AssetFolder)]
		if !ok {
			http.NotFound(w, r)
			return
		}
		w.Header().Set("Content-Type", found.contentType)
		w.Header().Set("Cache-Control", "no-cache")
		w.Header().Set("ETag", fmt.Sprintf(`"%.8x"`, sha256.Sum256(found.data)))
		http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(found.data))
	})
}
