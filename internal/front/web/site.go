// Package web builds and serves the browser version: the page in page/, and the
// arcade compiled to WebAssembly.
package web

import (
	"bytes"
	"context"
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"fmt"
	"io/fs"
	"maps"
	"slices"

	"pocketarcade/internal/game"
)

//go:embed page/*.html page/*.css page/*.js page/*.svg page/fonts
var page embed.FS

const indexPath = "index.html"

// Site is the files of the browser version, by path. All but the index are in a
// folder named after their contents, so they can be cached for ever and a page
// never mixes two releases.
type Site map[string][]byte

// WithScores has the page offer the score server at its own address.
func (s Site) WithScores() Site {
	site := maps.Clone(s)
	site[indexPath] = bytes.Replace(s[indexPath], []byte("<body"), []byte("<body data-scores"), 1)
	return site
}

// Load returns the site, compiling the program if need be.
func Load(ctx context.Context, games game.Registry) (Site, error) {
	program, err := Build(ctx)
	if err != nil {
		return nil, err
	}
	return NewSite(program, games)
}

// NewSite puts a compiled program together with the page and the games' assets.
func NewSite(program Program, games game.Registry) (Site, error) {
	assets := map[string][]byte{"arcade.wasm": program.Wasm, "wasm_exec.js": program.Runtime}
	for _, g := range games {
		if g.Asset != nil {
			assets[g.Asset.Name] = []byte(g.Asset.Data)
		}
	}
	err := fs.WalkDir(page, "page", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			assets[path[len("page/"):]], err = page.ReadFile(path)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	var manifest []byte
	for _, name := range slices.Sorted(maps.Keys(assets)) {
		manifest = fmt.Appendln(manifest, name, fingerprint(assets[name]))
	}
	folder := "assets/" + fingerprint(manifest) + "/"

	site := Site{indexPath: bytes.ReplaceAll(assets[indexPath], []byte(`"assets/`), []byte(`"`+folder))}
	delete(assets, indexPath)
	for name, data := range assets {
		site[folder+name] = data
	}
	return site, nil
}

func fingerprint(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:8])
}
