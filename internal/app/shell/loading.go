package shell

import (
	"math"

	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

// Loading stands in for a screen while what that needs is fetched.
type Loading struct {
	// Env may be given its Game later, once that is known.
	Env Env
	// Dialog is for asking what to do about a failure.
	Dialog Dialog
	// Poll is called on each frame while the dialog is closed. It returns the screen that takes this
	// one's place, or nil to go on waiting.
	Poll func() ui.Screen

	opened ui.Time
}

// NewLoading returns a screen that needs its Poll set.
func NewLoading(env Env) *Loading { return &Loading{Env: env, opened: env.Now()} }

// Handle lets Back leave, whether or not the dialog is open.
func (l *Loading) Handle(ui.Event) bool { return false }

// Update implements [ui.Screen].
func (l *Loading) Update(now ui.Time) {
	if l.Dialog.IsOpen() {
		return
	}
	next := l.Poll()
	if next != nil {
		l.Env.Stage.Swap(next)
		next.Update(now)
	}
}

// Draw implements [ui.Screen].
func (l *Loading) Draw(c *ui.Canvas) {
	l.Env.Page(c, msg.Text("loading.title", "Loading"))
	if l.Dialog.IsOpen() {
		l.Dialog.Draw(c)
		return
	}
	name, icon := Title, ui.GemSprite
	if l.Env.Game != nil {
		name, icon = l.Env.Game.Info.Title, l.Env.Game.Info.Icon
	}
	middle := c.TitleBar(name.String(), l.Env.Back).Center()
	c.KeepMoving()
	hop := math.Abs(ui.Wave(float64(l.Env.Now()-l.opened), 1))
	c.Sprite(icon, ui.Pose{At: middle.Shift(0, -40-8*hop), Scale: 2})
	words := ui.Around(middle.Shift(0, 40), 200, 24)
	c.Label(msg.Text("loading.wait", "Loading…"), words, ui.Style{Size: 17, Color: ui.Quiet})
}
