package menus

import (
	"pocketarcade/internal/app/play"
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/game"
	"pocketarcade/internal/link"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/run"
	"pocketarcade/internal/ui"
)

// editorFrame is a game's editor, with the shell's dialog over it.
type editorFrame struct {
	ui.Screen
	dialog shell.Dialog
}

func newEditorFrame(env shell.Env) *editorFrame {
	frame := &editorFrame{}
	frame.Screen = env.Game.Files.Editor(studio{env, &frame.dialog})
	return frame
}

func (f *editorFrame) Handle(e ui.Event) bool {
	if f.dialog.IsOpen() && e.Kind != ui.FocusLost {
		return f.dialog.Handle(e)
	}
	return f.Screen.Handle(e)
}

func (f *editorFrame) Draw(c *ui.Canvas) {
	f.Screen.Draw(c)
	f.dialog.Draw(c)
}

// studio is the [game.Studio] of an editor. Several of its methods are those of its Env.
type studio struct {
	shell.Env
	dialog *shell.Dialog
}

func (s studio) Focused() string { return s.Stage.Focused() }

func (s studio) Ask(title, text, yes string, do func()) {
	s.dialog.Open(s.Now(), title, text,
		ui.Button{Name: shell.KeepIt, Color: s.Game.Info.Accent, Default: true},
		ui.Button{Name: msg.Verbatim(yes), ID: "yes", Do: do},
	)
}

// SetPref keeps a player's work, and so must not overwrite another window's.
func (s studio) SetPref(key, value string) { s.Data.EditPref(s.PrefKey(key), value) }

func (s studio) Try(own game.Content) {
	screen, err := play.New(s.Env, shell.Launch{Own: own, Trial: true})
	if err != nil {
		s.Tell(shell.CannotPlay.String(), msg.Sentence(err))
		return
	}
	s.Push(screen)
}

func (s studio) Share(own game.Content) {
	session, err := run.Start(s.Game.Rules.Current(), run.Header{Origin: run.Chosen, Content: own.Data})
	if err != nil {
		s.Tell(cannotShare.String(), msg.Sentence(err))
		return
	}
	Share(s.Env, link.Challenge{Name: s.Data.Profile().Name, Score: link.NoScore, Run: session.Run()})
}

func (s studio) SaveFile(name string, data []byte) {
	s.Env.SaveFile(msg.Text("editor.saved", "Your file"), name, data)
}
