package game

import (
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
)

// Files describes the files that players can bring to a game.
type Files struct {
	// Flag names them on the command line, as "level" does in --level. Help describes that flag.
	Flag, Help string
	// Noun is their name on screen, in the plural and in lower case.
	Noun msg.Message
	// Several is true if a run can take more than one.
	Several bool
	// Read is given one file or more, and may block. Its errors name the file at fault.
	Read func(files []ui.File) (Content, error)
	// Earlier, if set, returns what earlier releases may have read a file as. Their runs name that content.
	Earlier func(file ui.File) []Content
	// Editor, if set, returns a screen on which players make such content.
	Editor func(Studio) ui.Screen
}

// Content is what a player's own files held.
type Content struct {
	Data  string // see [sim.Setup]
	Asset string // if Data only names it
	// Description, such as "2 levels", and Note are in the player's language. Note is anything
	// that they should know, such as that entries were skipped.
	Description, Note string
}

// Studio is what the shell lends to a game's editor.
type Studio interface {
	Navigator
	Announce(text string)
	Sound(effect *sound.Sound)
	// Focused returns the ID of the control that has the keyboard.
	Focused() string
	// Tell shows a message until the player has read it.
	Tell(title, text string)
	// Ask calls do only if the player answers with the button named yes. The other answer is to
	// keep what there is.
	Ask(title, text, yes string, do func())
	// Pref can change between frames, as another window sets it.
	Pref(key string) string
	// SetPref takes a value of several lines for the player's work, which no other device's ever overwrites unseen.
	SetPref(key, value string)
	// Try plays content in a run that is not kept.
	Try(Content)
	// Share offers it as a link.
	Share(Content)
	SaveFile(name string, data []byte)
}
