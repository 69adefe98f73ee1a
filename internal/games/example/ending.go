package example

import (
	"strconv"

	"pocketarcade/internal/app/menus"
	"pocketarcade/internal/app/play"
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/games/example/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

// finish shows the stock verdict, and then a screen of this game's own in place of the stock results.
func finish(ending shell.Ending) {
	play.ShowVerdict(ending, play.BriefVerdict, func() {
		env := ending.Env
		env.Celebrate(ending.Outcome)
		env.Stage.Replace(&lastCard{ending: ending, opened: env.Now(), sharing: menus.NewSharing(env, ending.Outcome)})
	})
}

// lastCard shows the score over the card that the run ended on.
type lastCard struct {
	ui.Passive
	ending  shell.Ending
	opened  ui.Time
	sharing *menus.Sharing
}

func (s *lastCard) Update(ui.Time) { s.sharing.Update() }

func (s *lastCard) Draw(c *ui.Canvas) {
	env := s.ending.Env
	title := msg.Text("example.last-card", "The last card")
	rest := shell.Padded(env.TitleBar(c, title))
	again := rest.CutBottom(60)
	rest.CutBottom(ui.Gap)
	strip := s.sharing.Cut(&rest)
	card := rest.CutTop(130)

	drawCard(c, card, strconv.Itoa(s.ending.State.(*rules.State).Card))
	menus.DrawOutcome(env, c, rest, s.ending.Outcome, s.opened)
	s.sharing.Draw(c, strip)
	c.Button(again, play.AgainButton(env, s.ending.Launch))
}
