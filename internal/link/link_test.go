package link_test

import (
	"errors"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"pocketarcade/internal/link"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
)

// challenge has moves that do not compress.
func challenge(moves int) link.Challenge {
	random := rand.New(rand.NewPCG(1, 1))
	c := link.Challenge{
		Name:  "Zoë <李>",
		Score: 1234,
		Run:   run.Run{Header: run.Header{Game: "chase", Rules: 1, Nonce: 1<<64 - 1}, Ticks: moves},
	}
	for tick := range moves {
		c.Run.Moves = append(c.Run.Moves, run.Move{Tick: tick, Input: sim.Input{A: random.Int32()}})
	}
	return c
}

func TestALinkOfTheFirstFormatOpens(t *testing.T) {
	want := challenge(2)
	for _, route := range []string{"c/AbrMyRWVf3i1gs2zuX12nY5Bzo4uroysyRmJxamMDBjgPwyA5JiYmOYdX_2Ln-vBni8XGVev7VsICAAA__86ZquR", want.Route(), want.Route() + ")."} {
		if got, err := link.Parse(route); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s gives %+v, %v", route, got, err)
		}
	}
}

func TestEveryCutAndEveryChangedCharacterIsRefused(t *testing.T) {
	route := challenge(5).Route()
	for i := len(link.Prefix); i < len(route); i++ {
		if _, err := link.Parse(route[:i]); !errors.Is(err, link.ErrDamaged) {
			t.Fatalf("cut at %d, it gives %v", i, err)
		}
		for _, other := range "AB_%" {
			if _, err := link.Parse(route[:i] + string(other) + route[i+1:]); err == nil && other != rune(route[i]) {
				t.Fatalf("changed at %d, it is taken", i)
			}
		}
	}
	for route, want := range map[string]error{route + strings.Repeat("A", link.MaxLength): link.ErrTooLarge, link.Prefix + "AgAAAAAA": run.ErrNewer} {
		if _, err := link.Parse(route); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}

func TestALinkThatWouldBeTooLongGoesWithoutItsGhost(t *testing.T) {
	const address = "https://arcade.example/"
	for _, c := range []struct {
		moves, length int
		ghost         bool
	}{{200, link.MaxQRLength, true}, {400, link.MaxQRLength, false}, {400, link.MaxLength, true}, {2000, link.MaxLength, false}} {
		made, ghost := challenge(c.moves).Within(address, c.length)
		got, err := link.Parse(strings.TrimPrefix(made, address+"#/"))
		if err != nil || len(made) > c.length || ghost != c.ghost || got.HasGhost() != c.ghost || got.Score != 1234 ||
			got.Run.Course() != challenge(0).Run.Course() {
			t.Errorf("%+v gives %d characters, a ghost of %v, and %v", c, len(made), ghost, err)
		}
	}
	if made, _ := challenge(0).Within(address, 50); made != "" {
		t.Errorf("it made %s", made)
	}
}

// FuzzParse also changes what is inside the packing, where the checksum would
// otherwise stop it.
func FuzzParse(f *testing.F) {
	f.Add([]byte(challenge(3).Route()))
	f.Add(append([]byte{5, 1, 'A'}, challenge(3).Run.Encode()...))
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, route := range []string{string(data), link.Pack(data)} {
			if got, err := link.Parse(route); err == nil {
				again, err := link.Parse(got.Route())
				if err != nil && !errors.Is(err, link.ErrTooLarge) || err == nil && !reflect.DeepEqual(again, got) {
					t.Errorf("%+v came back as %+v, %v", got, again, err)
				}
			}
		}
	})
}
