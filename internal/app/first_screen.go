package app

import (
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/ui"
)

// firstScreen lies under all the others. It is the Home that suits whoever is playing.
type firstScreen struct {
	arcade        *shell.Arcade
	usual, little ui.Screen
}

func newFirstScreen(env shell.Env, usual ui.Screen) *firstScreen {
	return &firstScreen{arcade: env.Arcade, usual: usual, little: &littleHome{env: env}}
}

func (f *firstScreen) shown() ui.Screen {
	if f.arcade.IsLittle() {
		return f.little
	}
	return f.usual
}

func (f *firstScreen) Handle(e ui.Event) bool { return f.shown().Handle(e) }
func (f *firstScreen) Update(now ui.Time)     { f.shown().Update(now) }
func (f *firstScreen) Draw(c *ui.Canvas)      { f.shown().Draw(c) }
