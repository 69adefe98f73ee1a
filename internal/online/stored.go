package online

import (
	"pocketarcade/internal/identity"
	"pocketarcade/internal/store"
)

// These read from the device's store, once the writes so far are settled.

func resultsOf(queue *store.Queue, profile identity.ID) ([]store.Result, error) {
	return store.Get(queue, func(s store.Store) ([]store.Result, error) { return s.Results(profile) })
}

func fileOf(queue *store.Queue, resultID string) ([]byte, error) {
	return store.Get(queue, func(s store.Store) ([]byte, error) { return s.File(resultID) })
}

func assetNamed(queue *store.Queue, name string) ([]byte, error) {
	return store.Get(queue, func(s store.Store) ([]byte, error) { return s.Asset(name) })
}
