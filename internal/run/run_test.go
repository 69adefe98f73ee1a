package run_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
)

// counter scores a point for each input, and ends on Op 1.
type counter struct{ status sim.Status }

func (c *counter) Apply(in sim.Input, _ *sim.Cues) error {
	if in.Op > 1 {
		return sim.ErrUnknownInput
	}
	c.status = sim.Status{Score: c.status.Score + 1, Over: in.Op == 1}
	return nil
}
func (c *counter) Tick(*sim.Cues)     {}
func (c *counter) Status() sim.Status { return c.status }
func (c *counter) Visible() any       { return struct{}{} }

var counting = &sim.Rules{
	Game: "count", Version: 1, Options: []sim.Option{sim.Speed, {Key: "n", Default: "1", Max: 9}},
	New: func(sim.Setup) (sim.State, error) { return &counter{}, nil },
}

func start(t testing.TB, header run.Header) *run.Session {
	session, err := run.Start(counting, header)
	if err != nil {
		t.Fatal(err)
	}
	return session
}

func sample(t testing.TB) run.Run {
	session := start(t, run.Header{Player: [16]byte{7}, Nonce: 99, Content: "mine"})
	for _, in := range []sim.Input{{A: -5}, {B: 300}, {Op: 1}} {
		session.Tick()
		if err := session.Apply(in); err != nil {
			t.Fatal(err)
		}
	}
	return session.Run()
}

func sealed(body []byte) []byte {
	return binary.BigEndian.AppendUint32(slices.Clone(body), crc32.ChecksumIEEE(body))
}

func TestEveryRunReadsBackAsItWasWritten(t *testing.T) {
	runs := rapid.Custom(func(t *rapid.T) run.Run {
		r := run.Run{Header: run.Header{
			Game:  rapid.StringN(0, 8, 32).Draw(t, "game"),
			Rules: rapid.IntRange(0, 999).Draw(t, "rules"),
			Content: rapid.String().
				Draw(t, "content"),
			Nonce:    rapid.Uint64().Draw(t, "nonce"),
			Scripted: rapid.Bool().Draw(t, "scripted"),
		}}
		if rapid.Bool().Draw(t, "chosen") {
			r.Origin, r.ChosenSeed = run.Chosen, rapid.Uint64().Draw(t, "seed")
		}
		for range rapid.IntRange(0, 40).Draw(t, "moves") {
			in := sim.Input{
				Op: rapid.Uint8().Draw(t, "op"),
				A:  rapid.Int32().Draw(t, "a"),
				B:  rapid.Int32().Draw(t, "b"),
			}
			r.Moves = append(r.Moves, run.Move{Tick: r.Ticks, Input: in})
			r.Ticks += rapid.IntRange(0, 9000).Draw(t, "delay")
		}
		return r
	})
	for seed := range 300 {
		want := runs.Example(seed)
		if got, err := run.Decode(want.Encode()); err != nil || !reflect.DeepEqual(got, want) {
			t.Fatalf("%v:\n got %+v\nwant %+v", err, got, want)
		}
	}
}

func TestEveryCutAndEveryFlippedBitIsRefused(t *testing.T) {
	file := sample(t).Encode()
	for i := range file {
		if _, err := run.Decode(file[:i]); err == nil {
			t.Errorf("accepted the first %d bytes", i)
		}
		for bit := range 8 {
			altered := slices.Clone(file)
			altered[i] ^= 1 << bit
			if _, err := run.Decode(altered); err == nil {
				t.Errorf("accepted a change to byte %d", i)
			}
		}
	}
}

func TestARefusalNamesItsCause(t *testing.T) {
	file := sample(t).Encode()
	body := file[:len(file)-4]
	newer := slices.Clone(body)
	newer[7] = 3
	tooLong, lateMove := sample(t), sample(t)
	tooLong.Ticks, lateMove.Ticks = run.MaxTicks+1, 2
	for name, c := range map[string]struct {
		file []byte
		want error
	}{
		"empty":          {nil, run.ErrNotARun},
		"text":           {[]byte("turn left\nwait 60\n"), run.ErrNotARun},
		"oversized":      {append(slices.Clone(file), make([]byte, run.MaxSize)...), run.ErrTooLarge},
		"newer":          {newer, run.ErrNewer},
		"trailing bytes": {sealed(append(slices.Clone(body), 0)), run.ErrDamaged},
		"over two hours": {tooLong.Encode(), run.ErrDamaged},
		"a late move":    {lateMove.Encode(), run.ErrDamaged},
	} {
		if _, err := run.Decode(c.file); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
}

func TestOnlyWhatASessionCouldRecordIsLegal(t *testing.T) {
	for want, forge := range map[string]func(*run.Run){
		"input 2, at tick 2, is not legal": func(r *run.Run) { r.Moves[1].Input.Op = 9 },
		"the run is over":                  func(r *run.Run) { r.Moves = append(r.Moves, run.Move{Tick: 3}) },
		"the game stops at tick 3":         func(r *run.Run) { r.Ticks++ },
		"speed must be":                    func(r *run.Run) { r.Options[0].Value = "1" },
		"not set up as a run of count":     func(r *run.Run) { r.Options = r.Options[:1] },
	} {
		r := sample(t)
		forge(&r)
		if _, err := run.Resume(counting, r); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestTheBusiestRunEndsBeforeItOutgrowsItsFile(t *testing.T) {
	session := start(t, run.Header{Content: strings.Repeat("x", run.MaxContent)})
	for session.Apply(sim.Input{A: math.MinInt32, B: math.MaxInt32}) == nil {
		session.Tick()
	}
	decoded, err := run.Decode(session.Run().Encode())
	if err != nil {
		t.Fatal(err)
	}
	again, err := run.Resume(counting, decoded)
	if err != nil || again.Status() != session.Status() || !again.Status().Over {
		t.Errorf("it does not replay to its end: %v", err)
	}
}

func TestAFreshSeedBelongsToOnePlayerAndOneNonce(t *testing.T) {
	seeds := map[uint64]bool{}
	for _, h := range []run.Header{{}, {Nonce: 1}, {Player: [16]byte{1}}, {Game: "other"}} {
		seeds[h.Seed()] = true
	}
	if len(seeds) != 4 {
		t.Errorf("only %d seeds", len(seeds))
	}
}

func TestOnlyTheShippedGameOnAFreshSeedIsRanked(t *testing.T) {
	got := start(t, run.Header{Options: sim.Settings{{Key: "speed", Value: "50"}}}).Board()
	if got != "count/1/speed=50" {
		t.Errorf("the board is %q", got)
	}
	for _, h := range []run.Header{{Origin: run.Chosen}, {Content: "mine"}, {Scripted: true}} {
		if got := start(t, h).Board(); got != "" {
			t.Errorf("%+v is on %q", h, got)
		}
	}
}

// The checksum is added here, or the fuzzer would get no further than that.
func FuzzDecode(f *testing.F) {
	file := sample(f).Encode()
	f.Add(file[:len(file)-4])
	f.Fuzz(func(t *testing.T, body []byte) {
		_, _ = run.Decode(body)
		r, err := run.Decode(sealed(body))
		if err != nil {
			return
		}
		if session, err := run.Resume(counting, r); err == nil && !bytes.Equal(session.Run().Encode(), sealed(body)) {
			t.Error("replaying it recorded a different run")
		}
	})
}
