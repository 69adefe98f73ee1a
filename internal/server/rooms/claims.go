package rooms

import "pocketarcade/internal/room"

// A player whose browser has lost its storage comes back as somebody new. They may claim the seat that they had,
// and get it if the host agrees.

const (
	// claimWithin is how long a player counts as a newcomer.
	claimWithin = 10 * 60 * second
	// noticeLag is the longest that it takes to notice that a connection has gone.
	noticeLag = 40 * second
	// maxOffered bounds the seats that a newcomer is shown.
	maxOffered = 30
)

// mayClaim reports whether one seat could be a second one for the player of another.
func (s *state) mayClaim(newcomer, earlier *seat) bool {
	isFree := earlier.isAway() && !earlier.isOut() && earlier.player.Number != s.host
	return isFree && earlier.number < newcomer.number && earlier.LeftAt <= newcomer.JoinedAt+noticeLag
}

// seatsToOffer returns the members whom a newcomer might be.
func (s *state) seatsToOffer(newcomer *seat, now room.Moment) (offered []room.Member) {
	if now > newcomer.JoinedAt+claimWithin {
		return nil
	}
	for _, away := range s.ranked().away {
		if len(offered) < maxOffered && s.mayClaim(newcomer, s.seatNumbered(away.Seat)) {
			offered = append(offered, away)
		}
	}
	return offered
}

var errNotClaimable = refuse(room.BadCommand, "that seat cannot be claimed")

// claim asks the host for a seat, or with the number 0 stops asking.
func (s *state) claim(newcomer *seat, number int) error {
	earlier := s.seatNumbered(number)
	if number != 0 && (earlier == nil || !s.mayClaim(newcomer, earlier)) {
		return errNotClaimable
	}
	newcomer.Claims = number
	s.seatChanged(newcomer)
	return nil
}

// answerClaim gives a newcomer the seat that they have claimed in place of their own, or refuses it.
func (s *state) answerClaim(number int, isAllowed bool) error {
	newcomer := s.seatNumbered(number)
	if newcomer == nil || newcomer.Claims == 0 {
		return nil // It is a double press.
	}
	earlier := s.seatNumbered(newcomer.Claims)
	newcomer.Claims = 0
	s.seatChanged(newcomer)
	switch {
	case !isAllowed:
		return nil
	case earlier == nil || newcomer.isOut() || !s.mayClaim(newcomer, earlier):
		return errNotClaimable
	}
	s.deleteSeat(newcomer)
	earlier.player = newcomer.player
	s.seatChanged(earlier)
	s.dropClaimsTo(earlier)
	return nil
}

// dropClaimsTo is for a seat whose player is back.
func (s *state) dropClaimsTo(taken *seat) {
	for _, other := range s.seats {
		if other.Claims == taken.number {
			other.Claims = 0
			s.seatChanged(other)
		}
	}
}
