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
	panels       panels

	speed    int // a place in replaySpeeds
	isPaused bool
	// sought is a position to go to on this frame, however many the slider has passed.
	sought int
}

// NewReplay returns the screen that plays back a player's run.
func NewReplay(env shell.Env, player string, tape *run.Tape) ui.Screen {
	r := &replay{player: player, tape: tape, livesAtStart: tape.At(0).Status().Lives}
	r.panels = panels{env: env, board: boardBeside(env, tape.End), options: tape.End.Run().Options}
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
			r.Announce(msg.Text("replay.end", "The end. Score {score}", r.finalScore()))
		}
	}
	r.stepView()
	r.panels.update()
	if !r.isNarrating() {
		r.bar.update(r.shown, now)
	}
}

// finalScore is every seat's in a match, and a stage's points without its stars.
func (r *replay) finalScore() msg.Message {
	score := r.shown.Status().Score
	switch {
	case r.shown.Run().IsMatch():
		return r.Game.Rules.Summary(r.shown.State())
	case r.Game.Stages != nil:
		score = sim.PointsOf(score)
	}
	return msg.Verbatim(msg.Number(score))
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
	r.Page(c, msg.Text("replay.title", "Watching"))
	r.panels.draw(c, &r.bar, false)
	if !r.shown.Run().IsMatch() {
		c.Button(c.CornerBox(), ui.Button{Name: shell.Challenge, Icon: ui.ShareIcon, IconOnly: true, Do: r.share})
	}
	if hasPanels(r.Env) {
		r.drawBetweenControls(c)
	} else {
		r.drawOverControls(c)
	}
	if r.isRunning() {
		c.KeepMoving()
		c.KeepAwake()
	}
}

func (r *replay) drawView(c *ui.Canvas) {
	area := r.Area()
	c.Clip(area, func() {
		c.Inert(func() { r.view.Draw(c, area) })
	})
}

// drawOverControls shrinks the view, which is laid out for the whole area, to make room for the controls.
func (r *replay) drawOverControls(c *ui.Canvas) {
	const controlsHeight = ui.TouchTarget + 2*4
	area := r.Area()
	c.Group(ui.Look{Pivot: area.At(0.5, 0), Grow: -controlsHeight / area.H}, func() { r.drawView(c) })
	controls := area.CutBottom(controlsHeight).Inset(4, 4)
	c.Button(controls.CutLeft(ui.TouchTarget), r.toggleButton())
	speed := controls.CutRight(48)
	c.Text(r.place(), controls.CutRight(42), ui.Style{Size: 13, Color: ui.Quiet, Align: ui.AlignLeft})
	controls.CutRight(4)
	r.drawPosition(c, controls)
	r.drawSpeed(c, speed)
}

// drawBetweenControls puts the controls in the bottom corners.
func (r *replay) drawBetweenControls(c *ui.Canvas) {
	const height = 72
	r.drawView(c)
	sides := sidesOf(r.Env)
	buttons := sides.LeftThumb.CutBottom(height)
	c.Button(buttons.Column(0, 2, 4), r.toggleButton())
	r.drawSpeed(c, buttons.Column(1, 2, 4).Inset(2, 2))
	corner := sides.RightThumb.CutBottom(height)
	card := cutCard(c, &corner, height).Inset(-6, 0)
	r.drawPosition(c, card.CutBottom(ui.TouchTarget))
	c.Text(r.place(), card, ui.Style{Size: 14, Color: ui.Light})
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

// place says how far the replay has got.
func (r *replay) place() string {
	position := r.playback.Position()
	if r.shown.RealTime() {
		return msg.Duration(position / sim.TicksPerSecond)
	}
	return fmt.Sprintf("%d/%d", position, r.tape.Length())
}

func (r *replay) drawPosition(c *ui.Canvas, row ui.Rect) {
	length := max(r.tape.Length(), 1)
	steps := min(length, seekSteps)
	c.Slider(row, ui.Slider{
		Name:  msg.New("replay.position", "Position"),
		Value: r.place(),
		Step:  r.playback.Position() * steps / length,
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
