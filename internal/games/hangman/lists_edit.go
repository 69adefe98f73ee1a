package hangman

import (
	"strings"

	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/games/hangman/wordfile"
	"pocketarcade/internal/link"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/store"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/userdata"
)

// longestDraft is the most bytes that are typed into. Anything longer goes straight to the preview, as a file does.
const longestDraft = 64 << 10

var (
	listNameField = msg.New("hangman.edit.name", "Name of the list")
	wordsField    = msg.New("hangman.edit.words", "Words")
	renameName    = msg.New("hangman.list.rename", "Rename")
	saveName      = msg.New("hangman.edit.save", "Save")
)

// draftKey returns the pref that holds what has been typed for a list, or for a new one. It has the name, a line
// break and the words. It is local, because it may be larger than an export or a server takes.
func draftKey(content string) string { return store.LocalPrefix + "hangman.draft." + content }

// listEditor is where a list is typed or pasted. Every change is stored at once.
type listEditor struct {
	env    shell.Env
	lists  *listsScreen
	dialog shell.Dialog
	// original is the list being edited, and originalText its words. Both are zero for a new list.
	original     store.Shelved
	originalText string
}

// edit opens the editor, once the list has been written out as text.
func (s *listScreen) edit() {
	editor := &listEditor{env: s.env, lists: s.lists, original: s.shelved()}
	writing := userdata.Await(s.env.Data, func() (string, error) { return wordfile.Text(s.list.content.Asset) })
	loading := shell.NewLoading(s.env)
	loading.Poll = func() ui.Screen {
		text, ended, err := writing.Get()
		switch {
		case !ended:
			return nil
		case err != nil:
			title := msg.Text("hangman.edit.refused", "Cannot edit that")
			return &shell.Bulletin{Arcade: s.env.Arcade, Title: title, Text: msg.Sentence(err)}
		case len(text) > longestDraft:
			s.env.Notify(
				msg.Text("hangman.edit.too-long", "This list is too long to type in. You can strike words out."),
			)
			return s.lists.preview(editor.source(text))
		}
		editor.originalText = text
		return editor
	}
	s.env.Push(loading)
}

func (e *listEditor) isNew() bool { return e.original.Asset == "" }

func (e *listEditor) draft() (name, text string) {
	name, text, found := strings.Cut(e.env.Data.Pref(draftKey(e.original.Asset)), "\n")
	if !found {
		return e.original.Name, e.originalText
	}
	return name, text
}

func (e *listEditor) setName(name string) {
	_, text := e.draft()
	e.keep(typedName(name), text)
}

// typedName cuts a name that is being typed to its limit.
func typedName(name string) string {
	return ui.FirstCharacters(strings.ReplaceAll(name, "\n", " "), link.MaxListName)
}

func (e *listEditor) setText(text string) {
	name, _ := e.draft()
	if len(text) > longestDraft {
		e.env.Push(e.lists.preview(e.source(text)))
		return
	}
	e.keep(name, text)
}

func (e *listEditor) keep(name, text string) {
	e.env.Data.EditPref(draftKey(e.original.Asset), name+"\n"+text)
}

func (e *listEditor) source(text string) listSource {
	name, _ := e.draft()
	return listSource{data: []byte(text), name: name, replaces: e.original}
}

func (e *listEditor) check() {
	_, text := e.draft()
	if strings.TrimSpace(text) == "" {
		e.env.Notify(msg.Text("hangman.edit.empty", "Type or paste some words first."))
		e.env.Stage.Focus(wordsField.ID())
		return
	}
	e.env.Push(e.lists.preview(e.source(text)))
}

func (e *listEditor) paste() {
	e.env.Stage.Focus(wordsField.ID())
	e.env.Paste()
}

func (e *listEditor) askToStartOver() {
	forget := func() { e.env.Data.EditPref(draftKey(e.original.Asset), "") }
	e.dialog.Open(e.env.Now(), msg.Text("hangman.edit.clear-title", "Start over?"),
		msg.Text("hangman.edit.clear-warning", "What you have typed here will be lost."),
		ui.Button{Name: shell.KeepIt, Color: ui.Pink, Default: true},
		ui.Button{Name: shell.StartOver, Do: forget},
	)
}

