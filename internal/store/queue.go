package store

import (
	"errors"
	"slices"
	"sync"
	"time"
)

const retryDelay = time.Second

// Queue writes to a store in order, in the background, so that saving never
// stalls a frame. A write that fails is tried again until it works, unless it is
// refused with [ErrOvertaken].
type Queue struct {
	store   Store
	changed func()
	nudge   chan struct{}
	closing chan struct{}
	closed  chan struct{}

	mu       sync.Mutex
	progress sync.Cond // signalled whenever what follows changes
	reading  int
	waiting  []write
	issued   Ticket
	written  Ticket
	refused  []string // keys
	failure  error
}

// Ticket stands for one write. Later writes have greater tickets.
type Ticket uint64

type write struct {
	key    string
	ticket Ticket
	do     func(Store) error
}

// NewQueue takes over a store. It calls changed, on another goroutine, after
// every read and every attempt to write.
func NewQueue(store Store, changed func()) *Queue {
	q := &Queue{
		store:   store,
		changed: changed,
		nudge:   make(chan struct{}, 1),
		closing: make(chan struct{}),
		closed:  make(chan struct{}),
	}
	q.progress.L = &q.mu
	go q.serve()
	return q
}

// Add queues a write. If the last one waiting has the same key, this one takes
// its place, so a slow disk does not fall behind the autosave. An empty key
// matches nothing.
func (q *Queue) Add(key string, do func(Store) error) Ticket {
	q.mu.Lock()
	defer q.mu.Unlock()
	last := len(q.waiting) - 1
	if last >= 0 && key != "" && q.waiting[last].key == key {
		q.waiting = q.waiting[:last]
	}
	q.issued++
	q.waiting = append(q.waiting, write{key, q.issued, do})
	select {
	case q.nudge <- struct{}{}:
	default:
	}
	return q.issued
}

// Read calls read on another goroutine, once the writes so far are settled.
func (q *Queue) Read(read func(Store)) {
	after := q.beginRead()
	go q.finishRead(after, read)
}

// Use is Read for a goroutine that may block. It may also write, out of order and
// with no second try.
func (q *Queue) Use(use func(Store) error) (err error) {
	q.finishRead(q.beginRead(), func(s Store) { err = use(s) })
	return err
}

// Get is [Queue.Use] for a read that gives a value.
func Get[T any](q *Queue, read func(Store) (T, error)) (value T, err error) {
	q.finishRead(q.beginRead(), func(s Store) { value, err = read(s) })
	return value, err
}

func (q *Queue) beginRead() (after Ticket) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.reading++
	return q.issued
}

func (q *Queue) finishRead(after Ticket, read func(Store)) {
	q.await(func() bool { return q.written >= after || q.failure != nil })
	read(q.store)
	q.mu.Lock()
	q.reading--
	q.mu.Unlock()
	q.progress.Broadcast()
	q.changed()
}

func (q *Queue) await(done func() bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	for !done() {
		q.progress.Wait()
	}
}

// Latest returns the ticket of the last write to be added.
func (q *Queue) Latest() Ticket {
	q.mu.Lock()
	defer q.mu.Unlock()
	return q.issued
}

// Settled reports whether a write is on disk, has been refused or is held up by a failure.
func (q *Queue) Settled(ticket Ticket) bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	return q.written >= ticket || q.failure != nil
}

// Idle reports whether every write so far is settled, and every read done.
func (q *Queue) Idle() bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	return (len(q.waiting) == 0 || q.failure != nil) && q.reading == 0
}

// Failure returns why writes are failing, or nil if the last one worked.
func (q *Queue) Failure() error {
	q.mu.Lock()
	defer q.mu.Unlock()
	return q.failure
}

// TakeRefused returns the keys of the writes that have been refused with [ErrOvertaken]
// since it was last called.
func (q *Queue) TakeRefused() []string {
	q.mu.Lock()
	defer q.mu.Unlock()
	keys := q.refused
	q.refused = nil
	return keys
}

// Waiting returns the writes that are not on disk yet, in order.
func (q *Queue) Waiting() []func(Store) error {
	q.mu.Lock()
	defer q.mu.Unlock()
	writes := make([]func(Store) error, len(q.waiting))
	for i, w := range q.waiting {
		writes[i] = w.do
	}
	return writes
}

// Close makes a last attempt at whatever is waiting, and closes the store.
func (q *Queue) Close() error {
	close(q.closing)
	<-q.closed
	q.await(func() bool { return q.reading == 0 })
	return errors.Join(q.Failure(), q.store.Close())
}

func (q *Queue) serve() {
	defer close(q.closed)
	for {
		nudge := q.nudge
		var retry <-chan time.Time
		if !q.drain() {
			// After a failure, a new write does not bring the next attempt forward.
			nudge = nil
			retry = time.After(retryDelay)
		}
		select {
		case <-nudge:
		case <-retry:
		case <-q.closing:
			q.drain()
			return
		}
	}
}

// drain writes until nothing is waiting, or returns false at a failure.
func (q *Queue) drain() bool {
	for {
		next, found := q.first()
		if !found {
			return true
		}
		err := next.do(q.store)
		q.record(next, err)
		q.changed()
		if err != nil && !errors.Is(err, ErrOvertaken) {
			return false
		}
	}
}

func (q *Queue) first() (write, bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if len(q.waiting) == 0 {
		return write{}, false
	}
	return q.waiting[0], true
}

func (q *Queue) record(attempted write, err error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	defer q.progress.Broadcast()
	if errors.Is(err, ErrOvertaken) {
		q.refused = append(q.refused, attempted.key)
		err = nil
	}
	q.failure = err
	if err == nil {
		q.written = attempted.ticket
		q.waiting = slices.DeleteFunc(q.waiting, func(w write) bool { return w.ticket == attempted.ticket })
	}
}
