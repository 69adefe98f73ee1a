package rooms

import (
	"slices"

	"golang.org/x/text/unicode/norm"

	"pocketarcade/internal/decency"
	"pocketarcade/internal/identity"
	"pocketarcade/internal/msg/languages"
	"pocketarcade/internal/room"
	"pocketarcade/internal/server/boards"
)

// seat is a player's place in a room. Its exported fields are stored as JSON.
type seat struct {
	number int
	player boards.Player
	// runs has a place for each round up to the last that was played. It is nil for a round that was not.
	runs []*piece

	Name       string
	Icon, Team int
	IsRemoved  bool
	JoinedAt   room.Moment
	// Visit counts the connections that have had the seat. Only the latest may add to its runs.
	Visit int
	// Instance names the process that has that connection. It is "" from LeftAt, when the connection was lost.
	Instance string
	LeftAt   room.Moment
	// Renames counts towards maxOwnNames.
	Renames int
	// Claims is the number of a seat that the player says is really theirs, or 0.
	Claims int
	// Shown has the [room.Round.Shown] of the rounds that were played as homework, by their numbers.
	Shown map[int]string `json:",omitempty"`
}

func (s *seat) isAway() bool { return s.Instance == "" }

func (s *seat) isOut() bool { return s.IsRemoved || s.player.Banned }

// noRun stands for a run that has not begun. Nothing changes it.
var noRun piece

func (s *seat) runOf(round int) *piece {
	if round < 1 || round > len(s.runs) || s.runs[round-1] == nil {
		return &noRun
	}
	return s.runs[round-1]
}

func (s *state) seatChanged(changed *seat) {
	if !slices.Contains(s.unsaved.seats, changed) {
		s.unsaved.seats = append(s.unsaved.seats, changed)
	}
	s.standings = nil
}

// join gives a player their seat, or a new one, for a connection to an instance.
func (s *state) join(player boards.Player, hello *room.Hello, instance string, now room.Moment) (*seat, error) {
	taken := s.seatOf(player)
	if taken == nil {
		if err := s.checkRoomFor(player); err != nil {
			return nil, err
		}
		taken = s.addSeat(player, hello)
		taken.JoinedAt = now
		s.keepOpen(now)
	}
	if taken.isOut() {
		return nil, errRemoved
	}
	taken.Visit++
	taken.Instance = instance
	s.seatChanged(taken)
	s.dropClaimsTo(taken)
	return taken, nil
}

func (s *state) checkRoomFor(player boards.Player) error {
	switch {
	case s.Phase == room.Ended:
		return refuse(room.NoSuchRoom, "that room has ended")
	case s.Settings.Locked && player.Number != s.host:
		return refuse(room.RoomLocked, "the host has locked the room")
	case s.countPlayers() >= room.MaxPlayers || len(s.seats) >= maxSeats:
		return refuse(room.RoomFull, "a room holds %d players", room.MaxPlayers)
	}
	return nil
}

func (s *state) countPlayers() (count int) {
	for _, seat := range s.seats {
		if !seat.isOut() {
			count++
		}
	}
	return count
}

func (s *state) addSeat(player boards.Player, hello *room.Hello) *seat {
	s.LastSeat++
	added := &seat{number: s.LastSeat, player: player, Icon: hello.Icon, Team: s.smallestTeam()}
	name, isFit := fitName(hello.Name)
	if !isFit {
		name = s.friendlyName(added)
	}
	added.Name = s.freeName(name, added)
	s.seats = append(s.seats, added)
	return added
}

// freeName returns a name, with a number after it if it is taken.
func (s *state) freeName(name string, taker *seat) string {
	const lowNumbers = 9
	free := name
	for number := 2; s.isNameTaken(free, taker); number++ {
		if number > lowNumbers {
			number = max(number, taker.number) // Counting past hundreds of namesakes would be slow.
		}
		free = identity.NumberedName(name, number)
	}
	return free
}

// fitName returns a name tidied, and whether it may be shown.
func fitName(name string) (tidy string, isFit bool) {
	tidy, err := identity.CleanName(norm.NFC.String(name))
	return tidy, err == nil && decency.FitName(tidy)
}

func (s *state) isNameTaken(name string, except *seat) bool {
	return slices.ContainsFunc(s.seats, func(other *seat) bool {
		return other != except && !other.isOut() && identity.SameName(other.Name, name)
	})
}

// friendlyName is different for each seat of a room.
func (s *state) friendlyName(of *seat) string {
	const stride = 7919 // A large prime changes both words from one seat to the next.
	if s.names.Count() == 0 {
		s.names = identity.NamesIn(languages.Find(s.Language))
	}
	return s.names.Pick(s.NameSeed + of.number*stride)
}

// shownName is the name that a room's screens have.
func (s *state) shownName(of *seat) string {
	if s.Settings.HideNames {
		return s.friendlyName(of)
	}
	return of.Name
}

// smallestTeam returns 0 if there are no teams.
func (s *state) smallestTeam() int {
	if s.Settings.Teams == 0 {
		return 0
	}
	sizes := make([]int, s.Settings.Teams)
	for _, seat := range s.seats {
		if seat.Team > 0 && !seat.isOut() {
			sizes[seat.Team-1]++
		}
	}
	return slices.Index(sizes, slices.Min(sizes)) + 1
}

func (s *state) dealTeams() {
	for _, seat := range s.seats {
		seat.Team = 0
	}
	for _, seat := range s.seats {
		seat.Team = s.smallestTeam()
		s.seatChanged(seat)
	}
}

// leave marks a seat as away, unless a later connection has it.
func (s *state) leave(number, visit int, now room.Moment) {
	left := s.seatNumbered(number)
	if left == nil || left.Visit != visit || left.isAway() {
		return
	}
	left.Instance = ""
	left.LeftAt = now
	s.seatChanged(left)
}

// leaveDeadInstances marks as away each seat whose connection was to a process that is not among the living.
func (s *state) leaveDeadInstances(living []string, now room.Moment) {
	for _, seat := range s.seats {
		if !slices.Contains(living, seat.Instance) {
			s.leave(seat.number, seat.Visit, now)
		}
	}
}
