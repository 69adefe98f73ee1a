package app

import (
	"errors"

	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/store"
	"pocketarcade/internal/ui"
)

// reconnectSeconds is how long the store is given to come back by itself.
const reconnectSeconds = 3

// dataNews is a bulletin that outlasts a change of address.
type dataNews struct{ shell.Bulletin }

// TellAboutData shows news of the saved data, if there is any, until the player has read it.
func (a *App) TellAboutData(text string) {
	if text != "" {
		a.Push(&dataNews{shell.Bulletin{Arcade: a.Arcade, Title: msg.Text("storage.news", "Saved data"), Text: text}})
	}
}

// saveWarning returns what to say while play is not being saved, or "".
func (a *App) saveWarning() string {
	if err := a.Data.Failure(); err != nil {
		return msg.Text("storage.failing", "Not saving: {reason}", err)
	}
	if a.Data.Temporary() {
		return msg.Text("storage.temporary", "Nothing will be saved in this browser")
	}
	return ""
}

// reloadIfDisconnected is for iOS, which can lose its storage until the page is loaded again, in an
// installed app that has no reload button. What is unsaved is carried across to the new page.
func (a *App) reloadIfDisconnected(scene *ui.Scene) {
	if a.Platform.Reload == nil || !errors.Is(a.Data.Failure(), store.ErrDisconnected) {
		a.disconnected = 0
		return
	}
	if a.disconnected == 0 {
		a.disconnected = a.Now()
	}
	isInAction := scene.Awake && scene.Moving
	if a.triedReload || isInAction || a.Now()-a.disconnected < reconnectSeconds {
		return
	}
	a.triedReload = true
	unsaved, err := a.Data.Unsaved()
	if err == nil {
		err = a.Platform.Reload(unsaved)
	}
	if err != nil {
		advice := msg.Text("storage.lost-advice", "The browser's storage is not answering. "+
			"Export your data in Settings, then close the arcade, open it again and import the file.")
		a.Tell(msg.Text("storage.lost", "Not saving"), advice)
	}
}

// askToKeepData calls Platform.KeepData once there is something to keep. A browser may put a question
// to the player, so this waits until no run is being played.
func (a *App) askToKeepData(scene *ui.Scene) {
	if a.askedToKeep || a.Platform.KeepData == nil {
		return
	}
	// Whatever is stored also changes what a screen says, so other frames need no look.
	if scene.Awake || !scene.Remirror {
		return
	}
	if a.Data.HasPlay() {
		a.askedToKeep = true
		a.Platform.KeepData()
	}
}
