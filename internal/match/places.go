package match

import "pocketarcade/internal/sim"

// Scores returns the score of each seat.
func Scores(standings []Standing) []int {
	scores := make([]int, len(standings))
	for seat, standing := range standings {
		scores[seat] = standing.Score
	}
	return scores
}

// Place returns where a seat stands, from 1. Seats with equal scores share a place.
func Place(scores []int, seat sim.Seat) int {
	place := 1
	for _, score := range scores {
		if score > scores[seat] {
			place++
		}
	}
	return place
}

// Leaders returns the seats that are in first place.
func Leaders(scores []int) []sim.Seat {
	var leaders []sim.Seat
	for seat := range sim.Seat(len(scores)) {
		if Place(scores, seat) == 1 {
			leaders = append(leaders, seat)
		}
	}
	return leaders
}

// Shuffled returns the numbers below count in a random order. Dealing out starting places with it
// leaves no seat an edge, even where the places themselves cannot all be alike.
func Shuffled(count int, random *sim.Rand) []int {
	order := make([]int, count)
	for i := range order {
		other := random.Below(i + 1)
		order[i] = order[other]
		order[other] = i
	}
	return order
}
