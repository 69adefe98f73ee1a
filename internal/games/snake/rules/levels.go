package rules

import (
	"embed"
	"fmt"
	"strings"

	"pocketarcade/internal/sim"
)

// MaxOwnLevels is how many of a player's own levels one run holds.
const MaxOwnLevels = 64

//go:embed levels
var levelFiles embed.FS

// mustLoad reads a folder of shipped levels in the order of their file names.
// Each starts with a comment that names it.
func mustLoad(folder string) []*Level {
	entries, err := levelFiles.ReadDir(folder)
	if err != nil {
		panic(err)
	}
	levels := make([]*Level, len(entries))
	for i, entry := range entries {
		text, err := levelFiles.ReadFile(folder + "/" + entry.Name())
		if err == nil {
			levels[i], err = ParseLevel(string(text))
		}
		if err != nil {
			panic(entry.Name() + ": " + err.Error())
		}
		levels[i].Name, _, _ = strings.Cut(strings.TrimPrefix(string(text), "; "), "\n")
		levels[i].upsideDown = levels[i].flipped()
	}
	return levels
}

// dealt returns the levels with some upside down, as the seed decides, so that
// a route learnt by heart or copied from another run is not enough.
func dealt(levels []*Level, seed uint64) []*Level {
	random := sim.NewRand(seed)
	out := make([]*Level, len(levels))
	for i, level := range levels {
		if random.Below(2) == 1 {
			level = level.upsideDown
		}
		out[i] = level
	}
	return out
}

// Pack returns a player's own levels as the content of a run.
func Pack(levels []*Level) (string, error) {
	texts := make([]string, len(levels))
	for i, level := range levels {
		texts[i] = level.String()
	}
	return strings.Join(texts, "\n\n"), checkCount(len(levels))
}

func unpack(content string) ([]*Level, error) {
	texts := strings.Split(content, "\n\n")
	if err := checkCount(len(texts)); err != nil {
		return nil, err
	}
	levels := make([]*Level, len(texts))
	for i, text := range texts {
		var err error
		if levels[i], err = ParseLevel(text); err != nil {
			return nil, fmt.Errorf("the run's level %d: %w", i+1, err)
		}
	}
	return levels, nil
}

func checkCount(levels int) error {
	if levels > MaxOwnLevels {
		return fmt.Errorf("%d levels are too many: a run holds at most %d", levels, MaxOwnLevels)
	}
	return nil
}
