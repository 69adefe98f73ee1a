//go:build linux

package browser_test

import (
	"testing"

	"pocketarcade/e2e/harness"
)

func TestATabletPlaysOnItsSideAndTurningItPausesTheRun(t *testing.T) {
	t.Parallel()
	b := harness.NewBrowser(t, harness.Phone{Width: 1024, Height: 768, Density: 1})
	b.OnEveryPage(`screen.orientation.lock = async (to) => { window.lockedTo = to; }`)
	b.Address = harness.Serve(t)
	b.Visit("")
	b.Await("Snake")
	b.AwaitTrue(`window.lockedTo === "any" && canvas.width === innerWidth && canvas.height === innerHeight`)
	b.Screenshot("wide-home")

	b.Tap("Snake", "Start Game")
	maze := b.Await("Maze").Box
	if maze.H < 700 || b.Await("Left").Box.Right() > maze.X || b.Await("Right").Box.X < maze.Right() {
		t.Errorf("the maze is at %v, among %v", maze, b.Controls())
	}
	b.Screenshot("wide-snake")

	b.Resize(harness.Phone{Width: 768, Height: 1024, Density: 1})
	b.Await("Paused")
	b.AwaitTrue(`canvas.height > canvas.width`)
	b.Tap("Resume")
	harness.AwaitTitle(t, b, "Level 1")
}
