package play

import (
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/game"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/store"
	"pocketarcade/internal/ui"
)

// longestGap is how many seconds with no frame mean that the player has been away.
const longestGap = 2

// Room keeps a run in place of the profile's saves, and says when it may be played.
type Room interface {
	// Keep stores the run as it stands. A turn is shown once the write has settled.
	Keep(*run.Session) store.Ticket
	// Allows reports whether the run may be played on to a tick just now.
	Allows(tick int) bool
	// Rivals returns the runs to show as ghosts, by seat. They lack headers.
	Rivals() map[int]run.Run
	// ListName returns what the host calls the round's word list, or "".
	ListName() string
	// DrawStandings fills a card beside the field.
	DrawStandings(c *ui.Canvas, box ui.Rect)
}

// Round plays a run that a [Room] keeps. It is part of that room's screen, which draws in the corner
// box. It cannot be paused, and sets no best.
type Round struct {
	env    shell.Env
	run    *liveRun
	bar    topBar
	panels panels

	// lastFrame is when it was last updated. resumed is when a countdown began, or 0 if there is none.
	lastFrame, resumed ui.Time
	// ended is when the view had shown how the run ended, or 0.
	ended ui.Time
}

// NewRound begins or goes on with a session.
func NewRound(env shell.Env, session *run.Session, room Room) (*Round, error) {
	atStart, err := run.Start(session.Rules(), session.Run().Header)
	if err != nil {
		return nil, err
	}
	lent := roomHost{host: host{Env: env}, room: room}
	r := &Round{env: env, panels: panels{env: env, room: room}, lastFrame: env.Now()}
	r.run = &liveRun{host: lent, room: room}
	r.run.begin(env, session)
	r.bar = newTopBar(env.Game, atStart.Status().Lives, r.run.shown)
	r.showRoomsPoints()
	r.run.setLive(true)
	if session.Run().Ticks > 0 {
		r.holdBriefly()
	}
	return r, nil
}

// showRoomsPoints has the bar show what the room counts, where that is not the game's own score.
func (r *Round) showRoomsPoints() {
	g := r.env.Game
	if g.Rules.Room.Points == nil {
		return
	}
	r.bar.text = func(state sim.State) (caption, scoreLine string) {
		return g.Text.Caption(state).String(), msg.Number(g.Rules.Room.Points(state))
	}
}

// holdBriefly lets a player who has been away see where things are. The room's clock runs on.
func (r *Round) holdBriefly() {
	if r.run.session.RealTime() {
		r.run.setLive(false)
		r.resumed = r.env.Now()
	}
}

// Session returns the run, for reading only.
func (r *Round) Session() *run.Session { return r.run.session }

// IsOver reports whether the run has ended, and the player has had time to see how.
func (r *Round) IsOver() bool {
	const secondsToRead = 2.5
	return r.ended != 0 && r.env.Now()-r.ended >= secondsToRead
}

// Handle implements [ui.Screen].
func (r *Round) Handle(e ui.Event) bool {
	if e.Kind == ui.FocusLost {
		r.run.view.Handle(e)
		r.run.save()
		return true
	}
	if e.Pressed(ui.Confirm) && r.env.Stage.Focused() == ui.BackName.ID() {
		return false
	}
	if !r.run.live {
		return e.Action.IsDirection() // A key of play must not work the top bar.
	}
	return r.run.view.Handle(e)
}

// Update implements [ui.Screen].
func (r *Round) Update(now ui.Time) {
	if now-r.lastFrame > longestGap {
		r.holdBriefly()
	}
	r.lastFrame = now
	if r.resumed != 0 && now-r.resumed >= resumeSeconds {
		r.resumed = 0
		r.run.setLive(true)
	}
	r.run.advance(now)
	if r.run.isNarrating() {
		return
	}
	r.bar.tell(r.env, r.run.shown)
	if r.ended == 0 && r.run.shown.Status().Over {
		r.ended = now
	}
}

// Draw implements [ui.Screen].
func (r *Round) Draw(c *ui.Canvas) {
	info := r.env.Game.Info
	c.Inert(func() { r.env.DrawBackdrop(c) })
	area := r.run.Area()
	if !info.OwnBar {
		r.panels.draw(c, &r.bar, true)
	}
	c.Clip(area, func() { r.run.view.Draw(c, area) })
	if r.resumed != 0 {
		drawResuming(c, area, r.resumed, info.Accent)
	}
	var tune *sound.Sound
	if !r.run.shown.Status().Countdown && r.ended == 0 {
		tune = info.Music
	}
	c.Soundtrack(tune)
	c.KeepMoving()
}

// roomHost is the [game.Host] of a round, in which nothing can change the run or stop its time.
type roomHost struct {
	host
	room Room
}

func (roomHost) IsInRoom() bool                  { return true }
func (roomHost) NewGame()                        {}
func (roomHost) Pause(string)                    {}
func (roomHost) Cleared(string) bool             { return false }
func (roomHost) Content() game.Content           { return game.Content{} }
func (roomHost) FilesButton() ui.Button          { return ui.Button{} }
func (h roomHost) DescribeContent(string) string { return h.room.ListName() }
