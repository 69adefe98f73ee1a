//go:build !js

package snake_test

import (
	"image"
	"testing"

	"pocketarcade/internal/app/apptest"
	"pocketarcade/internal/games/gametest"
	"pocketarcade/internal/games/snake"
	"pocketarcade/internal/games/snake/rules"
	"pocketarcade/internal/games/snake/snaketest"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/ui/uitest"
)

func TestGoldenGardens(t *testing.T) {
	for mode, versions := range map[string][]*sim.Rules{"classic": rules.ClassicVersions, "little": rules.LittleVersions} {
		session := gametest.Start(t, versions[0], 3)
		snaketest.Graze(session, snaketest.TowardsApple)
		gametest.Golden(t, mode+"/greedy", session)
	}
}

func TestGardensConform(t *testing.T) {
	gametest.Conform(t, snake.Classic, "testdata/classic")
	gametest.Conform(t, snake.Little, "testdata/little")
}

func garden(a *apptest.Arcade) *rules.Garden { return a.Play.State().(*rules.Garden) }

var arrows = []ui.Key{"ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"}

func inspectAtEverySize(a *apptest.Arcade) {
	for _, window := range []image.Point{uitest.Laptop, uitest.TallPhone, uitest.SmallPhone} {
		a.Resize(window)
		a.Inspect()
	}
}

func TestClassicIsPlayedByKeysAndKeepsABestOfItsOwn(t *testing.T) {
	a := apptest.Open(t, snake.Game)
	a.App.Follow("snake-classic")
	a.Wait(1)
	inspectAtEverySize(a)
	a.Tap("Start Game")
	a.Wait(2.2)
	inspectAtEverySize(a)
	for g := garden(a); g.Eaten < 8 && !g.Crashed; a.Step() {
		heading := snaketest.TowardsApple(g)
		if g.Countdown == 0 && len(g.Turns) == 0 && heading != g.Heading {
			a.Press(arrows[heading])
		}
	}
	a.Until("New High Score")
	if stored := a.Stored(); len(stored.Bests) != 1 || stored.HighScore != 0 {
		t.Errorf("bests are %v, and the maze's high score is %d", stored.Bests, stored.HighScore)
	}
}

func TestALittleSnakeFollowsAPressAndCanTurnRightRound(t *testing.T) {
	a := apptest.Open(t, snake.Game)
	a.Begin(snake.Little)
	a.Wait(2.2)
	inspectAtEverySize(a)
	a.Wait(5)
	g := garden(a)
	a.Tap("Left")
	a.Wait(2)
	if g.Heading != sim.Left {
		t.Errorf("after Left it heads %v", g.Heading)
	}
	field := a.Find("Garden").Box
	a.Step(uitest.Touch(field.At(0.6, 0.02))...)
	a.Wait(1)
	if g.Heading != sim.Up {
		t.Errorf("after a press at the top it heads %v", g.Heading)
	}
}
