package shell

import (
	"pocketarcade/internal/move"
	"pocketarcade/internal/online"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/worker"
)

// Platform is what the arcade needs of a front end, beyond events and scenes.
type Platform struct {
	// FramesMustNotBlock is true in a browser, where waiting for anything in a frame hangs the page.
	FramesMustNotBlock bool
	// Download fetches a shipped asset that the program was built without. It may
	// block.
	Download func(name string) ([]byte, error)
	// Thinker is the job of package think. With none, moves are thought about between frames.
	Thinker worker.Job
	// SaveFile hands the player a file, and returns sentences that say where it is or,
	// if that cannot be known, where to look. It may block.
	SaveFile func(name string, data []byte) (where string, err error)
	// Address is where a link leads. With none, it leads to the score server or else
	// to the desktop program.
	Address string
	// Copy puts text on the clipboard, if it can.
	Copy func(text string) bool
	// Paste, if there is one, returns the text on the clipboard. It may block.
	Paste func() (string, error)
	// Share, if there is one, opens the system's share sheet.
	Share func(text, link string)
	// Voice is nil if nothing can be said aloud.
	Voice Voice
	// KeepData, which only a browser has, asks that what is stored never be evicted. It
	// is called once, when there is something to keep.
	KeepData func()
	// Reload, which only a browser has, loads the page again at its present address. It
	// hands carry, of up to about 4 MB, to the next load without using the store. If
	// carry cannot be kept, it returns an error and does not reload. It does not block,
	// and the page runs on for a moment after it returns.
	Reload func(carry []byte) error
	// Mover is set in a browser that is at a server's numeric address.
	Mover Mover

	// The rest are for the desktop, which has no address bar or file picker.

	// Dial makes a client for an address that the player typed.
	Dial func(address string) (*online.Client, error)
	// LatestExport names the newest among the player's downloads, or returns "".
	LatestExport func() (name string, read func() ui.File)
}

// Mover takes a browser from its server's numeric address to the server's name.
type Mover interface {
	// Name returns the server's named address, or "" if this device cannot reach it there. A frame is
	// asked for when that becomes known.
	Name() (name string, known bool)
	// Send leaves a parcel with the server, and returns the link that goes on with the move. It blocks.
	Send(move.Parcel) (link string, err error)
	// Go follows such a link. The page runs on for a moment after it returns.
	Go(link string)
}
