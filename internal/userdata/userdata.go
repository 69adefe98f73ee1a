// Package library is a device's data as the arcade uses it: read once at the
// start, changed at once in memory, and written in the background. It is for
// one goroutine.
package library

import (
	"io"
	"sync/atomic"
	"time"

	"pocketarcade/internal/identity"
	"pocketarcade/internal/online"
	"pocketarcade/internal/run"
	"pocketarcade/internal/store"
	"pocketarcade/internal/store/export"
)

// Config is what a library needs from the platform.
type Config struct {
	Store store.Store
	// Temporary is true if the store lasts only until the arcade is closed.
	Temporary bool
	// TakeNotice, if set, returns news of a recovery since it was last called, or "".
	TakeNotice func() string
	// Now may be called from any goroutine.
	Now    func() time.Time
	Random io.Reader
	// Written is called, on another goroutine, after every attempt to write and
	// whenever something else done in the background has news.
	Written func()
}

// Library holds the profiles and what belongs to each.
type Library struct {
	config    Config
	queue     *store.Queue
	profiles  []store.Profile
	current   identity.ID
	prefs     map[owned[string]]string
	saves     map[string]waitingRun // by run id
	claims    map[string]Claim      // by run id; a run that is not here is Held
	bests     map[owned[run.Board]]int
	highScore int

	server      *online.Client
	uploader    *online.Uploader
	lastRecheck time.Time

	// refresh is a read of the store, good only if nothing is written after refreshed.
	refresh   *Pending[store.Contents]
	refreshed store.Ticket
	importing *Pending[export.Report]

	alarm     *time.Timer
	alarmRung atomic.Bool
}

// owned keys something by the profile that it belongs to.
type owned[K comparable] struct {
	profile identity.ID
	key     K
}

// Open takes over a store. On a first launch it makes a profile.
func Open(config Config) (*Library, error) {
	contents, err := config.Store.Load()
	if err != nil {
		_ = config.Store.Close()
		return nil, err
	}
	l := &Library{config: config, queue: store.NewQueue(config.Store, config.Written), claims: map[string]Claim{}}
	l.adopt(contents)
	return l, nil
}

// adopt takes in what the store holds. It keeps who is playing here, unless that profile has gone.
func (l *Library) adopt(contents store.Contents) {
	l.profiles = contents.Profiles
	l.prefs = map[owned[string]]string{}
	for _, pref := range contents.Prefs {
		l.prefs[owned[string]{pref.Profile, pref.Key}] = pref.Value
	}
	if !contents.HasProfile(l.current) {
		l.current = contents.PlayingID()
	}
	if len(l.profiles) == 0 {
		l.current = l.AddProfile()
	}
	l.adoptSaves(contents.Saves)
	l.bests = map[owned[run.Board]]int{}
	for _, best := range contents.Bests {
		l.bests[owned[run.Board]{best.Profile, best.Board}] = best.Score
	}
	l.highScore = contents.HighScore
}

// Refresh starts reading the store again, since another window may have played on.
// Poll takes in what it finds.
func (l *Library) Refresh() {
	l.refreshed = l.queue.Latest()
	l.refresh = Fetch(l, store.Store.Load)
}

// Poll takes in what has been done in the background, and must be called for each frame.
// It reports whether anything may have changed.
func (l *Library) Poll() (changed bool) {
	l.setAlarm()
	l.noteRefusals()
	l.noteRemovals()
	l.finishImport()
	contents, ended, err := Take(&l.refresh)
	if !ended {
		return false
	}
	if err != nil || l.Failure() != nil {
		l.giveUpChecking()
		return false
	}
	if l.queue.Latest() != l.refreshed { // what is in memory is newer than what was read
		l.Refresh()
		return false
	}
	l.adopt(contents)
	return true
}

// TakeNotice returns news of a recovery that the store has made in the course of play, or "".
func (l *Library) TakeNotice() string {
	if l.config.TakeNotice == nil {
		return ""
	}
	notice := l.config.TakeNotice()
	if notice != "" {
		l.Refresh()
		l.RecheckServer()
	}
	return notice
}

// Close finishes writing.
func (l *Library) Close() error {
	if l.alarm != nil {
		l.alarm.Stop()
	}
	l.Connect(nil)
	return l.queue.Close()
}

// Temporary reports whether everything will be forgotten when the arcade is closed.
func (l *Library) Temporary() bool { return l.config.Temporary }

// Settled reports whether a write is on disk or has failed.
func (l *Library) Settled(ticket store.Ticket) bool { return l.queue.Settled(ticket) }

// Idle reports whether every write so far is settled.
func (l *Library) Idle() bool { return l.queue.Idle() }

// Failure returns why nothing can be saved at present, or nil.
func (l *Library) Failure() error { return l.queue.Failure() }

// Now reads the wall clock.
func (l *Library) Now() time.Time { return l.config.Now() }

func (l *Library) now() int64 { return l.config.Now().UnixMilli() }

// fill panics where crypto/rand would: nothing is safe without randomness.
func (l *Library) fill(random []byte) {
	if _, err := io.ReadFull(l.config.Random, random); err != nil {
		panic(err)
	}
}
