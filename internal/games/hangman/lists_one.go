package hangman

import (
	"cmp"
	"errors"
	"strings"

	"pocketarcade/internal/app/menus"
	"pocketarcade/internal/app/play"
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/game"
	"pocketarcade/internal/games/hangman/rules"
	"pocketarcade/internal/games/hangman/rules/lexicon"
	"pocketarcade/internal/link"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/store"
	"pocketarcade/internal/ui"
)

// ownList is a list that has been found sound. The zero ownList stands for the shipped one.
type ownList struct {
	content game.Content
	size    int
	// sample is its first words, in a line.
	sample string
	// hasManyLetters is true if it has too many for evil play.
	hasManyLetters bool
}

// openOwnList takes an untrusted packed list.
func openOwnList(packed string) (ownList, error) {
	const sampleWords = 40
	if packed == "" {
		return ownList{}, rules.ErrListMissing
	}
	opened, err := lexicon.Open(packed)
	if err != nil {
		return ownList{}, err
	}
	entries, err := opened.Entries()
	if err != nil {
		return ownList{}, err
	}
	var words []string
	for _, entry := range entries[:min(len(entries), sampleWords)] {
		words = append(words, entry.Word)
	}
	return ownList{
		content:        game.Content{Data: lexicon.Hash(packed), Asset: packed},
		size:           len(entries),
		sample:         strings.Join(words, ", "),
		hasManyLetters: opened.Alphabet().Size() > lexicon.MaxSearched,
	}, nil
}

// listScreen offers all that can be done with one list.
type listScreen struct {
	env    shell.Env
	dialog shell.Dialog
	list   ownList
	// problem says why the list cannot be read. It can then only be deleted.
	problem error
	// lists is the screen beneath. It is nil for a list that has just arrived, which is only offered for practice.
	lists *listsScreen
}

// load returns the screen of a list that is on the shelf.
func (s *listsScreen) load(list store.Shelved) ui.Screen {
	fetch := s.env.FetchAsset(list.Asset)
	loading := shell.NewLoading(s.env)
	loading.Poll = func() ui.Screen {
		packed, ended, err := fetch.Get()
		if !ended {
			return nil
		}
		screen := &listScreen{env: s.env, lists: s, problem: err}
		if err == nil {
			screen.list, screen.problem = openOwnList(string(packed))
		}
		screen.list.content.Data = list.Asset
		return screen
	}
	return loading
}

// receiveList keeps a list that has come from elsewhere. One that the device has already keeps its name.
func receiveList(env shell.Env, name, packed string) (ui.Screen, error) {
	list, err := openOwnList(packed)
	if errors.Is(err, lexicon.ErrNewer) {
		return nil, err
	}
	if err != nil {
		return nil, link.ErrDamaged
	}
	known, _ := env.Shelved(list.content.Data)
	env.Shelve(list.content, cmp.Or(known.Name, name), list.size)
	return &listScreen{env: env, list: list}, nil
}

// openGame starts to play at once, unless the words that were brought can only be practised.
func openGame(env shell.Env, launch shell.Launch) ui.Screen {
	_, err := rules.OpenList(sim.Setup{Content: launch.Own.Data, Asset: launch.Own.Asset})
	if errors.Is(err, lexicon.ErrTooManyLetters) {
		screen, err := receiveList(env, "", launch.Own.Asset)
		if err == nil {
			return screen
		}
	}
	return play.AtOnce(env, launch)
}

func (s *listScreen) isShipped() bool { return s.list.content.Data == "" }

// shelved returns the list's place on the shelf. If another window has deleted it, it has no name.
func (s *listScreen) shelved() store.Shelved {
	list, _ := s.env.Shelved(s.list.content.Data)
	list.Game = s.env.Game.ID()
	list.Asset = s.list.content.Data
	list.Size = s.list.size
	return list
}

// adopt has the profile keep the list too, so that it follows a kept player.
func (s *listScreen) adopt() {
	if !s.isShipped() {
		s.env.Shelve(s.list.content, s.shelved().Name, s.list.size)
	}
}

func (s *listScreen) practise() {
	s.adopt()
	s.env.Push(practiseOn(s.env, s.list.content))
}

// playEvil chooses the list for the next game, even if the player then keeps the one that they are in.
func (s *listScreen) playEvil() {
	s.adopt()
	s.env.ChooseContent(s.list.content)
	play.StartOver(s.env, &s.dialog, func() {
		s.env.SetOptions(sim.Settings{{Key: rules.OptionMode, Value: rules.ModeEvil}})
		s.env.Open(shell.Launch{Own: s.list.content})
	})
}

func (s *listScreen) share() {
	list := s.shelved()
	sent := link.List{Game: list.Game, Name: list.Name, Asset: s.list.content.Asset}
	title := msg.Join(msg.Verbatim(ui.Shorten(nameOnShelf(list), 12, 200)), listSize(list))
	menus.ShareList(s.env, sent, title.String(), s.practise)
}

