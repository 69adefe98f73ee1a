package online

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"pocketarcade/internal/identity"
	"pocketarcade/internal/store"
)

const (
	firstRetry   = time.Second
	longestRetry = time.Minute
)

// Courier empties a device's outbox for one server, in the background. A parcel
// leaves the outbox only once the server has taken it or refused it for good.
type Courier struct {
	client  *Client
	queue   *store.Queue
	changed func()
	nudge   chan struct{}
	stop    context.CancelFunc
	stopped chan struct{}

	sending  sync.Mutex // held during a round, and for accounts
	accounts map[identity.ID]*Account

	mu        sync.Mutex
	receipts  map[store.Parcel]Receipt
	latest    Receipt
	delivered int
}

// Receipt is how the last attempt at a parcel went.
type Receipt struct {
	// Done is true once it has left the outbox: delivered, unless Err says why not.
	Done bool
	Err  error
}

// StartCourier calls changed, on another goroutine, whenever a receipt changes.
func StartCourier(client *Client, queue *store.Queue, changed func()) *Courier {
	ctx, stop := context.WithCancel(context.Background())
	c := &Courier{
		client: client, queue: queue, changed: changed, nudge: make(chan struct{}, 1), stop: stop, stopped: make(chan struct{}),
		accounts: map[identity.ID]*Account{}, receipts: map[store.Parcel]Receipt{},
	}
	go c.serve(ctx)
	return c
}

// Nudge has it look at the outbox now, once the writes so far are settled.
func (c *Courier) Nudge() {
	select {
	case c.nudge <- struct{}{}:
	default:
	}
}

// Stop abandons whatever is being sent, which stays in the outbox.
func (c *Courier) Stop() {
	c.stop()
	<-c.stopped
}

// Forget is for a profile that is leaving the server. It waits for whatever is on
// its way, which could otherwise bring the player back.
func (c *Courier) Forget(profile identity.ID) {
	c.sending.Lock()
	defer c.sending.Unlock()
	delete(c.accounts, profile)
}

// Receipt returns that of a profile's result or, for "", of its name.
func (c *Courier) Receipt(profile identity.ID, resultID string) Receipt {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.receipts[store.Parcel{Profile: profile, ResultID: resultID}]
}

// Latest returns the receipt of whichever parcel was tried last.
func (c *Courier) Latest() Receipt {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.latest
}

// Delivered counts the parcels that the server has taken.
func (c *Courier) Delivered() int {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.delivered
}

func (c *Courier) note(parcel store.Parcel, receipt Receipt) {
	c.mu.Lock()
	c.receipts[store.Parcel{Profile: parcel.Profile, ResultID: parcel.ResultID}] = receipt
	if c.latest = receipt; receipt.Err == nil {
		c.delivered++
	}
	c.mu.Unlock()
	c.changed()
}

func (c *Courier) serve(ctx context.Context) {
	defer close(c.stopped)
	for delay := firstRetry; ; {
		var retry <-chan time.Time
		if err := c.round(ctx); err == nil {
			delay = firstRetry
		} else {
			asked, _ := errors.AsType[down](err)
			// Spread out, so that a class does not come back all at once.
			retry = time.After(max(delay/2+rand.N(delay/2), min(asked.retryAfter, longestRetry)))
			delay = min(2*delay, longestRetry)
		}
		select {
		case <-c.nudge:
		case <-retry:
		case <-ctx.Done():
			return
		}
	}
}

// round tries each parcel once, and returns why any is left.
func (c *Courier) round(ctx context.Context) (left error) {
	c.sending.Lock()
	defer c.sending.Unlock()
	var parcels []store.Parcel
	if err := c.queue.Use(func(s store.Store) (err error) {
		parcels, err = s.Outbox(c.client.Address)
		return err
	}); err != nil {
		return err
	}
	for _, parcel := range parcels {
		if errors.Is(left, ErrDown) {
			c.note(parcel, Receipt{Err: left})
			continue
		}
		err := c.deliver(ctx, parcel)
		receipt := Receipt{Done: err == nil || isFinal(err), Err: err}
		if receipt.Done {
			err = c.queue.Use(func(s store.Store) error { return s.DropParcel(parcel) })
		}
		if c.note(parcel, receipt); err != nil {
			left = err
			delete(c.accounts, parcel.Profile) // the server may have been restored, replaced or updated
		}
	}
	if left == nil {
		left = c.queue.Failure() // a parcel may be among the writes that are held up
	}
	return left
}

// final is a refusal of the parcel itself, where one of its sender can be mended.
type final struct{ error }

func isFinal(err error) bool { return errors.As(err, new(final)) }

func (c *Courier) deliver(ctx context.Context, parcel store.Parcel) error {
	profile, file, err := c.unpack(parcel)
	if err != nil || profile == nil {
		return err
	}
	account := c.accounts[profile.ID]
	if account == nil {
		if account, err = c.client.Register(ctx, *profile); err != nil {
			return err
		}
		c.accounts[profile.ID] = account
	}
	if parcel.ResultID == "" {
		err = account.Rename(ctx, profile.Name)
	} else {
		err = account.Submit(ctx, file)
	}
	if refusal, refused := errors.AsType[Refusal](err); refused && refusal.Status != statusUnauthorized {
		return final{err}
	}
	return err
}

// unpack returns no profile if the parcel has been withdrawn since it was listed.
func (c *Courier) unpack(parcel store.Parcel) (profile *store.Profile, file []byte, err error) {
	err = c.queue.Use(func(s store.Store) error {
		waiting, err := s.Outbox(parcel.Server)
		if err != nil || !slices.Contains(waiting, parcel) {
			return err
		}
		contents, err := s.Load()
		if err != nil {
			return err
		}
		if i := slices.IndexFunc(contents.Profiles, func(p store.Profile) bool { return p.ID == parcel.Profile }); i >= 0 {
			profile = &contents.Profiles[i]
		}
		file, err = s.File(parcel.ResultID)
		return err
	})
	return profile, file, err
}
