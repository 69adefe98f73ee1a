package gameboi

import (
	"strings"

	"pocketarcade/internal/game"
	"pocketarcade/internal/games/gameboi/rules"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
)

// How long a level stays up after its last round: long enough to read a
// correction, if there is one.
const (
	lingerAfterPoint = 1.1
	lingerAfterMiss  = 2.4
)

// show is what the screens of a run share: the run, and the host who talks the
// player through it.
type show struct {
	play    game.Play
	index   int // of the level on screen, which the run may have left
	host    host
	effects ui.Effects

	marked, doubled ui.Time
	moveSent        bool
	keyboard        bool // whether the player has been typing
}

func (s *show) state() *rules.State { return s.play.State().(*rules.State) }

func (s *show) level() rules.Level { return s.state().Levels[s.index] }

func (s *show) since(start ui.Time) float64 { return float64(s.play.Now() - start) }

// move sends an input, unless the last has yet to be shown: a double tap must
// not answer a question that the player has not seen.
func (s *show) move(in sim.Input) (sent bool) {
	if s.moveSent || s.play.Send(in) != nil {
		return false
	}
	s.moveSent = true
	return true
}

// say puts words in the host's bubble, and has a screen reader say them.
func (s *show) say(feeling mood, words string) {
	s.host = host{feeling, words, s.play.Now()}
	s.play.Announce(spoken.Replace(words))
}

// introduce says the hint on a first play, and otherwise the brief form.
func (s *show) introduce(hint, brief string) {
	if s.play.FirstPlay() {
		brief = hint
	}
	s.say(easy, brief)
}

func (s *show) refuse(why string) {
	s.say(sorry, why)
	s.play.Sound(sound.Refusal)
}

// praise and console each end a round.
func (s *show) praise(words string) {
	s.marked = s.play.Now()
	s.say(glad, words)
	s.play.Sound(pointSounds[max(s.level().Progress().Points()-1, 0)%len(pointSounds)])
}

func (s *show) console(words string) {
	if tally := s.level().Progress(); tally.Misses() == tally.FatalMiss-1 && !tally.Ended() {
		words += " Last chance!"
	}
	s.marked = s.play.Now()
	s.say(sorry, words)
	s.play.Sound(missSound)
	s.effects.Shake(s.marked)
}

// double celebrates a doubled multiplier, and never says what earned it.
func (s *show) double() {
	s.doubled = s.play.Now()
	s.play.Sound(doubleSound)
	s.play.Announce("Multiplier doubled")
}

func (s *show) levelEnded() bool { return s.level().Progress().Ended() }

// lingered reports whether the level has ended, and its last round been seen.
func (s *show) lingered() bool {
	linger := lingerAfterPoint
	if s.host.mood == sorry || s.doubled == s.marked {
		linger = lingerAfterMiss
	}
	return s.levelEnded() && s.since(s.marked) >= linger
}

func (s *show) drawDoubling(c *ui.Canvas, area ui.Rect) {
	t := c.Progress(s.doubled, 1.8)
	if t == 1 {
		return
	}
	at := area.At(0.5, 0.55)
	look := popIn(c.Flourish(s.doubled, 0.4), at)
	look.Fade = ui.Span(t, 0.85, 1)
	drawSparkles(c, at, 150, s.doubled)
	c.Group(look, func() {
		c.Sprite(rosette, ui.Pose{At: at, Angle: c.Flourish(s.doubled, 1.8)})
		c.Text("×2", ui.Around(at, 100, 60), ui.Style{Size: 56, Color: ui.Dark})
	})
}

// fit returns a length between those for the shortest stage and the tallest.
func fit(c *ui.Canvas, short, tall float64) float64 {
	return ui.Lerp(short, tall, ui.Span(c.Bounds().H, ui.MinHeight, ui.MaxHeight))
}

// spoken spells out the signs that screen readers skip or misread.
var spoken = strings.NewReplacer("× ", "times ", "×", "times ", "÷", "divided by", "−", "minus", "+ ", "plus ", "(", "open bracket ", ")", " close bracket")

func capitalised(word string) string { return strings.ToUpper(word[:1]) + word[1:] }
