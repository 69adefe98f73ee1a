package app

import (
	"cmp"
	"slices"

	"pocketarcade/internal/game"
	"pocketarcade/internal/identity"
	"pocketarcade/internal/library"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/store"
	"pocketarcade/internal/ui"
)

// standings is a leaderboard of profiles. It only reads, so seeing it again
// cannot change a score.
type standings struct {
	ui.Passive
	app     *App
	launch  Launch
	outcome *outcome // of the run that led here, if one did
	opened  ui.Time
	order   int // 0 is the high score, and the game's measures follow
	runs    *library.Pending[[]standing]
	sharing *sharing
}

// standing is a profile's unfinished run, or else its latest.
type standing struct {
	profile identity.ID
	state   sim.State
}

func newStandings(a *App, launch Launch, outcome *outcome) *standings {
	s := &standings{app: a, launch: launch, outcome: outcome, opened: a.stage.Now()}
	if outcome != nil {
		a.celebrate(*outcome)
		s.sharing = newSharing(a, launch.Game, *outcome)
	}
	g, profiles := launch.Game, slices.Clone(a.library.Profiles())
	saves := make([]store.Save, len(profiles))
	for i, profile := range profiles {
		saves[i], _ = a.library.Saved(profile.ID, g)
	}
	s.runs = library.Fetch(a.library, func(saved store.Store) (found []standing, err error) {
		for i, profile := range profiles {
			if saves[i].File == nil {
				if saves[i].File, err = latestFile(saved, profile.ID, g); err != nil {
					return nil, err
				}
			}
			if session, err := resume(g, saves[i], nil); err == nil { // or there is no run to show
				found = append(found, standing{profile.ID, session.State()})
			}
		}
		return found, nil
	})
	return s
}

func (s *standings) Update(ui.Time) { s.sharing.update() }

func latestFile(s store.Store, profile identity.ID, g *game.Game) ([]byte, error) {
	latest, err := s.History(profile, g.ID(), 1)
	if err != nil || len(latest) == 0 {
		return nil, err
	}
	return s.File(latest[0].ID)
}

// measure returns what the chosen order sorts by. High scores are those of the
// board that was just played, or would be next.
func (s *standings) measure() (prefix string, of func(standing) int) {
	if s.order > 0 {
		measure := s.launch.Game.Measures[s.order-1]
		return measure.Prefix, func(r standing) int { return measure.Of(r.state) }
	}
	board := s.app.board(s.app.me(), s.launch.Game)
	if s.outcome != nil {
		board = s.outcome.Board
	}
	return "", func(r standing) int { return s.app.library.Best(r.profile, board) }
}

func (s *standings) rows(runs []standing) []rankRow {
	prefix, of := s.measure()
	runs = slices.Clone(runs)
	slices.SortStableFunc(runs, func(a, b standing) int { return cmp.Compare(of(b), of(a)) })
	var rows []rankRow
	for i, r := range runs {
		rank := i + 1
		if i > 0 && of(runs[i-1]) == of(r) {
			rank = rows[i-1].rank
		}
		rows = append(rows, rankRow{rank: rank, profile: r.profile, figure: prefix + ui.Number(of(r)), marked: r.profile == s.app.me()})
	}
	return rows
}

func (s *standings) Draw(c *ui.Canvas) {
	const name = "Leaderboard"
	g := s.launch.Game
	page(c, g, name)
	rest := s.app.drawPersonalBar(c, name, s.app.lookOf(s.app.me())).Inset(ui.Margin, 0)
	tall := ui.Span(rest.H, 428, 640)
	rest.CutBottom(ui.Margin)
	var again ui.Rect
	if s.outcome != nil {
		again = rest.CutBottom(ui.Lerp(54, 72, tall))
		rest.CutBottom(ui.Gap)
	}
	strip := s.sharing.cut(&rest)
	board := rest.CutBottom(podium * ui.Lerp(48, 64, tall))
	rest.CutBottom(ui.Gap)
	orderRows := 2
	if rest.H < 200 {
		orderRows = 1
	}
	orders := rest.CutBottom(float64(orderRows) * ui.TouchTarget)
	rest.CutBottom(4)
	if s.outcome != nil {
		s.app.drawOutcome(c, rest, g, *s.outcome, s.opened)
	} else {
		g.Poster(c, rest, s.opened)
	}

	names := []string{"High score"}
	for _, measure := range g.Measures {
		names = append(names, measure.Name)
	}
	across := (len(names) + orderRows - 1) / orderRows
	for i, order := range names {
		c.Choice(orders.Inset(-2, 0).Row(i/across, orderRows, 0).Column(i%across, across, 0), ui.Choice{
			Group: "Sort by", Name: order, On: i == s.order, Color: ui.Light, Default: i == 0 && s.outcome == nil,
			Do: func() { s.order = i },
		})
	}
	if runs, read, err := s.runs.Get(); err != nil {
		c.Paragraph("The scores cannot be read: "+err.Error(), board, ui.Style{Size: 15, Color: ui.Quiet})
	} else if rows := s.rows(runs); read && len(rows) == 0 {
		drawNoScores(c, board)
	} else {
		s.app.drawRanking(c, board, podium, rows)
	}
	if s.outcome != nil {
		s.sharing.draw(c, strip)
		s.app.drawPlayAgain(c, again, s.launch)
		if s.outcome.triumph {
			c.Confetti(s.opened)
		}
	}
}
