package store

import (
	"slices"
	"strings"

	"pocketarcade/internal/identity"
)

// Pref is one remembered choice. Each is written by itself, so two windows
// that change different ones do not undo each other.
type Pref struct {
	Profile    identity.ID // zero for the device's own
	Key, Value string
}

// PlayingKey is the device's pref that holds the id of the profile that is playing.
const PlayingKey = "profile"

// DatedKey is part of the key of every pref whose value starts with a date, so that
// the later of two can be told.
const DatedKey = ".daily-"

// settingGroups are what the keys of mere settings have before any dot.
var settingGroups = []string{
	"icon", "background", "hat", "option", "volume", "key", "keycap", "reduced-motion", "vibration",
}

// IsSetting reports whether a pref is only a matter of taste, which takes a moment to
// choose again. Any other may stand for a player's work, as a level in the editor does.
func (p Pref) IsSetting() bool {
	group, _, _ := strings.Cut(p.Key, ".")
	return slices.Contains(settingGroups, group)
}

// IsWork reports whether a pref is something that a player has made, such as a level. Only those have several lines.
func (p Pref) IsWork() bool { return strings.Contains(p.Value, "\n") }

// IsLaterThan reports whether a pref is dated, and has a later date than another with its key.
func (p Pref) IsLaterThan(other Pref) bool {
	return strings.Contains(p.Key, DatedKey) && p.Value > other.Value
}

// LocalPrefix begins the key of a profile's pref that is true only of this device, and so never leaves it.
const LocalPrefix = "local."

// IsLocal reports whether a pref's key has [LocalPrefix].
func (p Pref) IsLocal() bool { return strings.HasPrefix(p.Key, LocalPrefix) }
