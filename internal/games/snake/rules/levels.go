package rules

import (
	"embed"
	"strconv"
	"strings"

	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
)

// MaxOwnLevels is how many of a player's own levels one run holds.
const MaxOwnLevels = 64

//go:embed levels
var levelFiles embed.FS

// mustLoad reads a folder of shipped levels in the order of their file names.
func mustLoad(folder string) []*Level {
	entries, err := levelFiles.ReadDir(folder)
	if err != nil {
		panic(err)
	}
	levels := make([]*Level, len(entries))
	for i, entry := range entries {
		level, err := loadShipped(folder + "/" + entry.Name())
		if err != nil {
			panic(entry.Name() + ": " + err.Error())
		}
		levels[i] = level
	}
	return levels
}

// loadShipped reads one shipped level. Its file starts with a comment that names it.
func loadShipped(path string) (*Level, error) {
	data, err := levelFiles.ReadFile(path)
	if err != nil {
		return nil, err
	}
	text := string(data)
	level, err := ParseLevel(text)
	if err != nil {
		return nil, err
	}
	firstLine, _, _ := strings.Cut(text, "\n")
	level.Name = strings.TrimPrefix(firstLine, "; ")
	level.upsideDown = level.flipped()
	return level, nil
}

// flipSome returns the levels with some upside down, as the seed decides, so that
// a route learnt by heart or copied from another run is not enough.
func flipSome(levels []*Level, seed uint64) []*Level {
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
		level, err := readSource(text).playableLevel()
		if err != nil {
			return nil, msg.Error("snake.level.in-run", "the run's level {number}: {problem}", i+1, err)
		}
		levels[i] = level
	}
	return levels, nil
}

func checkCount(levels int) error {
	if levels > MaxOwnLevels {
		return msg.AsError(msg.Plural("snake.level.too-many",
			"{number} level is too many: a run holds at most {limit}",
			"{number} levels are too many: a run holds at most {limit}",
			strconv.Itoa(levels), MaxOwnLevels, levels))
	}
	return nil
}
