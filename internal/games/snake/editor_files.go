package snake

import (
	"pocketarcade/internal/game"
	"pocketarcade/internal/games/snake/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

// ifClearable returns an action that hands the level to use. If the level has no way out, it says so instead.
func (e *editor) ifClearable(use func(game.Content)) func() {
	return func() {
		if e.draft.way == nil {
			e.studio.Tell(noWayOut.String(), e.draft.advice.String())
			return
		}
		use(game.Content{Data: e.draft.level.String()})
	}
}

func (e *editor) saveFile(level game.Content) {
	e.studio.SaveFile("snake-"+e.slotKey()+".txt", []byte(level.Data+"\n"))
}

// openFile puts the level from the first of some files in the slot.
func (e *editor) openFile(files []ui.File) {
	level, err := readLevel(files[0], rules.ParseDraft)
	if err != nil {
		e.studio.Tell(
			msg.Text("snake.editor.bad-file.title", "Cannot use that file"),
			msg.Text("snake.editor.bad-file.text", "{file}: {problem}", files[0].Name, err),
		)
		return
	}
	title := msg.Text("snake.editor.replace.title", "Replace this level?")
	yes := msg.Text("snake.editor.replace.yes", "Replace it")
	e.replace(level, title, yes)
}

// explainOpening is what Open does where there is no file picker.
func (e *editor) explainOpening() {
	e.studio.Tell(
		msg.Text("snake.editor.open.title", "Open a level"),
		msg.Text("snake.editor.open.text", "Drop its text file on this window."),
	)
}
