package run

import (
	"encoding/binary"
	"math"

	"pocketarcade/internal/identity"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
)

const (
	// maxPlayerNameSize has room for the longest name that a profile can have.
	maxPlayerNameSize = 512
	maxHolder         = math.MaxInt16
)

var (
	errSoloOnly     = msg.Error("run.solo-only", "that game is for one player")
	errDailyMatch   = msg.Error("run.daily-match", "a match cannot be a daily challenge")
	errInvalidSeats = msg.Error("run.invalid-seats", "the players of the match are not set up rightly")
	errSeatCount    = msg.Error("run.seat-count", "a match has {least} to {most} players", sim.MinSeats, sim.MaxSeats)
)

// checkPlayers refuses players that the rules cannot seat, or that a run file cannot hold.
func checkPlayers(rules *sim.Rules, h Header) error {
	_, isDaily := h.Day()
	switch {
	case !rules.Seated && h.IsMatch():
		return errSoloOnly
	case !rules.Seated:
		return nil
	case isDaily:
		return errDailyMatch
	case len(h.Players) < sim.MinSeats || len(h.Players) > sim.MaxSeats:
		return errSeatCount
	}
	var isTaken [sim.MaxSeats]bool
	for _, player := range h.Players {
		if !isValid(player) || isTaken[player.Corner] {
			return errInvalidSeats
		}
		isTaken[player.Corner] = true
	}
	return nil
}

func isValid(p sim.Player) bool {
	cleaned, err := identity.CleanName(p.Name)
	hasGoodName := p.Name == "" || err == nil && cleaned == p.Name && len(p.Name) <= maxPlayerNameSize
	return hasGoodName &&
		p.Robot <= sim.Hard &&
		p.Help >= 0 && p.Help <= sim.MaxHelp &&
		p.Corner >= 0 && p.Corner < sim.MaxSeats &&
		p.Holder >= 0 && p.Holder <= maxHolder
}

func appendPlayers(out []byte, players []sim.Player) []byte {
	out = binary.AppendUvarint(out, uint64(len(players)))
	for _, player := range players {
		out = appendText(out, player.Name)
		out = binary.AppendUvarint(out, uint64(player.Robot))
		out = binary.AppendUvarint(out, uint64(player.Help))
		out = binary.AppendUvarint(out, uint64(player.Corner))
		out = binary.AppendUvarint(out, uint64(player.Holder))
	}
	return out
}

func (d *decoder) players() []sim.Player {
	players := make([]sim.Player, d.number(errBadPlayers, sim.MaxSeats))
	for i := range players {
		players[i] = sim.Player{
			Name:   d.text(errBadPlayers, maxPlayerNameSize),
			Robot:  sim.Strength(d.number(errBadPlayers, uint64(sim.Hard))),
			Help:   int(d.number(errBadPlayers, sim.MaxHelp)),
			Corner: int(d.number(errBadPlayers, sim.MaxSeats-1)),
			Holder: int(d.number(errBadPlayers, maxHolder)),
		}
	}
	return players
}
