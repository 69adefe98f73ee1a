package main

import (
	_ "embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"pocketarcade/internal/completion"
	"pocketarcade/internal/front/web"
)

//go:embed pocket-arcade.desktop
var menuEntry string

// files is the contents of a package, by path.
type files map[string][]byte

func (f files) under(folder string) files {
	moved := files{}
	for name, data := range f {
		moved[path.Join(folder, name)] = data
	}
	return moved
}

func modeOf(name string) fs.FileMode {
	if strings.TrimSuffix(path.Base(name), ".exe") == "arcade" && !strings.Contains(name, "completions") {
		return 0o755
	}
	return 0o644
}

// licences gathers ours with those of everything that is compiled in.
func licences(t target, program string) ([]byte, error) {
	listed, err := t.goTool("list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}", program)
	if err != nil {
		return nil, err
	}
	goRoot, err := t.goTool("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	sources := [][2]string{{"Pocket Arcade", "LICENSE"}, {"Nunito", "internal/ui/font/OFL.txt"}, {"SCOWL", "internal/games/hangman/words/SCOWL-COPYRIGHT"}}
	for _, line := range slices.Compact(slices.Sorted(strings.Lines(string(listed) + "Go " + string(goRoot)))) {
		module, folder, _ := strings.Cut(strings.TrimSpace(line), " ")
		entries, _ := os.ReadDir(folder) // a blank line has none
		for _, entry := range entries {
			if name := strings.ToUpper(entry.Name()); !entry.IsDir() && (strings.HasPrefix(name, "LICEN") || strings.HasPrefix(name, "NOTICE") || strings.HasPrefix(name, "COPYING")) {
				sources = append(sources, [2]string{module, filepath.Join(folder, entry.Name())})
			}
		}
	}
	var all []byte
	for _, source := range sources {
		text, err := os.ReadFile(source[1])
		if err != nil {
			return nil, err
		}
		all = fmt.Appendf(all, "==== %s ====\n\n%s\n\n", source[0], text)
	}
	return all, nil
}

// manual returns the README and the docs.
func manual() (files, error) {
	names, _ := filepath.Glob("docs/*") // a fixed pattern
	pages := files{}
	for _, name := range append(names, "README.md") {
		data, err := os.ReadFile(name)
		if err != nil {
			return nil, err
		}
		pages[filepath.ToSlash(name)] = data
	}
	return pages, nil
}

// installed lays the arcade out under a prefix such as /usr. The menu entry runs it
// by the path that it will have.
func installed(site web.Site, program, licences []byte, path string) files {
	return files{
		"bin/arcade": program,
		"share/applications/pocket-arcade.desktop":            []byte(strings.Replace(menuEntry, "Exec=arcade", `Exec="`+path+`"`, 1)),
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
	for name, data := range installed(site, program, notices, strings.TrimPrefix(path, os.Getenv("DESTDIR"))) {
		file := filepath.Join(prefix, name)
		_ = os.Remove(file) // a running program cannot be written over
		if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o755), os.WriteFile(file, data, modeOf(name))); err != nil {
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
		if err := os.Remove(filepath.Join(prefix, name)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	refreshLinks(prefix)
	return nil
}
