package memo

import "pocketarcade/internal/sim"

// entryBytes is roughly what an entry takes, besides its key and its value.
const entryBytes = 160

type memory struct{ memo *Memo[string, any] }

// NewMemory returns an empty memory for rules, which holds about so many bytes.
func NewMemory(bytes int) sim.Memory { return memory{New[string, any](bytes)} }

func (m memory) Recall(key string) any {
	value, _ := m.memo.Get(key)
	return value
}

func (m memory) Keep(key string, value any, bytes int) {
	m.memo.Put(key, value, entryBytes+len(key)+bytes)
}
