package rules

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"pocketarcade/internal/sim"
)

// Limits of a level's sides, in cells.
const (
	MinSide = 7
	MaxSide = 61
)

// LevelError is a fault at a place in a level's text, counted from 1.
type LevelError struct {
	Line, Column int
	Problem      string
}

func (e *LevelError) Error() string {
	return fmt.Sprintf("line %d, column %d: %s", e.Line, e.Column, e.Problem)
}

// ParseLevel reads a level from text with "\n" line ends. docs/snake.md gives
// the format.
func ParseLevel(text string) (*Level, error) {
	src := readSource(text)
	level, err := src.level()
	if err == nil && level.Way() == nil {
		return nil, src.errorAt(level.Exit, "the exit cannot be reached")
	}
	return level, err
}

// ParseDraft is ParseLevel for one that need not be clearable yet.
func ParseDraft(text string) (*Level, error) { return readSource(text).level() }

func (s source) level() (*Level, error) {
	if len(s.rows) == 0 {
		return nil, errors.New("no level here: the file has only blank lines and comments")
	}
	grid, err := s.grid()
	if err != nil {
		return nil, err
	}
	if err := s.checkTopAndBottom(grid); err != nil {
		return nil, err
	}
	level := &Level{Grid: grid}
	if level.Entrance, err = s.gap(grid, 0, "left"); err != nil {
		return nil, err
	}
	if level.Exit, err = s.gap(grid, grid.Width-1, "right"); err != nil {
		return nil, err
	}
	return level, nil
}

// source is the rows of a level and where they stand in its file.
type source struct {
	rows   [][]rune
	lines  []int
	indent int // blank columns left of every row
}

// readSource drops comments, blank lines and the space around the grid. A blank
// row would leave both side walls open, so dropping one never changes a level.
func readSource(text string) source {
	src := source{indent: len(text)}
	for i, line := range strings.Split(text, "\n") {
		marks := strings.TrimSpace(line)
		if marks == "" || marks[0] == ';' {
			continue
		}
		row := []rune(strings.TrimRightFunc(line, unicode.IsSpace))
		src.indent = min(src.indent, len(row)-len([]rune(marks)))
		src.rows = append(src.rows, row)
		src.lines = append(src.lines, i+1)
	}
	for y := range src.rows {
		src.rows[y] = src.rows[y][src.indent:]
	}
	return src
}

func (s source) errorAt(p sim.Point, format string, args ...any) error {
	return &LevelError{s.lines[p.Y], s.indent + p.X + 1, fmt.Sprintf(format, args...)}
}

// grid reads the marks into a grid as wide as the top wall.
func (s source) grid() (Grid, error) {
	for y, row := range s.rows {
		for x, mark := range row {
			if _, known := cellOf(mark); !known {
				return Grid{}, s.errorAt(sim.Point{X: x, Y: y}, "unexpected %q; use # for a wall, . or a space for a free cell and * for a gem", mark)
			}
		}
	}
	width, height := len(s.rows[0]), len(s.rows)
	if min(width, height) < MinSide || max(width, height) > MaxSide {
		corner := sim.Point{X: min(width-1, MaxSide), Y: min(height-1, MaxSide)}
		return Grid{}, s.errorAt(corner, "the level is %d×%d cells; it must be from %d×%[3]d to %d×%[4]d", width, height, MinSide, MaxSide)
	}
	grid := Grid{width, height, []Cell(strings.Repeat(string(Free), width*height))}
	for y, row := range s.rows {
		if len(row) > width {
			return Grid{}, s.errorAt(sim.Point{X: width, Y: y}, "this row is longer than the top wall, which has %d cells", width)
		}
		for x, mark := range row {
			cell, _ := cellOf(mark)
			grid.set(sim.Point{X: x, Y: y}, cell)
		}
	}
	return grid, nil
}

func cellOf(mark rune) (cell Cell, known bool) {
	switch mark {
	case '#', '*', '.':
		return Cell(mark), true
	case ' ', '\u00a0': // web pages and word processors turn spaces into no-break ones
		return Free, true
	}
	return 0, false
}

func (s source) checkTopAndBottom(grid Grid) error {
	for _, y := range []int{0, grid.Height - 1} {
		for x := range grid.Width {
			if p := (sim.Point{X: x, Y: y}); grid.At(p) != Wall {
				return s.errorAt(p, "the outer wall is open here")
			}
		}
	}
	return nil
}

// gap returns the one opening in column x. An even height has two middle rows,
// and either will do.
func (s source) gap(grid Grid, x int, side string) (sim.Point, error) {
	upper, lower := (grid.Height-1)/2, grid.Height/2
	gap, found := sim.Point{X: x, Y: upper}, false
	for y := range grid.Height {
		p := sim.Point{X: x, Y: y}
		switch {
		case grid.At(p) == Wall:
		case y != upper && y != lower:
			return p, s.errorAt(p, "the %s wall is open here; its one gap belongs halfway up, on line %d", side, s.lines[upper])
		case found:
			return p, s.errorAt(p, "the %s wall has a second gap", side)
		case grid.At(p) == Gem:
			return p, s.errorAt(p, "a gem cannot lie in the gap")
		default:
			gap, found = p, true
		}
	}
	if !found {
		return gap, s.errorAt(gap, "no gap in the %s wall", side)
	}
	return gap, nil
}
