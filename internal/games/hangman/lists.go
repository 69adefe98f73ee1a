package hangman

import (
	"cmp"
	"strings"

	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/game"
	"pocketarcade/internal/games/hangman/rules/practise"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/store"
	"pocketarcade/internal/ui"
)

var (
	ownWordsName = msg.New("hangman.lists.title", "Own words")
	newListName  = msg.New("hangman.lists.new", "New list")
	usualName    = msg.New("hangman.lists.usual", "Usual words")

	ownWordsLesson = shell.Lesson{
		Name: ownWordsName,
		Line: msg.New("hangman.lists.line", "Spellings and vocabulary"),
		Icon: listIcon,
		Open: func(env shell.Env) ui.Screen { return openLists(env, nil) },
	}
)

// listIcon is a sheet of words, of which two are ticked.
var listIcon = ui.NewSprite(
	ui.Fill(ui.Light, ui.RoundRect(ui.Rect{X: -17, Y: -21, W: 34, H: 42}, 5)),
	ui.Stroke(ui.Edge, 3, ui.Polyline(-1, -11, 11, -11), ui.Polyline(-1, 0, 8, 0), ui.Polyline(-1, 11, 11, 11)),
	ui.Stroke(ui.Pink, 2.6, ui.Polyline(-12, -11, -10, -8, -6, -14), ui.Polyline(-12, 0, -10, 3, -6, -3)),
	ui.Fill(ui.Quiet, ui.Circle(-9, 11, 2.4)),
)

// nameOnShelf gives a name to a list that has none, as one that was chosen in release 0.1.0.
func nameOnShelf(list store.Shelved) string {
	return cmp.Or(list.Name, msg.Text("hangman.lists.unnamed", "My words"))
}

func describeList(list store.Shelved) msg.Message {
	return msg.Join(msg.Verbatim(nameOnShelf(list)), listSize(list))
}

func listSize(list store.Shelved) msg.Message {
	if list.Size == 0 {
		return msg.Message{}
	}
	return wordCount(list.Size)
}

// listsScreen is Own words: the device's lists, and the ways to add one.
type listsScreen struct {
	env      shell.Env
	dialog   shell.Dialog
	scroller shell.Scroller
	rows     []listRow
	// dropped holds the files that came with the player, until the screen is open.
	dropped []ui.File
	// made is set if the screen only stands behind the editor of a new list, and is not shown. It is given that list.
	made func(store.Shelved)
}

// listRow is a list, or something else that can be chosen among them.
type listRow struct {
	name, line msg.Message
	color      ui.Color
	do         func()
}

func openLists(env shell.Env, dropped []ui.File) ui.Screen {
	s := &listsScreen{env: env, dropped: dropped}
	for _, list := range env.Shelf() {
		if list.Size == 0 {
			s.measure(list)
		}
	}
	s.refresh()
	return s
}

func addList(env shell.Env, made func(store.Shelved)) ui.Screen {
	return &listEditor{env: env, lists: &listsScreen{env: env, made: made}}
}

// measure counts the words of a list whose size is not known.
func (s *listsScreen) measure(list store.Shelved) {
	shell.Then(s.env.Arcade, s.env.FetchAsset(list.Asset), func(packed []byte, _ error) {
		// If it cannot be read, choosing it says why.
		opened, _ := openOwnList(string(packed))
		latest, found := s.env.Shelved(list.Asset)
		if found {
			latest.Size = opened.size
			s.env.Data.Relabel(latest)
		}
	})
}

func (s *listsScreen) Handle(e ui.Event) bool { return s.dialog.Handle(e) || s.scroller.Handle(e) }

func (s *listsScreen) Update(ui.Time) {
	s.refresh()
	dropped := s.dropped
	s.dropped = nil
	if dropped != nil {
		s.openFiles(dropped)
	}
}

// refresh lists what there is, which another window may have changed.
func (s *listsScreen) refresh() {
	s.rows = nil
	saves := s.env.Data.Saves(s.env.Me(), practise.ID)
	if len(saves) > 0 && saves[0].HasProgress() {
		s.rows = append(s.rows, listRow{
			name:  msg.New("hangman.lists.continue", "Continue practising"),
			line:  msg.Decode(saves[0].Caption),
			color: ui.Yellow,
			do:    func() { s.env.Push(practiseOn(s.env, game.Content{Data: headerOf(saves[0]).Content})) },
		})
	}
	if strings.TrimSpace(s.env.Data.Pref(draftKey(""))) != "" {
		s.rows = append(s.rows, listRow{
			name:  msg.New("hangman.lists.draft", "Unfinished list"),
			line:  msg.New("hangman.lists.draft-line", "Go on typing"),
			color: ui.Yellow,
			do:    s.newList,
		})
	}
	for _, list := range s.env.Shelf() {
		s.rows = append(s.rows, listRow{
			name:  msg.Verbatim(nameOnShelf(list)),
			line:  msg.Join(listSize(list), s.chosenNote(list.Asset)),
			color: ui.Pink,
			do:    func() { s.env.Push(s.load(list)) },
		})
	}
	s.rows = append(s.rows, listRow{
		name:  usualName,
		line:  msg.Join(msg.New("hangman.lists.usual-line", "The game's own"), s.chosenNote("")),
		color: ui.Quiet,
		do:    func() { s.env.Push(&listScreen{env: s.env, lists: s}) },
	})
}

