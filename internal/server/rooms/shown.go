package rooms

import (
	"slices"

	"pocketarcade/internal/game"
	"pocketarcade/internal/sim"
)

// shownBefore returns a round's [room.Round.Shown]: the answers that some players have been shown in the earlier
// rounds of its game. It is "" unless the round is on a host's list, and its rules can avoid them.
func (s *state) shownBefore(next round, players ...*seat) string {
	rules, err := game.Find(s.games, next.Game)
	if err != nil || next.Content == "" || !rules.Current().AvoidsShown {
		return ""
	}
	var answers []string
	for _, earlier := range s.Rounds[:next.Number-1] {
		if earlier.Game == next.Game {
			answers = append(answers, answersIn(earlier, players)...)
		}
	}
	return sim.JoinShown(answers)
}

// answersIn returns the different answers that a round has shown to some players.
func answersIn(played round, players []*seat) (answers []string) {
	for _, player := range players {
		for _, question := range player.runOf(played.Number).Questions {
			answers = append(answers, question.Text)
		}
	}
	slices.Sort(answers)
	return slices.Compact(answers)
}

// noteShown fixes what a seat's round of homework avoids. The others may not have played the earlier rounds yet, so
// each player has only their own answers left out.
func (s *state) noteShown(player *seat, number int) {
	shown := s.shownBefore(s.Rounds[number-1], player)
	if shown == "" {
		return
	}
	if player.Shown == nil {
		player.Shown = map[int]string{}
	}
	player.Shown[number] = shown
	s.seatChanged(player)
}