func (s *listScreen) askToDelete() {
	list := s.shelved()
	remove := func() {
		s.env.Unshelve(list, "")
		s.env.Data.SetPref(draftKey(list.Asset), "")
		s.env.Stage.Pop()
	}
	s.dialog.Open(s.env.Now(), msg.Text("hangman.list.delete-title", "Delete this list?"),
		msg.Text("hangman.list.delete-warning",
			"“{name}” will be gone for every player on this device. Games played with it stay.",
			ui.Shorten(nameOnShelf(list), 15, 200)),
		ui.Button{Name: shell.KeepIt, Color: ui.Light, Default: true},
		ui.Button{Name: shell.DeleteForGood, Color: ui.Danger, Do: remove},
	)
}

func (s *listScreen) Handle(e ui.Event) bool { return s.dialog.Handle(e) }

func (*listScreen) Update(ui.Time) {}

func (s *listScreen) Draw(c *ui.Canvas) {
	rest := listsBar(c, s.env, ownWordsName.String())
	rows := s.buttonRows()
	rowHeight := ui.Lerp(50, 62, ui.Span(rest.H, 416, 628))
	height := float64(len(rows))*(rowHeight+ui.Gap) + 12
	var card ui.Rect
	if c.IsWide() {
		card = shell.CutPicture(&rest)
		rest = ui.Around(rest.Center(), rest.W, height)
	} else {
		card = rest.CutTop(rest.H - height)
	}
	s.drawCard(c, card)
	for i, buttons := range rows {
		rest.CutTop(ui.Gap)
		if i == 0 {
			shell.DrawButtons(c, rest.CutTop(rowHeight+12), buttons...)
		} else {
			shell.DrawButtons(c, rest.CutTop(rowHeight), buttons...)
		}
	}
	s.dialog.Draw(c)
}

func (s *listScreen) buttonRows() [][]ui.Button {
	button := func(name msg.Message, do func()) ui.Button { return ui.Button{Name: name, Size: 16, Do: do} }
	remove := button(msg.New("hangman.list.delete", "Delete"), s.env.Guarded(s.askToDelete))
	practise := []ui.Button{{Name: practiseName, Icon: ui.PlayIcon, Color: ui.Pink, Default: true, Do: s.practise}}
	var uses []ui.Button
	if !s.list.hasManyLetters {
		uses = append(uses, button(msg.New("hangman.list.evil", "Play evil"), s.playEvil))
	}
	switch {
	case s.problem != nil:
		return [][]ui.Button{{remove}}
	case s.isShipped():
		return [][]ui.Button{practise, uses}
	case s.lists == nil:
		all := func() { s.env.Stage.Replace(openLists(s.env, nil)) }
		return [][]ui.Button{practise, append(uses, button(msg.New("hangman.list.all", "All lists"), all))}
	}
	uses = append(uses, ui.Button{Name: shell.Share, Icon: ui.ShareIcon, Size: 16, Color: ui.Yellow, Do: s.share})
	edit := button(msg.New("hangman.list.edit", "Edit"), s.env.Guarded(s.edit)) // An edit can lose every word.
	rename := button(renameName, func() { s.env.Push(&listRenamer{list: s, name: s.shelved().Name}) })
	return [][]ui.Button{practise, uses, {edit, rename, remove}}
}

func (s *listScreen) drawCard(c *ui.Canvas, card ui.Rect) {
	c.Box(card, ui.Corner, ui.Panel)
	rest := card.Inset(ui.Margin, ui.Gap)
	rest = ui.Around(rest.Center(), rest.W, min(rest.H, 340))
	name := nameOnShelf(s.shelved())
	size := listSize(s.shelved())
	if s.isShipped() {
		name = usualName.String()
		size = msg.New("hangman.list.usual-size", "Ten at a time, to practise")
	}
	note, color := s.note(rest.W)
	var noteBox ui.Rect
	if note != "" {
		noteBox = rest.CutBottom(64)
	}
	sizeBox := rest.CutBottom(26)
	nameBox := rest.CutBottom(38)
	shell.DrawEmblem(c, rest, listIcon, 44, ui.Pink)
	c.Words(name, nameBox, ui.Style{Size: 26, Color: ui.Light})
	c.Describe(ui.HeadingRole, name, nameBox)
	if !size.IsZero() {
		c.Label(size.String(), sizeBox, ui.Style{Size: 17, Color: ui.Pink})
	}
	if note != "" {
		c.Paragraph(note, noteBox, ui.Style{Size: 14, Color: color})
	}
}

// note keeps the words from a child who has just been sent them.
func (s *listScreen) note(width float64) (string, ui.Color) {
	switch {
	case s.problem != nil:
		return msg.Sentence(s.problem), ui.Danger
	case s.list.hasManyLetters:
		return msg.Text(
			"hangman.list.many-letters",
			"This list has more than 64 different letters. That is too many for evil play, but you can practise it.",
		), ui.Yellow
	case s.lists == nil:
		return msg.Text("hangman.list.kept", "It is kept on this device, under Learn."), ui.Quiet
	default:
		return ui.Shorten(s.list.sample, 14, 2.2*width), ui.Quiet
	}
}
