package server

import (
	"crypto/rand"
	"errors"
	"io"
	"net/http"
	"net/netip"
	"net/url"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"
)

// A browser that moves from the server's numeric address to its name leaves its data here on the way,
// as a parcel that the server cannot open. Package move is the browser's side.
const (
	parcelLifetime  = 2 * time.Minute
	maxParcel       = 16 << 20
	maxParcelsBytes = 64 << 20
	// leastParcelRoom is counted for even the smallest parcel, which limits their number.
	leastParcelRoom = 16 << 10
)

var errNoParcel = refusal{status: http.StatusNotFound, message: "this server holds no such parcel for this device"}

type parcel struct {
	id     string
	sealed []byte
	expiry *time.Timer
}

// parcels holds at most one parcel for each device, in memory. Only the device that left a parcel can
// collect it, so nobody can plant their own players on another's device with a link.
type parcels struct {
	room *semaphore.Weighted

	mu       sync.Mutex
	byDevice map[netip.Addr]*parcel
}

func newParcels() *parcels {
	return &parcels{room: semaphore.NewWeighted(maxParcelsBytes), byDevice: map[netip.Addr]*parcel{}}
}

func roomFor(size int64) int64 { return max(size, leastParcelRoom) }

// put takes a parcel whose room has been acquired, in place of the device's last.
func (p *parcels) put(device netip.Addr, sealed []byte) (id string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.drop(device)
	added := &parcel{id: rand.Text(), sealed: sealed}
	added.expiry = time.AfterFunc(parcelLifetime, func() {
		p.mu.Lock()
		defer p.mu.Unlock()
		if p.byDevice[device] == added {
			p.drop(device)
		}
	})
	p.byDevice[device] = added
	return added.id
}

// drop needs the lock to be held.
func (p *parcels) drop(device netip.Addr) {
	held := p.byDevice[device]
	if held != nil {
		held.expiry.Stop()
		p.room.Release(roomFor(int64(len(held.sealed))))
		delete(p.byDevice, device)
	}
}

func (p *parcels) get(device netip.Addr, id string) (sealed []byte, found bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	held := p.byDevice[device]
	if held == nil || held.id != id {
		return nil, false
	}
	return held.sealed, true
}

func (s *server) takeParcel(w http.ResponseWriter, r *http.Request) error {
	origin := r.Header.Get("Origin")
	switch {
	case s.NamedURL == "":
		return refusal{status: http.StatusNotFound, message: "this server has no name to move to"}
	case origin != "" && !s.isOwnOrigin(r, origin):
		return refusal{status: http.StatusForbidden, message: "only this server's own page may leave a parcel"}
	case r.ContentLength <= 0:
		return badRequest(errors.New("a parcel needs a body and a Content-Length"))
	case r.ContentLength > maxParcel:
		return refusal{status: http.StatusRequestEntityTooLarge, message: "a parcel is 16 MiB at most"}
	}
	room := roomFor(r.ContentLength)
	if !s.parcels.room.TryAcquire(room) {
		return tooManyRequests("the server holds too many parcels just now", parcelLifetime)
	}
	sealed := make([]byte, r.ContentLength)
	_, err := io.ReadFull(r.Body, sealed)
	if err != nil {
		s.parcels.room.Release(room)
		return badRequest(errors.New("the body was cut short"))
	}
	id := s.parcels.put(s.clientAddress(r), sealed)
	return sendJSON(w, http.StatusCreated, map[string]string{"id": id})
}

func (s *server) sendParcel(w http.ResponseWriter, r *http.Request) error {
	s.allowOwnOrigins(w, r)
	sealed, found := s.parcels.get(s.clientAddress(r), r.PathValue("id"))
	if !found {
		return errNoParcel
	}
	w.Header().Set("Content-Type", "application/octet-stream")
	_, _ = w.Write(sealed) // This fails only if the client has gone.
	return nil
}

// allowOwnOrigins lets a page from another of this server's addresses read a reply.
func (s *server) allowOwnOrigins(w http.ResponseWriter, r *http.Request) {
	origin := r.Header.Get("Origin")
	if origin != "" && s.isOwnOrigin(r, origin) {
		w.Header().Set("Access-Control-Allow-Origin", origin)
	}
}

func (s *server) isOwnOrigin(r *http.Request, origin string) bool {
	address, err := url.Parse(origin)
	return err == nil && isDirect(r, address) && s.isOwnHost(address.Hostname())
}
