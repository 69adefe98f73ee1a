package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"pocketarcade/internal/game"
	"pocketarcade/internal/games"
	"pocketarcade/internal/identity"
	"pocketarcade/internal/online/live"
	"pocketarcade/internal/room"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
)

const (
	// roomPatience is how long a bot waits for the server to let it in, and to store its last moves.
	roomPatience = 15 * time.Second
	roomPoll     = 5 * time.Millisecond
)

// botSeat is a script's place in a room. It is the run's [script.Pace].
type botSeat struct {
	link    *live.Connection
	player  identity.ID
	round   room.Round
	rules   game.Rules
	session *run.Session
	sent    live.Run
}

// joinRoom returns once a round has begun. The caller closes the link.
func (c *scriptCommand) joinRoom(d *device) (*botSeat, error) {
	g, err := c.findGame()
	if err != nil {
		return nil, usageError{err}
	}
	if c.Seed != nil || c.Daily || c.Date != "" || len(c.Set) > 0 || c.hasFiles() || c.isMatch() {
		return nil, usageError{errors.New(
			"the host chooses the round, so --room takes no --seed, --daily, --set, --players or files")}
	}
	config, err := c.roomConfig(d)
	if err != nil {
		return nil, err
	}
	seat := &botSeat{link: live.Open(config), player: config.Profile.ID}
	err = seat.awaitRound()
	if err == nil {
		err = seat.begin(g.ID())
	}
	if err != nil {
		seat.link.Close()
		return nil, fmt.Errorf("room %s: %w", config.Code, err)
	}
	return seat, nil
}

func (c *scriptCommand) roomConfig(d *device) (config live.Config, err error) {
	config = live.Config{Plays: true, Scripted: true, Now: time.Now, Changed: func() {}}
	config.Code, err = live.CleanCode(c.Room)
	if err != nil {
		return config, usageError{fmt.Errorf("--room: %w", err)}
	}
	config.Server, err = d.server()
	if err != nil {
		return config, err
	}
	if config.Server == nil {
		return config, usageError{errors.New("--room needs --server")}
	}
	lib, err := d.openData(func() {})
	if err != nil {
		return config, err
	}
	config.Profile = lib.Profile()
	markUsed(lib)
	locked := c.check(lib.Lock())
	return config, errors.Join(locked, lib.Close())
}

// awaitRound waits for one that the bot has not finished. In homework, it starts the next.
func (s *botSeat) awaitRound() error {
	giveUpAt := time.Now().Add(roomPatience)
	hasAsked := false
	for ; ; time.Sleep(roomPoll) {
		status := s.link.Status()
		snapshot := status.Snapshot
		switch {
		case status.IsClosed:
			return status.Err
		case snapshot == nil && time.Now().After(giveUpAt):
			return errors.Join(errors.New("it could not be joined in time"), status.Err)
		case snapshot == nil:
		case snapshot.Phase == room.Ended:
			return errors.New("it has ended")
		case snapshot.Phase == room.Playing && !snapshot.You.IsFinished:
			s.round = snapshot.Round
			if s.link.Now() >= s.round.StartsAt {
				return nil
			}
		case snapshot.Settings.Due != 0 && !hasAsked:
			hasAsked = true
			s.link.Send(room.Command{Verb: room.StartRound, Round: snapshot.Round.Number})
		}
		refusals := s.link.TakeRefusals()
		if len(refusals) > 0 {
			return refusals[0]
		}
	}
}

// begin starts the round's run, or goes on with what the server has of it.
func (s *botSeat) begin(asked string) error {
	roundsGame, _ := game.SplitID(s.round.Game)
	if asked != s.round.Game && asked != roundsGame {
		return fmt.Errorf("this round is of %s, not %s", s.round.Game, asked)
	}
	g, err := games.Playable.Find(s.round.Game)
	if err != nil {
		return err
	}
	s.rules = g.Rules
	s.sent = s.link.Own()
	played := run.Run{Header: s.round.Header(s.player), Moves: s.sent.Moves, Ticks: s.sent.Ticks}
	played.Scripted = true
	if g.Rules.Asset != nil && played.Content != "" {
		played.Asset, err = s.link.Account().RoomList(context.Background(), s.link.Code(), played.Content)
		if err != nil {
			return err
		}
	}
	s.session, err = g.Rules.Resume(played)
	return err
}

// IsOver implements [script.Pace].
func (s *botSeat) IsOver() bool { return !s.link.IsOpen(s.round.Number) }

// AwaitTick implements [script.Pace].
func (s *botSeat) AwaitTick() bool {
	if !s.session.RealTime() {
		time.Sleep(time.Second / sim.TicksPerSecond)
		return !s.IsOver()
	}
	for !s.IsOver() {
		if s.round.TicksBy(s.link.Now()) > s.session.Run().Ticks {
			return true
		}
		time.Sleep(roomPoll)
	}
	return false
}

// Score implements [script.Pace].
func (s *botSeat) Score(state sim.State) int { return s.rules.Room.PointsOf(state) }

// Played implements [script.Pace].
func (s *botSeat) Played() error {
	s.sent = s.sent.GrownTo(s.session.Run(), s.round, s.link.Now())
	s.link.Play(s.sent)
	status := s.link.Status()
	if status.IsClosed {
		return fmt.Errorf("room %s: %w", s.link.Code(), status.Err)
	}
	return nil
}

// awaitStored returns once the server has scored all of the run that came in time.
func (s *botSeat) awaitStored() error {
	points := s.Score(s.session.State())
	isOver := s.session.Status().Over
	began := time.Now()
	for ; time.Since(began) < roomPatience; time.Sleep(roomPoll) {
		status := s.link.Status()
		if status.IsClosed {
			return fmt.Errorf("the last moves were not stored: %w", status.Err)
		}
		isLatest := status.Snapshot.Round.Number == s.round.Number
		you := status.Snapshot.You
		isScored := you.Points == points && you.IsFinished == isOver
		if s.link.IsStored() && (!isLatest || isScored) {
			return nil
		}
		// The host may have ended the round before the last moves were made.
		if status.IsConnected && s.IsOver() && time.Since(began) > room.Heartbeat {
			say("the round ended before the run did, so its last moments do not count")
			return nil
		}
	}
	return errors.New("the server has not said that it stored the last moves")
}
