package rules

import "pocketarcade/internal/sim"

func toFine(p sim.Point) sim.Point { return sim.Point{X: p.X * Fine, Y: p.Y * Fine} }

// Stride shortens an offset to a length, if it is longer. Both are in fine parts.
func Stride(offset sim.Point, length int) sim.Point {
	whole := Length(offset)
	if whole <= length {
		return offset
	}
	part := func(n int) int { return int(int64(n) * int64(length) / int64(whole)) }
	return sim.Point{X: part(offset.X), Y: part(offset.Y)}
}

// stepsAlong returns the steps that lead along an offset, best first: straight, only across, and only up or down.
func stepsAlong(offset sim.Point, stride int) [3]sim.Point {
	return [...]sim.Point{Stride(offset, stride), {X: limit(offset.X, stride)}, {Y: limit(offset.Y, stride)}}
}

// Length returns the length of an offset. It is exact along an axis. Otherwise it is very slightly too long,
// and never too short, so that no direction is faster than moving along an axis.
func Length(offset sim.Point) int {
	x, y := uint64(abs(offset.X)), uint64(abs(offset.Y))
	if x == 0 || y == 0 {
		return int(x + y)
	}
	// The guess is within 8% of the square root, and one step of Newton's method refines it.
	square := x*x + y*y
	guess := max(x, y) + min(x, y)*2/5
	return int((guess+square/guess)/2 + 1)
}

func abs(n int) int { return max(n, -n) }

// limit keeps n between -most and most.
func limit(n, most int) int { return min(max(n, -most), most) }
