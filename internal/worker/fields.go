package worker

import (
	"encoding/binary"

	"pocketarcade/internal/msg"
)

// ErrDamaged refuses bytes that are not what the other program should have sent.
var ErrDamaged = msg.Error("worker.damaged", "the worker's message is damaged")

// JoinFields writes several values as one input or output: each is its length and
// then its bytes. The browser version has no room for JSON or gob.
func JoinFields(fields ...string) []byte {
	var data []byte
	for _, field := range fields {
		data = binary.AppendUvarint(data, uint64(len(field)))
		data = append(data, field...)
	}
	return data
}

// SplitFields is the reverse of [JoinFields].
func SplitFields(data []byte) ([]string, error) {
	// They are counted first, since a slice that grew to hold a great many would be slow.
	count := 0
	for rest := data; len(rest) > 0; count++ {
		length, prefixSize := binary.Uvarint(rest)
		if prefixSize <= 0 || length > uint64(len(rest)-prefixSize) {
			return nil, ErrDamaged
		}
		rest = rest[prefixSize+int(length):]
	}
	fields := make([]string, 0, count)
	for range count {
		length, prefixSize := binary.Uvarint(data)
		data = data[prefixSize:]
		fields = append(fields, string(data[:length]))
		data = data[length:]
	}
	return fields, nil
}
