// Package memo remembers values that can be worked out again, in a limited room.
package memo

import (
	"math"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"
)

// Memo forgets what has gone unused for longest, once it is full. It is safe for concurrent use.
type Memo[Key comparable, Value any] struct {
	mu      sync.Mutex
	entries *simplelru.LRU[Key, entry[Value]]
	// room is what is left, in the unit of the values' sizes.
	room int
}

type entry[Value any] struct {
	value Value
	size  int
}

// New returns an empty memo, whose values' sizes may add up to its room.
func New[Key comparable, Value any](room int) *Memo[Key, Value] {
	m := &Memo[Key, Value]{room: room}
	forgotten := func(_ Key, e entry[Value]) { m.room += e.size }
	m.entries, _ = simplelru.NewLRU(math.MaxInt, forgotten) // Only a count below 1 is an error.
	return m
}

// Get returns what was put under a key, unless it has been forgotten.
func (m *Memo[Key, Value]) Get(key Key) (value Value, found bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	kept, found := m.entries.Get(key)
	return kept.value, found
}

// Put remembers a value that takes some of the room.
func (m *Memo[Key, Value]) Put(key Key, value Value, size int) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.entries.Remove(key)
	m.entries.Add(key, entry[Value]{value, size})
	m.room -= size
	for m.room < 0 {
		m.entries.RemoveOldest()
	}
}

// Forget drops whatever is under a key.
func (m *Memo[Key, Value]) Forget(key Key) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.entries.Remove(key)
}
