package app

import (
	"errors"
	"strconv"

	"pocketarcade/internal/game"
	"pocketarcade/internal/library"
	"pocketarcade/internal/link"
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
	// longestThought is as much of one wait for a move as counts as time played.
	longestThought = 60

	playedKey = "played"
)

var errNotLive = errors.New("play is stopped")

// table runs a session for a view: it keeps its time, saves it and passes on
// its cues. It is the view's [game.Play].
type table struct {
	venue
	view    game.View
	host    game.Host
	session *run.Session
	runID   string
	// shown is what the view sees: the session itself, if it is real-time.
	shown *run.Session
	turns turns

	live      bool
	firstPlay bool
	clock     ui.Time // when ticks were last run
	owed      float64 // the part of a tick that has passed since

	savedTicks, savedLives int
	outcome                *outcome // set once the run is finished
	trial                  bool
	givenUp                bool
	thought                float64 // seconds of a turn-based game, not yet added to the profile's

	rival     *link.Challenge
	ghost     *run.Playback
	ghostTape *library.Pending[*run.Tape]
}

func newTable(a *App, launch Launch, session *run.Session, host game.Host) *table {
	t := &table{venue: venue{a, launch.Game}, host: host, session: session, shown: session, trial: launch.trial}
	t.runID = session.Run().ID()
	t.firstPlay, t.rival = t.Pref(playedKey) == "", t.rivalOn(session.Run().Header)
	t.ghostTape = t.fetchGhost(session.Run().Header, t.rival)
	if !session.RealTime() {
		t.shown = session.Copy()
	}
	t.view = t.game.NewView(t)
	t.write()
	return t
}

func (t *table) State() sim.State      { return t.shown.State() }
func (t *table) Ticks() (int, float64) { return t.shown.Run().Ticks, t.owed }
func (t *table) Live() bool            { return t.live }
func (t *table) FirstPlay() bool       { return t.firstPlay }
func (t *table) Host() game.Host       { return t.host }
func (t *table) Focus(id string)       { t.app.stage.Focus(id) }

func (t *table) Area() ui.Rect { return t.game.Area(t.app.stage.Bounds()) }

func (t *table) Ghost() sim.State {
	if t.ghost == nil || t.ghost.Status().Over {
		return nil
	}
	return t.ghost.State()
}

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
	if tape, _, _ := library.Take(&t.ghostTape); tape != nil { // a ghost that cannot be read is done without
		t.ghost = tape.At(t.session.Run().Ticks)
	}
	if !t.session.RealTime() {
		t.thought, t.clock = t.thought+min(float64(now-t.clock), longestThought), now
		t.advanceTurns()
	} else if t.live {
		t.advanceTicks(now)
	}
	step(t.view)
}

func (t *table) addThought() {
	if t.thought >= 1 {
		seconds, _ := strconv.Atoi(t.Pref(secondsKey))
		t.SetPref(secondsKey, strconv.Itoa(seconds+int(t.thought)))
		t.thought = 0
	}
}

func (t *table) advanceTicks(now ui.Time) {
	mover, moves := t.view.(game.Mover)
	t.owed += min(float64(now-t.clock)*sim.TicksPerSecond, maxFrameTicks)
	for t.clock = now; t.owed >= 1; t.owed-- {
		if moves {
			mover.BeforeTick()
		}
		if t.session.Tick() && t.ghost != nil {
			t.ghost.Step()
			t.ghost.TakeCues()
		}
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

// claim says whether another window has played this run.
func (t *table) claim() library.Claim { return t.app.library.ClaimOn(t.runID) }

// save queues the run as it stands, unless it has been given up or another window has it.
func (t *table) save() store.Ticket {
	if t.givenUp || t.claim() != library.Held {
		return 0
	}
	return t.write()
}

// write queues the run as a result if it is over, and otherwise as a save.
func (t *table) write() store.Ticket {
	lib, status := t.app.library, t.session.Status()
	t.savedTicks, t.savedLives = t.session.Run().Ticks, status.Lives
	switch {
	case t.outcome != nil, t.trial && !status.Over:
		return 0
	case t.trial:
		t.outcome = new(outcome)
		return 0
	case !status.Over:
		return lib.Save(t.game, t.session)
	}
	kept, ticket := lib.Finish(t.game, t.session)
	r := t.session.Run()
	t.outcome = &outcome{kept, r, headingOf(r.Header, kept, t.rival), kept.NewBest || t.rival != nil && kept.Score > t.rival.Score}
	t.SetPref(playedKey, "yes")
	return ticket
}
