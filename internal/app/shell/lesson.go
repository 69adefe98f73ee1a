package shell

import (
	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

// Lesson is a way of practising something, which a game offers under Learn on Home.
type Lesson struct {
	// Line says in a few words what it is for.
	Name, Line msg.Message
	// Icon is about 48 units across. The default is the game's.
	Icon *ui.Sprite
	// Open returns the screen that it leads to. It is given the Env of the game that offers it.
	Open func(Env) ui.Screen
}
