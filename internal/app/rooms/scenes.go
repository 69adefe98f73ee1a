package rooms

import (
	"pocketarcade/internal/msg"
	"pocketarcade/internal/room"
	"pocketarcade/internal/sound"
)

// scene is what a room's screen is showing.
type scene uint8

const (
	connecting scene = iota
	claiming
	inLobby
	countingDown
	inPlay
	// waiting is for the others to finish a round.
	waiting
	betweenRounds
	onPodium
	shutOut
)

func (s *screen) nextScene() scene {
	snapshot := s.snapshot()
	switch {
	case s.status.IsClosed:
		return shutOut
	case s.claim.isOpen:
		return claiming
	case s.turn != nil && s.turn.isShowingEnd():
		return inPlay
	case snapshot.Phase == room.Ended:
		return onPodium
	case snapshot.Phase == room.Lobby || s.turn == nil:
		return inLobby
	case snapshot.Phase == room.Between:
		return betweenRounds
	case s.turn.err != nil:
		return shutOut
	case s.turn.isDone():
		return waiting
	case s.turn.round == nil:
		return countingDown
	default:
		return inPlay
	}
}

func (s *screen) enter(next scene) {
	previous := s.scene
	s.scene = next
	s.since = s.env.Now()
	s.env.Stage.ResetFocus()
	you := s.snapshot().You
	switch next {
	case inLobby:
		s.env.Sound(sound.Gem)
		s.env.Announce(msg.Text("rooms.say.in", "You are in, as {name}", you.Name))
	case countingDown:
		s.dialog.Close()
		s.sendName()
		s.env.Announce(s.roundCaption().String())
	case inPlay:
		s.env.Sound(sound.Go)
	case waiting, betweenRounds:
		if previous != waiting {
			s.env.Sound(sound.Win)
		}
		s.env.Announce(s.standing().String())
	case onPodium:
		s.env.Sound(sound.Fanfare)
		s.env.Announce(s.standing().String())
	case shutOut:
		s.env.Refuse(msg.Sentence(s.trouble()))
	case connecting, claiming:
	}
}
