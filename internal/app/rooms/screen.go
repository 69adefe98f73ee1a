package rooms

import (
	"errors"

	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/online/live"
	"pocketarcade/internal/room"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
)

// screen is a player's seat in a room, from the lobby to the podium.
type screen struct {
	env    shell.Env
	link   *live.Connection
	dialog shell.Dialog
	naming naming
	claim  claim

	// status and now are read once a frame.
	status live.Status
	now    room.Moment

	scene scene
	since ui.Time // when the scene began
	// turn is the player's part in the latest round, or nil before the first.
	turn *turn
	// rankBefore is the player's place as the latest round began, or 0 if that is not known.
	rankBefore int
	// beat is the number of the countdown that was sounded last.
	beat int
}

func newScreen(arcade *shell.Arcade, code string) *screen {
	s := &screen{env: arcade.For(nil), since: arcade.Now()}
	s.connect(code)
	return s
}

// connect also takes the seat back from another window, which may have played on.
func (s *screen) connect(code string) {
	s.link = s.env.Data.OpenRoom(live.Config{Code: code, Icon: s.env.LookOf(s.env.Me()).Icon, Plays: true})
	s.status = live.Status{}
	s.turn = nil
	s.scene = connecting
}

func (s *screen) snapshot() *room.Snapshot { return s.status.Snapshot }

func (s *screen) isHomework() bool { return s.snapshot().Settings.Due != 0 }

// Handle implements [ui.Screen].
func (s *screen) Handle(e ui.Event) bool {
	switch {
	case s.dialog.IsOpen() && e.Kind != ui.FocusLost:
		return s.dialog.Handle(e)
	case s.scene == inPlay && s.turn.round.Handle(e):
		return true
	case e.Kind == ui.BackRequested:
		return s.askToLeave()
	default:
		// Somebody is still pressing the keys of play.
		const deafSeconds = 1
		hasJustPlayed := s.scene >= waiting && s.env.Now()-s.since < deafSeconds
		isOfPlay := e.Action.IsDirection() || e.Action == ui.Confirm
		return isOfPlay && (hasJustPlayed || s.scene == countingDown)
	}
}

// askToLeave reports whether there was anything to ask.
func (s *screen) askToLeave() bool {
	hasUnsent := !s.status.IsConnected && !s.link.IsStored()
	if s.scene == connecting || s.scene == shutOut || s.scene == onPodium && !hasUnsent {
		return false
	}
	text := msg.Text("rooms.leave.about", "Your seat and your score are kept. Come back with the code {code}.",
		s.link.Code())
	if hasUnsent {
		text = msg.Text("rooms.leave.unsent", "Your last moves have not reached the server yet. Stay, and they will.")
	}
	s.dialog.Open(s.env.Now(), msg.Text("rooms.leave.title", "Leave the room?"), text,
		ui.Button{Name: msg.New("rooms.leave.stay", "Stay"), Color: ui.Green, Default: true},
		ui.Button{Name: msg.New("rooms.leave.leave", "Leave"), Do: s.env.Stage.Pop},
	)
	return true
}

// Update implements [ui.Screen].
func (s *screen) Update(now ui.Time) {
	before := s.status
	s.status = s.link.Status()
	s.now = s.link.Now()
	if s.status.IsClosed && s.snapshot() == nil {
		s.env.Stage.Replace(newJoining(s.env.Arcade, s.link.Code(), s.status.Err))
		return
	}
	if s.snapshot() == nil {
		return
	}
	s.tellOfLink(before)
	s.takeRefusals()
	s.followClaim(before.Snapshot)
	s.followRound(before.Snapshot)
	if s.turn != nil && !s.status.IsClosed && !s.claim.isOpen {
		s.turn.update(now)
	}
	next := s.nextScene()
	if next != s.scene {
		s.enter(next)
	}
	if s.scene == countingDown && s.beat != s.secondsToStart() {
		s.beat = s.secondsToStart()
		s.env.Sound(sound.Count)
	}
}

func (s *screen) tellOfLink(before live.Status) {
	if before.Snapshot == nil || s.status.IsClosed || before.IsConnected == s.status.IsConnected {
		return
	}
	if s.status.IsConnected {
		s.env.Announce(msg.Text("rooms.link.back", "Connected again"))
	} else {
		s.env.Announce(reconnecting.String())
	}
}

func (s *screen) takeRefusals() {
	for _, refused := range s.link.TakeRefusals() {
		switch {
		case refused.Reason == room.BadName || refused.Reason == room.NameFixed:
			s.refuseName(refused)
		case refused.Reason == room.BadMoves && (s.turn == nil || len(s.turn.played.Moves) <= s.snapshot().Stored):
			// They were only sent again, to be sure.
		default:
			s.env.Notify(msg.Sentence(refused))
		}
	}
}

// followRound notices that a round has begun.
func (s *screen) followRound(before *room.Snapshot) {
	round := s.snapshot().Round
	if round.Number == 0 || s.turn != nil && s.turn.Number == round.Number {
		return
	}
	s.rankBefore = 0
	if before != nil && before.Round.Number > 0 {
		s.rankBefore = before.You.Rank
	}
	s.turn = newTurn(s, round)
}

// trouble returns why the player is shut out.
func (s *screen) trouble() error {
	if s.status.IsClosed {
		return s.status.Err
	}
	return s.turn.err
}

func (s *screen) isOpenElsewhere() bool {
	refused, isRefused := errors.AsType[live.Refused](s.trouble())
	return isRefused && refused.Reason == room.OpenedElsewhere
}

// Draw implements [ui.Screen].
func (s *screen) Draw(c *ui.Canvas) {
	s.env.Page(c, s.title())
	c.Reroute(room.RoutePrefix + s.link.Code())
	switch s.scene {
	case connecting:
		s.drawConnecting(c)
	case claiming:
		s.drawClaim(c)
	case inLobby:
		s.drawLobby(c)
	case countingDown:
		s.drawCountdown(c)
	case inPlay:
		s.turn.round.Draw(c)
		s.drawClock(c)
	case waiting, betweenRounds:
		s.drawStanding(c)
	case onPodium:
		s.drawPodium(c)
	case shutOut:
		s.drawShutOut(c)
	}
	if s.scene != onPodium && s.scene != shutOut {
		c.KeepAwake()
	}
	s.dialog.Draw(c)
}

func (s *screen) title() string { return msg.Text("rooms.title", "Room {code}", s.link.Code()) }
