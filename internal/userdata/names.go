package userdata

import (
	"slices"

	"pocketarcade/internal/identity"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/store"
)

var friendlyNames = []string{
	"Acorn", "Biscuit", "Bubbles", "Button", "Clover", "Comet", "Cricket", "Doodle",
	"Ember", "Fizz", "Jelly", "Juniper", "Kiwi", "Mango", "Maple", "Marble",
	"Mochi", "Muffin", "Noodle", "Nova", "Olive", "Otter", "Pebble", "Pepper",
	"Pickle", "Pixel", "Puffin", "Rocket", "Sprout", "Tango", "Waffle", "Ziggy",
}

// FriendlyName returns a random name that no profile has.
func (d *Data) FriendlyName() string {
	var pick [1]byte
	d.fill(pick[:])
	for i := 0; ; i++ {
		name := friendlyNames[(int(pick[0])+i)%len(friendlyNames)]
		round := i / len(friendlyNames)
		if round > 0 {
			name = identity.NumberedName(name, round+1)
		}
		if !d.nameTaken(name, identity.ID{}) {
			return name
		}
	}
}

// CheckName returns a name tidied, or why a profile may not have it.
func (d *Data) CheckName(name string, owner identity.ID) (string, error) {
	name, err := identity.CleanName(name)
	// Two windows can each make a profile of one name, and both may keep it.
	profile, _ := d.Find(owner)
	if err == nil && name != profile.Name && d.nameTaken(name, owner) {
		return "", msg.Error("name.taken", "that name is taken; choose another")
	}
	return name, err
}

func (d *Data) nameTaken(name string, except identity.ID) bool {
	return slices.ContainsFunc(d.profiles, func(p store.Profile) bool {
		return p.ID != except && identity.SameName(p.Name, name)
	})
}
