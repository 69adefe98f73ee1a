package export

import (
	"bytes"
	"compress/gzip"
	"io"
	"reflect"
	"slices"
	"testing"

	"pocketarcade/internal/must"
	"pocketarcade/internal/store"
	"pocketarcade/internal/store/memory"
)

// bodyOf returns what an archive's export has inside its packing.
func bodyOf(t testing.TB, a store.Archive) []byte {
	packed, _, _ := readHeader(must.Get(Encode(a))(t))
	return must.Get(io.ReadAll(must.Get(gzip.NewReader(bytes.NewReader(packed)))(t)))(t)
}

// FuzzMerge imports any export into a device that is in use. The device must keep its results and be able to
// export everything, and importing again must change nothing.
func FuzzMerge(f *testing.F) {
	namesake := profile(3, ann.Name)
	elsewhere := store.Archive{Results: []store.Result{resulting(played(ann, 3, 70)), resulting(played(ann, 1, 90))}}
	elsewhere.Profiles = []store.Profile{ann, namesake}
	elsewhere.Saves = []store.Save{saved(played(ann, 4, 10)), saved(played(namesake, 1, 10))}
	elsewhere.Prefs = []store.Pref{{Profile: ann.ID, Key: "snake" + store.DatedKey + "rival", Value: "2030-01-01"}}
	f.Add(bodyOf(f, sample))
	f.Add(bodyOf(f, elsewhere))
	f.Fuzz(func(t *testing.T, body []byte) {
		brought, err := Decode(pack(body, len(body)))
		if err != nil {
			return
		}
		device := memory.New()
		must.Do(t, device.Merge(sample))
		merge := func() store.Archive {
			must.Get(Merge(device, brought))(t)
			return must.Get(device.Dump())(t)
		}

		after := merge()
		for _, result := range sample.Results {
			if !slices.ContainsFunc(after.Results, func(r store.Result) bool { return reflect.DeepEqual(r, result) }) {
				t.Errorf("it has lost %+v", result)
			}
		}
		must.Get(Decode(must.Get(Encode(after))(t)))(t)
		again := merge()
		if !reflect.DeepEqual(again, after) {
			t.Errorf("importing again changes %+v to %+v", after, again)
		}
	})
}
