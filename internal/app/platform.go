package app

import (
	"pocketarcade/internal/online"
	"pocketarcade/internal/ui"
)

// Version is the release.
const Version = "0.1.0"

// Platform is what the arcade needs of a front end, beyond events and scenes.
type Platform struct {
	// Download fetches a shipped asset that the program was built without. It may
	// block.
	Download func(name string) ([]byte, error)
	// SaveFile hands the player a file, and returns a sentence that says where it
	// is. It may block.
	SaveFile func(name string, data []byte) (where string, err error)

	// The rest are for the desktop, which has no address bar or file picker.

	// Dial makes a client for an address that the player typed.
	Dial func(address string) (*online.Client, error)
	// LatestExport names the newest among the player's downloads, or returns "".
	LatestExport func() (name string, read func() ui.File)
}
