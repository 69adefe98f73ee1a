// Package library is a device's data as the arcade uses it: read once at the
// start, changed at once in memory, and written in the background. It is for
// one goroutine.
package library

import (
	"io"
	"time"

	"pocketarcade/internal/identity"
	"pocketarcade/internal/online"
	"pocketarcade/internal/run"
	"pocketarcade/internal/store"
)

// Config is what a library needs from the platform.
type Config struct {
	Store  store.Store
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
	saves     map[owned[string]]store.Save
	bests     map[owned[run.Board]]int
	highScore int

	server  *online.Client
	courier *online.Courier

	// refresh is a read of the store, good only if nothing is written after refreshed.
	refresh   *Pending[store.Contents]
	refreshed store.Ticket
	importing *Pending[Imported]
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
	l := &Library{config: config, queue: store.NewQueue(config.Store, config.Written)}
	l.adopt(contents)
	return l, nil
}

// adopt keeps who is playing here, unless that profile has gone.
func (l *Library) adopt(contents store.Contents) {
	l.profiles, l.prefs = contents.Profiles, map[owned[string]]string{}
	for _, pref := range contents.Prefs {
		l.prefs[owned[string]{pref.Profile, pref.Key}] = pref.Value
	}
	if len(l.profiles) == 0 {
		l.AddProfile()
	}
	if l.index(l.current) < 0 {
		l.current, _ = identity.ParseID(l.PrefOf(identity.ID{}, store.PlayingKey))
		l.current = l.Profile().ID // with none, the oldest plays
	}
	l.saves, l.bests, l.highScore = map[owned[string]]store.Save{}, map[owned[run.Board]]int{}, contents.HighScore
	for _, save := range contents.Saves {
		l.saves[owned[string]{save.Profile, save.Game}] = save
	}
	for _, best := range contents.Bests {
		l.bests[owned[run.Board]{best.Profile, best.Board}] = best.Score
	}
}

// Refresh starts reading the store again, since another window may
// have played on. Poll takes them in.
func (l *Library) Refresh() {
	l.refresh, l.refreshed = Fetch(l, store.Store.Load), l.queue.Latest()
	l.nudge()
}

// Poll finishes a Refresh or an Import. It reports whether anything may have changed.
func (l *Library) Poll() (changed bool) {
	l.finishImport()
	contents, ended, err := Take(&l.refresh)
	if !ended || err != nil || l.Failure() != nil {
		return false
	}
	if l.queue.Latest() != l.refreshed { // what is in memory is newer than what was read
		l.Refresh()
		return false
	}
	l.adopt(contents)
	return true
}

// Close finishes writing.
func (l *Library) Close() error {
	l.Connect(nil)
	return l.queue.Close()
}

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
