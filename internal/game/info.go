package game

import (
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
)

// Info is how a game looks and sounds around its view.
type Info struct {
	Title, Tagline msg.Message
	Accent         ui.Color
	// Icon is about 48 units across.
	Icon *ui.Sprite
	// Poster fills a box of any shape, on Home and on the game's main screen. It may move for a
	// while after the moment that it is given, and must then come to rest.
	Poster func(c *ui.Canvas, box ui.Rect, opened ui.Time)
	// Tips are its How to play: four at most.
	Tips []Tip
	// Music loops during live play, from the end of the first countdown.
	Music *sound.Sound

	// Scenery, if set, has a real-time game stand between panels on the wide stage, in place of the
	// top bar. It fills the stage around the field, and must be still, so that it is painted only once.
	// The view is then given the whole stage, and finds its places with [SidesOf].
	Scenery func(c *ui.Canvas, stage, field ui.Rect)
	// Field is the size of that field, in the view's own units.
	Field ui.Point
	// Steering says in a word what the direction keys do, and Action what the action key does, if anything.
	Steering, Action msg.Message

	// Hearts shows the lives in the top bar.
	Hearts bool
	// Ghosts is true if the view draws [Play.Ghosts].
	Ghosts bool
	// OwnBar gives the view the whole stage. It must then draw a way back, through its [Host].
	OwnBar bool
}

// Tip is a sentence with a picture.
type Tip struct {
	Text    msg.Message
	Picture func(c *ui.Canvas, box ui.Rect)
}

// Text is what the shell says about a run that is being played.
type Text struct {
	// Caption says in a word or two where a run stands, as in "Level 2". It is stored with the
	// save, so it must be made of messages that are [msg.Storable].
	Caption func(sim.State) msg.Message
	// ScoreLine, if set, replaces the score in the top bar, as in "8 ×2".
	ScoreLine func(sim.State) msg.Message
	// Describe, if set, says what a run's options amount to, in place of a list of them all.
	Describe func(sim.Settings) msg.Message
	// GameOver, if set, replaces those words.
	GameOver msg.Message
}
