package hosting

import (
	"bytes"
	"context"

	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/online"
	"pocketarcade/internal/online/live"
	"pocketarcade/internal/room"
	"pocketarcade/internal/ui"
)

// patience is how many seconds settings that were sent are shown in place of the server's.
const patience = 3

var (
	reconnecting = msg.New("hosting.reconnecting", "Reconnecting…")
	errNotHost   = msg.Error("hosting.not-host", "another player hosts that room")
)

// line is what a host uses of a [live.Connection].
type line interface {
	Status() live.Status
	Now() room.Moment
	Watched() map[int]live.Run
	TakeRefusals() []live.Refused
	Send(room.Command)
	Close()
}

// session is a host's stay in one room. It lasts while its screen is open, whatever lies over that.
type session struct {
	env        shell.Env
	code       string
	invitation invitation
	screen     ui.Screen
	line       line

	// Snapshot is a copy of latest, and version counts those that there have been.
	room.Snapshot
	latest  *room.Snapshot
	version int
	// clock is the server's, on this frame.
	clock room.Moment
	// failure says why there is no connection. isClosed is true if there will be none.
	isConnected, isClosed bool
	failure               error

	// wanted are settings that the server has yet to confirm. wantedAt is when they were sent, or 0 if they
	// wait for a connection.
	wanted   *room.Settings
	wantedAt ui.Time
	// counted is the plan of the latest round whose points counted.
	counted room.Plan
}

func enterRoom(env shell.Env, code string) *session {
	s := &session{env: env, code: code, invitation: newInvitation(env.Data.Server()+"/", code)}
	s.connect()
	s.open()
	return s
}

func (s *session) connect() { s.line = s.env.Data.OpenRoom(live.Config{Code: s.code}) }

// open shows the room, and follows it until its screen is closed.
func (s *session) open() {
	s.screen = &roomScreen{session: s}
	s.env.Push(s.screen)
	s.env.HoldAddress(s.screen, RoutePrefix+s.code)
	s.env.Repeat(func() (done bool) {
		if !s.env.Stage.IsOpen(s.screen) {
			s.leave()
			return true
		}
		s.update()
		return false
	})
}

func (s *session) leave() {
	s.line.Close()
	if s.version > 0 && !s.isClosed && s.Phase != room.Ended {
		s.env.Notify(msg.Text("hosting.left", "Room {code} is still open. It is under Past rooms.", s.code))
	}
}

// begin gives a new room its settings, as soon as it is reached.
func (s *session) begin(settings room.Settings) { s.wanted = &settings }

func (s *session) update() {
	status := s.line.Status()
	if s.isConnected && !status.IsConnected {
		s.env.Announce(reconnecting.String())
	}
	if status.IsConnected && !s.isConnected {
		s.findAddress()
	}
	s.isConnected = status.IsConnected
	s.isClosed = status.IsClosed
	s.failure = status.Err
	s.clock = s.line.Now()
	for _, refusal := range s.line.TakeRefusals() {
		s.wanted = nil
		s.env.Tell(cannotDo.String(), msg.Sentence(refusal))
	}
	if status.Snapshot == nil {
		return
	}
	if !status.Snapshot.IsHost {
		s.isClosed = true
		s.failure = errNotHost
		return
	}
	if status.Snapshot != s.latest {
		s.latest = status.Snapshot
		s.Snapshot = *s.latest
		s.version++
	}
	if s.Round.Number > 0 && !s.Round.ForFun {
		s.counted = s.Round.Plan
	}
	s.followSettings()
}

// followSettings shows the host's changes at once, and sends them again if their connection was lost.
func (s *session) followSettings() {
	s.Settings = s.latest.Settings
	switch {
	case s.wanted == nil:
		return
	case !s.isConnected:
		s.wantedAt = 0
	case s.wantedAt == 0:
		s.sendSettings(*s.wanted)
	case isSame(*s.wanted, s.Settings) || s.env.Now()-s.wantedAt > patience:
		s.wanted = nil
		return
	}
	s.Settings = *s.wanted
}

func isSame(a, b room.Settings) bool {
	return bytes.Equal(room.Encode(&room.Command{Settings: a}), room.Encode(&room.Command{Settings: b}))
}

// configure changes the room's settings.
func (s *session) configure(change func(*room.Settings)) {
	settings := s.Settings
	change(&settings)
	s.Settings = settings
	s.wanted = &settings
	s.wantedAt = 0
	if s.isConnected {
		s.sendSettings(settings)
	}
}

func (s *session) sendSettings(settings room.Settings) {
	s.wantedAt = s.env.Now()
	s.line.Send(room.Command{Verb: room.Configure, Round: s.Round.Number, Settings: settings})
}

// changePlan gives the server the plan's list, and then the plan. It goes back to the room's screen.
func (s *session) changePlan(planned room.Settings) {
	finish := func() {
		s.configure(func(settings *room.Settings) {
			settings.Next = planned.Next
			settings.Rounds = planned.Rounds
			settings.Teams = planned.Teams
		})
		s.env.Stage.PopTo(s.screen)
	}
	withList(s.env, planned.Next, func(list string) {
		if list == "" { // There is none, or only the server has it.
			finish()
			return
		}
		request := func(ctx context.Context, account *online.Account) (err error) {
			planned.Next.Content, err = account.PutRoomList(ctx, s.code, list)
			return err
		}
		ask(s.env, request, finish)
	})
}

// send refuses a command while there is no connection, since it could otherwise be carried out much later.
func (s *session) send(command room.Command) (isSent bool) {
	if !s.isConnected {
		s.env.Notify(msg.Text("hosting.offline", "There is no connection. Try again in a moment."))
		return false
	}
	command.Round = s.Round.Number
	s.line.Send(command)
	return true
}

func (s *session) startRound() {
	if s.Present == 0 {
		s.env.Notify(msg.Text("hosting.empty", "Wait for somebody to join."))
		return
	}
	s.send(room.Command{Verb: room.StartRound})
}

func (s *session) endRound() { s.send(room.Command{Verb: room.EndRound}) }

func (s *session) endRoom() { s.send(room.Command{Verb: room.EndRoom}) }
