//go:build linux

package games_test

import (
	"image/color"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"

	"pocketarcade/e2e/harness"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

// snakePlayer plays by looking at the pixels.
type snakePlayer struct {
	harness.Front
	t     *testing.T
	maze  ui.Rect
	start func()
	turn  func(from, to sim.Direction)
}

func (p snakePlayer) look(cell sim.Point, offset ui.Point) color.RGBA {
	const size = 16
	return p.Pixel(p.maze.At(0, 0).Add(ui.Pt(float64(cell.X)+0.5, float64(cell.Y)+0.5).Add(offset).Times(size)))
}

func isSnake(c color.RGBA) bool { return int(c.G) > int(c.R)+50 && c.G > c.B }

// reaches waits until the snake's nose touches a cell's centre, which leaves
// most of a step in which to turn there.
func (p snakePlayer) reaches(cell sim.Point, heading sim.Direction) bool {
	step := heading.Step()
	return harness.Within(
		8*time.Second,
		func() bool { return isSnake(p.look(cell, ui.Pt(float64(step.X), float64(step.Y)).Times(-0.15))) },
	)
}

// clearFirstLevel goes round the open end of the post, and takes one gem.
func (p snakePlayer) clearFirstLevel() bool {
	harness.AwaitTitle(p.t, p, "Level 1")
	time.Sleep(time.Second) // the screen slides in
	p.Screenshot("snake-countdown")
	out, back, row := sim.Up, sim.Down, 4
	if upsideDown := p.look(sim.Point{X: 7, Y: 5}, ui.Point{}).B > 150; upsideDown {
		out, back, row = back, out, 16
	}
	heading := sim.Right
	for _, corner := range []struct {
		x, y int
		to   sim.Direction
	}{{3, 10, out}, {3, row, sim.Right}, {14, row, back}, {14, 10, sim.Right}} {
		if !p.reaches(sim.Point{X: corner.x, Y: corner.y}, heading) {
			return false
		}
		p.turn(heading, corner.to)
		heading = corner.to
	}
	p.Screenshot("snake-play")
	return harness.Within(3*time.Second, func() bool { return strings.HasPrefix(p.Title(), "Level 2") })
}

// scoreAndLose plays a run of 150 points, from the main screen and back to it.
func (p snakePlayer) scoreAndLose() {
	for attempt := 1; ; attempt++ {
		p.start()
		if p.clearFirstLevel() {
			break
		}
		if harness.AwaitTitle(p.t, p, "Snake"); attempt == 4 {
			p.t.Fatal("level 1 was never cleared")
		}
		p.t.Log("missed a turn, as a player on a busy machine may; trying again")
	}
	harness.AwaitTitle(p.t, p, "Game Over")
	shown := time.Now()
	time.Sleep(time.Second)
	p.Screenshot("game-over")
	harness.AwaitTitle(p.t, p, "Snake")
	// The exact length is tested on the shell's own clock.
	if took := time.Since(shown); took < 2*time.Second {
		p.t.Errorf("Game Over showed for only %v", took)
	}
	time.Sleep(1200 * time.Millisecond)
	p.Screenshot("new-high-score")
}

// survivesAKill lets the snake run six cells, at four a second.
func (p snakePlayer) survivesAKill(resume func()) {
	p.start()
	harness.AwaitTitle(p.t, p, "Level 1")
	time.Sleep(time.Second)
	if !p.reaches(sim.Point{X: 6, Y: 10}, sim.Right) {
		p.t.Fatal("the snake never came")
	}
	p.CrashAndReopen()
	resume()
	harness.AwaitTitle(p.t, p, "Level 1")
	time.Sleep(600 * time.Millisecond)
	// The countdown outlasts this. It looks below the middle of the row, to miss the eyes.
	if !harness.Within(
		800*time.Millisecond,
		func() bool { return isSnake(p.look(sim.Point{X: 2, Y: 10}, ui.Pt(0, 0.2))) },
	) {
		p.t.Error("more than a second was lost")
	}
	p.Screenshot("snake-continued")
}

func snakeInWindow(t *testing.T) (*harness.Window, snakePlayer) {
	w := harness.OpenWindow(t)
	w.Screenshot("home")
	w.Key("Return")
	harness.AwaitTitle(t, w, "Snake")
	return w, snakePlayer{
		Front: w, t: t, maze: harness.LayoutOf(t, "Snake", "Start Game")("Maze"),
		start: func() { w.Key("Return") },
		turn:  func(_, to sim.Direction) { w.Key([]string{"Up", "Right", "Down", "Left"}[to]) },
	}
}

func snakeInBrowser(t *testing.T) (*harness.Browser, snakePlayer) {
	b, layout := harness.OpenArcade(t, harness.SmallPhone), harness.LayoutOf(t, "Snake", "Start Game")
	b.Tap("Snake")
	return b, snakePlayer{
		Front: b, t: t, maze: layout("Maze"),
		start: func() { b.Tap("Start Game") },
		turn: func(from, to sim.Direction) {
			b.Touch(layout(map[bool]string{true: "Right", false: "Left"}[from.Turned(1) == to]).Center())
		},
	}
}

func TestSnakeFromLaunchToASavedHighScoreInTheWindow(t *testing.T) {
	harness.Alone(t)
	w, player := snakeInWindow(t)
	scores := harness.LayoutOf(t, "Snake")("High score 0")
	scoresShown := func() (pixels []color.RGBA) {
		time.Sleep(4 * time.Second) // for the confetti to pass
		for x := scores.X; x < scores.Right(); x++ {
			pixels = append(pixels, w.Pixel(ui.Pt(x, scores.Center().Y+8)))
		}
		return pixels
	}
	atFirst := scoresShown()
	player.scoreAndLose()
	afterRun := scoresShown()

	w.CrashAndReopen()
	w.Click(harness.LayoutOf(t)("Snake").Center())
	harness.AwaitTitle(t, w, "Snake")
	if afterRestart := scoresShown(); !slices.Equal(afterRestart, afterRun) || slices.Equal(afterRestart, atFirst) {
		t.Error("the main screen does not show the high score")
	}
	if got := w.Query("SELECT * FROM HIGH_SCORE"); got != "150" {
		t.Errorf("HIGH_SCORE holds %q", got)
	}
}

func TestSnakeFromLaunchToASavedHighScoreByTouch(t *testing.T) {
	harness.Alone(t)
	b, player := snakeInBrowser(t)
	b.Await("High score 0")
	player.scoreAndLose()
	b.Await("New High Score")
	b.CrashAndReopen()
	if got := b.Await("Snake").Value; got != "Best 150" {
		t.Errorf("Home says %q", got)
	}
	b.Tap("Snake")
	b.Await("High score 150")
}

func TestSnakeContinuesAfterAKillOfTheWindow(t *testing.T) {
	harness.Alone(t)
	w, player := snakeInWindow(t)
	player.survivesAKill(func() {
		w.Key("Return")
		harness.AwaitTitle(t, w, "Snake")
		w.Key("Return")
	})
}

func TestSnakeContinuesAfterAKillOfTheBrowser(t *testing.T) {
	harness.Alone(t)
	b, player := snakeInBrowser(t)
	player.survivesAKill(func() { b.Tap("Snake", "Continue") })
}

func TestASwipeSteersTheSnake(t *testing.T) {
	harness.Alone(t)
	b, player := snakeInBrowser(t)
	player.start()
	time.Sleep(time.Second)
	player.reaches(sim.Point{X: 2, Y: 10}, sim.Right)
	b.Fingers(input.DispatchTouchEventTypeTouchStart, ui.Pt(200, 300))
	b.Fingers(input.DispatchTouchEventTypeTouchMove, ui.Pt(202, 250))
	b.Fingers(input.DispatchTouchEventTypeTouchEnd)
	if !harness.Within(5*time.Second, func() bool {
		return slices.ContainsFunc(
			[]int{2, 3, 4, 5, 6},
			func(x int) bool { return isSnake(player.look(sim.Point{X: x, Y: 7}, ui.Point{})) },
		)
	}) {
		t.Error("it never went up")
	}
}
