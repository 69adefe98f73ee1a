package userdata

import (
	"sync/atomic"

	"pocketarcade/internal/store"
)

// Pending is a read that is being done in the background.
type Pending[T any] struct {
	// The value and the error are set once, before hasEnded.
	value    T
	err      error
	hasEnded atomic.Bool
}

func (p *Pending[T]) end(value T, err error) {
	p.value = value
	p.err = err
	p.hasEnded.Store(true)
}

// Fetch reads from the store once the writes so far are settled. Its end is
// reported like a write's.
func Fetch[T any](d *Data, read func(store.Store) (T, error)) *Pending[T] {
	pending := new(Pending[T])
	d.queue.Read(func(s store.Store) { pending.end(read(s)) })
	return pending
}

// Get returns what was read, if the read has ended.
func (p *Pending[T]) Get() (value T, ended bool, err error) {
	if !p.hasEnded.Load() {
		return value, false, nil
	}
	return p.value, true, p.err
}

// Ready returns a read that has ended already.
func Ready[T any](value T, err error) *Pending[T] {
	pending := new(Pending[T])
	pending.end(value, err)
	return pending
}

// Take is Get for something wanted once: it sets *p, which may be nil, to nil when
// the read has ended.
func Take[T any](p **Pending[T]) (value T, ended bool, err error) {
	if *p == nil {
		return value, false, nil
	}
	value, ended, err = (*p).Get()
	if ended {
		*p = nil
	}
	return value, ended, err
}

// Await is Fetch for something that is not in the store.
func Await[T any](d *Data, get func() (T, error)) *Pending[T] {
	pending := new(Pending[T])
	go func() {
		pending.end(get())
		d.config.Written()
	}()
	return pending
}
