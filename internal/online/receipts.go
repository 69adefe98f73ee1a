package online

import (
	"errors"

	"pocketarcade/internal/identity"
	"pocketarcade/internal/store"
)

// Receipt says how sending something stands.
type Receipt struct {
	// Done is true once there is no more to try. It was delivered, unless Err says why not.
	Done bool
	// Err, while Done is false, is why the last attempt failed.
	Err error
	// NoBoard is true of a run that is done with because the server has no board for it. That is no failure.
	NoBoard bool
}

// report is what an uploader has learnt about one profile.
type report struct {
	overall Receipt
	// known holds the runs that the server has, and refused those that it will never take.
	known   map[string]bool
	refused map[string]error
	// noBoard holds those that it has no board for. They are offered again whenever it is compared afresh.
	noBoard map[string]bool
	// lastRefusal is why the latest run to be answered was refused, or nil.
	lastRefusal error
	nameRefusal error
	keeping     Keeping
}

// reportOf is for a caller that holds mu.
func (u *Uploader) reportOf(profile identity.ID) *report {
	if u.reports[profile] == nil {
		u.reports[profile] = &report{known: map[string]bool{}, refused: map[string]error{}, noBoard: map[string]bool{}}
	}
	return u.reports[profile]
}

// Receipt says how sending one run stands.
func (u *Uploader) Receipt(profile identity.ID, runID string) Receipt {
	u.mu.Lock()
	defer u.mu.Unlock()
	r := u.reportOf(profile)
	switch {
	case r.known[runID]:
		return Receipt{Done: true}
	case r.refused[runID] != nil:
		return Receipt{Done: true, Err: r.refused[runID]}
	case r.noBoard[runID]:
		return Receipt{Done: true, NoBoard: true}
	case r.overall.Done:
		return Receipt{}
	default:
		return r.overall
	}
}

// Overall says how sending all of a profile's scores stands. It is done only once the server
// itself has said that it has them.
func (u *Uploader) Overall(profile identity.ID) Receipt {
	u.mu.Lock()
	defer u.mu.Unlock()
	return u.reportOf(profile).overall
}

// NameRefusal returns why the server would not take a profile's latest name, or nil.
func (u *Uploader) NameRefusal(profile identity.ID) error {
	u.mu.Lock()
	defer u.mu.Unlock()
	return u.reportOf(profile).nameRefusal
}

// Delivered counts the runs and names that the server has taken.
func (u *Uploader) Delivered() int {
	u.mu.Lock()
	defer u.mu.Unlock()
	return u.delivered
}

// TakeWritten reports whether the uploader has changed the store since this was last called.
func (u *Uploader) TakeWritten() bool {
	u.mu.Lock()
	defer u.mu.Unlock()
	hasWritten := u.hasWritten
	u.hasWritten = false
	return hasWritten
}

func (u *Uploader) noteWritten() {
	u.mu.Lock()
	u.hasWritten = true
	u.mu.Unlock()
	u.changed()
}

func (u *Uploader) note(profile identity.ID, change func(*report)) {
	u.mu.Lock()
	change(u.reportOf(profile))
	u.mu.Unlock()
	u.changed()
}

func (u *Uploader) noteKnown(profile identity.ID, known map[string]bool) {
	u.note(profile, func(r *report) {
		r.known = known
		clear(r.noBoard)
	})
}

func (u *Uploader) noteNoBoard(result store.Result) {
	u.note(result.Profile, func(r *report) { r.noBoard[result.RunID] = true })
}

func (u *Uploader) noteRemoved(profile identity.ID) {
	u.note(profile, func(r *report) {
		clear(r.known)
		r.keeping = Keeping{}
		u.hasWritten = true
	})
}

func (u *Uploader) noteName(profile identity.ID, refusal error) {
	u.note(profile, func(r *report) {
		r.nameRefusal = refusal
		if refusal == nil {
			u.delivered++
		}
	})
}

func (u *Uploader) noteRun(result store.Result, refusal error) {
	u.note(result.Profile, func(r *report) {
		r.lastRefusal = refusal
		if refusal != nil {
			r.refused[result.RunID] = refusal
			return
		}
		r.known[result.RunID] = true
		u.delivered++
	})
}

// noteOutcome records how a round went for a profile.
func (u *Uploader) noteOutcome(profile identity.ID, failure error) {
	u.note(profile, func(r *report) {
		hasMoreToDo := u.recheck || len(u.added) > 0
		switch {
		case errors.Is(failure, errWithdrawn), failure == nil && hasMoreToDo:
			r.overall = Receipt{}
		case failure != nil:
			r.overall = Receipt{Err: failure}
		default:
			r.overall = Receipt{Done: true, Err: r.lastRefusal}
		}
	})
}
