package gameboi

import (
	"pocketarcade/internal/game"
	"pocketarcade/internal/games/gameboi/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

// sumsView shows a run of Sums, which has only the screen of Maths.
type sumsView struct{ maths *maths }

func newSumsView(play game.Play) game.View {
	s := &show{play: play}
	hint := msg.New("gameboi.sums.hint", "Key it in and press Answer. Take your time!")
	intro := msg.New("gameboi.sums.intro", "Off we go! Take your time.")
	host := play.Host()
	if host != nil && host.IsInRoom() { // A round has a clock.
		hint = msg.New("gameboi.sums.room-hint", "Key it in and press Answer. Right beats quick!")
		intro = msg.New("gameboi.sums.room-intro", "Off we go! Right beats quick.")
	}
	s.introduce(hint, intro)
	return sumsView{newMaths(s)}
}

// Handle implements [game.View].
func (v sumsView) Handle(e ui.Event) bool { return v.maths.handle(e) }

// Cue implements [game.View].
func (v sumsView) Cue(cue sim.Cue) {
	m := v.maths
	m.awaitingCue = false
	m.cue(cue.Name)
	if cue.Name == rules.CueRight && m.play.State().(*rules.Sums).IsComeback() {
		m.presenter.words = msg.New("gameboi.sums.comeback", "{cheer} Now, remember this one?", m.presenter.words)
	}
}

// Narrating leaves the last answer on the screen for a moment before the summary.
func (v sumsView) Narrating() bool { return v.maths.levelEnded() && !v.maths.readyForResults() }

// Draw implements [game.View].
func (v sumsView) Draw(c *ui.Canvas, area ui.Rect) {
	v.maths.draw(c, showRoom(area))
	if v.Narrating() {
		c.KeepMoving()
	}
}
