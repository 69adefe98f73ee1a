package boards

import (
	"context"
	"sync"
	"time"
)

const (
	maxBatchJobs = 64
	// A batch that holds maxBatchBytes or more takes no further job.
	maxBatchBytes = 2 << 20
	batchTimeout  = 15 * time.Second
)

// batcher processes jobs in batches, one batch at a time. A job that finds it idle starts at once. Jobs that
// arrive while it is busy form the next batch, and so share their statements and their commit.
type batcher[Job any] struct {
	// process stores each job's result in the job. An error fails the whole batch.
	process func(context.Context, []Job) error

	mu      sync.Mutex
	waiting []*batch[Job]
	busy    bool
}

type batch[Job any] struct {
	jobs  []Job
	bytes int
	done  chan struct{}
	err   error
}

func (b *batch[Job]) isFull() bool { return len(b.jobs) == maxBatchJobs || b.bytes >= maxBatchBytes }

// run returns once the job has been processed. If ctx ends first, the job may still be processed later, so
// the caller must not read it after an error.
func (b *batcher[Job]) run(ctx context.Context, job Job) error { return b.runSized(ctx, job, 0) }

// runSized is run for a job that carries many bytes.
func (b *batcher[Job]) runSized(ctx context.Context, job Job, bytes int) error {
	joined := b.enqueue(job, bytes)
	select {
	case <-joined.done:
		return joined.err
	case <-ctx.Done():
		return ctx.Err()
	}
}

// enqueue returns the batch that the job has joined.
func (b *batcher[Job]) enqueue(job Job, bytes int) *batch[Job] {
	b.mu.Lock()
	defer b.mu.Unlock()
	if len(b.waiting) == 0 || b.waiting[len(b.waiting)-1].isFull() {
		b.waiting = append(b.waiting, &batch[Job]{done: make(chan struct{})})
	}
	last := b.waiting[len(b.waiting)-1]
	last.jobs = append(last.jobs, job)
	last.bytes += bytes
	if !b.busy {
		b.busy = true
		go b.processWaiting()
	}
	return last
}

func (b *batcher[Job]) processWaiting() {
	for {
		next := b.dequeue()
		if next == nil {
			return
		}
		ctx, cancel := context.WithTimeout(context.Background(), batchTimeout)
		next.err = b.process(ctx, next.jobs)
		cancel()
		close(next.done)
	}
}

// dequeue returns the oldest batch. If there is none, it marks the batcher as idle and returns nil.
func (b *batcher[Job]) dequeue() *batch[Job] {
	b.mu.Lock()
	defer b.mu.Unlock()
	if len(b.waiting) == 0 {
		b.busy = false
		return nil
	}
	next := b.waiting[0]
	b.waiting = b.waiting[1:]
	return next
}
