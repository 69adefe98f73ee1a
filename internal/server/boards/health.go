package boards

import (
	"context"
	"crypto/rand"
	"time"
)

const (
	// probeInterval is how long a write that worked vouches for the database.
	probeInterval = time.Second
	smallProbe    = 16
	// largeProbe is more than a usual submission writes. A disk that has refused one
	// may yet have room for a few bytes.
	largeProbe = 128 << 10
)

// CheckHealth returns nil if the database can be both read and written.
func (b *Boards) CheckHealth(ctx context.Context) error {
	if _, err := b.ID(ctx); err != nil {
		return err
	}
	return b.probes.add(ctx, struct{}{})
}

// probe makes one write for all the checks that are waiting.
func (b *Boards) probe(ctx context.Context, _ []struct{}) error {
	size := smallProbe
	if b.writeFailed.Swap(false) {
		size = largeProbe
	} else if time.Since(b.probed) < probeInterval {
		return nil
	}
	// SQLite does not write bytes that are there already, so these must be new.
	filler := make([]byte, size)
	_, _ = rand.Read(filler) // It never fails.
	if err := b.exec(ctx, `UPDATE health SET filler = $1`, filler); err != nil {
		return err
	}
	b.probed = time.Now()
	return nil
}
