package online

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"sync"
	"time"

	"pocketarcade/internal/identity"
	"pocketarcade/internal/store"
)

const (
	firstRetry   = time.Second
	longestRetry = time.Minute
	// keepInterval is how often a run that is being played is sent to be kept.
	keepInterval = 3 * time.Second
)

// Uploader sends one server whatever it lacks, in the background. It stores no list of what is
// unsent. It asks the server which runs it has, and compares those with the device's results.
type Uploader struct {
	client  *Client
	queue   *store.Queue
	now     func() time.Time
	changed func()
	nudge   chan struct{}
	touched chan struct{}
	stop    context.CancelFunc
	stopped chan struct{}

	sending sync.Mutex // held during a round, and for players and cookie
	players map[identity.ID]*player
	// cookie holds the codes that this uploader last put in the browser's cookie.
	cookie string

	mu sync.Mutex // for what follows
	// recheck asks the next round to compare everything afresh.
	recheck bool
	added   []store.Result
	reports map[identity.ID]*report
	// delivered counts what the server has taken.
	delivered  int
	hasWritten bool
}

// StartUploader calls now and changed on another goroutine. changed is called whenever a
// receipt may have changed.
func StartUploader(client *Client, queue *store.Queue, now func() time.Time, changed func()) *Uploader {
	ctx, stop := context.WithCancel(context.Background())
	u := &Uploader{
		client:  client,
		queue:   queue,
		now:     now,
		changed: changed,
		nudge:   make(chan struct{}, 1),
		touched: make(chan struct{}, 1),
		stop:    stop,
		stopped: make(chan struct{}),
		players: map[identity.ID]*player{},
		reports: map[identity.ID]*report{},
	}
	go u.serve(ctx)
	return u
}

// Add sends a result that has just been queued for the store, without comparing everything.
func (u *Uploader) Add(result store.Result) {
	u.mu.Lock()
	u.added = append(u.added, result)
	u.reportOf(result.Profile).overall.Done = false
	u.mu.Unlock()
	u.wake()
}

// Recheck compares the device with the server again, once the writes so far are settled.
func (u *Uploader) Recheck() {
	u.mu.Lock()
	u.recheck = true
	for _, r := range u.reports {
		r.overall.Done = false
	}
	u.mu.Unlock()
	u.wake()
}

// Touch says that something has been queued for the store, which may have to be kept.
func (u *Uploader) Touch() { signal(u.touched) }

func (u *Uploader) wake() { signal(u.nudge) }

// signal does nothing if an earlier signal is still waiting.
func signal(channel chan struct{}) {
	select {
	case channel <- struct{}{}:
	default:
	}
}

// Stop abandons whatever is being sent. The next uploader will find it missing.
func (u *Uploader) Stop() {
	u.stop()
	<-u.stopped
}

// Forget is for a profile that is leaving the server. It waits for whatever is on
// its way, which could otherwise bring the player back.
func (u *Uploader) Forget(profile identity.ID) {
	u.sending.Lock()
	defer u.sending.Unlock()
	delete(u.players, profile)
	u.mu.Lock()
	defer u.mu.Unlock()
	delete(u.reports, profile)
}

func (u *Uploader) serve(ctx context.Context) {
	defer close(u.stopped)
	delay := firstRetry
	for ctx.Err() == nil {
		u.sending.Lock()
		err := u.round(ctx)
		u.sending.Unlock()
		if err == nil {
			delay = firstRetry
			u.rest(ctx)
			continue
		}
		if errors.Is(err, errRacing) {
			delay = firstRetry
		}
		select {
		case <-u.nudge:
		case <-time.After(waitAfter(err, delay)):
		case <-ctx.Done():
		}
		delay = min(2*delay, longestRetry)
	}
}

// rest returns when there is more to do. A touch has to wait its turn, so that play does not flood the server.
func (u *Uploader) rest(ctx context.Context) {
	turn := time.After(keepInterval)
	var touched chan struct{} // It is nil, and so never ready, until the turn has come.
	for {
		select {
		case <-turn:
			touched = u.touched
		case <-touched:
			return
		case <-u.nudge:
			return
		case <-ctx.Done():
			return
		}
	}
}

// waitAfter is partly random, so that a class does not come back all at once.
func waitAfter(failure error, delay time.Duration) time.Duration {
	asked, _ := errors.AsType[down](failure)
	return max(delay/2+rand.N(delay/2), min(asked.retryAfter, longestRetry))
}

// round brings the server up to date for each profile that shares with it, and returns why
// anything is left. The caller holds sending.
func (u *Uploader) round(ctx context.Context) (left error) {
	u.takeRequests()
	contents, err := store.Get(u.queue, store.Store.Load)
	if err != nil {
		return err
	}
	// A result may be among writes that are held up. Only comparing again will find it.
	heldUp := u.queue.Failure()
	if heldUp != nil {
		defer clear(u.players)
	}
	for _, profile := range contents.Profiles {
		if !isSharing(contents, profile.ID, u.client.Address) {
			delete(u.players, profile.ID)
			left = cmp.Or(left, u.finishStopping(ctx, profile, contents))
			continue
		}
		err := left
		if !errors.Is(left, ErrDown) { // a server that is down is not asked once for each profile
			err = u.update(ctx, profile, contents)
		}
		if err == nil && heldUp != nil {
			err = ErrUnsaved
		}
		u.noteOutcome(profile.ID, err)
		if err != nil && !errors.Is(err, errWithdrawn) {
			left = err
		}
	}
	// While a player's code may be unknown only for the moment, the cookie is left as it is.
	if u.client.HasCookies && (left == nil || isPermanent(left)) {
		left = cmp.Or(u.updateCookie(ctx, contents), left)
	}
	return cmp.Or(left, heldUp)
}

// takeRequests takes up the calls of Add and Recheck since the last round.
func (u *Uploader) takeRequests() {
	u.mu.Lock()
	defer u.mu.Unlock()
	if u.recheck {
		clear(u.players)
	}
	for _, result := range u.added {
		if p, found := u.players[result.Profile]; found {
			p.waiting = append(p.waiting, result)
		}
	}
	u.recheck = false
	u.added = nil
}
