package stages

import (
	"math"

	"pocketarcade/internal/ui"
)

// trail is where everything stands on one world's map.
type trail struct {
	// road runs from beyond one side of the room to beyond another, in short steps.
	road []ui.Point
	// stops has, for each stage, its index in the road.
	stops     []int
	landmarks []spot
}

// spot is a clear place on the map.
type spot struct {
	at     ui.Point
	radius float64
}

const (
	// roadStep is about how far apart the points of a road are.
	roadStep  = 14
	roadWidth = 20
	// stopRadius is that of a stage's button.
	stopRadius = 23
)

// newTrail winds a road up a room, with some stages along it. The seed sets one world apart from the next.
func newTrail(room ui.Rect, stages, seed int) trail {
	lanes := max(2, int(0.8+math.Sqrt(float64(stages)*room.H/room.W)))
	// The margins leave room for the player's icon over a stage, and for the stars under it.
	margin := max(50, room.H/float64(4*lanes))
	inner := room.Inset(max(38, room.W/14), margin)
	winding := wind(inner, lanes, seed)

	var t trail
	t.road = straight(ui.Pt(room.X-roadWidth, winding[0].Y), winding[0])
	first := len(t.road)
	t.road = append(t.road, winding...)
	end := winding[len(winding)-1]
	exit := ui.Pt(room.Right()+2*roadWidth, end.Y)
	if lanes%2 == 0 {
		exit.X = room.X - 2*roadWidth
	}
	t.road = append(t.road, straight(end, exit)[1:]...)
	for i := range stages {
		t.stops = append(t.stops, first+i*(len(winding)-1)/max(stages-1, 1))
	}
	t.placeLandmarks(room, seed)
	return t
}

// straight returns the steps from one point up to another, which it leaves out.
func straight(from, to ui.Point) []ui.Point {
	steps := max(1, int(to.Sub(from).Length()/roadStep))
	points := make([]ui.Point, steps)
	for i := range points {
		points[i] = from.Towards(to, float64(i)/float64(steps))
	}
	return points
}

// wind returns evenly spaced points that go to and fro across a box, from its bottom left to its top.
func wind(box ui.Rect, lanes, seed int) []ui.Point {
	const fineness, widestSway = 400, 15
	rise := box.H / float64(lanes-1)
	bend := min(rise/2, box.W/3)
	points := []ui.Point{box.At(0, 1)}
	// add keeps a point once it is a step away from the last one.
	add := func(p ui.Point) {
		if p.Sub(points[len(points)-1]).Length() >= roadStep {
			points = append(points, p)
		}
	}
	for lane := range lanes {
		heading := float64(1 - 2*(lane%2))
		y := box.Bottom() - rise*float64(lane)
		from := box.Center().X - heading*(box.W/2-bend)
		to := box.Center().X + heading*(box.W/2-bend)
		if lane == 0 {
			from = box.X
		}
		if lane == lanes-1 {
			to += heading * bend
		}
		sway := min(rise/6, math.Abs(to-from)/12, widestSway) * float64(1-2*((seed+lane/2)%2))
		for i := range fineness {
			t := float64(i) / fineness
			add(ui.Pt(ui.Lerp(from, to, t), y+sway*math.Sin(2*math.Pi*t)*math.Sin(math.Pi*t)))
		}
		for i := 0; i < fineness && lane < lanes-1; i++ {
			sin, cos := math.Sincos(math.Pi * float64(i) / fineness)
			add(ui.Pt(to+heading*bend*sin, y-rise/2*(1-cos)))
		}
	}
	return points
}

// placeLandmarks tries places all over the room, and takes the roomiest ones first.
func (t *trail) placeLandmarks(room ui.Rect, seed int) {
	const tries, smallest, largest, areaEach = 260, 15, 38, 13000
	free := make([]spot, tries)
	for i := range free {
		at := room.At(ui.Noise(seed, 2*i), ui.Noise(seed, 2*i+1))
		radius := min(largest, at.X-room.X, room.Right()-at.X, at.Y-room.Y, room.Bottom()-at.Y)
		for _, p := range t.road {
			radius = min(radius, p.Sub(at).Length()-roadWidth/2-3)
		}
		for _, stop := range t.stops {
			radius = min(radius, t.road[stop].Shift(0, 4).Sub(at).Length()-stopRadius-14)
		}
		free[i] = spot{at, radius}
	}
	for range int(room.W * room.H / areaEach) {
		best := free[0]
		for _, place := range free {
			if place.radius > best.radius {
				best = place
			}
		}
		if best.radius < smallest {
			return
		}
		t.landmarks = append(t.landmarks, best)
		for i, place := range free {
			free[i].radius = min(place.radius, place.at.Sub(best.at).Length()-best.radius-34)
		}
	}
}

// along returns the point that is some steps down the road, which may be a fraction.
func (t *trail) along(steps float64) ui.Point {
	whole := min(int(steps), len(t.road)-2)
	return t.road[whole].Towards(t.road[whole+1], steps-float64(whole))
}
