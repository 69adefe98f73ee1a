package rooms

import (
	"slices"

	"pocketarcade/internal/game"
	"pocketarcade/internal/room"
)

// sender is whoever gives a command. seat is nil for a host who only watches.
type sender struct {
	isHost bool
	seat   *seat
}

// obey carries out a command. Its settings must have passed [Hub.checkSettings]. seed is for a round that it starts.
func (s *state) obey(from sender, command *room.Command, seed uint64, now room.Moment) error {
	switch {
	case command.Verb == room.StartRound && s.isHomework() && from.seat != nil:
		return s.startHomework(from.seat, command.Round, seed, now)
	case command.Verb == room.Claim && from.seat != nil:
		return s.claim(from.seat, command.Seat)
	case command.Verb == room.Rename && !from.isHost && command.Seat == from.seat.number:
		return s.renameSelf(from.seat, command.Name)
	case !from.isHost:
		return refuse(room.BadCommand, "only the host can do that")
	}
	err := s.obeyHost(command, seed, now)
	if err == nil && s.Phase != room.Ended {
		s.keepOpen(now)
	}
	return err
}

func (s *state) obeyHost(command *room.Command, seed uint64, now room.Moment) error {
	isRepeat := command.Round != len(s.Rounds)
	switch command.Verb {
	case room.Configure:
		return s.configure(command.Settings, now)
	case room.StartRound:
		if !isRepeat {
			return s.startRound(seed, now)
		}
	case room.EndRound:
		if !isRepeat {
			s.stopPlay(now)
		}
	case room.EndRoom:
		s.end(now)
	case room.Rename:
		return s.rename(command.Seat, command.Name, maxOwnNames)
	case room.Remove:
		return s.remove(command.Seat)
	case room.AllowClaim, room.RefuseClaim:
		return s.answerClaim(command.Seat, command.Verb == room.AllowClaim)
	default:
		return refuse(room.BadCommand, "the host cannot do that")
	}
	return nil
}

func (s *state) configure(settings room.Settings, now room.Moment) error {
	isNewDate := settings.Due != s.Settings.Due
	switch {
	case s.Phase == room.Ended:
		return errEnded
	case isNewDate && s.Phase == room.Playing:
		return refuse(room.BadCommand, "end the round before setting homework")
	case isNewDate && settings.Due != 0 && (settings.Due <= now || settings.Due > now+maxHomework):
		return refuse(room.BadCommand, "homework must be due within the next %d days", maxHomework/(24*hour))
	}
	haveTeamsChanged := settings.Teams != s.Settings.Teams
	s.Settings = settings
	if haveTeamsChanged {
		s.dealTeams()
	}
	return nil
}

func (s *state) startRound(seed uint64, now room.Moment) error {
	switch {
	case s.Phase == room.Ended:
		return errEnded
	case s.Phase == room.Playing:
		return refuse(room.BadCommand, "a round is being played")
	case s.isHomework():
		return refuse(room.BadCommand, "in homework, each player starts their own rounds")
	case len(s.Rounds) == room.MaxRounds:
		return refuse(room.BadCommand, "a room has %d rounds at most", room.MaxRounds)
	}
	started, err := s.nextRound(seed)
	if err != nil {
		return err
	}
	s.stopPlay(now)
	started.Shown = s.shownBefore(started, s.seats...)
	started.StartsAt = now + countdown
	started.EndsAt = started.StartsAt + room.Moment(started.Seconds)*second
	started.Deadline = started.EndsAt
	s.Rounds = append(s.Rounds, started)
	s.Phase = room.Playing
	s.keepOpen(now)
	return nil
}

// nextRound returns a round of the host's plan, with no times yet.
func (s *state) nextRound(seed uint64) (round, error) {
	rules, err := game.Find(s.games, s.Settings.Next.Game)
	if err != nil {
		return round{}, refuse(room.BadCommand, "%v", err)
	}
	return round{Round: room.Round{
		Number: len(s.Rounds) + 1,
		Plan:   s.Settings.Next,
		Rules:  rules.Current().Version,
		Seed:   seed,
	}}, nil
}

// startHomework starts a seat's own clock. The first player to reach a round fixes its plan and its seed.
func (s *state) startHomework(player *seat, lastKnown int, seed uint64, now room.Moment) error {
	phase := s.phaseFor(player, now)
	switch {
	case phase == room.Playing || lastKnown != s.presentRound(player):
		return nil // It is a double press.
	case phase == room.Ended:
		return refuse(room.BadCommand, "there is no round left to play")
	}
	number := s.nextHomework(player)
	if number > len(s.Rounds) {
		added, err := s.nextRound(seed)
		if err != nil {
			return err
		}
		s.Rounds = append(s.Rounds, added)
		s.Phase = room.Between
		s.courseChanged()
	}
	s.noteShown(player, number)
	s.record(&piece{Seat: player.number, Round: number, StartsAt: now + countdown})
	return nil
}

var errNoSeat = refuse(room.BadCommand, "nobody has that seat")

// maxOwnNames is how often a player may change their name, so that names cannot serve as a chat.
const maxOwnNames = 3

func (s *state) renameSelf(player *seat, name string) error {
	if player.Renames >= maxOwnNames || s.Phase == room.Ended {
		return refuse(room.NameFixed, "only the host can change this player's name")
	}
	return s.rename(player.number, name, 1)
}

// rename uses up some of the changes that the player may make. The host's uses up all.
func (s *state) rename(number int, name string, changes int) error {
	renamed := s.seatNumbered(number)
	name, isFit := fitName(name)
	switch {
	case renamed == nil:
		return errNoSeat
	case !isFit:
		return refuse(room.BadName, "that name is not allowed")
	case s.isNameTaken(name, renamed):
		return refuse(room.BadName, "another player has that name")
	}
	renamed.Name = name
	renamed.Renames += changes
	s.seatChanged(renamed)
	return nil
}

func (s *state) remove(number int) error {
	removed := s.seatNumbered(number)
	if removed == nil {
		return errNoSeat
	}
	if removed.player.Number == s.host {
		s.deleteSeat(removed) // A host cannot be kept out of their own room.
		return nil
	}
	removed.IsRemoved = true
	s.seatChanged(removed)
	return nil
}

func (s *state) deleteSeat(deleted *seat) {
	isDeleted := func(other *seat) bool { return other == deleted }
	s.seats = slices.DeleteFunc(s.seats, isDeleted)
	s.unsaved.seats = slices.DeleteFunc(s.unsaved.seats, isDeleted)
	s.unsaved.deletedSeats = append(s.unsaved.deletedSeats, deleted.number)
	s.courseChanged()
}
