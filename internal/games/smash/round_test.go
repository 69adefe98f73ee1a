//go:build !js

package smash

import (
	"math"
	"slices"
	"testing"

	"pocketarcade/internal/app/together/togethertest"
	"pocketarcade/internal/game"
	"pocketarcade/internal/games/smash/rules"
	"pocketarcade/internal/match"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/ui/uitest"
)

func TestTouchSeatsOwnEqualSlicesThatHoldTheirCorners(t *testing.T) {
	for taken := 1; taken < 1<<sim.MaxSeats; taken++ {
		var seats []game.Seat
		for i, corner := range cornersClockwise {
			seats = append(seats, game.Seat{Corner: corner, Touch: taken&(1<<i) != 0})
		}
		zones := zonesOf(seats)
		degrees := make([]int, len(seats))
		for degree := range 360 {
			degrees[ownerOf(zones, tableMiddle.Add(ui.Polar(100, (float64(degree)+0.5)*math.Pi/180)))]++
		}
		for _, z := range zones {
			corner := game.PointOf(seats[z.seat].Corner).Times(rules.RoundSide)
			if degrees[z.seat] != 360/len(zones) || ownerOf(zones, corner) != z.seat {
				t.Errorf("with seats %04b by touch, the slices have %v degrees: %+v", taken, degrees, zones)
			}
		}
	}
}

func TestTwoFingersAtOnceScoreForTheirOwnSeats(t *testing.T) {
	table := togethertest.Begin(t, Game, []sim.Player{togethertest.Touch, togethertest.Touch})
	table.Resize(uitest.Tablet)
	round := table.State().(*rules.Round)
	var fingers [2]ui.Event
	for fingers[0].Pointer == 0 || fingers[1].Pointer == 0 {
		table.Step()
		clear(fingers[:])
		for _, raider := range round.Raiders {
			at := inUnits(raider.At)
			if math.Abs(at.X-at.Y) < 40 || raider.Golden {
				continue
			}
			seat := 0 // The first seat is at the bottom left, and the second at the top right.
			if at.X > at.Y {
				seat = 1
			}
			at = roundFieldIn(table.Find("Table").Box).ToStage(at)
			fingers[seat] = ui.Event{Kind: ui.PointerDown, Pointer: seat + 1, At: at}
		}
	}
	table.Step(fingers[:]...)
	table.Press("Space", "ArrowLeft")
	scores := match.Scores(round.Standings())
	if !slices.Equal(scores, []int{1, 1}) || round.Smashers[0].At != round.Smashers[0].Was {
		t.Errorf("the scores are %v, and the first seat is %+v", scores, round.Smashers[0])
	}
}

func TestKeysMoveAndSwatForTheirOwnSeat(t *testing.T) {
	table := togethertest.Begin(t, Game, []sim.Player{togethertest.WASD, togethertest.Arrows})
	round := table.State().(*rules.Round)
	before := slices.Clone(round.Smashers)
	table.Step(ui.Event{Kind: ui.KeyDown, Key: "KeyW"}, ui.Event{Kind: ui.KeyDown, Key: "ArrowRight"})
	table.Wait(0.2)
	table.Step(ui.Event{Kind: ui.KeyUp, Key: "KeyW"}, ui.Event{Kind: ui.KeyUp, Key: "ArrowRight"})
	first := round.Smashers[0].At.Sub(before[0].At)
	second := round.Smashers[1].At.Sub(before[1].At)
	if first.X != 0 || first.Y >= 0 || second.X <= 0 || second.Y != 0 {
		t.Errorf("the crosshairs moved by %v and %v", first, second)
	}
	for round.Target(&round.Smashers[1]) == nil && !round.IsDecided() {
		table.Step()
	}
	table.Step(uitest.Touch(table.Find("Table").Box.Center())...) // Nobody plays by touch.
	table.Press("Enter")
	if round.Smashers[0].Points != 0 || round.Smashers[1].Points == 0 {
		t.Errorf("Enter gave %+v", round.Standings())
	}
}

func TestARoundIsReadableFromStartToEnd(t *testing.T) {
	players := []sim.Player{togethertest.Touch, togethertest.Touch, togethertest.Arrows, togethertest.Robot}
	table := togethertest.Begin(t, Game, players)
	round := table.State().(*rules.Round)
	for !round.Status().Over {
		table.Wait(1.5)
		for _, size := range uitest.Sizes {
			table.Resize(size)
			faults := slices.Concat(table.LayoutFaults(), table.TextFaults())
			if len(faults) > 0 {
				t.Fatalf("at %v: %v", size, faults)
			}
		}
	}
}

func TestAPlayerWhoTakesToTouchGetsAZoneAndKeepsTheCrosshairUntilTheyTap(t *testing.T) {
	table := togethertest.Begin(t, Game, []sim.Player{togethertest.WASD, togethertest.Touch})
	table.Wait(3)
	crosshairs := func() int { return len(player{table.Arcade}.drawn(sightSprite, onTargetSprite)) }
	field := table.Find("Table").Box
	table.Step(uitest.Touch(field.At(0.5, 1).Shift(0, 40))...) // This is the first seat's panel.
	if crosshairs() != 1 {
		t.Error("touching the panel took the crosshair away")
	}
	for range rules.StunMisses {
		table.Step(uitest.Touch(field.At(0.01, 0.99))...)
	}
	smashers := table.State().(*rules.Round).Smashers
	if smashers[0].Stun == 0 || smashers[1].Stun > 0 || crosshairs() != 0 {
		t.Errorf("taps in the first seat's corner left %+v", smashers)
	}
}
