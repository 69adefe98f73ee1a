package app

import "pocketarcade/internal/ui"

// askToKeepData calls Platform.KeepData once there is something to keep. A browser may put
// a question to the player, so this waits until no run is being played.
func (a *App) askToKeepData(scene *ui.Scene) {
	if a.askedToKeep || a.Platform.KeepData == nil {
		return
	}
	// Whatever is stored also changes what a screen says, so other frames need no look.
	if scene.Awake || !scene.Remirror {
		return
	}
	if a.hasSomethingToKeep() {
		a.askedToKeep = true
		a.Platform.KeepData()
	}
}

// hasSomethingToKeep looks for a finished run, or an unfinished one with progress. They
// may have been played here or imported.
func (a *App) hasSomethingToKeep() bool {
	if _, justFinished := a.stage.Top().(*results); justFinished {
		return true // A run from a link is kept too, though it is on no board.
	}
	for _, g := range a.games {
		if len(a.library.Boards(g)) > 0 || a.library.Streak(g) > 0 {
			return true
		}
		for _, profile := range a.library.Profiles() {
			save, found := a.library.Saved(profile.ID, g)
			if found && save.HasProgress() {
				return true
			}
		}
	}
	return false
}
