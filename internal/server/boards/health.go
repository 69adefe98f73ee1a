package boards

import (
	"context"
	"crypto/rand"
	"time"
)

const (
	// probeInterval is how long after a successful probe the next one is skipped.
	probeInterval = time.Second
	// smallProbe is how many bytes a probe usually writes.
	smallProbe = 16
	// largeProbe is used after a write has failed, because a disk with no room for a score may still have room
	// for a few bytes. It is more than a usual submission writes.
	largeProbe = 128 << 10
)

// CheckHealth returns nil if the database can be both read and written.
func (b *Boards) CheckHealth(ctx context.Context) error {
	if _, err := b.ID(ctx); err != nil {
		return err
	}
	return b.healthChecks.run(ctx, struct{}{})
}

// probe makes one write for all the checks that are waiting.
func (b *Boards) probe(ctx context.Context, _ []struct{}) error {
	size := smallProbe
	if b.writeFailed.Swap(false) {
		size = largeProbe
	} else if time.Since(b.lastProbe) < probeInterval {
		return nil
	}
	// SQLite does not write bytes that are there already, so these must be new.
	filler := make([]byte, size)
	_, _ = rand.Read(filler) // It never fails.
	if err := b.writeOne(ctx, `UPDATE health SET filler = $1`, filler); err != nil {
		return err
	}
	b.lastProbe = time.Now()
	return nil
}
