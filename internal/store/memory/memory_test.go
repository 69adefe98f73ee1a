package memory

import (
	"testing"

	"pocketarcade/internal/store"
	"pocketarcade/internal/store/storetest"
)

func TestContract(t *testing.T) {
	storetest.Run(t, func(*testing.T) func() (store.Store, error) {
		s := New()
		return func() (store.Store, error) { return s, nil }
	})
}
