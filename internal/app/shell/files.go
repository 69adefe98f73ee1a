package shell

import (
	"pocketarcade/internal/game"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/userdata"
)

var ownThings = msg.New("files.button", "Own {things}")

// FilesButton brings a player's own files to the game, and passes what they hold to use. It
// explains itself, and any failure, in a dialog.
func (e Env) FilesButton(dialog *Dialog, use func(game.Content)) ui.Button {
	return ui.Button{
		Name:  ownThings.With(e.Game.Files.Noun),
		Icon:  ui.FileIcon,
		Size:  16,
		Files: func(files []ui.File) { e.readFiles(files, dialog, use) },
		Do:    func() { e.explainFiles(dialog) },
	}
}

// explainFiles is for the desktop, which has no file picker.
func (e Env) explainFiles(dialog *Dialog) {
	files := e.Game.Files
	command := "arcade " + e.Game.ID() + " --" + files.Flag + " FILE"
	text := msg.New("files.how", "Drop the file on this window, or start with: {command}", command)
	if files.Editor != nil {
		text = msg.New("files.how-with-editor", "Make and play them in the Editor. Have one in a file? {how}", text)
	}
	dialog.Tell(e.Now(), msg.Text("files.title", "Your own {things}", files.Noun), text.String())
}

func (e Env) readFiles(files []ui.File, dialog *Dialog, use func(game.Content)) {
	if len(files) > 1 && !e.Game.Files.Several {
		title := msg.Text("files.too-many", "Cannot use those files")
		dialog.Tell(e.Now(), title, msg.Text("files.choose-one", "Choose just one."))
		return
	}
	read := func() (game.Content, error) { return e.Game.Files.Read(files) }
	take := func(own game.Content, err error) {
		if err != nil {
			dialog.Tell(e.Now(), msg.Text("files.refused", "Cannot use that file"), msg.Of(err).String())
			return
		}
		e.Announce(msg.Text("files.loaded", "Loaded {description}", own.Description))
		if own.Note != "" {
			e.Notify(own.Note)
		}
		use(own)
	}
	if !e.Platform.FramesMustNotBlock {
		take(read())
		return
	}
	e.Notify(msg.Text("files.reading", "Reading {file}…", files[0].Name))
	Then(e.Arcade, userdata.Await(e.Data, read), func(own game.Content, err error) {
		e.notices.since = 0
		take(own, err)
	})
}

// SaveFile hands the player a small file at once, and tells them where it is under a title.
func (a *Arcade) SaveFile(title, name string, data []byte) {
	where, err := a.Platform.SaveFile(name, data)
	if err != nil {
		a.Tell(msg.Text("files.not-saved", "Not saved"), msg.Sentence(err))
		return
	}
	a.Tell(title, where)
}
