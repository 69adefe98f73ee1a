package app

import (
	"errors"
	"fmt"

	"pocketarcade/internal/game"
	"pocketarcade/internal/library"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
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
	session *run.Session
	// shown is what the view sees. In a real-time game it is the session
	// itself. In a turn-based one it follows behind as moves are saved, so that
	// a kill cannot take back a move whose outcome was seen.
	shown   *run.Session
	unsaved []unsavedMove

	live      bool
	firstPlay bool
	clock     ui.Time // when ticks were last run
	owed      float64 // the part of a tick that has passed since

	savedTicks, savedLives int
	outcome                *library.Outcome // set once the run is finished
}

type unsavedMove struct {
	input  sim.Input
	ticket store.Ticket
}

func newTable(a *App, g *game.Game, session *run.Session) (*table, error) {
	t := &table{app: a, game: g, session: session, shown: session, firstPlay: a.library.Pref(playedKey(g)) == ""}
	if !session.RealTime() {
		var err error
		if t.shown, err = g.Resume(session.Run()); err != nil {
			return nil, err
		}
	}
	t.view = g.NewView(t)
	t.save()
	return t, nil
}

func playedKey(g *game.Game) string { return g.ID() + ".played" }

func (t *table) State() sim.State      { return t.shown.State() }
func (t *table) Now() ui.Time          { return t.app.stage.Now() }
func (t *table) Ticks() (int, float64) { return t.shown.Run().Ticks, t.owed }
func (t *table) Live() bool            { return t.live }
func (t *table) FirstPlay() bool       { return t.firstPlay }
func (t *table) Announce(text string)  { t.app.stage.Announce(text) }

func (t *table) Send(in sim.Input) error {
	if !t.live {
		return errNotLive
	}
	if err := t.session.Apply(in); err != nil {
		return err
	}
	if t.shown == t.session {
		t.passCues()
		return nil
	}
	t.session.TakeCues()
	t.unsaved = append(t.unsaved, unsavedMove{in, t.save()})
	return nil
}

// setLive starts or stops play. Stopping saves.
func (t *table) setLive(live bool) {
	if t.live && !live {
		t.view.Handle(ui.Event{Kind: ui.FocusLost})
		t.save()
	}
	t.live, t.clock = live, t.Now()
}

// advance brings the run up to now.
func (t *table) advance(now ui.Time) {
	for len(t.unsaved) > 0 && t.app.library.Settled(t.unsaved[0].ticket) {
		if err := t.shown.Apply(t.unsaved[0].input); err != nil {
			panic(fmt.Sprintf("%s's rules are not pure: %v", t.game.Title, err))
		}
		t.unsaved = t.unsaved[1:]
		t.passCues()
	}
	if !t.live || !t.session.RealTime() {
		return
	}
	t.owed += min(float64(now-t.clock)*sim.TicksPerSecond, maxFrameTicks)
	for t.clock = now; t.owed >= 1; t.owed-- {
		t.session.Tick()
		t.passCues()
	}
	status := t.session.Status()
	if status.Over || status.Lives != t.savedLives || t.session.Run().Ticks-t.savedTicks >= autosaveTicks {
		t.save()
	}
}

func (t *table) passCues() {
	for _, cue := range t.shown.TakeCues() {
		t.view.Cue(cue)
	}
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
