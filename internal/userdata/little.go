package userdata

import (
	"pocketarcade/internal/game"
	"pocketarcade/internal/identity"
	"pocketarcade/internal/run"
)

const (
	littleKey = "little"
	// littleRunPrefix starts the pref that marks one run as played while Little. The run's id follows it.
	littleRunPrefix = "little.run."
)

// IsLittle reports whether a profile is that of a small child.
func (d *Data) IsLittle(profile identity.ID) bool { return d.PrefOf(profile, littleKey) != "" }

// SetLittle changes none of the profile's runs or bests.
func (d *Data) SetLittle(profile identity.ID, isLittle bool) {
	value := ""
	if isLittle {
		value = "on"
	}
	d.SetPrefOf(profile, littleKey, value)
}

// MarkIfLittle must be called before a run is saved. It keeps a run that a Little profile is playing off the
// boards for good. The mark is a pref, so it goes wherever the save does.
func (d *Data) MarkIfLittle(rules game.Rules, played run.Header) {
	if d.IsLittle(played.Player) && played.Ranked() && rules.HasBoards() {
		d.SetPrefOf(played.Player, littleRunPrefix+played.ID(), "yes")
	}
}

// WasPlayedLittle reports whether a run stays off the boards because any of it was played while Little.
func (d *Data) WasPlayedLittle(played run.Header) bool {
	return d.IsLittle(played.Player) || d.PrefOf(played.Player, littleRunPrefix+played.ID()) != ""
}
