package app

import (
	"errors"

	"pocketarcade/internal/store"
	"pocketarcade/internal/ui"
)

// reconnectSeconds is how long the store is given to come back by itself.
const reconnectSeconds = 3

// saveWarning returns what to say while play is not being saved, or "".
func (a *App) saveWarning() string {
	if err := a.library.Failure(); err != nil {
		return "Not saving: " + err.Error()
	}
	if a.library.Temporary() {
		return "Nothing will be saved in this browser"
	}
	return ""
}

// reloadIfDisconnected is for iOS, which can lose its storage until the page is loaded again, in an
// installed app that has no reload button. What is unsaved is carried across to the new page.
func (a *App) reloadIfDisconnected(scene *ui.Scene) {
	if a.Platform.Reload == nil || !errors.Is(a.library.Failure(), store.ErrDisconnected) {
		a.disconnected = 0
		return
	}
	if a.disconnected == 0 {
		a.disconnected = a.stage.Now()
	}
	isInAction := scene.Awake && scene.Moving
	if a.triedReload || isInAction || a.stage.Now()-a.disconnected < reconnectSeconds {
		return
	}
	a.triedReload = true
	unsaved, err := a.library.Unsaved()
	if err == nil {
		err = a.Platform.Reload(unsaved)
	}
	if err != nil {
		a.Tell("Not saving", "The browser's storage is not answering. Export your data in Settings, "+
			"then close the arcade, open it again and import the file.")
	}
}
