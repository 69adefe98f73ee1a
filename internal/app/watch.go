package app

import (
	"cmp"
	"fmt"

	"pocketarcade/internal/game"
	"pocketarcade/internal/link"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

const (
	// moveSeconds is how long each move of a turn-based game is left to be seen.
	moveSeconds = 1.3
	seekSteps   = 200
)

var watchSpeeds = [...]struct {
	name   string
	factor float64
}{{"1×", 1}, {"2×", 2}, {"4×", 4}, {"½×", 0.5}}

// watch plays a run back through its game's own view. It is that view's [game.Play].
type watch struct {
	ui.Passive
	venue
	name   string // of the player, if it is known
	tape   *run.Tape
	deck   *run.Playback
	view   game.View
	bar    topBar
	speed  int
	paused bool
	clock  ui.Time
	owed   float64 // the part of a position that has passed
	sought int     // a position to go to on this frame, or -1
}

func newWatch(a *App, g *game.Game, name string, tape *run.Tape) *watch {
	w := &watch{venue: venue{a, g}, name: name, tape: tape}
	w.deck = tape.At(0)
	w.bar = newTopBar(g, w.deck.Status().Lives, w.deck.Session)
	w.seek()
	return w
}

func (w *watch) State() sim.State      { return w.deck.State() }
func (w *watch) Send(sim.Input) error  { return errNotLive }
func (w *watch) Waiting() bool         { return false }
func (w *watch) Ticks() (int, float64) { return w.deck.Run().Ticks, min(w.owed, 1) }
func (w *watch) Live() bool            { return !w.ended() }
func (w *watch) FirstPlay() bool       { return false }
func (w *watch) Focus(string)          {}
func (w *watch) Ghost() sim.State      { return nil }
func (w *watch) Host() game.Host       { return nil }

func (w *watch) Area() ui.Rect {
	area := w.app.stage.Bounds()
	area.CutTop(ui.BarHeight)
	return area
}

func (w *watch) ended() bool { return w.deck.Position() == w.tape.Length() }

// seek gives the view a fresh start, as resuming a run does.
func (w *watch) seek() {
	w.deck, w.sought, w.owed = w.tape.At(w.sought), -1, 0
	w.view, w.bar = w.game.NewView(w), newTopBar(w.game, w.bar.hearts, w.deck.Session)
}

func (w *watch) toggle() {
	if w.paused = !w.paused && !w.ended(); w.ended() {
		w.sought = 0
	}
}

func (w *watch) Handle(e ui.Event) bool {
	switch {
	case e.Kind == ui.FocusLost:
		w.paused = true
	case e.Pressed(ui.Pause):
		w.toggle()
	default:
		return false
	}
	return true
}

func (w *watch) Update(now ui.Time) {
	if w.sought >= 0 { // once a frame, however fast the bar is dragged
		w.seek()
	}
	passed := min(float64(now-cmp.Or(w.clock, now)), float64(maxFrameTicks)/sim.TicksPerSecond) * watchSpeeds[w.speed].factor
	switch w.clock = now; {
	case w.paused || w.ended() || narrating(w.view):
	case w.deck.RealTime():
		w.owed += passed * sim.TicksPerSecond
	default:
		w.owed += passed / moveSeconds
	}
	for ; w.owed >= 1 && w.deck.Step(); w.owed-- {
		for _, cue := range w.deck.TakeCues() {
			w.view.Cue(cue)
		}
		if w.ended() {
			w.Announce("The end. Score " + msg.Number(w.deck.Status().Score))
		}
	}
	step(w.view)
	if !narrating(w.view) {
		w.bar.update(w.deck.Session, now)
	}
}

func (w *watch) Draw(c *ui.Canvas) {
	const controlsHeight = ui.TouchTarget + 2*4
	page(c, w.game, "Watching")
	area := w.Area()
	w.bar.note = w.name
	w.bar.draw(c, ui.Rect{W: area.W, H: area.Y}, w.app.stage.Back, func(box ui.Rect) {
		c.Button(box, ui.Button{Name: msg.Verbatim("Challenge"), Icon: ui.ShareIcon, IconOnly: true, Do: func() {
			w.app.share(w.game, link.Challenge{Name: w.name, Score: w.tape.End.Status().Score, Run: w.tape.End.Run()})
		}})
	})
	// The view is laid out for the whole area, and shrunk to make room.
	c.Group(ui.Look{Pivot: area.At(0.5, 0), Grow: -controlsHeight / area.H}, func() {
		c.Clip(area, func() { c.Inert(func() { w.view.Draw(c, area) }) })
	})
	w.drawControls(c, area.CutBottom(controlsHeight).Inset(4, 4))
	if !w.paused && !w.ended() {
		c.KeepMoving()
		c.KeepAwake()
	}
}

func (w *watch) drawControls(c *ui.Canvas, row ui.Rect) {
	toggle := ui.Button{Name: msg.Verbatim("Pause"), Icon: ui.PauseIcon}
	if w.ended() {
		toggle = ui.Button{Name: msg.Verbatim("Watch again"), Icon: ui.UndoIcon}
	} else if w.paused {
		toggle = ui.Button{Name: msg.Verbatim("Play"), Icon: ui.PlayIcon}
	}
	toggle.ID, toggle.IconOnly, toggle.Color, toggle.Default, toggle.Do = "toggle", true, w.game.Accent, true, w.toggle
	c.Button(row.CutLeft(ui.TouchTarget), toggle)

	speed, length := row.CutRight(48), max(w.tape.Length(), 1)
	steps, place := min(length, seekSteps), fmt.Sprintf("%d/%d", w.deck.Position(), w.tape.Length())
	if w.deck.RealTime() {
		place = clock(w.deck.Position() / sim.TicksPerSecond)
	}
	c.Text(place, row.CutRight(42), ui.Style{Size: 13, Color: ui.Quiet, Align: ui.AlignLeft})
	row.CutRight(4)
	c.Slider(row, ui.Slider{
		Name: msg.Verbatim("Position"), Value: place, Step: w.deck.Position() * steps / length, Last: steps, Color: w.game.Accent,
		Set: func(step int) { w.sought = (step*length + steps - 1) / steps },
	})
	name := watchSpeeds[w.speed].name
	c.Button(speed, ui.Button{
		Name: msg.Verbatim("Speed"), Value: name, Do: func() { w.speed = (w.speed + 1) % len(watchSpeeds) },
		Face: func(face ui.Rect) { c.Text(name, face, ui.Style{Size: 17, Color: ui.Light}) },
	})
}

// clock writes a length of time, as in "2:05" and "1:02:05".
func clock(seconds int) string {
	if seconds < 3600 {
		return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
}
