package smash

import (
	"math"

	"pocketarcade/internal/game"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

// zone is the slice of the table in which every touch belongs to one seat.
type zone struct {
	seat sim.Seat
	// angle is the direction of its middle, from the feast.
	angle float64
}

// cornersClockwise starts at the angle π/4, and goes on in quarter turns.
var cornersClockwise = [...]sim.Point{{X: 1, Y: 1}, {X: 0, Y: 1}, {X: 0, Y: 0}, {X: 1, Y: 0}}

// zonesOf cuts the table into equal slices, one for each seat that plays by touch.
// It turns them so that each is as near to its seat's corner as it can be.
func zonesOf(seats []game.Seat) []zone {
	var zones []zone
	for quarter, corner := range cornersClockwise {
		for i, seat := range seats {
			if seat.Touch && seat.Corner == corner {
				zones = append(zones, zone{seat: sim.Seat(i), angle: math.Pi/4 + float64(quarter)*math.Pi/2})
			}
		}
	}
	width := 2 * math.Pi / float64(len(zones))
	// Each corner pulls the first slice towards the angle that would put its own slice right on it.
	var pull ui.Point
	for i, z := range zones {
		pull = pull.Add(ui.Polar(1, z.angle-float64(i)*width))
	}
	for i := range zones {
		zones[i].angle = pull.Angle() + float64(i)*width
	}
	return zones
}

// ownerOf returns the seat whose zone a point of the arena is in. There must be a zone.
func ownerOf(zones []zone, at ui.Point) sim.Seat {
	direction := at.Sub(tableMiddle).Angle()
	nearest := zones[0]
	for _, z := range zones {
		if math.Cos(z.angle-direction) > math.Cos(nearest.angle-direction) {
			nearest = z
		}
	}
	return nearest.seat
}
