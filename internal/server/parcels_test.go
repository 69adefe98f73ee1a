package server

import (
	"net/netip"
	"testing"
	"testing/synctest"
	"time"
)

func TestAParcelIsForgottenAfterTwoMinutes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		held, device := newParcels(), netip.MustParseAddr("10.0.0.1")
		held.room.TryAcquire(roomFor(1))
		id := held.put(device, []byte{1})
		time.Sleep(119 * time.Second)
		_, early := held.get(device, id)
		time.Sleep(2 * time.Second)
		_, late := held.get(device, id)
		if !early || late || !held.room.TryAcquire(maxParcelsBytes) {
			t.Errorf("it is found: %v, then %v; or its room is not free", early, late)
		}
	})
}
