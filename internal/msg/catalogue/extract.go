package catalogue

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"golang.org/x/tools/go/packages"
)

const (
	msgPath       = "pocketarcade/internal/msg"
	languagesPath = msgPath + "/languages"
)

// builds holds the environment of each build that is searched: this machine's, and the browser's.
// The browser's has that program's flags, so that Go need not compile its libraries a second time.
var builds = [][]string{nil, {"GOOS=js", "GOARCH=wasm", "GOFLAGS=-trimpath -buildvcs=false -gcflags=all=-l"}}

// English returns every message in the module, which must hold the working folder.
func English() (Catalogue, error) { return Extract("pocketarcade/...") }

// Extract returns the messages in the packages that match a pattern, apart from those in tests.
// The error lists every message that is wrongly written, each with its place in the source.
func Extract(pattern string) (Catalogue, error) {
	r := newReader()
	read := map[string]bool{} // by file name
	for _, build := range builds {
		loaded, err := loadUnread(pattern, append(os.Environ(), build...), read)
		if err != nil {
			return nil, err
		}
		for _, p := range loaded {
			if len(p.Errors) > 0 {
				return nil, fmt.Errorf("cannot read %s: %w", p.PkgPath, p.Errors[0])
			}
			for _, file := range p.Syntax {
				name := p.Fset.File(file.Pos()).Name()
				if !read[name] {
					read[name] = true
					r.readFile(p, file)
				}
			}
			for _, name := range p.EmbedFiles {
				if filepath.Ext(name) == ".html" {
					r.readTemplate(name)
				}
			}
		}
	}
	r.checkFillings()
	return r.catalogue, errors.Join(r.faults...)
}

// loadUnread loads the packages that can hold messages and have a file that is not yet read. It
// lists them first, since loading is slow and most packages do not build for a browser.
func loadUnread(pattern string, env []string, read map[string]bool) ([]*packages.Package, error) {
	config := &packages.Config{Mode: packages.NeedName | packages.NeedFiles | packages.NeedImports, Env: env}
	listed, err := packages.Load(config, pattern)
	if err != nil {
		return nil, err
	}
	isUnread := func(name string) bool { return !read[name] }
	var paths []string
	for _, p := range listed {
		usesMessages := p.PkgPath == msgPath || p.Imports[msgPath] != nil
		if usesMessages && slices.ContainsFunc(p.GoFiles, isUnread) {
			paths = append(paths, p.PkgPath)
		}
	}
	if len(paths) == 0 {
		return nil, nil
	}
	config.Mode |= packages.NeedSyntax | packages.NeedTypes | packages.NeedTypesInfo | packages.NeedEmbedFiles
	return packages.Load(config, paths...)
}
