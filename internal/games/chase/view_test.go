package chase

import (
	"math"
	"slices"
	"testing"

	"pocketarcade/internal/games/chase/chasetest"
	"pocketarcade/internal/games/chase/rules"
	"pocketarcade/internal/games/gametest"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/sound/soundtest"
	"pocketarcade/internal/ui"
)

var (
	smallPhone = ui.Fit(320, 480)
	tallPhone  = ui.Fit(390, 844)
)

func everyEnemyArt() []*ui.Sprite {
	return slices.Concat(enemyArt[0][:], enemyArt[1][:], enemyArt[2][:])
}

// drawn returns the shapes that show any of some sprites.
func drawn(scene *ui.Scene, sprites ...*ui.Sprite) (shapes []ui.Shape) {
	for _, shape := range scene.Shapes {
		if slices.Contains(sprites, shape.Sprite) {
			shapes = append(shapes, shape)
		}
	}
	return shapes
}

func imagesOverlap(a, b ui.Shape) bool {
	const rounding = 1e-6
	offset, reach := a.At.Sub(b.At), (a.Sprite.Bounds.W*a.Scale*a.Zoom+b.Sprite.Bounds.W*b.Scale*b.Zoom)/2
	return max(math.Abs(offset.X), math.Abs(offset.Y)) < reach-rounding
}

func TestTheGameEndsExactlyWhenTwoImagesOverlap(t *testing.T) {
	enemies := everyEnemyArt()
	for seed := range uint64(40) {
		session := gametest.Start(
			t,
			Game.Rules.Current(),
			seed,
			"enemies",
			[]string{"1", "5", "20", "100"}[seed%4],
			"speed",
			[]string{"100", "75", "50"}[seed%3],
		)
		spectator, player := gametest.Watch(Game, session), chasetest.Wander(seed)
		for over := false; !over; {
			chasetest.Play(session, player, 1)
			scene := spectator.Frame(smallPhone)
			robot := drawn(scene, robotArt)[0]
			over = session.Status().Over
			touchesRobot := func(e ui.Shape) bool { return imagesOverlap(e, robot) }
			if slices.ContainsFunc(drawn(scene, enemies...), touchesRobot) != over {
				t.Fatalf("seed %d, tick %d: over is %v, and the picture disagrees", seed, session.Run().Ticks, over)
			}
		}
	}
}

func TestEveryCharacterFillsItsBox(t *testing.T) {
	for _, art := range append(everyEnemyArt(), robotArt) {
		expectToFillBox(t, art)
	}
}

func expectToFillBox(t *testing.T, art *ui.Sprite) {
	if b := art.Bounds; math.Abs(b.X+10)+math.Abs(b.Y+10)+math.Abs(b.W-artSize)+math.Abs(b.H-artSize) > 1e-6 {
		t.Errorf("one spans %v", b)
	}
	// Its outline comes within half of the smallest overlap of each corner.
	const slack = 0.5 * artSize / rules.Size
	for _, corner := range []ui.Point{{X: -10, Y: -10}, {X: 10, Y: -10}, {X: 10, Y: 10}, {X: -10, Y: 10}} {
		if gap := gapTo(corner, ui.Join(art.Layers[0].Path, art.Layers[1].Path)); gap > slack {
			t.Errorf("one is %.2f short of %v", gap, corner)
		}
	}
}

// gapTo measures across or down, to the ends of segments and the middles of curves.
func gapTo(corner ui.Point, path ui.Path) float64 {
	gap, pen := math.Inf(1), ui.Point{}
	for _, segment := range path {
		p := segment.Points[0]
		if segment.Verb == ui.CurveTo {
			p = pen.Add(segment.Points[2]).Add(p.Add(segment.Points[1]).Times(3)).Times(1.0 / 8)
		}
		pen = segment.Points[max(segment.Verb.Points()-1, 0)]
		gap = min(gap, max(math.Abs(p.X-corner.X), math.Abs(p.Y-corner.Y)))
	}
	return gap
}

func TestEachOfACrowdIsOneUprightSpriteThatLooksAtThePlayer(t *testing.T) {
	scene := gametest.Watch(Game, gametest.Start(t, Game.Rules.Current(), 1, "enemies", "1000")).Frame(smallPhone)
	robot, crowd := drawn(scene, robotArt)[0], drawn(scene, everyEnemyArt()...)
	if len(crowd) != 1000 || len(scene.Shapes) > 1060 || len(drawn(scene, beaconArt)) != 1 {
		t.Fatalf("%d enemies took %d shapes, or the player is not ringed", len(crowd), len(scene.Shapes))
	}
	for _, e := range crowd {
		gaze := 2 * math.Pi * float64(slices.Index(everyEnemyArt(), e.Sprite)%gazes) / gazes
		if e.Angle != 0 || e.Zoom != 1 || math.Cos(gaze-robot.At.Sub(e.At).Angle()) < math.Cos(math.Pi/gazes)-1e-9 {
			t.Fatalf("one at %v is turned, stretched or looking away", e.At)
		}
	}
}

func TestThePlayfieldIsTheSameOnEveryDevice(t *testing.T) {
	on := func(viewport ui.Viewport) []ui.Shape {
		scene := gametest.Watch(Game, gametest.Start(t, Game.Rules.Current(), 1)).Frame(viewport)
		return drawn(scene, append(everyEnemyArt(), robotArt, ui.GemSprite)...)
	}
	if small := on(smallPhone); len(small) != 8 || !slices.Equal(small, on(tallPhone)) {
		t.Errorf("%d things are drawn, or they differ", len(small))
	}
}

func TestEverySoundIsClean(t *testing.T) {
	sounds := append([]*sound.Sound{stepSound, dodgeSound, music}, gemSounds[:]...)
	for _, effect := range cueSounds {
		sounds = append(sounds, effect)
	}
	for _, s := range sounds {
		soundtest.Check(t, s)
	}
}
