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
var settingGroups = []string{"icon", "background", "option", "volume", "key", "keycap", "reduced-motion", "vibration"}

// IsSetting reports whether a pref is only a matter of taste, which takes a moment to
// choose again. Any other may stand for a player's work, as a level in the editor does.
func (p Pref) IsSetting() bool {
	group, _, _ := strings.Cut(p.Key, ".")
	return slices.Contains(settingGroups, group)
}
