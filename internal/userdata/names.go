package userdata

import (
	"encoding/binary"
	"slices"

	"pocketarcade/internal/identity"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/store"
)

// FriendlyName returns a random name that no profile has.
func (d *Data) FriendlyName() string {
	var random [4]byte
	d.fill(random[:])
	names := identity.NamesIn(msg.Current())
	for pick := int(binary.BigEndian.Uint32(random[:]) / 2); ; pick++ {
		name := names.Pick(pick)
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
