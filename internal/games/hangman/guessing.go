package hangman

import (
	"pocketarcade/internal/game"
	"pocketarcade/internal/games/hangman/rules/lexicon"
	"pocketarcade/internal/games/hangman/rules/puzzle"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
)

const (
	// instantPref is the preference that, when set, guesses a letter as soon as it is picked.
	instantPref = "instant"
	// longestEntry is the most characters that the field holds.
	longestEntry = 12
)

var fieldName = msg.New("hangman.field", "Letter")

// guessing turns what the player enters into guesses. Letters come from the text field, from a real
// keyboard and from the keys on the screen.
type guessing struct {
	play     game.Play
	alphabet *lexicon.Alphabet
	// seat is whose guesses these are.
	seat sim.Seat
	// entry is the text in the field.
	entry string
	// queued holds the entries submitted while an earlier guess is still being answered.
	queued []string
	// problem says why the last entry was refused.
	problem   msg.Message
	refusedAt ui.Time
	// confirmedAt is when Enter or a gamepad's A was last pressed.
	confirmedAt ui.Time
}

// instant reports whether a letter is guessed without being confirmed.
func (g *guessing) instant() bool {
	return !game.Watched(g.play) && g.play.Host().Pref(instantPref) != ""
}

// handle takes what is typed while the focus is outside the field. It reports whether it used the event.
func (g *guessing) handle(e ui.Event) bool {
	switch {
	case typesCharacter(e):
		g.play.Focus(fieldName.ID())
		g.play.Sound(sound.Tick)
		g.edit(g.entry + e.Text)
		return true
	case e.Pressed(ui.Erase):
		g.edit("")
		return true
	case e.Pressed(ui.Confirm) && !e.Key.Types():
		g.confirmedAt = g.play.Now()
		return false
	default:
		// A key that types a letter must not also move the focus.
		return e.Key.Types()
	}
}

// typesCharacter reports whether an event types anything but a space.
func typesCharacter(e ui.Event) bool { return e.Kind == ui.Typed && e.Text != " " }

// edit replaces the text in the field.
func (g *guessing) edit(text string) {
	g.entry = ui.FirstCharacters(g.alphabet.Capitals(text), longestEntry)
	g.problem = msg.Message{}
	if g.instant() && g.entry != "" {
		g.submit()
	}
}

// pick handles a key on the screen. Enter or a gamepad's A on the letter that is already picked
// guesses it, so that the player need not move all the way to the Guess button.
func (g *guessing) pick(letter string) {
	if g.entry == letter && g.confirmedAt == g.play.Now() {
		g.submit()
		return
	}
	g.edit(letter)
}

// submit empties the field, and guesses what was in it as soon as the game is ready.
func (g *guessing) submit() {
	g.queued = append(g.queued, g.entry)
	g.entry = ""
	g.sendQueued()
}

// sendQueued guesses the queued entries in order, until one has to wait for its answer.
// Entries that are left when the game ends are dropped.
func (g *guessing) sendQueued() {
	for len(g.queued) > 0 && !g.play.Waiting() {
		entry := g.queued[0]
		g.queued = g.queued[1:]
		if g.play.State().Status().Over {
			continue
		}
		if err := g.send(entry); err != nil {
			g.refuse(err)
		}
	}
}

func (g *guessing) send(entry string) error {
	guess, err := puzzle.ParseGuess(entry)
	if err != nil {
		return err
	}
	// A letter is recorded in one way, however it was typed.
	letter, ok := g.alphabet.LetterOf(puzzle.Typed(guess))
	if ok {
		guess = puzzle.Guess(letter)
	}
	guess.Seat = g.seat
	return g.play.Send(guess)
}

func (g *guessing) refuse(reason error) {
	g.problem = msg.Of(reason).Capital()
	g.refusedAt = g.play.Now()
	g.play.Announce(g.problem.String())
	g.play.Sound(sound.Refusal)
}
