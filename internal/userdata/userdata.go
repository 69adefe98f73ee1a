// Package userdata is a device's data as the arcade uses it: read once at the
// start, changed at once in memory, and written in the background. It is for
// one goroutine.
package userdata

import (
	"io"
	"sync/atomic"
	"time"

	"pocketarcade/internal/identity"
	"pocketarcade/internal/online"
	"pocketarcade/internal/online/live"
	"pocketarcade/internal/run"
	"pocketarcade/internal/store"
	"pocketarcade/internal/store/export"
)

// Config is what Data needs from the platform.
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

// Data holds the profiles and what belongs to each.
type Data struct {
	config    Config
	queue     *store.Queue
	profiles  []store.Profile
	current   identity.ID
	prefs     map[owned[string]]string
	saves     map[string]waitingRun // by run id
	claims    map[string]Claim      // by run id; a run that is not here is Held
	bests     map[owned[run.Board]]int
	highScore int
	// keptAssets names those that are known to be stored, or on their way.
	keptAssets map[string]bool
	// hasFinished is true once this window has finished a run, on a board or not.
	hasFinished bool
	// dailies are worked out from bests and prefs when they are first wanted.
	dailies map[identity.ID]Dailies

	server      *online.Client
	uploader    *online.Uploader
	lastRecheck time.Time
	serverName  *Pending[string]
	room        *live.Connection
	// touched is the latest write that the uploader has been told of.
	touched store.Ticket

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
func Open(config Config) (*Data, error) {
	contents, err := config.Store.Load()
	if err != nil {
		_ = config.Store.Close()
		return nil, err
	}
	d := &Data{config: config, queue: store.NewQueue(config.Store, config.Written), claims: map[string]Claim{}}
	d.adopt(contents)
	return d, nil
}

// adopt takes in what the store holds. It keeps who is playing here, unless that profile has gone.
func (d *Data) adopt(contents store.Contents) {
	d.profiles = contents.Profiles
	d.keptAssets = map[string]bool{} // Another window may have deleted a profile, with its assets.
	d.prefs = map[owned[string]]string{}
	for _, pref := range contents.Prefs {
		d.prefs[owned[string]{pref.Profile, pref.Key}] = pref.Value
	}
	if !contents.HasProfile(d.current) {
		d.current = contents.PlayingID()
	}
	if len(d.profiles) == 0 {
		d.current = d.AddProfile()
	}
	d.adoptSaves(contents.Saves)
	d.bests = map[owned[run.Board]]int{}
	for _, best := range contents.Bests {
		d.bests[owned[run.Board]{best.Profile, best.Board}] = best.Score
	}
	d.highScore = contents.HighScore
	d.dailies = map[identity.ID]Dailies{}
}

// Refresh starts reading the store again, since another window may have played on.
// Poll takes in what it finds.
func (d *Data) Refresh() {
	d.refreshed = d.queue.Latest()
	d.refresh = Fetch(d, store.Store.Load)
}

// Poll takes in what has been done in the background, and must be called for each frame.
// It reports whether anything may have changed.
func (d *Data) Poll() (changed bool) {
	d.setAlarm()
	d.noteRefusals()
	d.noteUploader()
	d.finishImport()
	contents, ended, err := Take(&d.refresh)
	if !ended {
		return false
	}
	if err != nil || d.Failure() != nil {
		d.giveUpChecking()
		return false
	}
	if d.queue.Latest() != d.refreshed { // what is in memory is newer than what was read
		d.Refresh()
		return false
	}
	d.adopt(contents)
	return true
}

// TakeNotice returns news of a recovery that the store has made in the course of play, or "".
func (d *Data) TakeNotice() string {
	if d.config.TakeNotice == nil {
		return ""
	}
	notice := d.config.TakeNotice()
	if notice != "" {
		d.Refresh()
		d.RecheckServer()
	}
	return notice
}

// Close finishes writing.
func (d *Data) Close() error {
	if d.alarm != nil {
		d.alarm.Stop()
	}
	d.Connect(nil)
	return d.queue.Close()
}

// Temporary reports whether everything will be forgotten when the arcade is closed.
func (d *Data) Temporary() bool { return d.config.Temporary }

// Settled reports whether a write is on disk or has failed.
func (d *Data) Settled(ticket store.Ticket) bool { return d.queue.Settled(ticket) }

// Idle reports whether every write so far is settled.
func (d *Data) Idle() bool { return d.queue.Idle() }

// Failure returns why nothing can be saved at present, or nil.
func (d *Data) Failure() error { return d.queue.Failure() }

// Now reads the wall clock.
func (d *Data) Now() time.Time { return d.config.Now() }

func (d *Data) now() int64 { return d.config.Now().UnixMilli() }

// fill panics where crypto/rand would: nothing is safe without randomness.
func (d *Data) fill(random []byte) {
	if _, err := io.ReadFull(d.config.Random, random); err != nil {
		panic(err)
	}
}
