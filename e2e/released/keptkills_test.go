//go:build linux

package released_test

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"pocketarcade/e2e/harness"
	"pocketarcade/internal/kept"
	"pocketarcade/internal/server/boards"
	"pocketarcade/internal/server/servertest"
)

type keptListing struct {
	Revision int64
	Items    []boards.KeptItem
}

// syncer is a device that sends a kept player's items two at a time, and notes which the server acknowledged.
type syncer struct {
	call         harness.APICall
	acknowledged map[string]string
	interrupted  int
}

func newSyncer(t *testing.T, address string, player int) *syncer {
	profile := servertest.Profile(player, "Player")
	s := &syncer{acknowledged: map[string]string{}}
	s.call = harness.APICall{
		URL:   address + "/players/" + profile.ID.String() + "/kept",
		Token: harness.Join(t, address, player),
	}
	status, _ := s.send(http.MethodPut, map[string]string{"secret": profile.Secret.Hex()})
	if status != http.StatusNoContent {
		t.Fatalf("starting to keep gives %d", status)
	}
	return s
}

func (s *syncer) send(method string, body map[string]string) (status int, listing keptListing) {
	call := s.call
	call.Method = method
	if body != nil {
		encoded, _ := json.Marshal(body)
		call.Body = string(encoded)
	}
	status, reply := call.Send(http.DefaultClient)
	_ = json.Unmarshal(reply, &listing)
	return status, listing
}

// sync reports whether the server acknowledged the attempt.
func (s *syncer) sync(attempt int) bool {
	status, listing := s.send(http.MethodGet, nil)
	if status != http.StatusOK {
		time.Sleep(20 * time.Millisecond)
		return false
	}
	value := fmt.Appendf(nil, "%4000d", attempt)
	encoded := base64.StdEncoding.EncodeToString(value)
	keys := []string{fmt.Sprint("result:", attempt), fmt.Sprint("save:", attempt)}
	status, _ = s.send(
		http.MethodPatch,
		map[string]string{"revision": fmt.Sprint(listing.Revision), keys[0]: encoded, keys[1]: encoded},
	)
	if status != http.StatusOK {
		s.interrupted++
		return false
	}
	for _, key := range keys {
		s.acknowledged[key] = kept.Hash(value)
	}
	return true
}

func TestNoAcknowledgedSyncIsLostWhenTheServerIsKilled(t *testing.T) {
	const devices, leastSyncs, leastKills = 4, 200, 10
	onBothReleasedDatabases(t, func(t *testing.T, database string) {
		server := serve(t, database)
		var syncers []*syncer
		var syncs atomic.Int64
		var isOver atomic.Bool
		var running sync.WaitGroup
		for device := range devices {
			s := newSyncer(t, server.Address, 100+device)
			syncers = append(syncers, s)
			running.Go(func() {
				for attempt := 0; !isOver.Load() && t.Context().Err() == nil; attempt++ {
					if s.sync(attempt) {
						syncs.Add(1)
					}
				}
			})
		}
		random := rand.New(rand.NewPCG(1, 2))
		for range leastKills {
			goal := syncs.Load() + leastSyncs/leastKills + random.Int64N(5)
			servertest.Eventually(t, "more syncs are done", func() bool { return syncs.Load() >= goal })
			server.Kill()
			server.Start()
		}
		isOver.Store(true)
		running.Wait()

		interrupted := 0
		for _, s := range syncers {
			interrupted += s.interrupted
			_, listing := s.send(http.MethodGet, nil)
			if len(listing.Items)%2 != 0 {
				t.Error("half of a change was written")
			}
			for _, item := range listing.Items {
				if s.acknowledged[item.Key] == item.Hash {
					delete(s.acknowledged, item.Key)
				}
			}
			if len(s.acknowledged) > 0 {
				t.Errorf("these were acknowledged, and are lost: %v", s.acknowledged)
			}
		}
		t.Logf("%d syncs were acknowledged, and %d were cut off", syncs.Load(), interrupted)
		if interrupted == 0 {
			t.Errorf("none of %d kills came during a sync", leastKills)
		}
	})
}
