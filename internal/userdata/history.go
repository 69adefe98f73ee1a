package userdata

import (
	"pocketarcade/internal/identity"
	"pocketarcade/internal/run"
	"pocketarcade/internal/store"
)

// history is what screens need to know at once of one profile's finished runs. It is worked out from
// the stored results and is never stored itself, so it is right wherever those go.
type history struct {
	profile identity.ID
	dailies Dailies
	// lastBoard is that of the latest run to go on one, leaving out stages.
	lastBoard run.Board
}

// add takes results oldest first.
func (h *history) add(result store.Result) {
	if result.Board != "" && !result.Board.IsStage() {
		h.lastBoard = result.Board
	}
	h.dailies.add(result)
}

// readHistory starts to work out the playing profile's history. Until that ends, the last one
// stands if it is the same profile's.
func (d *Data) readHistory() {
	profile := d.current
	if d.history.profile != profile {
		d.history = history{profile: profile, dailies: Dailies{}}
	}
	d.nextHistory = Fetch(d, func(s store.Store) (history, error) {
		results, err := s.Results(profile)
		read := history{profile: profile, dailies: Dailies{}}
		for _, result := range results {
			read.add(result)
		}
		return read, err
	})
}

// pollHistory keeps the history to the profile that is playing. A failed read is made again at the next refresh.
func (d *Data) pollHistory() {
	if d.history.profile != d.current {
		d.readHistory()
	}
	read, ended, err := Take(&d.nextHistory)
	if ended && err == nil {
		d.history = read
	}
}

// noteInHistory is for a result that has just been queued for the store.
func (d *Data) noteInHistory(result store.Result) {
	if result.Profile != d.history.profile {
		return
	}
	d.history.add(result)
	if d.nextHistory != nil { // That read began too early to find it.
		d.readHistory()
	}
}

// LastBoard returns the board that the playing profile last finished a run on, or "". It leaves out stages.
func (d *Data) LastBoard() run.Board { return d.history.lastBoard }