func (s *listsScreen) chosenNote(content string) msg.Message {
	if s.env.ChosenContent() != content {
		return msg.Message{}
	}
	return msg.New("hangman.lists.chosen", "in use")
}

func (s *listsScreen) newList() { s.env.Push(&listEditor{env: s.env, lists: s}) }

// comeBack closes every screen that lies over this one.
func (s *listsScreen) comeBack() {
	s.env.Stage.PopTo(s)
	s.scroller = shell.Scroller{}
}

func (s *listsScreen) openFiles(files []ui.File) {
	title := msg.Text("hangman.lists.bad-file", "Cannot use that file")
	file := files[0]
	switch {
	case len(files) > 1:
		s.refuse(title, shell.ChooseOneFile.String())
	case file.Err != nil:
		s.refuse(title, msg.Of(msg.InFile(file.Name, file.Err)).String())
	default:
		s.env.Push(s.preview(listSource{data: file.Data, file: file.Name}))
	}
}

func (s *listsScreen) refuse(title, text string) {
	if s.made != nil {
		s.env.Tell(title, text)
		return
	}
	s.dialog.Tell(s.env.Now(), title, text)
}

// explainFiles is for the desktop, which has no file picker.
func (s *listsScreen) explainFiles() {
	s.dialog.Tell(s.env.Now(), msg.Text("hangman.lists.drop-title", "Open a file"),
		msg.Text("hangman.lists.drop", "Drag the file from its folder, and drop it on this window."))
}

// listsBar is the title bar of every screen about lists. A reload leads back to the lists.
func listsBar(c *ui.Canvas, env shell.Env, title string) ui.Rect {
	room := shell.Padded(env.TitleBar(c, title))
	c.Reroute(shell.ShelfPrefix + env.Game.ID())
	return room
}

func (s *listsScreen) Draw(c *ui.Canvas) {
	const rowHeight, shortestWelcome = 62, 130
	rest := listsBar(c, s.env, ownWordsName.String()).Narrowed(720)
	buttons := rest.CutBottom(ui.Lerp(52, 64, ui.Span(rest.H, 416, 628)))
	rest.CutBottom(ui.Gap)
	grid := shell.Grid{Box: rest, Cells: len(s.rows), Columns: 1, RowHeight: rowHeight}
	if c.IsWide() && len(s.rows) > 1 {
		grid.Columns = 2
	}
	used := float64(grid.Rows()) * rowHeight
	grid.Box = rest.CutTop(min(used, rest.H))
	s.scroller.Draw(c, grid, func(i int, box ui.Rect) { s.drawRow(c, box, i) })
	if rest.H >= shortestWelcome {
		drawWelcome(c, rest)
	}
	shell.DrawButtons(c, buttons,
		ui.Button{Name: newListName, Icon: ui.PlusIcon, Size: 17, Color: ui.Pink, Default: true, Do: s.newList},
		ui.Button{
			Name:  msg.New("hangman.lists.open", "Open file"),
			Icon:  ui.FileIcon,
			Size:  17,
			Files: s.openFiles,
			Do:    s.explainFiles,
		},
	)
	s.dialog.Draw(c)
}

// drawWelcome fills the room that a few lists leave.
func drawWelcome(c *ui.Canvas, room ui.Rect) {
	room = ui.Around(room.Center(), min(room.W, 340), min(room.H, 260))
	about := msg.Text("hangman.lists.about", "Type or paste this week's words. Then practise them, or share them.")
	c.Paragraph(about, room.CutBottom(56), ui.Style{Size: 15, Color: ui.Quiet})
	shell.DrawEmblem(c, room, listIcon, 44, ui.Pink)
}

func (s *listsScreen) drawRow(c *ui.Canvas, box ui.Rect, i int) {
	row := s.rows[i]
	c.Button(box, ui.Button{
		Name:   row.name,
		ID:     s.scroller.CellID(i),
		Value:  row.line.String(),
		Scroll: s.scroller.Scroll,
		Do:     row.do,
		Face: func(face ui.Rect) {
			c.Box(face.CutLeft(22).Inset(8, 12), 3, row.color)
			c.Sprite(ui.NextIcon, ui.Pose{At: face.CutRight(32).Center(), Scale: 0.8, Tint: ui.Quiet})
			words := ui.Around(face.Center(), face.W, 42)
			name := ui.Shorten(row.name.String(), 13, words.W)
			c.Text(name, words.CutTop(24), ui.Style{Size: 18, Color: ui.Light, Align: ui.AlignLeft})
			c.Text(row.line.String(), words, ui.Style{Size: 13, Color: ui.Quiet, Align: ui.AlignLeft})
		},
	})
}