func (e *listEditor) Handle(event ui.Event) bool { return e.dialog.Handle(event) }

func (*listEditor) Update(ui.Time) {}

func (e *listEditor) Draw(c *ui.Canvas) {
	title := newListName
	if !e.isNew() {
		title = msg.New("hangman.edit.title", "Edit list")
	}
	rest := listsBar(c, e.env, title.String()).Narrowed(640)
	name, text := e.draft()
	toWords := func() { e.env.Stage.Focus(wordsField.ID()) }
	c.TextField(rest.CutTop(ui.TouchTarget+2), listNameField, name, ui.Behaviour{Edit: e.setName, Do: toWords})
	rest.CutTop(ui.Gap)
	buttons := rest.CutBottom(ui.Lerp(52, 64, ui.Span(rest.H, 360, 570)))
	rest.CutBottom(ui.Gap)
	example := []string{
		msg.Text("hangman.edit.example-words", "Type or paste the words here,"),
		msg.Text("hangman.edit.example-lines", "one on each line."),
		"",
		msg.Text("hangman.edit.example-hints", "A hint can follow a dash:"),
		msg.Text("hangman.edit.example", "lemon - a sour fruit"),
	}
	behaviour := ui.Behaviour{Edit: e.setText, Default: true, Files: e.dropFiles}
	c.TextArea(rest, wordsField, text, example, behaviour)
	e.drawButtons(c, buttons)
	if e.env.Data.Pref(draftKey(e.original.Asset)) != "" {
		c.Button(
			c.CornerBox(),
			ui.Button{Name: shell.StartOver, Icon: ui.BinIcon, IconOnly: true, Do: e.askToStartOver},
		)
	}
	e.dialog.Draw(c)
}

func (e *listEditor) dropFiles(files []ui.File) {
	e.lists.comeBack()
	e.lists.openFiles(files)
}

func (e *listEditor) drawButtons(c *ui.Canvas, row ui.Rect) {
	keys := ui.Button{
		Name:     msg.New("hangman.edit.keys", "Keyboard on the screen"),
		Icon:     keyboardIcon,
		IconOnly: true,
		Do:       func() { e.env.Stage.OpenKeys(wordsField.ID()) },
	}
	c.Button(row.CutLeft(52), keys)
	row.CutLeft(ui.Gap)
	if e.env.Platform.Paste != nil {
		c.Button(
			row.CutLeft(row.W*0.38),
			ui.Button{Name: msg.New("hangman.edit.paste", "Paste"), Size: 17, Do: e.paste},
		)
		row.CutLeft(ui.Gap)
	}
	c.Button(row, ui.Button{
		Name:      msg.New("hangman.edit.check", "Preview"),
		Icon:      ui.NextIcon,
		IconAfter: true,
		Size:      18,
		Color:     ui.Pink,
		Do:        e.check,
	})
}

var keyboardIcon = ui.NewSprite(
	ui.Stroke(ui.Tinted, 2, ui.RoundRect(ui.Rect{X: -12, Y: -8, W: 24, H: 16}, 3), ui.Polyline(-5, 3.5, 5, 3.5)),
	ui.Fill(ui.Tinted, ui.Circle(-6, -2.5, 1.6), ui.Circle(0, -2.5, 1.6), ui.Circle(6, -2.5, 1.6)),
)

// listRenamer changes only a list's name.
type listRenamer struct {
	ui.Passive
	list *listScreen
	name string
}

func (r *listRenamer) save() {
	env := r.list.env
	env.Shelve(r.list.list.content, link.CleanListName(r.name), r.list.list.size)
	env.Stage.Pop()
}

func (r *listRenamer) Draw(c *ui.Canvas) {
	rest := listsBar(c, r.list.env, renameName.String()).Narrowed(420)
	setName := func(name string) { r.name = typedName(name) }
	c.TextField(rest.CutTop(52), listNameField, r.name, ui.Behaviour{Edit: setName, Do: r.save, Default: true})
	rest.CutTop(ui.Margin)
	c.Button(rest.CutTop(56), ui.Button{Name: saveName, Icon: ui.CheckIcon, Color: ui.Pink, Do: r.save})
	shell.DrawEmblem(c, rest.Inset(40, 20), listIcon, 44, ui.Pink)
}
