package export

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"errors"
	"os"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"pocketarcade/internal/identity"
	"pocketarcade/internal/must"
	"pocketarcade/internal/run"
	"pocketarcade/internal/store"
	"pocketarcade/internal/store/sqlite"
)

func profile(n byte, name string) store.Profile {
	return store.Profile{
		ID:        identity.Secret{n}.ID(),
		Secret:    identity.Secret{n},
		Name:      name,
		CreatedAt: 1_900_000_000_000 + int64(n),
	}
}

var ann, otherAnn = profile(1, `Zoë, "李"`), profile(2, `Zoë, "李"`)

func played(p store.Profile, nonce uint64, ticks int) run.Run {
	return run.Run{Header: run.Header{Game: "snake", Rules: 1, Player: p.ID, Nonce: nonce}, Ticks: ticks}
}

func saved(r run.Run) store.Save {
	return store.Save{
		Profile:  r.Player,
		Game:     r.Game,
		RunID:    r.ID(),
		Score:    5,
		Caption:  "Level 2",
		SavedAt:  7,
		File:     r.Encode(),
		Snapshot: []byte{1},
	}
}

func resulting(r run.Run) store.Result {
	return store.Result{
		ID:         store.ResultID(r.Encode()),
		RunID:      r.ID(),
		Profile:    r.Player,
		Game:       r.Game,
		Board:      "snake/1",
		Course:     r.Course(),
		Score:      r.Ticks,
		Ticks:      r.Ticks,
		Won:        true,
		Summary:    "Level 3",
		FinishedAt: int64(r.Nonce),
		File:       r.Encode(),
	}
}

var sample = store.Archive{
	Contents: store.Contents{
		Profiles:  []store.Profile{ann, otherAnn},
		Saves:     []store.Save{saved(played(ann, 3, 50))},
		HighScore: 900,
		Prefs: []store.Pref{
			{Key: store.PlayingKey, Value: otherAnn.ID.String()},
			{Profile: ann.ID, Key: "icon", Value: "Robot"},
		},
	},
	Results: []store.Result{resulting(played(ann, 1, 100)), resulting(played(otherAnn, 2, 200))},
	Assets:  []store.Asset{{Name: "words", Data: []byte("apple")}},
}

func TestAFileOfTheFirstFormatOpensWhole(t *testing.T) {
	const path = "testdata/format-1.arcade"
	cluttered := sample
	cluttered.Prefs = append(slices.Clone(sample.Prefs), store.Pref{Key: "window.size", Value: "9x9"})
	cluttered.Saves = append(
		slices.Clone(sample.Saves),
		saved(played(profile(9, "Deleted elsewhere"), 1, 1)),
		store.Save{Profile: otherAnn.ID, File: []byte("damaged")},
	)
	now := must.Get(Encode(cluttered))(t)
	for _, file := range [][]byte{now, must.Get(os.ReadFile(path))(t)} {
		if got := must.Get(Decode(file))(t); !reflect.DeepEqual(got, sample) {
			t.Errorf("\n got %+v\nwant %+v", got, sample)
		}
	}
}

func TestEveryCutAndEveryChangedByteIsRefusedOrHarmless(t *testing.T) {
	file := must.Get(Encode(sample))(t)
	for i := 1; i < len(file); i++ {
		if _, err := Decode(file[:i]); !errors.Is(err, errCut) {
			t.Fatalf("cut at %d, it gives %v", i, err)
		}
		changed := slices.Clone(file)
		changed[i] ^= 0x10
		got, err := Decode(changed)
		if err == nil && !reflect.DeepEqual(got, sample) { // gzip's own date is not checked
			t.Fatalf("changed at %d, it is misread", i)
		}
	}
}

