//go:build linux

package e2e

import (
	"image/color"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"

	"pocketarcade/internal/app/apptest"
	"pocketarcade/internal/games"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

// front is what a player can tell of either front end, at 320×480.
type front interface {
	title() string
	pixel(at ui.Point) color.RGBA
	screenshot(name string)
	crashAndReopen()
}

func awaitTitle(t testing.TB, f front, start string) {
	t.Helper()
	if !within(patience, func() bool { return strings.HasPrefix(f.title(), start) }) {
		t.Fatalf("the title is %q, not %q", f.title(), start)
	}
}

// layoutOf finds where controls are after some taps, by running the same
// screens with no display. A window cannot be asked.
func layoutOf(t testing.TB, taps ...string) func(name string) ui.Rect {
	a := apptest.Open(t, games.All...)
	a.Tap(taps...)
	return func(name string) ui.Rect { return a.Find(name).Box }
}

// snakePlayer plays by looking at the pixels.
type snakePlayer struct {
	front
	t     *testing.T
	maze  ui.Rect
	start func()
	turn  func(from, to sim.Direction)
}

func (p snakePlayer) look(cell sim.Point, offset ui.Point) color.RGBA {
	const size = 16
	return p.pixel(p.maze.At(0, 0).Add(ui.Pt(float64(cell.X)+0.5, float64(cell.Y)+0.5).Add(offset).Times(size)))
}

func isSnake(c color.RGBA) bool { return int(c.G) > int(c.R)+50 && c.G > c.B }

// reaches waits until the snake's nose touches a cell's centre, which leaves
// most of a step in which to turn there.
func (p snakePlayer) reaches(cell sim.Point, heading sim.Direction) bool {
	step := heading.Step()
	return within(8*time.Second, func() bool { return isSnake(p.look(cell, ui.Pt(float64(step.X), float64(step.Y)).Times(-0.15))) })
}

// clearFirstLevel goes round the open end of the post, and takes one gem.
func (p snakePlayer) clearFirstLevel() bool {
	awaitTitle(p.t, p, "Level 1")
	time.Sleep(time.Second) // the screen slides in
	p.screenshot("snake-countdown")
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
	p.screenshot("snake-play")
	return within(3*time.Second, func() bool { return strings.HasPrefix(p.title(), "Level 2") })
}

// scoreAndLose plays a run of 150 points, from the main screen and back to it.
func (p snakePlayer) scoreAndLose() {
	for attempt := 1; ; attempt++ {
		p.start()
		if p.clearFirstLevel() {
			break
		}
		if awaitTitle(p.t, p, "Snake"); attempt == 4 {
			p.t.Fatal("level 1 was never cleared")
		}
		p.t.Log("missed a turn, as a player on a busy machine may; trying again")
	}
	awaitTitle(p.t, p, "Game Over")
	shown := time.Now()
	time.Sleep(time.Second)
	p.screenshot("game-over")
	awaitTitle(p.t, p, "Snake")
	// The exact length is tested on the shell's own clock.
	if took := time.Since(shown); took < 2*time.Second {
		p.t.Errorf("Game Over showed for only %v", took)
	}
	time.Sleep(1200 * time.Millisecond)
	p.screenshot("new-high-score")
}

// survivesAKill lets the snake run six cells, at four a second.
func (p snakePlayer) survivesAKill(resume func()) {
	p.start()
	awaitTitle(p.t, p, "Level 1")
	time.Sleep(time.Second)
	if !p.reaches(sim.Point{X: 6, Y: 10}, sim.Right) {
		p.t.Fatal("the snake never came")
	}
	p.crashAndReopen()
	resume()
	awaitTitle(p.t, p, "Level 1")
	time.Sleep(600 * time.Millisecond)
	// The countdown outlasts this. It looks below the middle of the row, to miss the eyes.
	if !within(800*time.Millisecond, func() bool { return isSnake(p.look(sim.Point{X: 2, Y: 10}, ui.Pt(0, 0.2))) }) {
		p.t.Error("more than a second was lost")
	}
	p.screenshot("snake-continued")
}

func snakeInWindow(t *testing.T) (*window, snakePlayer) {
	w := openWindow(t)
	w.screenshot("home")
	w.key("Return")
	awaitTitle(t, w, "Snake")
	return w, snakePlayer{
		front: w, t: t, maze: layoutOf(t, "Snake", "Start Game")("Maze"),
		start: func() { w.key("Return") },
		turn:  func(_, to sim.Direction) { w.key([]string{"Up", "Right", "Down", "Left"}[to]) },
	}
}

func snakeInBrowser(t *testing.T) (*browser, snakePlayer) {
	b, layout := openArcade(t, smallPhone), layoutOf(t, "Snake", "Start Game")
	b.tap("Snake")
	return b, snakePlayer{
		front: b, t: t, maze: layout("Maze"),
		start: func() { b.tap("Start Game") },
		turn: func(from, to sim.Direction) {
			b.touch(layout(map[bool]string{true: "Right", false: "Left"}[from.Turned(1) == to]).Center())
		},
	}
}

func TestSnakeFromLaunchToASavedHighScoreInTheWindow(t *testing.T) {
	w, player := snakeInWindow(t)
	scores := layoutOf(t, "Snake")("High score 0")
	scoresShown := func() (pixels []color.RGBA) {
		time.Sleep(4 * time.Second) // for the confetti to pass
		for x := scores.X; x < scores.Right(); x++ {
			pixels = append(pixels, w.pixel(ui.Pt(x, scores.Center().Y+8)))
		}
		return pixels
	}
	atFirst := scoresShown()
	player.scoreAndLose()
	afterRun := scoresShown()

	w.crashAndReopen()
	w.click(layoutOf(t)("Snake").Center())
	awaitTitle(t, w, "Snake")
	if afterRestart := scoresShown(); !slices.Equal(afterRestart, afterRun) || slices.Equal(afterRestart, atFirst) {
		t.Error("the main screen does not show the high score")
	}
	if got := w.query("SELECT * FROM HIGH_SCORE"); got != "150" {
		t.Errorf("HIGH_SCORE holds %q", got)
	}
}

func TestSnakeFromLaunchToASavedHighScoreByTouch(t *testing.T) {
	b, player := snakeInBrowser(t)
	b.await("High score 0")
	player.scoreAndLose()
	b.await("New High Score")
	b.crashAndReopen()
	if got := b.await("Snake").Value; got != "Best 150" {
		t.Errorf("Home says %q", got)
	}
	b.tap("Snake")
	b.await("High score 150")
}

func TestSnakeContinuesAfterAKillOfTheWindow(t *testing.T) {
	w, player := snakeInWindow(t)
	player.survivesAKill(func() {
		w.key("Return")
		awaitTitle(t, w, "Snake")
		w.key("Return")
	})
}

func TestSnakeContinuesAfterAKillOfTheBrowser(t *testing.T) {
	b, player := snakeInBrowser(t)
	player.survivesAKill(func() { b.tap("Snake", "Continue") })
}

func TestASwipeSteersTheSnake(t *testing.T) {
	b, player := snakeInBrowser(t)
	player.start()
	time.Sleep(time.Second)
	player.reaches(sim.Point{X: 2, Y: 10}, sim.Right)
	b.fingers(input.DispatchTouchEventTypeTouchStart, ui.Pt(200, 300))
	b.fingers(input.DispatchTouchEventTypeTouchMove, ui.Pt(202, 250))
	b.fingers(input.DispatchTouchEventTypeTouchEnd)
	if !within(5*time.Second, func() bool {
		return slices.ContainsFunc([]int{2, 3, 4, 5, 6}, func(x int) bool { return isSnake(player.look(sim.Point{X: x, Y: 7}, ui.Point{})) })
	}) {
		t.Error("it never went up")
	}
}
