package hangman

import (
	"strconv"
	"strings"

	"pocketarcade/internal/game"
	"pocketarcade/internal/games/hangman/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

const (
	celebrationSeconds = 2.2
	typeAheadSeconds   = 0.8
)

type view struct {
	play     game.Play
	host     game.Host // nil while a run is only watched
	guessing guessing
	menu     *menu // nil while it is closed
	// missesNeeded is set once a game is lost that allowed too few misses to be won.
	missesNeeded int
	note         string // about the game as a whole, until the first guess

	effects          ui.Effects
	hit, missed, won ui.Time
	// lastTyped is when the game was lost, or a letter typed since.
	lastTyped ui.Time
}

func newView(play game.Play) game.View {
	v := &view{play: play, host: play.Host(), guessing: guessing{play: play}}
	if v.host != nil {
		_, note := substitute(play.State(), v.host.Options())
		v.note = ui.Capital(note)
	}
	return v
}

func (v *view) state() *rules.State { return v.play.State().(*rules.State) }

func (v *view) Handle(e ui.Event) bool {
	switch now := v.play.Now(); {
	case v.menu != nil:
	case !v.state().Status().Over:
		return v.guessing.handle(e)
	case e.Kind == ui.Typed && e.Text != " ":
		v.lastTyped = now
		return true
	default:
		// A guess typed too late must not press a button that has just appeared.
		return e.Key.Types() || e.Pressed(ui.Confirm) && now-v.lastTyped < typeAheadSeconds
	}
	if e.Kind == ui.BackRequested {
		v.menu = nil
		v.play.Focus("")
	}
	return e.Kind == ui.BackRequested
}

func (v *view) Step() {
	v.guessing.flush()
	if v.menu != nil {
		v.menu.refresh()
	}
}

func (v *view) Narrating() bool { return v.won != 0 && v.play.Now()-v.won < celebrationSeconds }

func (v *view) Cue(cue sim.Cue) {
	s, now := v.state(), v.play.Now()
	v.play.Sound(cueSounds[cue.Name])
	letter := strings.ToUpper(s.Guessed()[len(s.Guessed())-1:])
	switch cue.Name {
	case rules.CueHit:
		v.hit = now
		v.play.Announce("Yes, " + letter + ". " + spelt(s.Pattern()))
	case rules.CueMiss:
		v.missed = now
		v.effects.Shake(now)
		v.play.Announce("No " + letter + ". " + missesLeft(s))
	case rules.CueWin:
		v.won, v.menu = now, nil
		v.play.Announce("You win! The word is " + s.Word())
	case rules.CueOver:
		v.lastTyped = now
		v.play.Announce("You lose. The word was " + s.Word())
		v.play.Focus("")
		if odds := s.List().Odds(s.Settings().Length); odds.Verdict(s.Settings()) == rules.Unwinnable && !s.Hasty() {
			v.missesNeeded = odds.NearestWinnable(s.Settings()).Misses
		}
	}
}

func missesLeft(s *rules.State) string { return ui.Count(s.MissesLeft(), "miss", "misses") + " left" }

func (v *view) Draw(c *ui.Canvas, area ui.Rect) {
	if v.menu != nil {
		v.menu.draw(c)
		return
	}
	s := v.state()
	if v.host != nil {
		v.drawBar(c, area.CutTop(ui.BarHeight))
	}
	rest := area.Inset(ui.Gap, 0)
	rest.CutBottom(ui.Gap)
	tall := ui.Span(rest.H, 420, 632)
	controls := rest.CutBottom(ui.Lerp(214, 286, tall))
	message := rest.CutBottom(ui.Lerp(24, 34, tall))
	word := rest.CutBottom(ui.Lerp(44, 60, tall))
	v.effects.Shaken(c, func() { v.drawScene(c, rest.Inset(ui.Gap, ui.Lerp(4, 14, tall))) })
	v.drawWord(c, word)

	switch status := s.Status(); {
	case status.Won:
		v.drawWin(c, controls)
	case status.Over:
		c.Label("The word was "+strings.ToUpper(s.Word()), message, ui.Style{Size: 15, Color: ui.Danger})
		v.drawLoss(c, controls.Inset(4, 4))
	default:
		v.drawMessage(c, message)
		v.guessing.drawField(c, controls.CutTop(ui.Lerp(46, 56, tall)))
		controls.CutTop(ui.Gap)
		v.guessing.drawKeys(c, controls, s.Turns())
	}
}

// drawBar leaves out New game and Menu once the game is won: input has stopped.
func (v *view) drawBar(c *ui.Canvas, bar ui.Rect) {
	bar = bar.Inset(4, 4)
	c.Button(bar.CutLeft(ui.TouchTarget), ui.BackButton(v.host.Back))
	menuBox := bar.CutRight(58)
	bar.CutRight(4)
	newBox := bar.CutRight(54)
	c.Sprite(icon, ui.Pose{At: bar.CutLeft(34).Center(), Scale: 0.62})
	c.Heading(title, bar.Inset(2, 0), ui.Style{Size: 17, Color: ui.Light, Align: ui.AlignLeft})
	if v.won != 0 {
		return
	}
	c.Button(newBox, ui.Button{Name: msg.Verbatim("New game"), ID: "new game in the bar", Do: v.host.NewGame, Face: func(face ui.Rect) {
		for i, word := range []string{"New", "game"} {
			c.Text(word, ui.Around(face.Center(), face.W, 28).Row(i, 2, 0), ui.Style{Size: 13, Color: ui.Light})
		}
	}})
	c.Button(menuBox, ui.Button{Name: msg.Verbatim("Menu"), Size: 14, Do: func() {
		v.menu = newMenu(v.host)
		v.play.Focus("")
	}})
}

func (v *view) drawScene(c *ui.Canvas, box ui.Rect) {
	s := v.state()
	f := figure{allowed: s.Settings().Misses, missed: s.MissesMade(), arriving: c.Flourish(v.missed, 1.1)}
	if v.won != 0 {
		f.freed = ui.Span(c.Flourish(v.won, 0.9), 0.1, 1)
	}
	side := box.CutRight(box.W * 0.38)
	f.draw(c, box)

	size := min(side.H, 170)
	side = ui.Around(side.Center(), side.W, size)
	c.Describe(ui.LabelRole, missesLeft(s), side)
	c.Text(strings.SplitN(missesLeft(s), " ", 2)[1], side.CutBottom(18), ui.Style{Size: 14, Color: ui.Quiet})
	number := side.CutBottom(size * 0.36)
	c.Group(ui.Look{Pivot: number.Center(), Grow: 0.35 * ui.Bump(c.Flourish(v.missed, 0.3))}, func() {
		c.Text(strconv.Itoa(s.MissesLeft()), number, ui.Style{Size: size * 0.36, Color: ui.Pink})
	})
	if !s.Settings().Evil {
		c.Sprite(ui.DiceIcon, ui.Pose{At: side.Center(), Scale: side.H / 36, Angle: 0.25, Tint: ui.Quiet})
		return
	}
	gaze := ui.Pt(-0.8, 0.3) // at the figure
	switch {
	case v.play.Waiting():
		gaze = ui.Pt(0.6, -0.8)
	case v.guessing.entry != "":
		gaze = ui.Pt(-0.3, 1)
	}
	chuckle := 5 * ui.Wave(c.Flourish(v.missed, 0.7), 2) * (1 - c.Flourish(v.missed, 0.7))
	drawDevil(c, side.Center().Shift(0, 2+chuckle), side.H/48, gaze, v.hit <= v.missed)
}

func (v *view) drawMessage(c *ui.Canvas, box ui.Rect) {
	var text string
	var color ui.Color
	switch fresh := len(v.state().Turns()) == 0; {
	case v.guessing.problem != "":
		text, color = v.guessing.problem, ui.Danger
	case fresh && v.note != "":
		text, color = v.note, ui.Yellow
	case fresh && v.play.FirstPlay() && !v.guessing.instant():
		text, color = "Pick a letter, then press Guess", ui.Light
	default:
		return
	}
	c.Label(text, box, ui.Style{Size: 14, Color: color})
}
