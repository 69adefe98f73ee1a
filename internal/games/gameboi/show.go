package gameboi

import (
	"pocketarcade/internal/game"
	"pocketarcade/internal/games/gameboi/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
)

// A level stays on the screen for a moment after its last round. The longer pause gives time to read
// a correction, or to see the multiplier double.
const (
	shortPauseSeconds = 1.1
	longPauseSeconds  = 2.4
)

// show is the game show that all the screens of a run are part of. It holds the run itself, and the
// presenter who talks the player through it.
type show struct {
	play game.Play
	// levelIndex is the level on the screen, or the turn of a match. The rules may already have moved
	// on to the next.
	levelIndex int
	// player is whoever has that turn. It is nil outside a match.
	player    *player
	presenter presenter
	effects   ui.Effects

	roundEndedAt ui.Time
	doubledAt    ui.Time
	// awaitingCue is true from when a move is sent until its first cue arrives.
	awaitingCue bool
	// hasKeyboard is true once the player has typed something.
	hasKeyboard bool
}

func (s *show) state() *rules.State { return s.play.State().(*rules.State) }

// level returns the level on the screen.
func (s *show) level() rules.Level {
	switch state := s.play.State().(type) {
	case *rules.Sums:
		return state.Maths
	case *rules.Round:
		return state.Turns[s.levelIndex].Level
	default:
		return s.state().Levels[s.levelIndex]
	}
}

// isWatching reports whether the turn on the screen is one that nobody at the device is playing.
func (s *show) isWatching() bool {
	return s.player != nil && (s.player.Robot != sim.Person || game.Watched(s.play))
}

// noteKeyboard looks out for the first key that types something.
func (s *show) noteKeyboard(e ui.Event) {
	if e.Kind == ui.KeyDown && e.Key.Types() {
		s.hasKeyboard = true
	}
}

func (s *show) levelEnded() bool { return s.level().Progress().Ended() }

func (s *show) secondsSince(start ui.Time) float64 { return float64(s.play.Now() - start) }

// move sends an input, unless the last one has yet to be shown. This keeps a double tap from answering
// a question that the player has not seen.
func (s *show) move(in sim.Input) (sent bool) {
	if s.awaitingCue {
		return false
	}
	// In a match, the cue arrives before Send returns.
	s.awaitingCue = true
	if err := s.send(in); err != nil {
		s.awaitingCue = false
		return false
	}
	return true
}

// send plays an input for the player whose turn it is.
func (s *show) send(in sim.Input) error {
	if s.player != nil {
		in.Seat = s.player.number
	}
	return s.play.Send(in)
}

// say puts words in the presenter's bubble, and has a screen reader say them.
func (s *show) say(feeling mood, words msg.Message) {
	s.presenter = presenter{mood: feeling, words: words, spokeAt: s.play.Now()}
	s.play.Announce(spellOutSymbols(words.String()))
}

// introduce says the hint to somebody who is playing for the first time, and the brief form to anybody else.
func (s *show) introduce(hint, brief msg.Message) {
	if s.play.FirstPlay() {
		s.say(neutral, hint)
	} else {
		s.say(neutral, brief)
	}
}

// refuse says why a press did nothing.
func (s *show) refuse(reason msg.Message) {
	s.say(sorry, reason)
	s.play.Sound(sound.Refusal)
}

// praise ends a round that scored.
func (s *show) praise(words msg.Message) {
	s.roundEndedAt = s.play.Now()
	s.say(glad, words)
	earlierPoints := max(s.level().Progress().Points()-1, 0)
	s.play.Sound(pointSounds[earlierPoints%len(pointSounds)])
}

// console ends a round that was missed. It warns the player if one more miss would lose the level.
func (s *show) console(words msg.Message) {
	tally := s.level().Progress()
	if tally.Misses() == tally.FatalMiss-1 && !tally.Ended() {
		words = msg.New("gameboi.warning", "{outcome} Last chance!", words)
	}
	s.roundEndedAt = s.play.Now()
	s.say(sorry, words)
	s.play.Sound(missSound)
	s.effects.Shake(s.roundEndedAt)
}

// celebrateDouble shows that the multiplier has doubled. What earned it is a secret, and is never said.
func (s *show) celebrateDouble() {
	s.doubledAt = s.play.Now()
	s.play.Sound(doubleSound)
	s.play.Announce(msg.Text("gameboi.doubled", "Multiplier doubled"))
}

// readyForResults reports whether the level has ended and the player has had time to see its last round.
func (s *show) readyForResults() bool {
	pause := shortPauseSeconds
	lastRoundDoubled := s.doubledAt == s.roundEndedAt
	if s.presenter.mood == sorry || lastRoundDoubled {
		pause = longPauseSeconds
	}
	if s.isWatching() {
		pause = shortPauseSeconds
	}
	return s.levelEnded() && s.secondsSince(s.roundEndedAt) >= pause
}
