//go:build !lean

package wordfile

import (
	"strconv"

	"pocketarcade/internal/games/hangman/words"
	"pocketarcade/internal/worker"
)

func readWords(data []byte) ([]byte, error) {
	list, err := words.Read(data)
	if err != nil {
		return nil, err
	}
	return worker.JoinFields(list.Packed, list.Hash, strconv.Itoa(list.Words), strconv.Itoa(list.Skipped)), nil
}
