package hangman

import (
	"cmp"

	"pocketarcade/internal/game"
	"pocketarcade/internal/games/hangman/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

const (
	// celebrationSeconds is how long a win stays on the screen.
	celebrationSeconds = 2.2
	// typeAheadSeconds is how long after a loss, or after more typing, Enter is taken as part of a late guess.
	typeAheadSeconds = 0.8
)

// view is the game's one screen, with its menu.
type view struct {
	table
	// host is nil while a run is only being watched.
	host game.Host
	// menu is nil while the menu is closed.
	menu *menu
	// forced is above 0 after losing a game that could not be won. It is the misses that evil could force.
	forced int
	// openingNote is shown until the first guess.
	openingNote msg.Message

	// listName names a player's own list, and gives its size.
	listName string
	// lastTypedAt is when the game was lost, or when a letter was last typed after that.
	lastTypedAt ui.Time
}

func newView(play game.Play) game.View {
	list := play.State().(*rules.State).List()
	v := &view{table: newTable(play, list.Alphabet(), false), host: play.Host()}
	if v.host != nil && !v.host.IsInRoom() {
		v.openingNote = lengthNote(v.state(), v.host.Options()).Capital()
	}
	if v.host != nil {
		v.listName = cmp.Or(v.host.DescribeContent(list.Content()), nameOf(list, v.host.Content()))
	}
	return v
}

// nameOf returns "" for the usual words. The next game's content describes the list, if it is that list.
func nameOf(list *rules.List, next game.Content) string {
	switch {
	case list.Content() == "":
		return ""
	case list.Content() == next.Data && next.Description != "":
		return next.Description
	default:
		return msg.Text("hangman.list.unnamed", "Your own words")
	}
}

// lengthNote says that a game has the nearest word length to the one asked for, because its list lacks
// that one. It returns the zero message for any other game.
func lengthNote(s *rules.State, asked sim.Settings) msg.Message {
	wanted := rules.SettingsOf(asked).Length
	got := s.Settings().Length
	if got == wanted {
		return msg.Message{}
	}
	if got != s.List().NearestLength(wanted) {
		// The length was chosen some other way, as a daily challenge's is.
		return msg.Message{}
	}
	return msg.New("hangman.nearest", "the list has no word of length {wanted}; the nearest is {nearest}", wanted, got)
}

func (v *view) state() *rules.State { return v.play.State().(*rules.State) }

// Handle implements [game.View].
func (v *view) Handle(e ui.Event) bool {
	switch {
	case v.menu != nil:
		return v.handleInMenu(e)
	case v.state().Status().Over:
		return v.handleAfterEnd(e)
	default:
		return v.guessing.handle(e)
	}
}

func (v *view) handleInMenu(e ui.Event) bool {
	if e.Kind != ui.BackRequested {
		return false
	}
	v.menu = nil
	v.play.Focus("")
	return true
}

// handleAfterEnd swallows a guess that is typed too late. Otherwise its Enter would press a button
// that has only just appeared.
func (v *view) handleAfterEnd(e ui.Event) bool {
	now := v.play.Now()
	if typesCharacter(e) {
		v.lastTypedAt = now
		return true
	}
	stillTyping := now-v.lastTypedAt < typeAheadSeconds
	return e.Key.Types() || (e.Pressed(ui.Confirm) && stillTyping)
}

func (v *view) openMenu() {
	v.menu = newMenu(v.host)
	v.play.Focus("")
}

// Step sends the guesses that were waiting, and keeps an open menu up to date.
func (v *view) Step() {
	v.guessing.sendQueued()
	if v.menu != nil {
		v.menu.refresh()
	}
}

// Narrating reports whether a win is still being celebrated.
func (v *view) Narrating() bool {
	return v.wonAt != 0 && v.play.Now()-v.wonAt < celebrationSeconds
}

// Cue implements [game.View].
func (v *view) Cue(cue sim.Cue) {
	s := v.state()
	switch cue.Name {
	case rules.CueHit:
		v.showHit(v.position())
	case rules.CueMiss:
		v.showMiss(v.position())
	case rules.CueWin:
		v.showWin()
		v.menu = nil
		v.play.Announce(msg.Text("hangman.say.win", "You win! The word is {word}", s.Word()))
	case rules.CueOver:
		v.showLoss()
		v.lastTypedAt = v.play.Now()
		v.forced = missesForced(s)
		v.play.Announce(msg.Text("hangman.say.loss", "You lose. The word was {word}", s.Word()))
		v.play.Focus("")
	}
}

func (v *view) position() position {
	return position{board: v.state().Board(), allowed: v.state().Settings().Misses, companion: v.drawOpponent}
}
