//go:build !js

package snake_test

import (
	"strings"
	"testing"

	"pocketarcade/internal/app/apptest"
	"pocketarcade/internal/games/snake"
	"pocketarcade/internal/must"
	"pocketarcade/internal/ui"
)

// The editor's blank level is cleared by going straight on.

func TestATestedLevelSaysThatItWasClearedAndStops(t *testing.T) {
	p := openEditor(apptest.Open(t, snake.Game))
	p.Tap("Test")
	for range 2 {
		p.Until("Level cleared")
		ticks := p.Ticks()
		p.Wait(5)
		p.Inspect()
		if p.Ticks() != ticks || p.Scene.Moving {
			t.Error("play went on, or the screen never came to rest")
		}
		p.Steer("Play again")
		p.Expect("Level 1", "Score 0")
	}
	p.Until("Level cleared")
	p.Tap("Back")
	p.Expect("Level grid")
	if all := must.Get(p.Disk.Dump())(t); len(all.Results)+len(all.Saves) > 0 {
		t.Error("a test run was kept")
	}
}

func TestAFriendsLevelEndsOnceItIsCleared(t *testing.T) {
	maker := openEditor(apptest.Open(t, snake.Game))
	maker.Tap("Share", "Copy link")
	_, route, _ := strings.Cut(maker.Clipboard, "#/")

	friend := apptest.OpenAnother(t, snake.Game)
	friend.Frame.Viewport = ui.Fit(390, 844)
	friend.Step(ui.Event{Kind: ui.RouteRequested, Target: route})
	friend.Until("Play")
	friend.Tap("Play")
	friend.ExpectNo("Your own level")
	friend.Until("Level cleared")
	friend.Tap("Play again")
	friend.Until("Level cleared")
	friend.Tap("Back")
	friend.Expect("Play")

	all := must.Get(friend.Disk.Dump())(t)
	if len(all.Saves) != 0 || len(all.Results) != 2 || all.Results[0].Summary != "@snake.cleared()" {
		t.Fatalf("it left %d saves, and the results %+v", len(all.Saves), all.Results)
	}
	friend.Step(ui.Event{Kind: ui.FilesChosen, Files: []ui.File{{Data: all.Results[0].File}}})
	friend.Until("Watch again")
	friend.Expect("Score 100")
}

func TestOwnLevelsThatComeRoundAreNotCalledNewOnes(t *testing.T) {
	const corridor = "#######\n#.....#\n#.....#\n.......\n#.....#\n#.....#\n#######\n"
	file := ui.File{Name: "corridor.txt", Data: []byte(corridor)}
	for levels, captions := range map[int][]string{
		1: {"Level 1", "Round 2", "Round 3"},
		2: {"Level 1", "Level 2", "Level 1, round 2", "Level 2, round 2"},
	} {
		a := apptest.Open(t, snake.Game)
		a.Tap("Snake")
		a.Step(ui.Event{Kind: ui.FilesChosen, Files: []ui.File{file, file}[:levels]})
		a.Tap("Start Game")
		for _, caption := range captions {
			a.Until(caption)
		}
		a.Wait(1.2)
		a.Inspect()
	}
}

func TestTheMainScreenSaysWhyASlowRunSetNoDeviceHighScore(t *testing.T) {
	a := apptest.Open(t, snake.Game)
	a.Tap("Settings", "50%", "Back", "Snake", "Start Game")
	clearLevel(a)
	a.Tap("Pause", "Settings", "100%", "Back", "Resume") // The run keeps the speed that it began with.
	a.Until("Start Game")
	a.Expect("New High Score", "Full-speed high score 0", "Your best at 50% speed 250")
	a.Wait(4)
	a.Inspect()
	a.Tap("Back", "Snake")
	a.Expect("High score 0")
}
