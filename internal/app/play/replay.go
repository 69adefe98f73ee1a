package play

import (
	"fmt"

	"pocketarcade/internal/app/shell"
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
	notSeeking  = -1
)

var replaySpeeds = []struct {
	name   string
	factor float64
}{{"1×", 1}, {"2×", 2}, {"4×", 4}, {"½×", 0.5}}

// replay plays a run back through its game's own view.
type replay struct {
	*runner
	player       string // the name, if it is known
	tape         *run.Tape
	playback     *run.Playback
	livesAtStart int
	bar          topBar

	speed    int // a place in replaySpeeds
	isPaused bool
	// sought is a position to go to on this frame, however many the slider has passed.
	sought int
}

// NewReplay returns the screen that plays back a player's run.
func NewReplay(env shell.Env, player string, tape *run.Tape) ui.Screen {
	r := &replay{player: player, tape: tape, livesAtStart: tape.At(0).Status().Lives}
	r.seek(env, 0)
	return r
}

// Live implements [game.Play], of which the runner has the rest.
func (r *replay) Live() bool { return !r.hasEnded() }

func (r *replay) hasEnded() bool { return r.playback.Position() == r.tape.Length() }

func (r *replay) isRunning() bool { return !r.isPaused && !r.hasEnded() }

// seek gives the view a fresh start, as resuming a run does.
func (r *replay) seek(env shell.Env, position int) {
	r.sought = notSeeking
	r.playback = r.tape.At(position)
	r.runner = newPlayback(env, r.playback)
	r.view = env.Game.NewView(r)
	r.bar = newTopBar(env.Game, r.livesAtStart, r.shown)
	r.bar.note = msg.Verbatim(r.player)
}

func (r *replay) toggle() {
	if r.hasEnded() {
		r.sought = 0
		r.isPaused = false
		return
	}
	r.isPaused = !r.isPaused
}

func (r *replay) Handle(e ui.Event) bool {
	switch {
	case e.Kind == ui.FocusLost:
		r.isPaused = true
	case e.Pressed(ui.Pause):
		r.toggle()
	default:
		return false
	}
	return true
}

func (r *replay) Update(now ui.Time) {
	if r.sought != notSeeking {
		r.seek(r.Env, r.sought)
	}
	seconds := r.elapse(now) * replaySpeeds[r.speed].factor
	if r.isRunning() && !r.isNarrating() {
		r.run(seconds * r.stepsPerSecond())
		if r.hasEnded() {
			r.Announce(msg.Text("replay.end", "The end. Score {score}", r.shown.Status().Score))
		}
	}
	r.stepView()
	if !r.isNarrating() {
		r.bar.update(r.shown, now)
	}
}

func (r *replay) stepsPerSecond() float64 {
	if r.shown.RealTime() {
		return sim.TicksPerSecond
	}
	return 1 / moveSeconds
}

func (r *replay) share() {
	end := r.tape.End
	r.Stock.Share(r.Env, link.Challenge{Name: r.player, Score: end.Status().Score, Run: end.Run()})
}

func (r *replay) Draw(c *ui.Canvas) {
	const controlsHeight = ui.TouchTarget + 2*4
	r.Page(c, msg.Text("replay.title", "Watching"))
	r.bar.draw(c, r.Back)
	c.Button(ui.CornerBox, ui.Button{Name: shell.Challenge, Icon: ui.ShareIcon, IconOnly: true, Do: r.share})

	// The view is laid out for the whole area, and shrunk to make room for the controls.
	area := r.Area()
	c.Group(ui.Look{Pivot: area.At(0.5, 0), Grow: -controlsHeight / area.H}, func() {
		c.Clip(area, func() {
			c.Inert(func() { r.view.Draw(c, area) })
		})
	})
	controls := area.CutBottom(controlsHeight).Inset(4, 4)
	c.Button(controls.CutLeft(ui.TouchTarget), r.toggleButton())
	speed := controls.CutRight(48)
	r.drawPosition(c, controls)
	r.drawSpeed(c, speed)
	if r.isRunning() {
		c.KeepMoving()
		c.KeepAwake()
	}
}

func (r *replay) toggleButton() ui.Button {
	button := ui.Button{ID: "replay.toggle", IconOnly: true, Color: r.Game.Info.Accent, Default: true, Do: r.toggle}
	switch {
	case r.hasEnded():
		button.Name, button.Icon = msg.New("replay.again", "Watch again"), ui.UndoIcon
	case r.isPaused:
		button.Name, button.Icon = shell.Play, ui.PlayIcon
	default:
		button.Name, button.Icon = shell.Pause, ui.PauseIcon
	}
	return button
}

func (r *replay) drawPosition(c *ui.Canvas, row ui.Rect) {
	position := r.playback.Position()
	place := fmt.Sprintf("%d/%d", position, r.tape.Length())
	if r.shown.RealTime() {
		place = msg.Duration(position / sim.TicksPerSecond)
	}
	c.Text(place, row.CutRight(42), ui.Style{Size: 13, Color: ui.Quiet, Align: ui.AlignLeft})
	row.CutRight(4)

	length := max(r.tape.Length(), 1)
	steps := min(length, seekSteps)
	c.Slider(row, ui.Slider{
		Name:  msg.New("replay.position", "Position"),
		Value: place,
		Step:  position * steps / length,
		Last:  steps,
		Color: r.Game.Info.Accent,
		Set:   func(step int) { r.sought = (step*length + steps - 1) / steps },
	})
}

func (r *replay) drawSpeed(c *ui.Canvas, box ui.Rect) {
	name := replaySpeeds[r.speed].name
	c.Button(box, ui.Button{
		Name:  msg.New("replay.speed", "Speed"),
		Value: name,
		Do:    func() { r.speed = (r.speed + 1) % len(replaySpeeds) },
		Face:  func(face ui.Rect) { c.Text(name, face, ui.Style{Size: 17, Color: ui.Light}) },
	})
}
