package match

import (
	"slices"
	"strconv"

	"pocketarcade/internal/sim"
)

// Keys of the options that a match adds to those of its games.
const (
	OptionRounds = "rounds"
	OptionGames  = "games"
)

// MaxRounds is the most that a match of one game can have.
const MaxRounds = 9

// Of returns the rules, under an id, of a match that is several rounds of one game.
func Of(id string, g *Game) *sim.Rules {
	rounds := sim.Option{Key: OptionRounds, Default: strconv.Itoa(g.Rounds), Min: 1, Max: MaxRounds}
	return &sim.Rules{
		Game:     id,
		Version:  g.Version,
		Options:  append([]sim.Option{rounds}, g.Options...),
		Commands: g.Commands,
		Seated:   true,
		New: func(setup sim.Setup) (sim.State, error) {
			lineup := slices.Repeat([]*Game{g}, setup.Options.Int(OptionRounds))
			return newState(setup, lineup, false)
		},
	}
}

// Party returns the rules of a match that is a round of each game in turn. Their scores cannot be
// compared, so each round gives a point for every rival beaten.
//
// A run records how many of the games it plays, so a game that is added to the end of the list
// changes no stored party.
func Party(id string, version int, games []*Game) *sim.Rules {
	count := sim.Option{Key: OptionGames, Default: strconv.Itoa(len(games)), Min: 1, Max: len(games)}
	options := []sim.Option{count, sim.Speed}
	hasLanguages := func(g *Game) bool { return len(g.Languages()) > 1 }
	i := slices.IndexFunc(games, hasLanguages)
	if i >= 0 {
		options = append(options, sim.LanguageOption(games[i].Languages()...))
	}
	return &sim.Rules{
		Game:    id,
		Version: version,
		Options: options,
		Seated:  true,
		New: func(setup sim.Setup) (sim.State, error) {
			return newState(setup, games[:setup.Options.Int(OptionGames)], true)
		},
	}
}
