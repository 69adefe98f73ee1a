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
	all.Prefs = readdress(all.Prefs, at)
	packed.export, err = export.Encode(all)
	if err != nil {
		return Parcel{}, err
	}
	return packed.seal()
}

// isUntouched reports whether a device has only the player that the arcade makes as it first starts.
func isUntouched(all store.Archive) bool {
	isAPlayers := func(p store.Pref) bool { return p.Profile != identity.ID{} }
	hasPlay := len(all.Saves) > 0 || len(all.Results) > 0
	return len(all.Profiles) <= 1 && !hasPlay && !slices.ContainsFunc(all.Prefs, isAPlayers)
}

// readdress makes what players have said to the server at its old address hold at its new one.
func readdress(prefs []store.Pref, at Addresses) []store.Pref {
	var carried []store.Pref
	for _, pref := range prefs {
		subject, isForOld := strings.CutSuffix(pref.Key, at.Old)
		if isForOld {
			pref.Key = subject + at.New
			carried = append(carried, pref)
		}
	}
	others := slices.DeleteFunc(slices.Clone(prefs), func(p store.Pref) bool {
		_, isReplaced := find(carried, p)
		return isReplaced || strings.HasSuffix(p.Key, at.Old)
	})
	return append(others, carried...)
}

// find returns the pref that has the same profile and key as another.
func find(prefs []store.Pref, like store.Pref) (store.Pref, bool) {
	for _, pref := range prefs {
		if pref.Profile == like.Profile && pref.Key == like.Key {
			return pref, true
		}
	}
	return store.Pref{}, false
}

// receiptFor returns a hash of a batch, which nobody can guess. It leaves out the prefs about the
// server, because those are written in the background.
func receiptFor(all store.Archive, batch string, at Addresses) (string, error) {
	isAboutServer := func(p store.Pref) bool { return strings.HasSuffix(p.Key, at.Old) }
	all.Prefs = slices.DeleteFunc(slices.Clone(all.Prefs), isAboutServer)
	file, err := export.Encode(all)
	if err != nil {
		return "", err
	}
	sum := sha256.Sum256(append(file, batch...))
	return hex.EncodeToString(sum[:secretBytes]), nil
}

// Clear removes the players from the old address, if a receipt is for exactly what is stored there.
// If another window has played on since the parcel was packed, everything stays for the next move.
func Clear(old store.Store, at Addresses, receipt string) (cleared bool, err error) {
	all, err := old.Dump()
	if err != nil {
		return false, err
	}
	expected, err := receiptFor(all, all.Pref(identity.ID{}, batchKey), at)
	if err != nil || receipt != expected {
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
