//go:build !js

package snake_test

import (
	"slices"
	"testing"

	"pocketarcade/internal/app/apptest"
	"pocketarcade/internal/games/snake"
	"pocketarcade/internal/games/snake/rules"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/ui/uitest"
)

// cell returns the middle of a cell of the 15 by 15 grid.
func (p painter) cell(x, y float64) ui.Point {
	box := p.Find("Level grid").Box
	return box.Center().Add(ui.Pt(x-7, y-7).Times(min(box.W, box.H) / 15))
}

// expectWalls checks the walls inside the outer one, given as x and y in turn, in reading order.
func (p painter) expectWalls(xy ...int) {
	p.T.Helper()
	var got []int
	for _, wall := range p.saved().Find(rules.Wall) {
		if wall == (sim.Point{X: max(1, min(wall.X, 13)), Y: max(1, min(wall.Y, 13))}) {
			got = append(got, wall.X, wall.Y)
		}
	}
	if !slices.Equal(got, xy) {
		p.T.Errorf("the walls are at %v, want %v", got, xy)
	}
	p.Wait(ui.SettleSeconds)
}

func TestASecondFingerPaintsNothingAndDoesNotEndTheStroke(t *testing.T) {
	p := openEditor(apptest.Open(t, snake.Game))
	first := uitest.Stroke(0, p.cell(2, 2), p.cell(3, 2), p.cell(4, 2))
	stray := uitest.Stroke(1, p.cell(10, 10), p.cell(11, 10))
	p.Step(slices.Concat(first[:1], stray[:2], first[1:2], stray[2:], first[2:])...)
	p.expectWalls(2, 2, 3, 2, 4, 2)
}

func TestAStrokeDoesNotGoOnIntoTheNextLevel(t *testing.T) {
	p := openEditor(apptest.Open(t, snake.Game))
	first := uitest.Stroke(0, p.cell(2, 2), p.cell(4, 2))
	p.Step(slices.Concat(first[:1], uitest.Stroke(1, p.Find("Next level").Box.Center()), first[1:])...)
	p.expectWalls()
}

func TestOnlyTheCellsUnderTheFingerArePainted(t *testing.T) {
	p := openEditor(apptest.Open(t, snake.Game))
	head, outerWall, exit := p.cell(0, 7), p.cell(5, 0), p.cell(14, 7)
	margin := p.Find("Level grid").Box.At(0.001, 0.001)
	for _, at := range []ui.Point{head, outerWall, exit, margin} {
		p.Step(uitest.Touch(at)...)
	}
	p.expectWalls()
	p.Step(uitest.Stroke(0, p.cell(3, 1), p.cell(3, 0), p.cell(8, 0), p.cell(8, 1))...)
	p.expectWalls(3, 1, 8, 1)
}

func TestClearAndOpenAskBeforeTheyReplaceALevel(t *testing.T) {
	p := openEditor(apptest.Open(t, snake.Game))
	p.stroke(2, 2)
	p.Tap("Clear")
	p.Wait(1)
	p.Inspect()
	p.Tap("Keep it")
	p.Step(ui.Event{Kind: ui.FilesChosen, Files: []ui.File{sample("plain.txt")}})
	p.Expect("Replace it")
	p.Press("Escape")
	p.expectWalls(2, 2)
	p.Tap("Clear", "Clear it")
	p.expectWalls()
	p.Tap("Clear")
	p.ExpectNo("Keep it") // There is nothing to lose.
}

func TestAClearedLevelCanBeUndoneOnALaterVisit(t *testing.T) {
	p := openEditor(apptest.Open(t, snake.Game))
	p.stroke(2, 2)
	p.Tap("Clear", "Clear it", "Back")
	p = openEditor(p.Relaunch())
	p.expectWalls()
	p.Tap("Undo")
	p.expectWalls(2, 2)

	// Once there is newer work, Undo on a later visit must not take it away.
	p.Tap("Clear", "Clear it")
	p.Wait(ui.SettleSeconds)
	p.stroke(4, 4)
	p = openEditor(p.Relaunch())
	p.Tap("Undo")
	p.expectWalls(4, 4)
}

func TestAnEditorTakesUpWhatAnotherWindowPainted(t *testing.T) {
	first := openEditor(apptest.Open(t, snake.Game))
	first.stroke(2, 2)
	second := openEditor(first.Relaunch())
	second.stroke(4, 4)

	first.Step(ui.Event{Kind: ui.FocusGained})
	first.stroke(6, 6)
	first.expectWalls(2, 2, 4, 4, 6, 6)
	first.Tap("Undo", "Undo")
	first.expectWalls(2, 2)
}
