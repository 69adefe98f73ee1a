package rules

import (
	"strconv"
	"strings"
	"unicode"

	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
)

// Limits of a level's sides, in cells.
const (
	MinSide = 7
	MaxSide = 61
)

// ParseLevel reads a level from text with "\n" line ends. docs/snake.md gives the format.
func ParseLevel(text string) (*Level, error) {
	src := readSource(text)
	level, err := src.playableLevel()
	if err != nil {
		return nil, err
	}
	if level.Way() == nil {
		return nil, src.errorAt(level.Exit, msg.New("snake.level.no-way-found",
			"no way to the exit was found that misses the tail and the bats"))
	}
	return level, nil
}

// playableLevel makes only the checks that are quick and exact. They are all that a run's own levels must pass,
// so that which runs are legal never depends on the [Solver].
func (s source) playableLevel() (*Level, error) {
	level, err := s.level()
	if err != nil {
		return nil, err
	}
	at, problem := level.FaultyPiece()
	if !problem.IsZero() {
		return nil, s.errorAt(at, problem)
	}
	if !level.Begin().mayGetOut(false) {
		return nil, s.errorAt(level.Exit, msg.New("snake.level.no-way-out", "the exit cannot be reached"))
	}
	return level, nil
}

// ParseDraft is ParseLevel for a level that need not work yet.
func ParseDraft(text string) (*Level, error) { return readSource(text).level() }

func (s source) level() (*Level, error) {
	if len(s.rows) == 0 {
		return nil, msg.Error("snake.level.empty", "no level here: the file has only blank lines and comments")
	}
	grid, err := s.grid()
	if err != nil {
		return nil, err
	}
	if err := s.checkTopAndBottom(grid); err != nil {
		return nil, err
	}
	entrance, err := s.findGap(grid, 0, leftWallProblems)
	if err != nil {
		return nil, err
	}
	exit, err := s.findGap(grid, grid.Width-1, rightWallProblems)
	if err != nil {
		return nil, err
	}
	level := &Level{Grid: grid, Entrance: entrance, Exit: exit}
	level.findPieces()
	return level, nil
}

// source is the rows of a level and where they stand in its file.
type source struct {
	rows   [][]rune
	lines  []int // the line number of each row
	indent int   // the blank columns that every row starts with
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
		rowIndent := len(row) - len([]rune(marks))
		src.indent = min(src.indent, rowIndent)
		src.rows = append(src.rows, row)
		src.lines = append(src.lines, i+1)
	}
	for y := range src.rows {
		src.rows[y] = src.rows[y][src.indent:]
	}
	return src
}

// errorAt reports a problem with a cell, by its line and column in the file. Both count from 1,
// and are written as an editor shows them, with no separator between thousands.
func (s source) errorAt(p sim.Point, problem msg.Message) error {
	line := strconv.Itoa(s.lines[p.Y])
	column := strconv.Itoa(s.indent + p.X + 1)
	return msg.Error("snake.level.problem-at", "line {line}, column {column}: {problem}", line, column, problem)
}

// grid reads the marks into a grid as wide as the top wall.
func (s source) grid() (Grid, error) {
	if err := s.checkMarks(); err != nil {
		return Grid{}, err
	}
	width, height := len(s.rows[0]), len(s.rows)
	if err := s.checkSize(width, height); err != nil {
		return Grid{}, err
	}
	grid := filledGrid(width, height, Free)
	for y, row := range s.rows {
		if len(row) > width {
			return Grid{}, s.errorAt(sim.Point{X: width, Y: y}, msg.Plural("snake.level.long-row",
				"this row is longer than the top wall, which has {count} cell",
				"this row is longer than the top wall, which has {count} cells",
				width))
		}
		for x, mark := range row {
			cell, _ := cellOf(mark)
			grid.set(sim.Point{X: x, Y: y}, cell)
		}
	}
	return grid, nil
}

