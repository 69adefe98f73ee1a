package rooms

import (
	"slices"

	"pocketarcade/internal/game"
	"pocketarcade/internal/identity"
	"pocketarcade/internal/room"
	"pocketarcade/internal/server/boards"
)

// state is a whole room. Whatever changes it is told the time.
type state struct {
	code      string
	host      int64
	createdAt room.Moment
	games     game.Rulebook
	course
	// seats are in the order of their numbers.
	seats        []*seat
	isHostBanned bool

	// names is empty until a friendly name is first needed.
	names identity.Names

	unsaved unsaved
	// standings is nil when they must be worked out again.
	standings *standings
}

// course is what a room's own row stores, as JSON.
type course struct {
	Phase    room.Phase
	Settings room.Settings
	Rounds   []round
	// ClosesAt is when the room ends, or ended.
	ClosesAt room.Moment
	// LastSeat is the number of the latest seat to be taken, and Players counts those in the standings.
	LastSeat, Players int
	// NameSeed chooses the friendly names.
	NameSeed int
	// Language is the code of the host's language, which the friendly names are in.
	Language string
}

// round is one that has been started.
type round struct {
	room.Round
	// Deadline is when the last move that counts may be made. It is after EndsAt if the round ended without
	// waiting for a player who was offline, and who may still be playing.
	Deadline room.Moment
}

// unsaved is what has changed since a room was last written.
type unsaved struct {
	course       bool
	seats        []*seat
	deletedSeats []int
	// pieces are encoded.
	pieces []byte
}

func (s *state) courseChanged() {
	s.unsaved.course = true
	s.standings = nil
}

func (s *state) isHomework() bool { return s.Settings.Due != 0 }

// latest returns the last round that was started, or the zero round.
func (s *state) latest() round {
	if len(s.Rounds) == 0 {
		return round{}
	}
	return s.Rounds[len(s.Rounds)-1]
}

// rulesOf returns how a round's game is played in a room.
func (s *state) rulesOf(r round) game.Room {
	rules, _ := game.Find(s.games, r.Game) // The zero Room will do for a game that this program lacks.
	return rules.Room
}

// keepOpen puts off the end of a room that is in use.
func (s *state) keepOpen(now room.Moment) {
	s.ClosesAt = now + idleLife
	if s.isHomework() {
		s.ClosesAt = s.Settings.Due
	}
	s.courseChanged()
}

// isDue reports whether [state.advance] has anything to do.
func (s *state) isDue(now room.Moment) bool {
	switch {
	case s.Phase == room.Ended:
		return false
	case now >= s.ClosesAt:
		return true
	}
	return s.Phase == room.Playing && (now >= s.latest().EndsAt || s.areAllDone(now))
}

// advance ends the round or the room, if its time has come.
func (s *state) advance(now room.Moment) {
	switch {
	case !s.isDue(now):
	case now >= s.ClosesAt:
		s.end(s.ClosesAt)
	default:
		s.endRound(now)
	}
}

// areAllDone reports whether somebody has finished the latest round, and nobody else is worth waiting for.
func (s *state) areAllDone(now room.Moment) bool {
	anyDone := false
	for _, seat := range s.seats {
		switch {
		case seat.isOut():
		case seat.runOf(len(s.Rounds)).IsOver:
			anyDone = true
		case !seat.isAway() || now < seat.LeftAt+awayPatience:
			return false
		}
	}
	return anyDone
}

func (s *state) endRound(now room.Moment) {
	if s.Phase != room.Playing {
		return
	}
	last := &s.Rounds[len(s.Rounds)-1]
	last.EndsAt = min(last.EndsAt, now)
	s.Phase = room.Between
	s.courseChanged()
}

// stopPlay ends the latest round even for players who are offline.
func (s *state) stopPlay(now room.Moment) {
	s.endRound(now)
	if s.latest().Deadline > now {
		s.Rounds[len(s.Rounds)-1].Deadline = now
		s.courseChanged()
	}
}

func (s *state) end(now room.Moment) {
	s.stopPlay(now)
	s.Phase = room.Ended
	s.ClosesAt = min(s.ClosesAt, now)
	s.courseChanged()
}

// roundFor returns a round with the times that it has for one seat.
func (s *state) roundFor(seat *seat, number int) round {
	r := s.Rounds[number-1]
	ownStart := seat.runOf(number).StartsAt
	if ownStart == 0 {
		return r
	}
	r.Shown = seat.Shown[number]
	r.StartsAt = ownStart
	r.EndsAt = min(ownStart+room.Moment(r.Seconds)*second, s.ClosesAt)
	r.Deadline = r.EndsAt
	return r
}

// presentRound returns the number of the round that a seat is playing or last played, or 0.
func (s *state) presentRound(seat *seat) int {
	if !s.isHomework() {
		return len(s.Rounds)
	}
	present := 0
	for number := 1; number <= len(s.Rounds); number++ {
		played := seat.runOf(number)
		if played.exists() && played.StartsAt >= seat.runOf(present).StartsAt {
			present = number
		}
	}
	return present
}

// nextHomework returns the number of the first round that a seat has not played, or 0 if there is none.
func (s *state) nextHomework(seat *seat) int {
	for number := 1; number <= s.Settings.Rounds; number++ {
		if !seat.runOf(number).exists() {
			return number
		}
	}
	return 0
}

// phaseFor returns where the room stands for a seat. In homework, each has a phase of its own.
func (s *state) phaseFor(seat *seat, now room.Moment) room.Phase {
	if !s.isHomework() || s.Phase == room.Ended {
		return s.Phase
	}
	number := s.presentRound(seat)
	played := seat.runOf(number)
	switch {
	case number == 0:
		return room.Lobby
	case played.StartsAt != 0 && !played.IsOver && now < s.roundFor(seat, number).EndsAt:
		return room.Playing
	case s.nextHomework(seat) == 0:
		return room.Ended
	}
	return room.Between
}

// seatNumbered returns nil if there is no such seat.
func (s *state) seatNumbered(number int) *seat {
	i, found := slices.BinarySearchFunc(s.seats, number, func(seat *seat, number int) int {
		return seat.number - number
	})
	if !found {
		return nil
	}
	return s.seats[i]
}

// seatOf returns nil if a player has no seat.
func (s *state) seatOf(player boards.Player) *seat {
	i := slices.IndexFunc(s.seats, func(seat *seat) bool { return seat.player.Number == player.Number })
	if i < 0 {
		return nil
	}
	return s.seats[i]
}
