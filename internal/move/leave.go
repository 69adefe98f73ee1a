package move

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strings"

	"pocketarcade/internal/identity"
	"pocketarcade/internal/store"
	"pocketarcade/internal/store/export"
)

// The device has these prefs at the old address.
const (
	// batchKey holds the name of the batch; see [contents].
	batchKey = "move.batch"
	// GoneToKey holds the address to which players have moved, if any have.
	GoneToKey = "move.gone-to"
)

// Addresses are the two addresses of one server. Neither ends in a slash.
type Addresses struct{ Old, New string }

// Pack seals everything in the old address's store. If nobody has used the arcade there, the parcel is
// empty, so that a visit to a new numeric address adds no stranger to the players at the name.
func Pack(old store.Store, at Addresses) (Parcel, error) {
	all, err := old.Dump()
	if err != nil {
		return Parcel{}, err
	}
	if isUntouched(all) {
		return Parcel{}, nil
	}
	packed := contents{batch: all.Pref(identity.ID{}, batchKey)}
	if packed.batch == "" {
		packed.batch = newSecret()
		if err := old.PutPref(store.Pref{Key: batchKey, Value: packed.batch}); err != nil {
			return Parcel{}, err
		}
	}
	packed.receipt, err = receiptFor(all, packed.batch, at)
	if err != nil {
		return Parcel{}, err
	}
	all.Prefs = wrapLocal(readdress(all.Prefs, at))
	packed.export, err = export.Encode(all)
	if err != nil {
		return Parcel{}, err
	}
	return packed.seal(), nil
}

// isUntouched reports whether a device has only the player that the arcade makes as it first starts.
func isUntouched(all store.Archive) bool {
	isAPlayers := func(p store.Pref) bool { return p.Profile != identity.ID{} }
	hasPlay := len(all.Saves) > 0 || len(all.Results) > 0
	return len(all.Profiles) <= 1 && !hasPlay && !slices.ContainsFunc(all.Prefs, isAPlayers)
}

// readdress makes what players have said to the server at its old address hold at its new one.
func readdress(prefs []store.Pref, at Addresses) []store.Pref {
	// An import may have brought answers for the new address, but those for the old one are in force.
	carried := withoutPrefsFor(at.New, prefs)
	for i := range carried {
		subject, isForOld := strings.CutSuffix(carried[i].Key, at.Old)
		if isForOld {
			carried[i].Key = subject + at.New
		}
	}
	return carried
}

// withoutPrefsFor returns a copy of some prefs that lacks those about the server at an address.
func withoutPrefsFor(address string, prefs []store.Pref) []store.Pref {
	var others []store.Pref
	for _, pref := range prefs {
		if !strings.HasSuffix(pref.Key, address) {
			others = append(others, pref)
		}
	}
	return others
}

// receiptFor returns a hash of a batch, which nobody can guess. It leaves out the prefs about the
// server, because those are written in the background.
func receiptFor(all store.Archive, batch string, at Addresses) (string, error) {
	all.Prefs = withoutPrefsFor(at.Old, all.Prefs)
	file, err := export.Encode(all)
	if err != nil {
		return "", err
	}
	sum := sha256.Sum256(append(file, batch...))
	return hex.EncodeToString(sum[:secretBytes]), nil
}

// Clear removes the players from the old address, if a receipt is for exactly what is stored there.
// If another window has played on since the parcel was packed, everything stays for the next move.
//
// It calls dropCookie first, because the old address's cookie would bring the players back.
func Clear(old store.Store, at Addresses, receipt string, dropCookie func() error) (cleared bool, err error) {
	all, err := old.Dump()
	if err != nil {
		return false, err
	}
	expected, err := receiptFor(all, all.Pref(identity.ID{}, batchKey), at)
	if err != nil || receipt != expected {
		return false, err
	}
	if err := dropCookie(); err != nil {
		return false, err
	}
	if err := old.PutPref(store.Pref{Key: GoneToKey, Value: at.New}); err != nil {
		return false, err
	}
	for _, profile := range all.Profiles {
		if err := old.DeleteProfile(profile.ID); err != nil {
			return false, err
		}
	}
	return true, old.PutPref(store.Pref{Key: batchKey})
}
