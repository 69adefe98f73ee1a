package server

import "sync"

// memo remembers values until they take more than its room, and then starts afresh. It is safe for concurrent use.
type memo[Key comparable, Value any] struct {
	room int

	mu     sync.Mutex
	values map[Key]Value
	used   int
}

func newMemo[Key comparable, Value any](room int) *memo[Key, Value] {
	return &memo[Key, Value]{room: room, values: map[Key]Value{}}
}

func (m *memo[Key, Value]) get(key Key) (value Value, found bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	value, found = m.values[key]
	return value, found
}

// put remembers a value that takes some of the room. If it replaces another, it must be of about the same size.
func (m *memo[Key, Value]) put(key Key, value Value, size int) {
	m.mu.Lock()
	defer m.mu.Unlock()
	_, replaces := m.values[key]
	if !replaces {
		m.used += size
	}
	if m.used > m.room {
		clear(m.values)
		m.used = size
	}
	m.values[key] = value
}

func (m *memo[Key, Value]) forget(key Key) {
	m.mu.Lock()
	defer m.mu.Unlock()
	delete(m.values, key)
}