func TestBadFilesAreRefusedByName(t *testing.T) {
	header := func(version, size uint64) []byte {
		return binary.AppendUvarint(binary.AppendUvarint([]byte(magic), version), size)
	}
	with := func(change func(*store.Result)) []byte {
		a := sample
		a.Results = slices.Clone(a.Results)
		change(&a.Results[0])
		return must.Get(Encode(a))(t)
	}
	packed, _, _ := readHeader(must.Get(Encode(sample))(t))
	for _, bad := range []struct {
		file []byte
		want error
	}{
		{nil, ErrNotAnExport},
		{played(ann, 1, 1).Encode(), ErrNotAnExport},
		{header(3, 0), run.ErrNewer},
		{header(1, MaxSize+1), ErrTooLarge},
		{append(header(1, 10), packed...), ErrDamaged}, // larger than it says
		{with(func(r *store.Result) { r.File = []byte("\x89ARCADE\x03....") }), run.ErrNewer},
		{with(func(r *store.Result) { r.File = played(otherAnn, 1, 1).Encode() }), ErrDamaged},
		{with(func(r *store.Result) { r.Board = "chase/1" }), ErrDamaged},
		{with(func(r *store.Result) { r.Summary = "\x1b[2J" }), ErrDamaged},
	} {
		if _, err := Decode(bad.file); !errors.Is(err, bad.want) {
			t.Errorf("%.20q gives %v, want %v", bad.file, err, bad.want)
		}
	}
}

func device(t *testing.T, has store.Archive) store.Store {
	s := must.Get(sqlite.Open(t.TempDir()))(t)
	t.Cleanup(func() { _ = s.Close() })
	must.Do(t, s.Merge(has))
	return s
}

func TestImportingAddsWhatIsMissingAndIsHarmlessWhenRepeated(t *testing.T) {
	renamed := ann
	renamed.Name = "Ann"
	s := device(t, store.Archive{
		Contents: store.Contents{
			Profiles: []store.Profile{renamed},
			Prefs:    []store.Pref{{Profile: ann.ID, Key: "icon", Value: "Cat"}},
		},
		Results: []store.Result{sample.Results[0], resulting(played(ann, 4, 999))},
	})
	if report := must.Get(Merge(s, sample))(t); !reflect.DeepEqual(report, Report{Profiles: 1, Results: 1, Saves: 1}) {
		t.Errorf("it reports %+v", report)
	}
	once := must.Get(s.Dump())(t)
	if once.Profiles[0].Name != "Ann" || len(once.Profiles) != 2 || len(once.Prefs) != 1 ||
		once.Prefs[0].Value != "Cat" ||
		len(once.Results) != 3 ||
		len(once.Bests) != 2 ||
		once.HighScore != 900 ||
		len(once.Assets) != 1 {
		t.Errorf("it has %+v", once)
	}
	report := must.Get(Merge(s, sample))(t)
	if !reflect.DeepEqual(report, Report{}) || !reflect.DeepEqual(must.Get(s.Dump())(t), once) {
		t.Errorf("a second time reports %+v, or changes something", report)
	}
}

func TestImportingNeitherLosesNorRewindsAnUnfinishedRun(t *testing.T) {
	incoming, otherWay := sample.Saves[0], played(ann, 3, 40)
	otherWay.Moves = []run.Move{{Tick: 5}}
	for name, c := range map[string]struct {
		has     store.Archive
		want    []store.Save
		clashes int
	}{
		"further along here":               {saving(played(ann, 3, 60)), []store.Save{saved(played(ann, 3, 60))}, 0},
		"further along there":              {saving(played(ann, 3, 40)), []store.Save{incoming}, 0},
		"finished here":                    {store.Archive{Results: []store.Result{resulting(played(ann, 3, 70))}}, nil, 0},
		"another run here":                 {saving(played(ann, 8, 1)), []store.Save{saved(played(ann, 8, 1)), incoming}, 0},
		"played another way here":          {saving(otherWay), []store.Save{saved(otherWay)}, 1},
		"one here that was finished there": {saving(played(ann, 1, 90)), []store.Save{incoming}, 0},
	} {
		c.has.Profiles = sample.Profiles
		slices.SortFunc(c.want, func(a, b store.Save) int { return strings.Compare(a.RunID, b.RunID) })
		s := device(t, c.has)
		report, got := must.Get(Merge(s, sample))(t), must.Get(s.Load())(t).Saves
		if !reflect.DeepEqual(got, c.want) || report.Clashes != c.clashes {
			t.Errorf("%s: %+v, with %+v", name, got, report)
		}
	}
}

func saving(r run.Run) store.Archive {
	return store.Archive{Contents: store.Contents{Saves: []store.Save{saved(r)}}}
}

