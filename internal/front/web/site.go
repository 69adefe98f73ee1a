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
	"path"
	"slices"
	"strconv"
	"strings"

	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/msg"
)

//go:embed page/*.html page/*.css page/*.js page/*.webmanifest page/fonts
var page embed.FS

const (
	indexPath  = "index.html"
	workerPath = "worker.js"
	splashName = "splash.js"
	wasmName   = "arcade.wasm"
	// jobsName is the worker program. It is fetched when a job is first run.
	jobsName = "jobs.wasm"
	// sheetsName is fetched when a spreadsheet is first chosen.
	sheetsName = "sheets.wasm"
	// thinkerName is fetched when a move first takes long thought.
	thinkerName = "thinker.wasm"
	// latinFontName is the one range of the font that every language needs.
	latinFontName = "fonts/nunito-latin.woff2"
)

// unversioned are the files whose addresses never change.
var unversioned = []string{indexPath, workerPath, "manifest.webmanifest"}

// Site is the files of the browser version, by path. All but three are in a folder
// named after the site's contents, so they can be cached for ever and a page never
// mixes two releases. Every link is relative, so any host will do, under any path.
type Site map[string][]byte

// Load returns the site, from inside this program if it was built so, and
// otherwise from the checkout.
func Load(ctx context.Context, games shell.Registry) (Site, error) {
	obtain := Build
	if IsBundled() {
		obtain = func(context.Context) (Program, error) { return unbundle() }
	}
	program, err := obtain(ctx)
	if err != nil {
		return nil, err
	}
	return NewSite(program, games)
}

// NewSite puts a compiled program together with the page and the games' assets.
func NewSite(program Program, games shell.Registry) (Site, error) {
	assets := icons()
	maps.Copy(assets, catalogues())
	assets[wasmName] = program.Wasm
	assets[jobsName] = program.Jobs
	assets[sheetsName] = program.Sheets
	assets[thinkerName] = program.Thinker
	assets[runtimeName] = program.Runtime
	for _, g := range games {
		for _, recording := range g.Recordings {
			assets[recording.Name] = []byte(recording.Data)
		}
		if g.Rules.Asset == nil {
			continue
		}
		for _, language := range g.Rules.Current().Languages() {
			assets[g.Rules.Asset.Name(language)] = []byte(g.Rules.Asset.Data(language))
		}
	}
	err := fs.WalkDir(page, "page", func(at string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			assets[at[len("page/"):]], err = page.ReadFile(at)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	for name, data := range assets {
		// The comments of Go's own script hold its copyright notice.
		if path.Ext(name) == ".js" && name != runtimeName {
			assets[name] = withoutComments(data)
		}
	}
	assets[splashName] = bytes.Replace(assets[splashName], []byte("{ TEXTS: {} }"), []byte(pageTexts()), 1)
	var manifest []byte
	names := slices.Sorted(maps.Keys(assets))
	for _, name := range names {
		manifest = fmt.Appendln(manifest, name, fingerprint(assets[name]))
	}
	folder := "assets/" + fingerprint(manifest) + "/"
	keptAtOnce, keptOnceUsed := sortForOffline(names)
	fill := strings.NewReplacer(
		`"assets/`, `"`+folder,
		`["FILES"]`, toJSON(keptAtOnce),
		`{ OPTIONAL: "" }`, toJSON(keptOnceUsed),
		`{ "DESCRIPTIONS": "" }`, descriptions(),
		"NO-SCRIPT", noScriptLines(),
		"WASM-SIZE", strconv.Itoa(len(program.Wasm)),
	)

	site := Site{}
	for name, data := range assets {
		if slices.Contains(unversioned, name) {
			site[name] = []byte(fill.Replace(string(data)))
		} else {
			site[folder+name] = data
		}
	}
	return site, nil
}

func isWorkerProgram(name string) bool {
	return name == jobsName || name == sheetsName || name == thinkerName
}

// sortForOffline says which files a browser keeps at once, and which only once it has used them. It gives each of
// the latter with the language that needs it, if one does. English is kept at once, since the arcade falls back on it.
func sortForOffline(names []string) (keptAtOnce []string, keptOnceUsed map[string]string) {
	keptOnceUsed = map[string]string{}
	for _, name := range names {
		language := languageOf(name)
		isOtherLanguage := language != "" && language != msg.EnglishCode
		isOtherAlphabet := path.Ext(name) == ".woff2" && name != latinFontName
		switch {
		case slices.Contains(unversioned, name):
		case isOtherLanguage || isOtherAlphabet || isWorkerProgram(name):
			keptOnceUsed[name] = language
		default:
			keptAtOnce = append(keptAtOnce, name)
		}
	}
	return keptAtOnce, keptOnceUsed
}

// WithScores has the page offer the score server at its own address.
func (s Site) WithScores() Site {
	site := maps.Clone(s)
	site[indexPath] = bytes.Replace(s[indexPath], []byte("<body"), []byte("<body data-scores"), 1)
	// A browser fetches the page again only if the service worker has changed.
	site[workerPath] = fmt.Append(slices.Clip(s[workerPath]), "// With a score server.\n")
	return site
}

// Asset returns a file of the site's folder, or nil.
func (s Site) Asset(name string) []byte {
	for at, data := range s {
		if path.Base(at) == name {
			return data
		}
	}
	return nil
}

func fingerprint(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:8])
}
