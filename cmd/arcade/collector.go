package main

import (
	"context"
	"os"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

// usualMemoryLimit is what a server tries to stay within, unless its rooms need more.
const usualMemoryLimit = 160 << 20

// tuneCollector makes the garbage collector run less often while the heap is small, and sooner once it is
// large. By default it would run every few requests. Setting GOGC or GOMEMLIMIT overrides this.
func tuneCollector(ctx context.Context) {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(400)
	}
	if os.Getenv("GOMEMLIMIT") == "" {
		go keepLimitAboveUse(ctx)
	}
}

// keepLimitAboveUse raises the limit for thousands of players in rooms. With no room under the limit, the
// collector would run all the time.
func keepLimitAboveUse(ctx context.Context) {
	inUse := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/memory/classes/heap/stacks:bytes"}}
	for {
		metrics.Read(inUse)
		used := int64(inUse[0].Value.Uint64() + inUse[1].Value.Uint64())
		debug.SetMemoryLimit(max(usualMemoryLimit, 2*used))
		select {
		case <-ctx.Done():
			return
		case <-time.After(time.Second):
		}
	}
}
