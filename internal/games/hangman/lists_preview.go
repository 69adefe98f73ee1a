package hangman

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/games/hangman/wordfile"
	"pocketarcade/internal/games/hangman/words/preview"
	"pocketarcade/internal/link"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/store"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/userdata"
)

// listSource is some text or a file that is to become a list.
type listSource struct {
	data []byte
	// file is the file's name, or "" for what came from the editor. name is the one that was typed, if any.
	file, name string
	// replaces is the list that it was edited from, if any.
	replaces store.Shelved
}

// listPreview shows how a list has been read, and lets the player settle that before it is kept.
type listPreview struct {
	env      shell.Env
	lists    *listsScreen
	dialog   shell.Dialog
	scroller shell.Scroller
	source   listSource
	choices  wordfile.Choices

	// reading is the latest that worked. It was made with nothing struck out.
	reading wordfile.Reading
	// pending is a reading that is being made, and then is what to do with it.
	pending *userdata.Pending[wordfile.Reading]
	then    func(wordfile.Reading, error)
	// problem says why the column that was picked cannot be used.
	problem      error
	showsSkipped bool
}

// preview returns the screen that reads a source, and then shows it.
func (s *listsScreen) preview(source listSource) ui.Screen {
	p := &listPreview{env: s.env, lists: s, source: source}
	first := p.read()
	loading := shell.NewLoading(s.env)
	loading.Poll = func() ui.Screen {
		reading, ended, err := first.Get()
		if !ended {
			return nil
		}
		if err != nil {
			return p.refusal(err)
		}
		p.show(reading, nil)
		return p
	}
	return loading
}

func (p *listPreview) refusal(err error) ui.Screen {
	text := msg.Sentence(err)
	if p.source.file != "" {
		text = msg.Of(msg.InFile(p.source.file, err)).String()
	}
	title := msg.Text("hangman.preview.refused", "Cannot use that")
	return &shell.Bulletin{Arcade: p.env.Arcade, Title: title, Text: text}
}

func (p *listPreview) read() *userdata.Pending[wordfile.Reading] {
	choices := p.choices
	choices.Struck = slices.Clone(choices.Struck)
	return userdata.Await(
		p.env.Data,
		func() (wordfile.Reading, error) { return wordfile.Preview(p.source.data, choices) },
	)
}

func (p *listPreview) show(reading wordfile.Reading, err error) {
	p.problem = err
	p.scroller = shell.Scroller{}
	p.showsSkipped = false
	if err != nil {
		p.env.Refuse(msg.Sentence(err))
		return
	}
	p.reading = reading
	p.env.Announce(msg.Join(wordCount(p.wordsLeft()), p.skippedCount()).String())
	for _, guess := range reading.Guesses {
		p.env.Announce(guess.Message().String())
	}
}

// column returns the column that has the words, counting from 1. The number after the last stands for every word.
func (p *listPreview) column() int {
	everyWord := len(p.reading.Columns) + 1
	column := cmp.Or(p.choices.Column, p.reading.Column)
	if column == preview.EveryColumn {
		return everyWord
	}
	return min(max(column, 1), everyWord)
}

func (p *listPreview) nextColumn() {
	choices := len(p.reading.Columns) + 1
	p.readAgain(wordfile.Choices{Column: p.column()%choices + 1, FirstLine: p.choices.FirstLine})
}

func (p *listPreview) readAgain(choices wordfile.Choices) {
	p.choices = choices
	p.pending = p.read()
	p.then = p.show
}

func (p *listPreview) wordsLeft() int {
	if p.problem != nil {
		return 0
	}
	return max(0, p.reading.List.Words-len(p.choices.Struck))
}

func (p *listPreview) skippedCount() msg.Message {
	if p.reading.List.Skipped == 0 || p.problem != nil {
		return msg.Message{}
	}
	return msg.Plural("hangman.preview.skipped", "{count} skipped", "{count} skipped", p.reading.List.Skipped)
}

// strike leaves a word out, or puts it back. A long list is slow to read, so it is read again only to be saved.
func (p *listPreview) strike(word string) {
	if p.pending != nil {
		return
	}
	i := slices.Index(p.choices.Struck, word)
	if i >= 0 {
		p.choices.Struck = slices.Delete(p.choices.Struck, i, i+1)
	} else {
		p.choices.Struck = append(p.choices.Struck, word)
	}
}

func (p *listPreview) save() {
	switch {
	case p.pending != nil:
	case p.wordsLeft() == 0:
		p.env.Notify(msg.Text("hangman.preview.none", "A list needs at least one word."))
	case len(p.choices.Struck) == 0:
		p.keep(p.reading, nil)
	default:
		p.pending = p.read()
		p.then = p.keep
	}
}

// keep puts a reading on the shelf, and goes on to its screen.
func (p *listPreview) keep(reading wordfile.Reading, err error) {
	var list ownList
	if err == nil {
		list, err = openOwnList(reading.List.Packed)
	}
	if err != nil {
		p.dialog.Tell(p.env.Now(), msg.Text("hangman.preview.not-saved", "Not saved"), msg.Sentence(err))
		return
	}
	old := p.source.replaces
	name := p.name()
	twin, hasTwin := p.env.Shelved(list.content.Data)
	if hasTwin && twin.Asset != old.Asset {
		p.env.Notify(msg.Text("hangman.preview.twin", "You have these words already, as “{name}”.", nameOnShelf(twin)))
		name = cmp.Or(twin.Name, name)
	}
	shelved := p.env.Shelve(list.content, name, list.size)
	if old.Asset != "" && old.Asset != list.content.Data {
		p.env.Unshelve(old, list.evilContent())
	}
	if p.source.file == "" {
		p.env.Data.EditPref(draftKey(old.Asset), "")
	}
	if p.lists.made != nil {
		p.lists.made(shelved)
		return
	}
	p.lists.comeBack()
	p.env.Push(&listScreen{env: p.env, lists: p.lists, list: list})
}

// evilContent is what a player who had chosen the list plays evil with.
func (l ownList) evilContent() string {
	if l.hasManyLetters {
		return ""
	}
	return l.content.Data
}

// name is the one that was typed, or else the list's title, its file's name, or the date. It is never taken from the
// words, since it is on the screen while they are guessed.
func (p *listPreview) name() string {
	file := strings.TrimSuffix(p.source.file, path.Ext(p.source.file))
	today := msg.Date(p.env.Data.Now()).String()
	return link.CleanListName(cmp.Or(strings.TrimSpace(p.source.name), p.reading.Title, file, today))
}

func (p *listPreview) Handle(e ui.Event) bool { return p.dialog.Handle(e) || p.scroller.Handle(e) }

func (p *listPreview) Update(ui.Time) {
	reading, ended, err := userdata.Take(&p.pending)
	if ended {
		p.then(reading, err)
	}
}
