package sim

// Point is a position or an offset, with x to the right and y down.
type Point struct{ X, Y int }

// Add returns p moved by q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns the offset from q to p.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Direction is a compass heading. The values run clockwise.
type Direction uint8

// The four headings.
const (
	Up Direction = iota
	Right
	Down
	Left
)

// DirectionNames lists the headings' names in the order of their values.
func DirectionNames() []string { return []string{"up", "right", "down", "left"} }

func (d Direction) String() string { return DirectionNames()[d] }

// Turned returns d after a number of quarter turns clockwise, or anticlockwise
// if the number is negative.
func (d Direction) Turned(quarters int) Direction { return Direction((int(d) + quarters) & 3) }

// Step returns the offset of one cell towards d.
func (d Direction) Step() Point {
	return steps[d]
}

var steps = [...]Point{Up: {0, -1}, Right: {1, 0}, Down: {0, 1}, Left: {-1, 0}}

// Heading returns the direction from a cell to its neighbour. It is Left for any other cell.
func Heading(from, to Point) Direction {
	d := Up
	for d < Left && from.Add(d.Step()) != to {
		d++
	}
	return d
}
