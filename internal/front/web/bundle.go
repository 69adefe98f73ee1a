package web

import (
	"bytes"
	"compress/gzip"
	"context"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"pocketarcade/internal/app/shell"
)

const runtimeName = "wasm_exec.js"

// BundleFolder is where, in the checkout, a build with the tag "bundled" finds the
// files that Bundle writes.
const BundleFolder = "internal/front/web/bundle"

// bundle is nil without that tag. It holds the large files compressed, so that a
// program that has it needs no Go and is ready at once.
var bundle fs.FS

// IsBundled reports whether this program has the site inside it, and so need not compile it.
func IsBundled() bool { return bundle != nil }

// Bundle compiles the site, and writes its bundle in a folder.
func Bundle(ctx context.Context, games shell.Registry, folder, cacheDir string) (Site, error) {
	program, err := Build(ctx)
	if err != nil {
		return nil, err
	}
	site, err := NewSite(program, games)
	if err != nil {
		return nil, err
	}
	files := map[string][]byte{runtimeName: program.Runtime}
	for name, data := range site {
		if len(data) <= largeFile {
			continue
		}
		for _, e := range fullEncodings {
			files[e.fileName(name)] = e.findOrMakeCopy(name, data, cacheDir)
		}
	}
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return nil, err
	}
	for name, data := range files {
		if err := os.WriteFile(filepath.Join(folder, name), data, 0o644); err != nil {
			return nil, err
		}
	}
	return site, nil
}

func unbundle() (Program, error) {
	wasm, err := unzipBundled(wasmName)
	if err != nil {
		return Program{}, err
	}
	jobs, err := unzipBundled(jobsName)
	if err != nil {
		return Program{}, err
	}
	sheets, err := unzipBundled(sheetsName)
	if err != nil {
		return Program{}, err
	}
	thinker, err := unzipBundled(thinkerName)
	if err != nil {
		return Program{}, err
	}
	runtime, err := fs.ReadFile(bundle, runtimeName)
	return Program{Wasm: wasm, Jobs: jobs, Sheets: sheets, Thinker: thinker, Runtime: runtime}, err
}

func unzipBundled(name string) ([]byte, error) {
	packed, err := fs.ReadFile(bundle, bestGzip.fileName(name))
	if err != nil {
		return nil, err
	}
	reader, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(reader)
}
