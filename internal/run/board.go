package run

import (
	"cmp"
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
		value := settings.Get(option.Key)
		isImplied := option.Implied && value == ""
		if option.SplitsBoards && !isImplied {
			parts = append(parts, option.Key+"="+value)
		}
	}
	return Board(strings.Join(parts, "/"))
}

// DailyKey gives the date in the name of a daily board.
const DailyKey = "daily"

// DailyBoard returns the board of a day's challenge, in the language of some settings.
func DailyBoard(rules *sim.Rules, day Day, settings sim.Settings) Board {
	parts := append(rules.LanguageOf(settings), sim.Setting{Key: DailyKey, Value: day.String()})
	return Board(rules.Game + "/" + strconv.Itoa(rules.Version) + "/" + parts.String())
}

// Board returns the board that the run would compete on, if it were ranked.
func (h Header) Board(rules *sim.Rules) Board {
	if day, isDaily := h.Day(); isDaily {
		return DailyBoard(rules, day, h.Options)
	}
	return BoardOf(rules, h.Options)
}

// Day returns the day whose challenge the board is for, if it is for one.
func (b Board) Day() (day Day, isDaily bool) {
	_, date, isDaily := strings.Cut(string(b), "/"+DailyKey+"=")
	if isDaily {
		day, _ = ParseDay(date)
	}
	return day, isDaily
}

// IsStage reports whether the board only holds the bests of one stage of a series. No server has such a board.
func (b Board) IsStage() bool { return strings.Contains(string(b), "/"+sim.StageKey+"=") }

// Parts takes the name apart.
func (b Board) Parts() (game string, version int, settings sim.Settings) {
	game, rest, _ := strings.Cut(string(b), "/")
	number, options, _ := strings.Cut(rest, "/")
	version, _ = strconv.Atoi(number)
	return game, version, sim.ParseSettings(options)
}

// Compare orders boards for a menu. Shorter first puts "enemies=5" before
// "enemies=20".
func (b Board) Compare(other Board) int { return cmp.Or(len(b)-len(other), cmp.Compare(b, other)) }
