package gameboi

import (
	"math"
	"reflect"
	"slices"
	"testing"

	"pocketarcade/internal/games/gameboi/gameboitest"
	"pocketarcade/internal/games/gameboi/rules"
	"pocketarcade/internal/games/gametest"
	"pocketarcade/internal/sound/soundtest"
	"pocketarcade/internal/ui"
)

// paintedAt returns the colours of the wedges of the wheel's picture that a
// direction from its hub passes through.
func paintedAt(direction float64) (colors []ui.Color) {
	for _, wedge := range wheelFace.Layers[:len(rules.Sectors)] {
		from, to := wedge.Path[0].Points[0].Angle(), wedge.Path[len(wedge.Path)-3].Points[2].Angle()
		if math.Sin(direction-from) > 0 && math.Sin(to-direction) > 0 {
			colors = append(colors, wedge.Color)
		}
	}
	return colors
}

func TestThePointerAlwaysRestsWellInsideTheSectorPaid(t *testing.T) {
	const up, margin = -math.Pi / 2, 4 * math.Pi / 180
	stops := map[rules.Stop]bool{}
	for seed := range uint64(3000) {
		session := gametest.Start(t, Game.Rules.Current(), seed)
		if err := gameboitest.PlayTo(session, rules.StageColours, false); err != nil {
			t.Fatal(err)
		}
		state := gameboitest.State(session)
		stops[state.Stops[0]] = true
		angle := spinAngle(state.Stops[0], 1)
		for _, off := range []float64{-margin, 0, margin} {
			if got := paintedAt(up - angle + off); !slices.Equal(got, []ui.Color{prizes[state.Multiplier].color}) {
				t.Fatalf("seed %d paid ×%d with the pointer on %x", seed, state.Multiplier, got)
			}
		}
	}
	if want := len(rules.Sectors) * 36; len(stops) != want {
		t.Errorf("%d stops came up, want all %d", len(stops), want)
	}
}

func TestSectorSizesMatchTheOdds(t *testing.T) {
	degrees := map[ui.Color]int{}
	for degree := range 360 {
		degrees[paintedAt((float64(degree) + 0.5) * math.Pi / 180)[0]]++
	}
	want := map[ui.Color]int{
		prizes[1].color: 180,
		prizes[2].color: 90,
		prizes[3].color: 90,
	}
	if !reflect.DeepEqual(degrees, want) {
		t.Errorf("the colours take up %v degrees", degrees)
	}
}

func TestPadsDifferInShapeAndToneAndTheirMarksStandOut(t *testing.T) {
	for i, p := range pads {
		soundtest.Check(t, p.tone)
		if contrast := ui.Contrast(p.color, p.shape.Layers[0].Color); contrast < 4.5 {
			t.Errorf("%v's shape has a contrast of %.1f", rules.Colour(i), contrast)
		}
		for j, other := range pads[:i] {
			if slices.Equal(p.shape.Layers[0].Path, other.shape.Layers[0].Path) ||
				soundtest.Likeness(p.tone, other.tone) > 0.6 {
				t.Errorf("%v is too like %v", rules.Colour(i), rules.Colour(j))
			}
		}
	}
}

func TestEverySoundIsClean(t *testing.T) {
	effects := slices.Concat(digitSounds, pointSounds, shakeSounds)
	for _, effect := range append(effects, missSound, tieSound, lostSound, doubleSound, jackpotSound, spinSound, pegSound) {
		soundtest.Check(t, effect)
	}
}

func TestEveryWinningPairHasASentence(t *testing.T) {
	for winner := range rules.Sign(len(hands)) {
		for loser := range rules.Sign(len(hands)) {
			if _, has := victories[victory{winner, loser}]; has != winner.Beats(loser) {
				t.Errorf("%v against %v", winner, loser)
			}
		}
	}
}
