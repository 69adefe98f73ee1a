package userdata

import (
	"crypto/sha256"
	"encoding/hex"
	"strings"

	"pocketarcade/internal/identity"
	"pocketarcade/internal/store"
)

// These prefs are the device's own, so no export has them and no server keeps them.
const (
	lockKey = "lock"
	// allowedRoomKey names the room that a locked device is in, so that a reload asks for no PIN.
	allowedRoomKey = "lock.room"
)

// Lock is a salt and the salted hash of a PIN, or "" for no lock. The hash keeps the PIN from being read off.
// A PIN is too short to hold out against a program that tries them all.
type Lock string

// LockIn returns the lock that a store has.
func LockIn(contents store.Contents) Lock { return Lock(contents.Pref(identity.ID{}, lockKey)) }

func newLock(salt, pin string) Lock {
	sum := sha256.Sum256([]byte(salt + pin))
	return Lock(salt + " " + hex.EncodeToString(sum[:]))
}

// IsSet reports whether there is a lock.
func (l Lock) IsSet() bool { return l != "" }

// Allows reports whether a PIN is the right one, or none is needed.
func (l Lock) Allows(pin string) bool {
	salt, _, _ := strings.Cut(string(l), " ")
	return !l.IsSet() || newLock(salt, pin) == l
}

// Lock returns the device's.
func (d *Data) Lock() Lock { return Lock(d.PrefOf(identity.ID{}, lockKey)) }

// SetPIN locks the device.
func (d *Data) SetPIN(pin string) {
	var salt [16]byte
	d.fill(salt[:])
	d.SetPrefOf(identity.ID{}, lockKey, string(newLock(hex.EncodeToString(salt[:]), pin)))
}

// RemoveLock changes nothing else.
func (d *Data) RemoveLock() { d.SetPrefOf(identity.ID{}, lockKey, "") }

// IsRoomAllowed reports whether the playing profile was let into a room under the lock, and has not left it.
func (d *Data) IsRoomAllowed(code string) bool {
	return d.PrefOf(identity.ID{}, allowedRoomKey) == d.roomName(code)
}

func (d *Data) allowRoom(code string) {
	if d.Lock().IsSet() {
		d.SetPrefOf(identity.ID{}, allowedRoomKey, d.roomName(code))
	}
}

func (d *Data) forgetAllowedRoom() { d.SetPrefOf(identity.ID{}, allowedRoomKey, "") }

func (d *Data) roomName(code string) string {
	return d.current.String() + " " + d.Server() + " " + code
}
