package together

import (
	"slices"

	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/game"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

// Medals are earned in matches, by the profile that the match was started from.
var Medals = []shell.Medal{{
	ID: "together.friends", Grade: game.Bronze, Emblem: ui.HeartIcon,
	Name: msg.New("together.medal.friends", "Good company"),
	How:  msg.New("together.medal.friends.how", "Finish a match with another person."),
	ByRun: func(f shell.Feat) bool {
		people := 0
		for _, player := range playersOf(f) {
			if isPerson(player) {
				people++
			}
		}
		return people > 1
	},
}, {
	ID: "together.party", Grade: game.Silver, Emblem: partyIcon,
	Name: msg.New("together.medal.party", "Life of the party"),
	How:  msg.New("together.medal.party.how", "Win a Party."),
	ByRun: func(f shell.Feat) bool {
		return f.Game == PartyID && slices.ContainsFunc(winnerOf(f), isPerson)
	},
}, {
	ID: "together.hard-robot", Grade: game.Gold, Emblem: shell.BoltIcon,
	Name: msg.New("together.medal.hard-robot", "Robot tamer"),
	How:  msg.New("together.medal.hard-robot.how", "Win a match against a hard robot, with no help."),
	ByRun: func(f shell.Feat) bool {
		isUnhelped := func(p sim.Player) bool { return isPerson(p) && p.Help == 0 }
		isHard := func(p sim.Player) bool { return p.Robot == sim.Hard }
		return slices.ContainsFunc(winnerOf(f), isUnhelped) && slices.ContainsFunc(playersOf(f), isHard)
	},
}}

func isPerson(player sim.Player) bool { return player.Robot == sim.Person }

// playersOf returns none for a run that is not a match, and does not read its file.
func playersOf(f shell.Feat) []sim.Player {
	if f.IsRanked() || len(f.Figures(seatScore)) == 0 {
		return nil
	}
	return f.Header().Players
}

// winnerOf returns the one player who ended a match ahead of all the others, or none.
func winnerOf(f shell.Feat) []sim.Player {
	players := playersOf(f)
	if len(players) == 0 {
		return nil
	}
	scores := f.Figures(seatScore)
	top := slices.Max(scores)
	seat := slices.Index(scores, top)
	if len(scores) != len(players) || slices.Contains(scores[seat+1:], top) {
		return nil
	}
	return players[seat : seat+1]
}
