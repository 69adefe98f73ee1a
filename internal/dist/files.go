package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"pocketarcade/internal/completion"
	"pocketarcade/internal/front/web"
)

// files is the contents of a package, by path.
type files map[string][]byte

// under returns the files moved into a folder.
func (f files) under(folder string) files {
	moved := files{}
	for name, data := range f {
		moved[path.Join(folder, name)] = data
	}
	return moved
}

// modeOf makes the program executable. Its completion script for bash has the same name.
func modeOf(name string) fs.FileMode {
	if strings.TrimSuffix(path.Base(name), ".exe") == "arcade" && !strings.Contains(name, "completions") {
		return 0o755
	}
	return 0o644
}

// manual returns the README, the changelog, everything under docs, and the licences that the README links to.
func manual() (files, error) {
	pages := files{}
	add := func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		pages[filepath.ToSlash(name)], err = os.ReadFile(name)
		return err
	}
	roots := []string{"README.md", "CHANGELOG.md", "docs"}
	for _, licence := range licencesInCheckout {
		roots = append(roots, licence.path)
	}
	for _, root := range roots {
		if err := filepath.WalkDir(root, add); err != nil {
			return nil, err
		}
	}
	return pages, nil
}

// installed lays the arcade out under a prefix such as /usr. The menu entry runs it
// by the path that it will have.
func installed(site web.Site, program, licences []byte, path string) files {
	return files{
		"bin/arcade": program,
		"share/applications/pocket-arcade.desktop":            menuEntry(path),
		"share/icons/hicolor/scalable/apps/pocket-arcade.svg": site.Asset("icon.svg"),
		"share/icons/hicolor/192x192/apps/pocket-arcade.png":  site.Asset("icon-192.png"),
		"share/bash-completion/completions/arcade":            []byte(completion.Scripts["bash"]),
		"share/zsh/vendor-completions/_arcade":                []byte(completion.Scripts["zsh"]),
		"share/fish/vendor_completions.d/arcade.fish":         []byte(completion.Scripts["fish"]),
		"share/doc/pocket-arcade/copyright":                   licences,
	}
}

func install(site web.Site, prefix string) error {
	prefix, err := filepath.Abs(prefix)
	if err != nil {
		return err
	}
	program, err := here.build()
	if err != nil {
		return err
	}
	notices, err := licences(here, "./cmd/arcade")
	if err != nil {
		return err
	}
	path := filepath.Join(prefix, "bin", "arcade")
	finalPath := strings.TrimPrefix(path, os.Getenv("DESTDIR"))
	for name, data := range installed(site, program, notices, finalPath) {
		file := filepath.Join(prefix, name)
		_ = os.Remove(file) // A running program can be removed, but not written over.
		if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(file, data, modeOf(name)); err != nil {
			return err
		}
	}
	refreshLinks(prefix)
	fmt.Println("Installed", path)
	return nil
}

// uninstall leaves players' data alone.
func uninstall(prefix string) error {
	for name := range installed(nil, nil, nil, "") {
		err := os.Remove(filepath.Join(prefix, name))
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	refreshLinks(prefix)
	return nil
}
