//go:build js

package indexeddb

// Visit implements [guard.Place]. The browser itself finishes a tab's transactions
// before it deletes their database, so a visit needs no lock.
func (Named) Visit() (leave func(), err error) { return func() {}, nil }

// Lock implements [guard.Place]. A page served over plain http has no Web Locks, so
// the lock is a transaction on a database that holds nothing. The browser runs such
// transactions one at a time, and ends one whose tab has gone.
func (n Named) Lock() (unlock func(), err error) {
	lock, err := Open(string(n) + "-lock")
	if err != nil {
		return nil, err
	}
	taken := make(chan struct{})
	failed := make(chan error, 1)
	released := make(chan struct{})
	go func() {
		defer lock.Close()
		failed <- lock.transact("readwrite", []any{device}, func(tx transaction) {
			tx.get(device, "lock")
			close(taken)
			tx.keepAlive(released)
		})
	}()
	select {
	case <-taken:
		return func() { close(released) }, nil
	case err := <-failed:
		return nil, err
	}
}

// keepAlive makes one request after another, because a transaction ends as soon as
// it has none.
func (tx transaction) keepAlive(until <-chan struct{}) {
	for {
		select {
		case <-until:
			return
		default:
			tx.get(device, "lock")
		}
	}
}
