package sim

// Memory lets the runs that one program plays share what their rules have worked out. It may forget anything at any
// time, so it must only ever save work: every outcome is the same without it.
//
// Runs on other goroutines use it too, so a value must never change once it is kept. A game's keys start with its id.
type Memory interface {
	// Recall returns what was kept under a key, or nil.
	Recall(key string) any
	// Keep remembers a value that takes about so many bytes.
	Keep(key string, value any, bytes int)
}

// Remember returns what a memory has under a key. If it has nothing or is nil, work makes the value and gives its size.
func Remember[T any](memory Memory, key string, work func() (value T, bytes int, err error)) (T, error) {
	if memory != nil {
		value, isKept := memory.Recall(key).(T)
		if isKept {
			return value, nil
		}
	}
	value, bytes, err := work()
	if memory != nil && err == nil {
		memory.Keep(key, value, bytes)
	}
	return value, err
}
