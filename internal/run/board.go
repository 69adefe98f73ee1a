package run

import (
	"strconv"
	"strings"

	"pocketarcade/internal/sim"
)

// Board names the runs that compete with each other: a game, its rules'
// version and the options that split its boards, as in "snake/1/speed=100".
// Stores keep it, so its spelling is fixed.
type Board string

// BoardOf returns the board for resolved settings.
func BoardOf(rules *sim.Rules, settings sim.Settings) Board {
	parts := []string{rules.Game, strconv.Itoa(rules.Version)}
	for _, option := range rules.Options {
		if option.SplitsBoards {
			parts = append(parts, option.Key+"="+settings.Get(option.Key))
		}
	}
	return Board(strings.Join(parts, "/"))
}

// Parts takes the name apart.
func (b Board) Parts() (game string, version int, settings sim.Settings) {
	for i, part := range strings.Split(string(b), "/") {
		switch i {
		case 0:
			game = part
		case 1:
			version, _ = strconv.Atoi(part)
		default:
			key, value, _ := strings.Cut(part, "=")
			settings = append(settings, sim.Setting{Key: key, Value: value})
		}
	}
	return game, version, settings
}
