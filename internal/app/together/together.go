// Package together is playing on one device: taking seats, the screen of a match, and the podium.
// It makes a game out of each game's [game.Match], and one more, the party, out of them all.
package together

import (
	"slices"

	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/game"
	"pocketarcade/internal/match"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

const (
	// Route is the address of the screen on which players take their seats.
	Route = "together"
	// PartyID is the id of the match that has a round of each game.
	PartyID = "party"
)

// Title is the name of playing on one device.
var Title = msg.New("together.title", "Together")

var (
	roundCaption = msg.Storable(msg.New("together.round", "Round {number} of {rounds}"))
	seatScore    = msg.Storable(msg.New("together.seat-score", "{player}: {score}"))
)

// Playable returns everything that a run can be of: some games, their modes and their matches.
func Playable(games shell.Registry) shell.Registry {
	all := games.WithModes()
	seated := slices.DeleteFunc(slices.Clone(games), func(g *shell.Game) bool { return g.Match == nil })
	for _, g := range seated {
		all = append(all, matchOf(g))
	}
	if len(seated) > 1 {
		all = append(all, partyOf(seated))
	}
	return all
}

// MatchID returns the id of a game's match.
func MatchID(g *shell.Game) string { return game.ModeID(g.ID(), "match") }

func matchOf(g *shell.Game) *shell.Game {
	m := newMatchGame(shell.Registry{g})
	m.Info.Title = g.Info.Title
	m.Info.Accent = g.Info.Accent
	m.Info.Icon = g.Info.Icon
	m.Info.Tips = tipsOf(g)
	for _, version := range g.Match.Versions {
		m.Rules.Versions = append(m.Rules.Versions, match.Of(MatchID(g), version))
	}
	return m
}

func partyOf(games shell.Registry) *shell.Game {
	party := newMatchGame(games)
	party.Info.Title = msg.New("together.party", "Party")
	party.Info.Accent = ui.Violet
	party.Info.Icon = partyIcon
	party.Info.Tips = partyTips()
	newest := 0
	for _, g := range games {
		newest = max(newest, g.Match.Versions[len(g.Match.Versions)-1].Version)
	}
	for version := 1; version <= newest; version++ {
		party.Rules.Versions = append(party.Rules.Versions, match.Party(PartyID, version, roundsAt(games, version)))
	}
	return party
}

// roundsAt returns each game's round as it was at a version.
func roundsAt(games shell.Registry, version int) []*match.Game {
	var rounds []*match.Game
	for _, g := range games {
		round := g.Match.Versions[0]
		for _, later := range g.Match.Versions {
			if later.Version <= version {
				round = later
			}
		}
		rounds = append(rounds, round)
	}
	return rounds
}

// newMatchGame returns what all matches have in common. games are those that its rounds are of.
func newMatchGame(games shell.Registry) *shell.Game {
	m := &shell.Game{
		Rules:   game.Rules{Summary: summary},
		Info:    game.Info{OwnBar: true},
		Text:    game.Text{Caption: caption},
		Flow:    shell.Flow{Open: openLobby, Finish: showPodium},
		NewView: func(play game.Play) game.View { return newView(play, games) },
	}
	// A player's own file can stand in for a game's asset, as a word list does. No round plays any other kind.
	for _, g := range games {
		if g.Rules.Asset != nil {
			m.Rules.Asset = g.Rules.Asset
			m.Files = g.Files
		}
	}
	return m
}

func caption(state sim.State) msg.Message {
	m := state.(*match.State)
	return roundCaption.With(m.Number()+1, m.Rounds())
}

func summary(state sim.State) msg.Message {
	m := state.(*match.State)
	var parts []msg.Message
	for seat, standing := range m.Standings() {
		parts = append(parts, seatScore.With(nameOf(m.Players()[seat]), standing.Score))
	}
	return msg.Join(parts...)
}
