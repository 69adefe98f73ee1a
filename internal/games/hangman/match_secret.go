package hangman

import (
	"pocketarcade/internal/game"
	"pocketarcade/internal/games/hangman/rules"
	"pocketarcade/internal/games/hangman/rules/lexicon"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
)

var secretName = msg.New("hangman.secret.field", "Secret word")

// secretEntry lets a player set a word for the others. The rules are told nothing until it is whole.
type secretEntry struct {
	play     game.Play
	alphabet *lexicon.Alphabet
	text     []rune
	// problem says why the word was refused.
	problem msg.Message
}

// handle takes what is typed while the focus is outside the field. It reports whether it used the event.
func (s *secretEntry) handle(e ui.Event) bool {
	switch {
	case typesCharacter(e):
		s.play.Focus(secretName.ID())
		s.edit(string(s.text) + e.Text)
		return true
	case e.Pressed(ui.Erase):
		s.erase()
		return true
	default:
		return e.Key.Types()
	}
}

func (s *secretEntry) edit(text string) {
	s.text = []rune(s.alphabet.Capitals(text))
	s.text = s.text[:min(len(s.text), lexicon.MaxTiles)]
	s.problem = msg.Message{}
}

func (s *secretEntry) erase() { s.edit(string(s.text[:max(0, len(s.text)-1)])) }

func (s *secretEntry) hide(seat sim.Seat) {
	if err := s.send(seat); err != nil {
		s.problem = msg.Of(err).Capital()
		s.play.Announce(s.problem.String())
		s.play.Sound(sound.Refusal)
		return
	}
	s.text = nil
}

func (s *secretEntry) send(seat sim.Seat) error {
	if err := rules.CheckSecret(s.alphabet, string(s.text)); err != nil {
		return err
	}
	for _, in := range rules.SecretInputs(seat, string(s.text)) {
		if err := s.play.Send(in); err != nil {
			return err
		}
	}
	return nil
}

// draw shows who is setting the word. A person also gets a field and keys.
func (s *secretEntry) draw(c *ui.Canvas, area ui.Rect, setter game.Seat, seat sim.Seat, prompt msg.Message) {
	const leastForBadge = 100
	places := layOut(c, area, s.play.State().(*rules.Round).Board())
	banner := places.scene.Union(places.word)
	if setter.Robot != sim.Person || game.Watched(s.play) {
		banner = ui.Around(area.Center(), area.W-2*ui.Margin, 220)
	}
	if banner.H >= leastForBadge {
		badge := banner.CutTop(banner.H / 2)
		setter.DrawMascot(c, badge.At(0.5, 0.6), min(0.7*badge.H, 110), ui.Pt(-0.9, 0.3))
	}
	c.Paragraph(prompt.String(), banner, ui.Style{Size: 21, Color: setter.Color})
	if setter.Robot != sim.Person || game.Watched(s.play) {
		return
	}

	if !s.problem.IsZero() {
		c.Label(s.problem.String(), places.notice, ui.Style{Size: 14, Color: ui.Danger})
	}
	hide := func() { s.hide(seat) }
	row := places.field
	hideBox := row.CutRight(72)
	row.CutRight(4)
	eraseBox := row.CutRight(ui.TouchTarget)
	row.CutRight(4)
	c.TextField(row, secretName, string(s.text), ui.Behaviour{Edit: s.edit, Do: hide, Default: true, OwnKeyboard: true})
	c.Button(eraseBox, ui.Button{
		Name:     msg.New("hangman.secret.erase", "Erase"),
		Icon:     ui.UndoIcon,
		IconOnly: true,
		Do:       s.erase,
	})
	c.Button(hideBox, ui.Button{Name: msg.New("hangman.secret.hide", "Hide it"), Color: ui.Pink, Size: 16, Do: hide})
	drawKeys(c, places.keys, s.alphabet.Letters(), func(letter rune) ui.Button {
		capital := s.alphabet.Capitals(string(letter))
		return plainKey(c, capital, ui.Panel, func() { s.edit(string(s.text) + capital) })
	})
}
