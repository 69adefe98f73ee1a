package apptest

import (
	"sync"

	"pocketarcade/internal/store"
)

// Disk is a real store whose writes of runs can be made to fail or to hang.
type Disk struct {
	store.Store
	mu      sync.Mutex
	failure error
	stall   chan struct{}
}

// Fail makes writes return err.
func (d *Disk) Fail(err error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.failure = err
}

// Stall makes writes wait.
func (d *Disk) Stall() {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.stall = make(chan struct{})
}

// Mend undoes Fail and Stall.
func (d *Disk) Mend() {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.stall != nil {
		close(d.stall)
	}
	d.failure, d.stall = nil, nil
}

func (d *Disk) stalled() bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.stall != nil
}

func (d *Disk) write(do func() error) error {
	d.mu.Lock()
	failure, stall := d.failure, d.stall
	d.mu.Unlock()
	if failure != nil {
		return failure
	}
	if stall != nil {
		<-stall
	}
	return do()
}

// PutSave implements [store.Store].
func (d *Disk) PutSave(save store.Save) error {
	return d.write(func() error { return d.Store.PutSave(save) })
}

// Finish implements [store.Store].
func (d *Disk) Finish(result store.Result) error {
	return d.write(func() error { return d.Store.Finish(result) })
}
