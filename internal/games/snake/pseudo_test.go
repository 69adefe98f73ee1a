//go:build !js

package snake_test

import (
	"testing"

	"pocketarcade/internal/app/apptest"
	"pocketarcade/internal/games/snake"
	"pocketarcade/internal/ui"
)

func TestTheEditorIsInTheCatalogue(t *testing.T) {
	pseudo := apptest.UsePseudoLanguage(t)
	pseudo.Allow("Downloads", "snake-level-1.txt", "stray-mark.txt", "plain.txt")
	p := openEditor(apptest.Open(t, snake.Game))
	p.Press("ArrowRight", "Space")
	p.stroke(5, 1, 5, 13)
	p.Expect("No way out")
	p.Tap("Test", "OK")
	p.stroke(5, 3)
	p.stroke(10, 1, 10, 3, 13, 3)
	p.Tap("Gem")
	p.stroke(12, 1)
	p.Expect("It can be cleared, but a gem is walled in")
	p.Tap("Clear", "Clear it", "Undo", "Save file", "OK")
	p.Step(ui.Event{Kind: ui.FilesChosen, Files: []ui.File{sample("stray-mark.txt")}})
	p.Tap("OK")
	p.Step(ui.Event{Kind: ui.FilesChosen, Files: []ui.File{sample("plain.txt")}})
	p.Tap("Replace it", "Share")
	p.Wait(1)
	p.Tap("Back", "Next level", "Test")
	p.Wait(15)
}
