package main

import (
	"compress/gzip"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/vmihailenco/msgpack/v5"
)

// rarities says how rare each word of a language is, in centibels: a word of rarity 300 is one in a thousand, and
// one of 600 is one in a million. Its words are in lower case, with ss for ß.
type rarities map[string]int

// readRarities reads the largest list that wordfreq has for a language.
func readRarities(folder, language string) (rarities, error) {
	file, err := os.Open(filepath.Join(folder, "large_"+language+".msgpack.gz"))
	if errors.Is(err, os.ErrNotExist) {
		file, err = os.Open(filepath.Join(folder, "small_"+language+".msgpack.gz"))
	}
	if err != nil {
		return nil, fmt.Errorf("%w (-wordfreq must be the data folder of wordfreq)", err)
	}
	defer file.Close()
	unzipped, err := gzip.NewReader(file)
	if err != nil {
		return nil, err
	}
	// The file is a heading, and then a list of words for each rarity from 0.
	var bands []any
	if err := msgpack.NewDecoder(unzipped).Decode(&bands); err != nil {
		return nil, err
	}
	all := rarities{}
	for i, band := range bands {
		words, _ := band.([]any)
		for _, word := range words {
			all[fmt.Sprint(word)] = i - 1
		}
	}
	return all, nil
}
