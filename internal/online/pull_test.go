package online

import (
	"reflect"
	"testing"

	"pocketarcade/internal/identity"
	"pocketarcade/internal/kept"
	"pocketarcade/internal/must"
	"pocketarcade/internal/run"
	"pocketarcade/internal/store"
	"pocketarcade/internal/store/export"
	"pocketarcade/internal/store/memory"
)

// FuzzKeptItem gives a device any item that a server can hold. The device must lose none of its work, must still
// be able to export everything, and must not change when it is given the item again.
func FuzzKeptItem(f *testing.F) {
	secret := identity.Secret{1}
	profile := store.Profile{ID: secret.ID(), Secret: secret, Name: "Ann"}
	level := store.Pref{Profile: profile.ID, Key: "editor", Value: "###\n#*#"}
	played := run.Run{Header: run.Header{Game: "snake", Rules: 1, Player: profile.ID}, Ticks: 50}
	save := store.Save{Profile: profile.ID, Game: played.Game, RunID: played.ID(), File: played.Encode()}
	played.Ticks = 90
	further := played.Encode()

	f.Add(prefKind+"icon", []byte("Robot"))
	f.Add(prefKind+level.Key, []byte("###\n###"))
	f.Add(assetKind+"00ff", packAsset([]byte("apple")))
	f.Add(saveKind+save.RunID, export.EncodeSave(store.Save{File: further, Score: 5, Caption: "Level 2"}))
	f.Add(resultKind+store.ResultID(further), export.EncodeResult(store.Result{File: further, Board: "snake/1"}))
	f.Fuzz(func(t *testing.T, key string, value []byte) {
		if !kept.IsKey(key) {
			return
		}
		device := memory.New()
		must.Do(t, device.PutProfile(profile), device.PutPref(level), device.PutSave(save))
		k := &keeper{account: &Account{}, queue: store.NewQueue(device, func() {}), profile: profile.ID}
		defer k.queue.Close()
		k.items = map[string]item{key: {revision: 1, hash: kept.Hash(value), size: len(value)}}
		pull := func() store.Archive {
			v := k.viewOf(must.Get(device.Load())(t))
			keys := must.Get(k.keysToPull(v))(t)
			if len(keys) > 0 {
				must.Do(t, k.takeAll(device, v, keys, [][]byte{value}), v.ledger.write(k.queue))
			}
			return must.Get(device.Dump())(t)
		}

		after := pull()
		if after.Pref(profile.ID, level.Key) != level.Value || !hasEveryMove(after, save) {
			t.Errorf("it has lost some work, and has %+v", after)
		}
		must.Get(export.Decode(must.Get(export.Encode(after))(t)))(t)
		again := pull()
		if !reflect.DeepEqual(again, after) {
			t.Errorf("a second pull changes %+v to %+v", after, again)
		}
	})
}

// hasEveryMove reports whether an archive has a save's run, as far as the save has it or further, or finished.
func hasEveryMove(a store.Archive, save store.Save) bool {
	for _, other := range a.Saves {
		if store.Continues(other.File, save.File) {
			return true
		}
	}
	for _, result := range a.Results {
		if result.RunID == save.RunID {
			return true
		}
	}
	return false
}
