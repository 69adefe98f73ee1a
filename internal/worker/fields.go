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
	var fields []string
	for len(data) > 0 {
		length, prefixSize := binary.Uvarint(data)
		if prefixSize <= 0 || length > uint64(len(data)-prefixSize) {
			return nil, ErrDamaged
		}
		data = data[prefixSize:]
		fields = append(fields, string(data[:length]))
		data = data[length:]
	}
	return fields, nil
}
