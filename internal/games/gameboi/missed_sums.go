package gameboi

import (
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/games/gameboi/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

var missedSumsTitle = msg.New("gameboi.missed-sums", "Missed sums")

// missedSums is the screen for the sums that a run missed, where its result has no room for them.
type missedSums struct {
	ui.Passive
	env    shell.Env
	list   mistakeList
	opened ui.Time
}

// mistakesOf returns the sums that a run of the game missed.
func mistakesOf(ending shell.Ending) []rules.Question {
	return ending.State.(*rules.State).Levels[0].(*rules.Maths).Mistakes()
}

func missedSumsButton(env shell.Env, sums []rules.Question) ui.Button {
	open := func() { env.Push(&missedSums{env: env, list: mistakeList{sums: sums}, opened: env.Now()}) }
	return ui.Button{Name: missedSumsTitle, Size: 16, Color: ui.Edge, Do: open}
}

func (m *missedSums) Draw(c *ui.Canvas) {
	m.env.DrawBackdrop(c)
	rest := showRoom(m.env.TitleBar(c, missedSumsTitle.String()))
	c.Button(
		rest.CutBottom(56).Readable(),
		ui.Button{Name: shell.GotIt, Color: ui.Yellow, Default: true, Do: m.env.Back},
	)
	rest.CutBottom(ui.Margin)
	height := mistakesHeading + tallestMistake*float64(len(m.list.sums)) + 2*ui.Margin
	var card ui.Rect
	if c.IsWide() {
		rest, card = shell.Halves(rest)
		card = ui.Around(card.Center(), card.W, height)
	} else {
		card = rest.CutBottom(height)
	}
	presenter{spokeAt: m.opened}.draw(c, ui.Around(rest.Center(), rest.W, min(rest.H*0.85, 220)))
	drawCard(c, card, ui.Edge)
	m.list.draw(c, card.Inset(ui.Margin, ui.Margin))
}
