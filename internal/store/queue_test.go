package store_test

import (
	"errors"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"pocketarcade/internal/store"
)

// unused stands in where the queued writes touch no store.
type unused struct{ store.Store }

func (unused) Close() error { return nil }

func TestASlowDiskGetsOnlyTheLatestOfEachRunOfWrites(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q := store.NewQueue(unused{}, func() {})
		var written []string
		add := func(key, name string) store.Ticket {
			defer synctest.Wait()
			return q.Add(key, func(store.Store) error {
				time.Sleep(time.Second)
				written = append(written, name)
				return nil
			})
		}
		add("save", "1")
		replaced := add("save", "2")
		add("save", "3")
		add("finish", "4")
		add("save", "5")
		if time.Sleep(1500 * time.Millisecond); q.Settled(replaced) {
			t.Error("a write was settled before the one that replaced it")
		}
		err := q.Close()
		if err != nil || !q.Settled(replaced) || !slices.Equal(written, []string{"1", "3", "4", "5"}) {
			t.Errorf("wrote %v, %v", written, err)
		}
	})
}

func TestAFailedWriteIsRetriedAndReportedOnClosing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q, full, tries := store.NewQueue(unused{}, func() {}), errors.New("disk full"), 0
		ticket := q.Add("save", func(store.Store) error {
			tries++
			return full
		})
		if time.Sleep(2500 * time.Millisecond); !q.Settled(ticket) || !errors.Is(q.Failure(), full) {
			t.Errorf("the failure is %v", q.Failure())
		}
		if err := q.Close(); !errors.Is(err, full) || tries != 4 {
			t.Errorf("closed with %v after %d tries", err, tries)
		}
	})
}
