package sim_test

import (
	"slices"
	"testing"

	"pocketarcade/internal/sim"
)

func TestRandIsSplitMix64(t *testing.T) {
	random := sim.NewRand(0)
	for _, want := range []uint64{0xe220a8397b1dcdaf, 0x6e789e6aa1b965f4, 0x06c45d188009454f} {
		if got := random.Uint64(); got != want {
			t.Errorf("got %#x, want %#x", got, want)
		}
	}
}

func TestBetweenCoversItsRangeEvenly(t *testing.T) {
	random, counts := sim.NewRand(1), make([]int, 7)
	for range 70000 {
		counts[random.Between(-3, 3)+3]++
	}
	if slices.Min(counts) < 9700 || slices.Max(counts) > 10300 {
		t.Errorf("the counts are %v", counts)
	}
}

func TestSettingsResolveToOneSpelling(t *testing.T) {
	rules := sim.Rules{Game: "g", Options: []sim.Option{
		{
			Key:     "mode",
			Default: "evil",
			Choices: []string{"evil", "normal"},
		},
		{Key: "n", Default: "5", Min: 1, Max: 9},
		sim.Speed,
	}}
	got, err := rules.Resolve(
		sim.Settings{{Key: "n", Value: "2"}, {Key: "n", Value: "+07"}, {Key: "mode", Value: "Normal"}},
	)
	want := sim.Settings{{Key: "mode", Value: "normal"}, {Key: "n", Value: "7"}, {Key: "speed", Value: "100"}}
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v, %v", got, err)
	}
	for bad, want := range map[sim.Setting]string{
		{Key: "n", Value: "ten"}:    `n must be a whole number from 1 to 9, not "ten"`,
		{Key: "n", Value: "10"}:     `n must be a whole number from 1 to 9, not "10"`,
		{Key: "speed", Value: "60"}: `speed must be 100, 75 or 50, not "60"`,
		{Key: "size", Value: "1"}:   `g has no option "size" (it has: mode, n, speed)`,
	} {
		if _, err := rules.Resolve(sim.Settings{bad}); err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
