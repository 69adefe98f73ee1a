package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"golang.org/x/text/encoding"
)

// debianHunspell is where Debian's hunspell packages put their dictionaries.
const debianHunspell = "/usr/share/hunspell"

// headword is one line of a Hunspell dictionary.
type headword struct {
	text string
	// flags say which endings it takes. notes are what else the line has, such as its part of speech.
	flags, notes string
}

// readHeadwords reads a dictionary, which is in UTF-8 if charset is nil.
func readHeadwords(folder, name string, charset encoding.Encoding) ([]headword, error) {
	data, err := os.ReadFile(filepath.Join(folder, name+".dic"))
	if err != nil {
		return nil, fmt.Errorf("%w (is its hunspell package installed?)", err)
	}
	if charset != nil {
		data, err = charset.NewDecoder().Bytes(data)
		if err != nil {
			return nil, err
		}
	}
	var headwords []headword
	for line := range strings.Lines(string(data)) {
		entry, notes, _ := strings.Cut(strings.TrimRight(line, "\r\n"), " ")
		text, flags, _ := strings.Cut(entry, "/")
		isPhrase := notes != "" && !strings.Contains(notes, ":")
		if text != "" && !isPhrase {
			headwords = append(headwords, headword{text: text, flags: flags, notes: notes})
		}
	}
	return headwords, nil
}

// suffix is a rule of a dictionary's affix file.
type suffix struct {
	flag, strip, add string
	condition        *regexp.Regexp
}

// inflections returns the words that the suffixes with some flags make of the headwords.
func inflections(folder, name, flags string, headwords []headword) ([]headword, error) {
	suffixes, err := readSuffixes(filepath.Join(folder, name+".aff"), flags)
	if err != nil {
		return nil, err
	}
	var inflected []headword
	for _, h := range headwords {
		for _, s := range suffixes {
			stem, fits := strings.CutSuffix(h.text, s.strip)
			if fits && strings.Contains(h.flags, s.flag) && s.condition.MatchString(h.text) {
				inflected = append(inflected, headword{text: stem + s.add, flags: h.flags})
			}
		}
	}
	return inflected, nil
}

// readSuffixes reads lines such as "SFX B ão ões ão", in which 0 stands for no letters.
func readSuffixes(path, flags string) ([]suffix, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var suffixes []suffix
	for line := range strings.Lines(string(data)) {
		fields := strings.Fields(line)
		if len(fields) < 5 || fields[0] != "SFX" || !strings.Contains(flags, fields[1]) {
			continue
		}
		condition, err := regexp.Compile(fields[4] + "$")
		if err != nil {
			return nil, err
		}
		add, _, _ := strings.Cut(fields[3], "/")
		suffixes = append(suffixes, suffix{
			flag:      fields[1],
			strip:     strings.Trim(fields[2], "0"),
			add:       strings.Trim(add, "0"),
			condition: condition,
		})
	}
	return suffixes, nil
}
