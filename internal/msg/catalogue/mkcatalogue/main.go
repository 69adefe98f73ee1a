// Command mkcatalogue brings the English catalogue and the list of languages up to date. It is given the folder of
// package msg.
package main

import (
	"fmt"
	"log"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"pocketarcade/internal/msg"
	"pocketarcade/internal/msg/catalogue"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: mkcatalogue FOLDER")
	}
	if err := update(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func update(folder string) error {
	english, err := catalogue.English()
	if err != nil {
		return err
	}
	catalogues := filepath.Join(folder, "languages")
	if err := os.WriteFile(filepath.Join(catalogues, "en.json"), english.Encode(), 0o644); err != nil {
		return err
	}
	index, err := listLanguages(catalogues)
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(folder, "languages.txt"), index, 0o644)
}

// listLanguages returns a line with the code and the own name of each catalogue in a folder.
func listLanguages(folder string) ([]byte, error) {
	paths, err := filepath.Glob(filepath.Join(folder, "*.json"))
	if err != nil {
		return nil, err
	}
	codes := map[string]string{} // by name
	for _, path := range paths {
		file, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		texts, err := catalogue.Decode(file)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		name := texts[msg.OwnName.Key()]
		if name == "" || codes[name] != "" {
			return nil, fmt.Errorf("%s: %s must be a name that no other language has", path, msg.OwnName.Key())
		}
		codes[name] = strings.TrimSuffix(filepath.Base(path), ".json")
	}
	var index []byte
	for _, name := range slices.Sorted(maps.Keys(codes)) {
		index = fmt.Appendln(index, codes[name], name)
	}
	return index, nil
}
