package app

// fetchRecordings asks for the games' missing recordings each time that the player leaves Home. Home has no use
// for them, and one that could not be fetched is tried again.
func (a *App) fetchRecordings() {
	hasJustLeft := !a.isAtHome() && !a.wasAwayFromHome
	a.wasAwayFromHome = !a.isAtHome()
	if !hasJustLeft {
		return
	}
	for _, g := range a.Games {
		for _, recording := range g.Recordings {
			a.FetchRecording(recording)
		}
	}
}
