package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// licence is a file of terms, and the name of what it covers.
type licence struct{ covers, path string }

var licencesInCheckout = []licence{
	{covers: "Pocket Arcade", path: "LICENSE"},
	{covers: "Nunito", path: "internal/ui/font/OFL.txt"},
	{covers: "SCOWL", path: "internal/games/hangman/words/SCOWL-COPYRIGHT"},
	{covers: "The other word lists", path: "internal/games/hangman/words/licences/NOTICE.txt"},
	{covers: "The other word lists: GPL 3.0", path: "internal/games/hangman/words/licences/GPL-3.0.txt"},
	{covers: "The French and Turkish word lists: MPL 2.0", path: "internal/games/hangman/words/licences/MPL-2.0.txt"},
}

// licences gathers ours with those of everything that is compiled into some programs.
func licences(t target, programs ...string) ([]byte, error) {
	ofModules, err := moduleLicences(t, programs)
	if err != nil {
		return nil, err
	}
	var all []byte
	for _, licence := range slices.Concat(licencesInCheckout, ofModules) {
		text, err := os.ReadFile(licence.path)
		if err != nil {
			return nil, err
		}
		all = fmt.Appendf(all, "==== %s ====\n\n%s\n\n", licence.covers, text)
	}
	return all, nil
}

// moduleLicences finds the licences of Go and of the modules that the programs import.
func moduleLicences(t target, programs []string) ([]licence, error) {
	const moduleAndFolder = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}"
	modules, err := t.goTool(append([]string{"list", "-deps", "-f", moduleAndFolder}, programs...)...)
	if err != nil {
		return nil, err
	}
	goRoot, err := t.goTool("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	lines := slices.Sorted(strings.Lines(string(modules) + "Go " + string(goRoot)))
	var found []licence
	for _, line := range slices.Compact(lines) {
		module, folder, _ := strings.Cut(strings.TrimSpace(line), " ")
		entries, _ := os.ReadDir(folder) // A blank line has no folder, and so no entries.
		for _, entry := range entries {
			if !entry.IsDir() && isLicenceFile(entry.Name()) {
				found = append(found, licence{covers: module, path: filepath.Join(folder, entry.Name())})
			}
		}
	}
	return found, nil
}

func isLicenceFile(name string) bool {
	name = strings.ToUpper(name)
	return strings.HasPrefix(name, "LICEN") || strings.HasPrefix(name, "NOTICE") || strings.HasPrefix(name, "COPYING")
}
