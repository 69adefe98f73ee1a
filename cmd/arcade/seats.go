package main

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"pocketarcade/internal/sim"
)

// seatFlags make a scripted run a match.
type seatFlags struct {
	Players  *int     `help:"Play a match for this many seats, from 2 to 4." placeholder:"N"`
	Robots   *int     `help:"Give the last seats of a match to robots." placeholder:"N"`
	Strength string   `help:"The robots' strength: easy, medium or hard." placeholder:"NAME"`
	Handicap []string `help:"Give a seat help 1 or 2, as in 2=1 (repeatable)." placeholder:"SEAT=HELP" sep:"none"`
}

// isMatch reports whether the flags ask for a match. One player with no robot is a solo run.
func (f seatFlags) isMatch() bool { return f.seats() != 1 || f.robots() != 0 }

func (f seatFlags) robots() int {
	if f.Robots == nil {
		return 0
	}
	return *f.Robots
}

// seats leaves room for one person beside the robots, unless --players says otherwise.
func (f seatFlags) seats() int {
	if f.Players == nil {
		return f.robots() + 1
	}
	return *f.Players
}

// players returns nil for a solo run.
func (f seatFlags) players() ([]sim.Player, error) {
	if !f.isMatch() {
		if f.Strength != "" || len(f.Handicap) > 0 {
			return nil, errors.New("--strength and --handicap need --players")
		}
		return nil, nil
	}
	seats, err := sim.Number("--players", strconv.Itoa(f.seats()), sim.MinSeats, sim.MaxSeats)
	if err != nil {
		return nil, err
	}
	robots, err := sim.Number("--robots", strconv.Itoa(f.robots()), 0, seats)
	if err != nil {
		return nil, err
	}
	strength, err := f.strength()
	if err != nil {
		return nil, err
	}
	players := make([]sim.Player, seats)
	for seat := range players {
		players[seat].Corner = seat
		if seat >= seats-robots {
			players[seat].Robot = strength
		}
	}
	return players, f.giveHelp(players)
}

func (f seatFlags) strength() (sim.Strength, error) {
	if f.Strength == "" {
		return sim.Medium, nil
	}
	i, err := sim.Choose("--strength", f.Strength, "easy", "medium", "hard")
	return sim.Easy + sim.Strength(i), err
}

func (f seatFlags) giveHelp(players []sim.Player) error {
	for _, pair := range f.Handicap {
		seatText, helpText, isPair := strings.Cut(pair, "=")
		if !isPair {
			return fmt.Errorf("--handicap must be SEAT=HELP, not %q", pair)
		}
		seat, err := sim.Number("the seat of --handicap", seatText, 1, len(players))
		if err != nil {
			return err
		}
		players[seat-1].Help, err = sim.Number("the help of --handicap", helpText, 0, sim.MaxHelp)
		if err != nil {
			return err
		}
	}
	return nil
}
