package app

import (
	"errors"

	"pocketarcade/internal/game"
	"pocketarcade/internal/library"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/store"
	"pocketarcade/internal/ui"
)

const (
	// autosaveTicks leaves half of the second that a kill may cost for the
	// write itself.
	autosaveTicks = sim.TicksPerSecond / 2
	// maxFrameTicks makes a stalled frame slow the game down, instead of
	// playing on where the player cannot see.
	maxFrameTicks = 6
)

var errNotLive = errors.New("play is stopped")

// table runs a session for a view: it keeps its time, saves it and passes on
// its cues. It is the view's [game.Play].
type table struct {
	app     *App
	game    *game.Game
	view    game.View
	host    game.Host
	session *run.Session
	// shown is what the view sees: the session itself, if it is real-time.
	shown *run.Session
	turns turns

	live      bool
	firstPlay bool
	clock     ui.Time // when ticks were last run
	owed      float64 // the part of a tick that has passed since

	savedTicks, savedLives int
	outcome                *library.Outcome // set once the run is finished
}

func newTable(a *App, g *game.Game, session *run.Session, host game.Host) *table {
	t := &table{app: a, game: g, host: host, session: session, shown: session, firstPlay: a.library.Pref(playedKey(g)) == ""}
	if !session.RealTime() {
		t.shown = session.Copy()
	}
	t.view = g.NewView(t)
	t.save()
	return t
}

func playedKey(g *game.Game) string { return g.ID() + ".played" }

func (t *table) State() sim.State          { return t.shown.State() }
func (t *table) Now() ui.Time              { return t.app.stage.Now() }
func (t *table) Ticks() (int, float64)     { return t.shown.Run().Ticks, t.owed }
func (t *table) Live() bool                { return t.live }
func (t *table) FirstPlay() bool           { return t.firstPlay }
func (t *table) Announce(text string)      { t.app.stage.Announce(text) }
func (t *table) Sound(effect *sound.Sound) { t.app.stage.Sound(effect) }
func (t *table) Host() game.Host           { return t.host }
func (t *table) Calm() bool                { return t.app.stage.Calm() }
func (t *table) Focus(id string)           { t.app.stage.Focus(id) }

func (t *table) Area() ui.Rect { return t.game.Area(t.app.stage.Bounds()) }

func (t *table) Send(in sim.Input) error {
	if !t.live {
		return errNotLive
	}
	if !t.session.RealTime() {
		return t.sendTurn(in)
	}
	err := t.session.Apply(in)
	t.pass(t.session.TakeCues())
	return err
}

// setLive starts or stops play. Stopping saves.
func (t *table) setLive(live bool) {
	if t.live && !live {
		t.view.Handle(ui.Event{Kind: ui.FocusLost})
		t.save()
	}
	t.live, t.clock = live, t.Now()
}

// advance brings the run and its view up to now.
func (t *table) advance(now ui.Time) {
	if !t.session.RealTime() {
		t.advanceTurns()
	} else if t.live {
		t.advanceTicks(now)
	}
	if stepper, steps := t.view.(game.Stepper); steps {
		stepper.Step()
	}
}

func (t *table) advanceTicks(now ui.Time) {
	mover, moves := t.view.(game.Mover)
	t.owed += min(float64(now-t.clock)*sim.TicksPerSecond, maxFrameTicks)
	for t.clock = now; t.owed >= 1; t.owed-- {
		if moves {
			mover.BeforeTick()
		}
		t.session.Tick()
		t.pass(t.session.TakeCues())
	}
	status := t.session.Status()
	if status.Over || status.Lives != t.savedLives || t.session.Run().Ticks-t.savedTicks >= autosaveTicks {
		t.save()
	}
}

func (t *table) pass(cues []sim.Cue) {
	for _, cue := range cues {
		t.view.Cue(cue)
	}
}

func (t *table) narrating() bool {
	narrator, narrates := t.view.(game.Narrator)
	return narrates && narrator.Narrating()
}

// save queues the run as it stands: as a result if it is over.
func (t *table) save() store.Ticket {
	lib, status := t.app.library, t.session.Status()
	t.savedTicks, t.savedLives = t.session.Run().Ticks, status.Lives
	if !status.Over {
		return lib.Save(t.game, t.session)
	}
	if t.outcome != nil {
		return 0
	}
	outcome, ticket := lib.Finish(t.game, t.session)
	t.outcome = &outcome
	lib.SetPref(playedKey(t.game), "yes")
	return ticket
}