func TestARunFinishedOnTwoDevicesHasOneScore(t *testing.T) {
	s := device(t, store.Archive{Contents: sample.Contents, Results: []store.Result{resulting(played(ann, 1, 30))}})
	must.Get(Merge(s, sample))(t)
	if top := must.Get(s.Top("snake/1", 9))(t); len(top) != 2 || len(must.Get(s.Results(ann.ID))(t)) != 2 {
		t.Errorf("the board has %+v", top)
	}
}

func TestImportingNeverMakesTwoProfilesOfOneName(t *testing.T) {
	old, bob, remade := profile(1, "Sixteen letters!"), profile(2, "Bob"), profile(3, "sixteen LETTERS!")
	exported := store.Archive{Contents: store.Contents{Profiles: []store.Profile{old}}}
	for name, c := range map[string]struct {
		pref    string
		results []store.Result
		want    string
		playing store.Profile
	}{
		"an empty one makes way":    {"icon", nil, "Sixteen letters!, Bob", old},
		"one with a level stays":    {"snake.level-1", nil, "Sixteen letter 2, Bob, sixteen LETTERS!", remade},
		"one that has played stays": {"icon", []store.Result{resulting(played(remade, 1, 1))}, "Sixteen letter 2, Bob, sixteen LETTERS!", remade},
	} {
		prefs := []store.Pref{
			{Key: store.PlayingKey, Value: remade.ID.String()},
			{Profile: remade.ID, Key: c.pref, Value: "x"},
		}
		s := device(
			t,
			store.Archive{
				Contents: store.Contents{Profiles: []store.Profile{bob, remade}, Prefs: prefs},
				Results:  c.results,
			},
		)
		must.Get(Merge(s, exported))(t)
		after := must.Get(s.Load())(t)
		var names []string
		for _, p := range after.Profiles {
			names = append(names, p.Name)
		}
		if got := strings.Join(names, ", "); got != c.want || after.PlayingID() != c.playing.ID {
			t.Errorf("%s: it has %s, and %v is playing", name, got, after.PlayingID())
		}
	}
}

func TestOmissionsCountsWhatEncodeLeavesOut(t *testing.T) {
	damaged := sample
	damaged.Results = append(slices.Clone(sample.Results), store.Result{Profile: ann.ID, File: []byte("damaged")})
	if got := Omissions(damaged); got != "It leaves out 1 damaged run." || Omissions(sample) != "" {
		t.Errorf("it says %q", got)
	}
}

// pack makes a file of a start, followed by zeros up to a size.
func pack(start []byte, size int) []byte {
	file := bytes.NewBuffer(binary.AppendUvarint([]byte(magic+"\x01"), uint64(size)))
	packer, _ := gzip.NewWriterLevel(file, gzip.BestSpeed)
	_, _ = packer.Write(start)
	zeros := make([]byte, 1<<16)
	for left := size - len(start); left > 0; left -= len(zeros) {
		_, _ = packer.Write(zeros[:min(left, len(zeros))])
	}
	_ = packer.Close()
	return file.Bytes()
}

func TestRefusingASmallFileThatUnpacksToAGreatDealTakesLittleMemory(t *testing.T) {
	var hugeList encoder
	for _, number := range []int64{0, 0, 0, 1, 0, MaxSize - 99} { // one word list, and then too much
		hugeList.number(number)
	}
	for _, start := range [][]byte{nil, hugeList.out} {
		file := pack(start, MaxSize)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := Decode(file)
		runtime.ReadMemStats(&after)
		if used := after.TotalAlloc - before.TotalAlloc; !errors.Is(err, ErrDamaged) || used > 1<<20 {
			t.Errorf("it gives %v, having allocated %d bytes", err, used)
		}
	}
}

// FuzzDecode also changes what is inside the packing, where the checksum would
// otherwise stop it.
func FuzzDecode(f *testing.F) {
	f.Add(must.Get(Encode(sample))(f))
	f.Add(bodyOf(f, sample))
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, file := range [][]byte{data, pack(data, len(data))} {
			archive, err := Decode(file)
			if err != nil {
				continue
			}
			again := must.Get(Decode(must.Get(Encode(archive))(t)))(t)
			if len(again.Profiles) != len(archive.Profiles) || len(again.Results) < len(archive.Results) {
				t.Errorf("%+v came back as %+v", archive, again)
			}
		}
	})
}
