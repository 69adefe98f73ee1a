//go:build !js

package snake_test

import (
	"database/sql"
	"math"
	"path/filepath"
	"slices"
	"testing"

	"pocketarcade/internal/app/apptest"
	"pocketarcade/internal/games/snake"
	"pocketarcade/internal/games/snake/rules"
	"pocketarcade/internal/games/snake/snaketest"
	"pocketarcade/internal/must"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

func state(a *apptest.Arcade) *rules.State { return a.Play.State().(*rules.State) }

// start begins a run and lets the snake get two cells in.
func start(t *testing.T) *apptest.Arcade {
	a := apptest.Open(t, snake.Game)
	a.Tap("Snake", "Start Game")
	for len(state(a).Trail) < 3 {
		a.Step()
	}
	return a
}

func clearLevel(a *apptest.Arcade) {
	var pilot snaketest.Pilot
	for level := state(a).Number; state(a).Number == level && !a.Status().Over; a.Step() {
		if heading, turn := pilot.Next(state(a)); turn {
			a.Press([]ui.Key{"ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"}[heading])
		}
	}
}

func database(t *testing.T, a *apptest.Arcade) *sql.DB {
	db := must.Get(sql.Open("sqlite", filepath.Join(a.Folder, "arcade.db")))(t)
	t.Cleanup(func() { db.Close() })
	return db
}

func TestFromTheMainScreenToASavedHighScore(t *testing.T) {
	a := apptest.Open(t, snake.Game)
	a.Tap("Snake")
	a.Expect("High score 0", "Start Game")
	a.Tap("Start Game")
	for _, name := range []string{"Score 0", "3 lives", "Level 1"} {
		if a.Find(name).Box.Bottom() > ui.BarHeight {
			t.Errorf("%s is not at the top", name)
		}
	}
	left, right := a.Find("Left").Box, a.Find("Right").Box
	if left.X >= right.X || left.Y < a.Find("Maze").Box.Bottom() {
		t.Errorf("Left is at %v and Right at %v", left, right)
	}
	clearLevel(a)
	a.Expect("Score 250", "Level 2")

	a.Until("Game Over")
	if shown := a.Until("Start Game"); math.Abs(shown-3) > 0.02 {
		t.Errorf("Game Over showed for %.2f s", shown)
	}
	a.Expect("New High Score", "Score 250", "Level 2 · 3 gems", "High score 250")
	a.Tap("Start Game")
	a.Expect("Score 0", "3 lives", "Level 1")
	a.Until("Game Over")
	a.Until("Start Game")
	a.ExpectNo("New High Score")

	a = a.Relaunch()
	if got := a.Find("Snake").Value; got != "Best 250" {
		t.Errorf("Home says %q", got)
	}
	a.Tap("Snake")
	a.Expect("High score 250")
}

func TestTheScreenShowsWhatTheTableHolds(t *testing.T) {
	a := start(t)
	clearLevel(a)
	a.Until("Start Game")
	must.Get(database(t, a).Exec(`UPDATE HIGH_SCORE SET score = 9000`))(t)
	a = a.Relaunch()
	a.Tap("Snake")
	a.Expect("High score 9,000", "Your best 250")
}

func TestEveryWayOfSteering(t *testing.T) {
	swipe := func(path ...ui.Point) func(*apptest.Arcade) {
		return func(a *apptest.Arcade) {
			events := []ui.Event{{Kind: ui.PointerDown, At: ui.Pt(160, 200)}}
			for _, p := range path {
				events = append(events, ui.Event{Kind: ui.PointerMove, At: p.Shift(160, 200)})
			}
			a.Step(events...)
		}
	}
	keys := func(keys ...ui.Key) func(*apptest.Arcade) { return func(a *apptest.Arcade) { a.Press(keys...) } }
	for name, c := range map[string]struct {
		do   func(*apptest.Arcade)
		want []sim.Direction
	}{
		"Left":                  {func(a *apptest.Arcade) { a.Tap("Left") }, []sim.Direction{sim.Up}},
		"Right, twice":          {func(a *apptest.Arcade) { a.Tap("Right", "Right") }, []sim.Direction{sim.Down, sim.Left}},
		"Right, by Tab":         {func(a *apptest.Arcade) { a.Choose("Right") }, []sim.Direction{sim.Down}},
		"arrows":                {keys("ArrowUp", "ArrowLeft"), []sim.Direction{sim.Up, sim.Left}},
		"arrows out of order":   {keys("ArrowLeft", "ArrowUp"), []sim.Direction{sim.Up, sim.Left}},
		"WASD":                  {keys("KeyS", "KeyD", "KeyW", "KeyA"), []sim.Direction{sim.Down, sim.Right, sim.Up, sim.Left}},
		"the reverse":           {keys("ArrowLeft"), nil},
		"a long swipe":          {swipe(ui.Pt(2, -30), ui.Pt(4, -90)), []sim.Direction{sim.Up}},
		"a swipe with a corner": {swipe(ui.Pt(0, 30), ui.Pt(-30, 32)), []sim.Direction{sim.Down, sim.Left}},
		"a tremble":             {swipe(ui.Pt(3, -6)), nil},
	} {
		t.Run(name, func(t *testing.T) {
			a := start(t)
			c.do(a)
			if got := state(a).Turns; !slices.Equal(got, c.want) {
				t.Errorf("turns %v, want %v", got, c.want)
			}
		})
	}
}

func TestTheSnakeGlides(t *testing.T) {
	a := start(t)
	a.Rate = 144
	eye := func() ui.Point {
		return a.Scene.Shapes[slices.IndexFunc(a.Scene.Shapes, func(s ui.Shape) bool {
			return s.Kind == ui.BoxShape && s.Color == ui.White
		})].At
	}
	a.Step()
	for range 100 {
		before := eye()
		a.Step()
		if moved := eye().X - before.X; math.Abs(moved-4*16/144.0) > 0.01 {
			t.Fatalf("the head moved %.3f in a frame", moved)
		}
	}
}

func TestControlsAreHintedOnTheFirstPlayOnly(t *testing.T) {
	const hint = "Turn with these, swipes or arrow keys"
	a := start(t)
	a.Expect(hint)
	a.Until("Start Game")
	a.Tap("Start Game")
	a.ExpectNo(hint)
}

func TestOwnLevelsArePlayedInTurnAndSetNoBest(t *testing.T) {
	a := apptest.Open(t, snake.Game)
	a.Tap("Snake")
	a.Step(ui.Event{Kind: ui.FilesChosen, Files: []ui.File{sample("stray-mark.txt")}})
	a.Expect("Cannot use that file")
	a.Tap("OK")

	small := fileOf("#######\n#.....#\n#.....#\n...#...\n#.....#\n#.....#\n#######")
	a.Step(ui.Event{Kind: ui.FilesChosen, Files: []ui.File{sample("plain.txt"), small}})
	a.Expect("2 levels of your own")
	a.Tap("Start Game")
	clearLevel(a)
	a.Wait(1)

	a = a.Relaunch() // which is not given the files
	a.Tap("Snake", "Continue")
	for _, width := range []int{7, 11} {
		if got := state(a).Level.Width; got != width {
			t.Fatalf("level %d is %d wide, want %d", state(a).Number, got, width)
		}
		clearLevel(a)
	}
	a.Until("Start Game")
	a.ExpectNo("New High Score")
	if stored := a.Stored(); stored.HighScore != 0 || len(stored.Bests) > 0 || a.Status().Score == 0 {
		t.Errorf("a score of %d left %+v", a.Status().Score, stored)
	}
}
