package app

import (
	"cmp"
	"fmt"

	"pocketarcade/internal/game"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
)

const (
	// lingerSeconds lets the player see what ended the run.
	lingerSeconds   = 0.7
	verdictSeconds  = 1.4
	gameOverSeconds = 3 // where the verdict is all there is
)

// wrapUp takes a run that is over through its verdict to what follows.
func (p *play) wrapUp(now ui.Time) {
	alone := p.ending() == game.BackToMain || p.Once != nil
	switch elapsed := now - p.since; {
	case p.trial && p.phase == lingering && elapsed >= lingerSeconds:
		p.app.stage.Pop()
	case p.ending() == game.WinnersOnly && !p.table.outcome.Won:
	case p.phase < lingering && (p.ending() == game.Standings || p.ending() == game.WinnersOnly):
		p.end(now)
	case p.phase < lingering:
		p.enter(lingering)
	case p.phase == lingering && elapsed >= lingerSeconds:
		p.enter(over)
		p.announceVerdict()
	case p.phase == over && (elapsed >= gameOverSeconds || elapsed >= verdictSeconds && !alone):
		p.end(now)
	}
}

// skipEnding sees that Back does not lose a finished run's outcome. It reports
// whether that took a screen of its own.
func (p *play) skipEnding() bool {
	switch outcome := p.table.outcome; {
	case outcome == nil, p.trial, p.ending() == game.WinnersOnly && !outcome.Won:
		return false
	case p.phase == ended:
		return true
	case p.unshown != nil && p.Once == nil:
		p.unshown(*outcome)
		return false
	default:
		p.end(p.app.stage.Now())
		return true
	}
}

func (p *play) announceVerdict() {
	outcome, stage := *p.table.outcome, p.app.stage
	stage.Announce(fmt.Sprintf("%s. Score %s", p.verdict(), msg.Number(outcome.Score)))
	switch {
	case p.Once != nil && outcome.NewBest:
		p.app.celebrate(outcome)
	case outcome.Won:
		stage.Sound(sound.Win)
	default:
		stage.Sound(sound.GameOver)
	}
}

func (p *play) end(now ui.Time) {
	outcome, stage := *p.table.outcome, p.app.stage
	switch {
	case p.Once != nil:
		p.enter(ended)
		p.Once(outcome.Score)
		stage.Close()
	case p.ending() == game.BackToMain:
		p.unshown(outcome)
		stage.Pop()
		stage.Top().Update(now)
	case p.ending() == game.Standings:
		p.enter(ended)
		stage.Replace(newStandings(p.app, p.Launch, &outcome))
	default:
		p.enter(ended)
		stage.Replace(newResults(p.app, p.Launch, outcome, p.table.session.State()))
	}
}

func (p *play) verdict() string {
	if p.table.outcome.Won {
		return "You Win"
	}
	return cmp.Or(p.Game.Verdict, "Game Over")
}

func (p *play) drawVerdict(c *ui.Canvas) {
	page(c, p.Game, p.verdict())
	c.KeepMoving()
	outcome, t := p.table.outcome, c.Flourish(p.since, 0.45)
	celebrating := p.Once != nil && outcome.NewBest
	c.Modal(0.7 * ui.EaseInOut(t))
	card := ui.Around(c.Bounds().At(0.5, 0.44), 250, 120)
	if celebrating {
		card.H += 30
	}
	c.Group(ui.Look{Pivot: card.Center(), Grow: 0.4 * (ui.Overshoot(t) - 1), Fade: 0.8 - ui.Span(t, 0, 0.5)}, func() {
		c.Box(card, 22, ui.Dark)
		c.Outline(card, 22, 3, p.Game.Accent)
		card = card.Inset(16, 16)
		c.Heading(p.verdict(), card.CutTop(56), ui.Style{Size: 40, Color: ui.Light})
		c.Label(ui.Count(outcome.Score, "point", "points"), card.CutTop(32), ui.Style{Size: 20, Color: p.Game.Accent})
		if celebrating {
			c.Label("New High Score", card, ui.Style{Size: 20, Color: ui.Yellow})
		}
	})
	if celebrating {
		c.Confetti(p.since)
	}
	c.Button(backBox, ui.BackButton(p.app.stage.Back))
}
