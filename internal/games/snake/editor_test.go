//go:build !js

package snake_test

import (
	"strings"
	"testing"

	"pocketarcade/internal/app/apptest"
	"pocketarcade/internal/games/snake"
	"pocketarcade/internal/games/snake/rules"
	"pocketarcade/internal/must"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

type painter struct{ *apptest.Arcade }

func openEditor(a *apptest.Arcade) painter {
	a.Tap("Snake", "Editor")
	return painter{a}
}

// stroke drags through cells of the 15 by 15 grid, given as x and y in turn.
func (p painter) stroke(xy ...float64) {
	box, kind := p.Find("Level grid").Box, ui.PointerDown
	for i := 0; i < len(xy); i, kind = i+2, ui.PointerMove {
		p.Step(ui.Event{Kind: kind, At: box.Center().Add(ui.Pt(xy[i]-7, xy[i+1]-7).Times(min(box.W, box.H) / 15))})
	}
	p.Step(ui.Event{Kind: ui.PointerUp})
}

// saved reads the level back from the file that the editor saves.
func (p painter) saved() *rules.Level {
	p.Tap("Save file", "OK")
	return must.Get(rules.ParseLevel(string(p.Downloads[len(p.Downloads)-1].Data)))(p.T)
}

func TestTheEditorPaintsSaysAtOnceIfThereIsAWayOutAndUndoes(t *testing.T) {
	p := openEditor(apptest.Open(t, snake.Game))
	p.stroke(5, 1, 5, 13, 5, 20)
	p.Expect("No way out")
	p.Tap("Test")
	p.Expect("Erase some wall first, so that the snake can reach the exit.")
	p.Tap("OK")
	p.stroke(5, 3) // a brush takes off its own paint
	p.Expect("It can be cleared")
	p.stroke(10, 1, 10, 3, 13, 3)
	p.Tap("Gem")
	p.stroke(12, 1)
	p.Expect("It can be cleared, but a gem is walled in")
	p.Wait(1)
	p.Inspect()
	p.Tap("Clear", "Clear it", "Undo", "Undo")
	p.stroke(2, 2)
	level := p.saved()
	if len(level.Find(rules.Wall)) != 54+12+6 || level.At(sim.Point{X: 2, Y: 2}) != rules.Gem ||
		len(level.Find(rules.Gem)) != 1 {
		t.Errorf("it saved\n%s", level)
	}

	want := p.saved().String()
	p.Tap("Next level")
	if later := openEditor(p.Relaunch()); later.saved().String() == want {
		t.Error("the second level is not blank")
	} else if later.Tap("Next level", "Next level", "Next level", "Next level"); later.saved().String() != want {
		t.Error("the first level did not outlast a kill")
	}
}

func TestTheEditorWorksByKeysAndOpensFiles(t *testing.T) {
	p := openEditor(apptest.Open(t, snake.Game))
	for _, key := range []ui.Key{"ArrowRight", "ArrowUp", "Space", "ArrowRight", "Enter", "Backspace"} {
		p.Press(key)
	}
	got := p.Announced[len(p.Announced)-1]
	if got != "Row 6, column 3: free" || p.saved().At(sim.Point{X: 2, Y: 6}) != rules.Wall ||
		len(p.saved().Find(rules.Wall)) != 55 {
		t.Errorf("it said %q, and saved\n%s", got, p.saved())
	}
	p.Steer("Gem")
	p.Steer("Test")
	p.Expect("Pause")
	p.Tap("Back")

	p.Step(ui.Event{Kind: ui.FilesChosen, Files: []ui.File{sample("stray-mark.txt")}})
	if said := strings.Join(p.Names(), " "); !strings.Contains(said, "line 3, column 6") {
		t.Errorf("it says %s", said)
	}
	p.Tap("OK")
	p.Step(ui.Event{Kind: ui.FilesChosen, Files: []ui.File{sample("plain.txt")}})
	p.Tap("Replace it")
	if got := p.saved().String(); got != must.Get(snake.Game.Files.Read([]ui.File{sample("plain.txt")}))(t).Data {
		t.Errorf("it opened as\n%s", got)
	}
}

func TestTestingALevelKeepsNothingAndSparesAnUnfinishedRun(t *testing.T) {
	a := apptest.Open(t, snake.Game)
	a.Tap("Snake", "Start Game", "Back", "Back")
	before, p := a.Saved().Run().ID(), openEditor(a)
	p.stroke(5, 7)
	p.Tap("Test")
	p.Until("Level grid")
	if all := must.Get(a.Disk.Dump())(t); !a.Status().Over || a.Saved().Run().ID() != before || len(all.Results) > 0 {
		t.Errorf("it left %d results, or replaced the save", len(all.Results))
	}
}