func (s source) checkMarks() error {
	for y, row := range s.rows {
		for x, mark := range row {
			_, known := cellOf(mark)
			if !known {
				return s.errorAt(sim.Point{X: x, Y: y}, msg.New(
					"snake.level.unexpected-mark",
					"unexpected {mark}; use # for a wall, . for a free cell, * for a gem, or one of {pieces}",
					strconv.QuoteRune(mark),
					msg.Verbatim("a b c A B C 1 2 3 + < > ^ v"),
				))
			}
		}
	}
	return nil
}

func (s source) checkSize(width, height int) error {
	if min(width, height) >= MinSide && max(width, height) <= MaxSide {
		return nil
	}
	// The error points at the last cell, or at the first that is past the limit.
	corner := sim.Point{X: min(width-1, MaxSide), Y: min(height-1, MaxSide)}
	return s.errorAt(corner, msg.New("snake.level.wrong-size",
		"the level is {width}×{height} cells; it must be from {least}×{least} to {most}×{most}",
		strconv.Itoa(width), strconv.Itoa(height), MinSide, MaxSide))
}

func cellOf(mark rune) (cell Cell, known bool) {
	switch mark {
	case '#', '*', '.':
		return Cell(mark), true
	case ' ', '\u00a0': // Web pages and word processors turn spaces into no-break ones.
		return Free, true
	}
	return Cell(mark), mark <= unicode.MaxASCII && Cell(mark).IsPiece()
}

func (s source) checkTopAndBottom(grid Grid) error {
	for _, y := range []int{0, grid.Height - 1} {
		for x := range grid.Width {
			p := sim.Point{X: x, Y: y}
			if grid.At(p) != Wall {
				return s.errorAt(p, msg.New("snake.level.outer-wall-open", "the outer wall is open here"))
			}
		}
	}
	return nil
}

// sideWallProblems says what can be wrong with the left wall, or with the right one.
type sideWallProblems struct{ misplacedGap, secondGap, noGap msg.Message }

var (
	leftWallProblems = sideWallProblems{
		misplacedGap: msg.New("snake.level.left-wall.misplaced-gap",
			"the left wall is open here; its one gap belongs halfway up, on line {line}"),
		secondGap: msg.New("snake.level.left-wall.second-gap", "the left wall has a second gap"),
		noGap:     msg.New("snake.level.left-wall.no-gap", "no gap in the left wall"),
	}
	rightWallProblems = sideWallProblems{
		misplacedGap: msg.New("snake.level.right-wall.misplaced-gap",
			"the right wall is open here; its one gap belongs halfway up, on line {line}"),
		secondGap: msg.New("snake.level.right-wall.second-gap", "the right wall has a second gap"),
		noGap:     msg.New("snake.level.right-wall.no-gap", "no gap in the right wall"),
	}
)

// findGap returns the one opening in column x. An even height has two middle rows, and either will do.
func (s source) findGap(grid Grid, x int, problems sideWallProblems) (sim.Point, error) {
	upperMiddle := (grid.Height - 1) / 2
	lowerMiddle := grid.Height / 2
	gap := sim.Point{X: x, Y: upperMiddle}
	found := false
	for y := range grid.Height {
		p := sim.Point{X: x, Y: y}
		switch {
		case grid.At(p) == Wall:
			continue
		case y != upperMiddle && y != lowerMiddle:
			return p, s.errorAt(p, problems.misplacedGap.With(strconv.Itoa(s.lines[upperMiddle])))
		case found:
			return p, s.errorAt(p, problems.secondGap)
		case grid.At(p) == Gem:
			return p, s.errorAt(p, msg.New("snake.level.gem-in-gap", "a gem cannot lie in the gap"))
		case grid.At(p) != Free:
			return p, s.errorAt(p, msg.New("snake.level.piece-in-gap", "the gap must be empty"))
		}
		gap = p
		found = true
	}
	if !found {
		return gap, s.errorAt(gap, problems.noGap)
	}
	return gap, nil
}
