package move_test

import (
	"bytes"
	"reflect"
	"testing"

	"pocketarcade/internal/identity"
	"pocketarcade/internal/move"
	"pocketarcade/internal/must"
	"pocketarcade/internal/run"
	"pocketarcade/internal/server/servertest"
	"pocketarcade/internal/store"
	"pocketarcade/internal/store/memory"
)

var (
	at  = move.Addresses{Old: "http://10.0.0.5:8080", New: "http://arcade-000001.local:8080"}
	ann = servertest.Profile(1, "Ann")
	bob = servertest.Profile(2, "Bob")
)

// family returns a device with two players. Ann has a level and an unfinished run.
func family(t *testing.T) store.Store {
	played := servertest.Snake(t, run.Header{Player: ann.ID}, 1).Run()
	device := memory.New()
	must.Do(t, device.Merge(store.Archive{Contents: store.Contents{
		Profiles: []store.Profile{ann, bob},
		Prefs: []store.Pref{
			{Profile: ann.ID, Key: "level", Value: "maze"},
			{Profile: ann.ID, Key: "share." + at.Old, Value: "yes"},
			{Profile: bob.ID, Key: "share." + at.Old, Value: "no"},
			{Profile: bob.ID, Key: "share." + at.New, Value: "yes"},
		},
		Saves: []store.Save{{Profile: ann.ID, Game: played.Game, RunID: played.ID(), File: played.Encode()}},
	}}))
	return device
}

func carry(t *testing.T, from, to store.Store) (receipt string) {
	t.Helper()
	parcel := must.Get(move.Pack(from, at))(t)
	return must.Get(move.Unpack(to, parcel, at))(t)
}

func noCookie() error { return nil }

func load(t *testing.T, device store.Store) store.Contents { return must.Get(device.Load())(t) }

func TestEverybodyMovesWithWhatTheySaidToTheServer(t *testing.T) {
	old, named := family(t), memory.New()
	before := load(t, old)
	receipt := carry(t, old, named)
	got := load(t, named)
	if !reflect.DeepEqual(got.Profiles, before.Profiles) || len(got.Saves) != 1 || got.Pref(ann.ID, "level") != "maze" {
		t.Errorf("the name has %+v", got)
	}
	if got.Pref(ann.ID, "share."+at.New) != "yes" || got.Pref(bob.ID, "share."+at.New) != "no" {
		t.Errorf("the answers are %v", got.Prefs)
	}
	if len(load(t, old).Profiles) != 2 {
		t.Error("the old address lost its players before it had the receipt")
	}
	cleared := must.Get(move.Clear(old, at, receipt, noCookie))(t)
	left := load(t, old)
	if !cleared || len(left.Profiles)+len(left.Saves) > 0 || left.Pref(identity.ID{}, move.GoneToKey) != at.New {
		t.Errorf("the old address still has %+v", left)
	}
}

func TestAMoveBegunAgainBringsBackNothingDeleted(t *testing.T) {
	old, named := family(t), memory.New()
	carry(t, old, named)
	must.Do(t, named.DeleteProfile(bob.ID))
	must.Do(t, named.DropSave(load(t, named).Saves[0]))
	carry(t, old, named)
	receipt := carry(t, old, named)
	if got := load(t, named); len(got.Profiles) != 1 || len(got.Saves) != 0 {
		t.Errorf("the name has %+v", got)
	}

	// Once the old address is cleared, Bob is there again only if somebody brings him on purpose.
	must.Get(move.Clear(old, at, receipt, noCookie))(t)
	must.Do(t, old.PutProfile(bob))
	must.Do(t, old.PutPref(store.Pref{Profile: bob.ID, Key: "level", Value: "new"}))
	carry(t, old, named)
	if !load(t, named).HasProfile(bob.ID) {
		t.Error("Bob cannot come back")
	}
}

func TestTheOldAddressKeepsWhatHasNotArrived(t *testing.T) {
	old, named := family(t), memory.New()
	receipt := carry(t, old, named)
	must.Do(t, old.PutPref(store.Pref{Profile: ann.ID, Key: "level", Value: "edited in another window"}))
	for _, offered := range []string{"", "guess", receipt, carry(t, old, named)} {
		if must.Get(move.Clear(old, at, offered, noCookie))(t) || len(load(t, old).Profiles) != 2 {
			t.Fatalf("the receipt %q cleared it", offered)
		}
	}
}

func TestAParcelOpensOnlyWholeAndWithItsKey(t *testing.T) {
	old, named := family(t), memory.New()
	parcel := must.Get(move.Pack(old, at))(t)
	other := must.Get(move.Pack(old, at))(t)
	if bytes.Contains(parcel.Sealed, []byte("ARCEXP")) {
		t.Error("the export can be seen")
	}
	for _, bad := range []move.Parcel{
		{Sealed: parcel.Sealed, Key: other.Key},
		{Sealed: parcel.Sealed},
		{Sealed: parcel.Sealed[:len(parcel.Sealed)-1], Key: parcel.Key},
	} {
		_, err := move.Unpack(named, bad, at)
		if err == nil || len(load(t, named).Profiles) > 0 {
			t.Errorf("%d bytes opened with %q", len(bad.Sealed), bad.Key)
		}
	}
}

func TestAnUnusedArcadeSendsNobody(t *testing.T) {
	old := memory.New()
	must.Do(t, old.PutProfile(ann))
	if parcel := must.Get(move.Pack(old, at))(t); parcel.Sealed != nil {
		t.Error("there is a parcel")
	}
}

func TestLocalPrefsMoveOnlyWithAProfileThatIsNew(t *testing.T) {
	old, named := family(t), memory.New()
	must.Do(t, named.PutProfile(bob))
	for _, profile := range []store.Profile{ann, bob} {
		must.Do(t, old.PutPref(store.Pref{Profile: profile.ID, Key: "local.seen", Value: "1"}))
	}
	carry(t, old, named)
	got := load(t, named)
	if got.Pref(ann.ID, "local.seen") != "1" || got.Pref(bob.ID, "local.seen") != "" {
		t.Errorf("the name has %v", got.Prefs)
	}
}
