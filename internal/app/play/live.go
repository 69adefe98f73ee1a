package play

import (
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/game"
	"pocketarcade/internal/link"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/userdata"
)

// playedKey is the game's pref that is set once the profile has finished a run of it.
const playedKey = "played"

// liveRun is a run that a person is playing. It is its runner's source, and its view's [game.Play].
type liveRun struct {
	runner
	host game.Host
	// session is the run itself. In a turn-based game it can be ahead of what is shown.
	session   *run.Session
	live      bool
	firstPlay bool

	// room keeps the run, or is nil if the profile's saves do.
	room   Room
	saving saving
	turns  turns

	rival     *link.Challenge // who has set a score to beat, or nil
	ghosts    map[int]*runner // by a room's seat; a recorded one has seat 0
	ghostTape *userdata.Pending[*run.Tape]
}

func newLiveRun(env shell.Env, session *run.Session, isTrial bool, host game.Host) *liveRun {
	header := session.Run().Header
	r := &liveRun{host: host, saving: saving{runID: header.ID(), isTrial: isTrial}, rival: rivalOn(env, header)}
	r.ghostTape = fetchGhost(env, header, r.rival)
	r.begin(env, session)
	return r
}

// begin gives the run its session and its view.
func (r *liveRun) begin(env shell.Env, session *run.Session) {
	r.session = session
	r.firstPlay = env.Pref(playedKey) == ""
	r.runner = runner{Env: env, source: r, shown: session}
	if !session.RealTime() {
		r.shown = session.Copy()
	}
	r.view = env.Game.NewView(r)
	r.write()
}

func (r *liveRun) Live() bool      { return r.live }
func (r *liveRun) FirstPlay() bool { return r.firstPlay }
func (r *liveRun) Host() game.Host { return r.host }
func (r *liveRun) Focus(id string) { r.Stage.Focus(id) }

func (r *liveRun) Area() ui.Rect {
	if r.Game.Info.OwnBar {
		return r.Stage.Bounds()
	}
	return r.runner.Area()
}

// mayReach reports whether the run may be played on to a tick, which only a room's clock can forbid.
func (r *liveRun) mayReach(tick int) bool { return r.room == nil || r.room.Allows(tick) }

func (r *liveRun) Send(in sim.Input) error {
	if !r.live || !r.mayReach(0) {
		return errNotLive
	}
	if !r.session.RealTime() {
		return r.sendTurn(in)
	}
	isTurn := r.isTakingTurns()
	err := r.session.Apply(in)
	if isTurn && err == nil {
		r.save()
	}
	r.pass(r.session.TakeCues())
	return err
}

func (r *liveRun) isTakingTurns() bool {
	taker, takesTurns := r.view.(game.TurnTaker)
	return takesTurns && taker.TakingTurns()
}

// isTimeHeld reports whether a real-time run is waiting for a player's turn, or for its view to show one.
func (r *liveRun) isTimeHeld() bool {
	return r.isNarrating() || r.isTakingTurns() && r.session.IdleTicks() >= sim.TurnTicks
}

// Step implements [source].
func (r *liveRun) Step() bool {
	if !r.mayReach(r.session.Run().Ticks + 1) {
		return false
	}
	if mover, moves := r.view.(game.Mover); moves {
		mover.BeforeTick()
	}
	if r.isTimeHeld() || !r.session.Tick() {
		return false
	}
	for _, ghost := range r.ghosts {
		ghost.run(1)
	}
	return true
}

// TakeCues implements [source].
func (r *liveRun) TakeCues() []sim.Cue { return r.session.TakeCues() }

// setLive starts or stops play. Stopping saves.
func (r *liveRun) setLive(live bool) {
	if r.live && !live {
		r.view.Handle(ui.Event{Kind: ui.FocusLost})
		r.save()
	}
	r.live = live
	r.clock = r.Now()
}

// advance brings the run and its view up to now.
func (r *liveRun) advance(now ui.Time) {
	tape, _, _ := userdata.Take(&r.ghostTape) // a ghost that cannot be read is done without
	if tape != nil {
		r.ghosts = map[int]*runner{0: newPlayback(r.Env, tape.At(r.session.Run().Ticks))}
	}
	r.followRivals()
	if !r.session.RealTime() {
		r.advanceTurns(now)
	} else if r.live {
		r.run(r.elapse(now) * sim.TicksPerSecond)
		r.autosave()
	}
	r.stepView()
}
