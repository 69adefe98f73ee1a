package game

import (
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

// Navigator lets a game have screens of its own.
type Navigator interface {
	// Push opens a screen over the present one, and Back closes that.
	Push(ui.Screen)
	Back()
	// TitleBar names the screen, draws the way back, and returns the room below.
	TitleBar(c *ui.Canvas, title string) ui.Rect
}

// Host is what a view is lent while its run is being played, and not just watched.
type Host interface {
	Navigator
	// IsInRoom is true in a round of a room. The view must then offer no other game, no menu and no
	// review, and must leave the stage's corner box free.
	IsInRoom() bool
	// NewGame replaces the run with one that has the next run's options and content.
	NewGame()
	// Options and Content are those of the next run. The content has its asset.
	Options() sim.Settings
	SetOptions(sim.Settings)
	Content() Content
	// Pref and SetPref keep the game's own settings for the profile.
	Pref(key string) string
	SetPref(key, value string)
	// Cleared is told each time that a run has got through all of a player's own content. If that
	// was all that the run was for, the shell stops it there and shows the verdict.
	Cleared(verdict string) (stopped bool)

	// Pause stops a real-time run. why, which may be empty, is shown with it.
	Pause(why string)
	// Seating says which player each device and key belongs to.
	Seating() *ui.Seating
	// Keycap returns what is written on a key, or "" if that is not known.
	Keycap(key ui.Key) string

	// DescribeContent returns the name and size that a player's own content has on the shelf, or "".
	DescribeContent(content string) string
	// CanSay reports whether Say can speak a language, such as "en", with no network.
	CanSay(language string) bool
	Say(text, language string)
	// TrySay is Say for words that nobody asked to hear. It reports whether they will be heard.
	TrySay(text, language string) bool

	HowToButton() ui.Button
	// FilesButton leads to the game's shelf, if it has one. Otherwise it brings the player's own files or,
	// once it has, puts them away.
	FilesButton() ui.Button
}
