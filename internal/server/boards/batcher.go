package boards

import (
	"context"
	"sync"
	"time"
)

const (
	largestBatch = 64
	batchBytes   = 2 << 20 // a batch that has this many takes no more jobs
	batchTimeout = 15 * time.Second
)

// batcher does the jobs that arrive while it is busy together, next. A lone job
// waits for nothing, and a crowd shares one round of statements and one commit.
type batcher[Job any] struct {
	do func(context.Context, []Job) error

	mu      sync.Mutex
	waiting []*batch[Job]
	busy    bool
}

type batch[Job any] struct {
	jobs []Job
	size int
	done chan struct{}
	err  error
}

// add returns once the job's batch is done. If ctx ends first, the job may yet
// be done, and must not be read.
func (b *batcher[Job]) add(ctx context.Context, job Job) error { return b.addSized(ctx, job, 0) }

func (b *batcher[Job]) addSized(ctx context.Context, job Job, size int) error {
	b.mu.Lock()
	if n := len(b.waiting); n == 0 || len(b.waiting[n-1].jobs) == largestBatch || b.waiting[n-1].size >= batchBytes {
		b.waiting = append(b.waiting, &batch[Job]{done: make(chan struct{})})
	}
	joined := b.waiting[len(b.waiting)-1]
	joined.jobs, joined.size = append(joined.jobs, job), joined.size+size
	if !b.busy {
		b.busy = true
		go b.drain()
	}
	b.mu.Unlock()

	select {
	case <-joined.done:
		return joined.err
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (b *batcher[Job]) drain() {
	for next := b.take(); next != nil; next = b.take() {
		ctx, cancel := context.WithTimeout(context.Background(), batchTimeout)
		next.err = b.do(ctx, next.jobs)
		cancel()
		close(next.done)
	}
}

func (b *batcher[Job]) take() *batch[Job] {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.busy = len(b.waiting) > 0; !b.busy {
		return nil
	}
	next := b.waiting[0]
	b.waiting = b.waiting[1:]
	return next
}
