package app

import (
	"cmp"
	"slices"

	"pocketarcade/internal/game"
	"pocketarcade/internal/identity"
	"pocketarcade/internal/library"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/store"
	"pocketarcade/internal/ui"
)

// standings is a leaderboard of profiles. It only reads, so seeing it again
// cannot change a score.
type standings struct {
	dialog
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
	// board is the one that the run's options belong to.
	board run.Board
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
				board := run.BoardOf(session.Rules(), session.Run().Options)
				found = append(found, standing{profile.ID, session.State(), board})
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

// placing is what a profile has under the chosen order.
type placing struct {
	profile identity.ID
	// ranked is false for a high score on another board, and for none at all.
	ranked         bool
	value          int
	figure, detail string
}

// rankedBoard returns the board whose high scores are ranked: the one that was just
// played, or else the one that would be played next.
func (s *standings) rankedBoard() run.Board {
	if s.outcome != nil && s.outcome.Board != "" {
		return s.outcome.Board
	}
	return s.app.board(s.app.me(), s.launch.Game)
}

// highScore places a profile by its best on the ranked board. One that has none
// there is shown with its best on any other.
func (s *standings) highScore(profile identity.ID) placing {
	lib := s.app.library
	board := s.rankedBoard()
	ranked := lib.Placed(profile, board)
	if !ranked {
		others := lib.Boards(s.launch.Game)
		others = slices.DeleteFunc(others, func(b run.Board) bool { return !lib.Placed(profile, b) })
		if len(others) == 0 {
			return placing{profile: profile, value: -1, figure: "–", detail: "No high score yet"}
		}
		board = slices.MaxFunc(others, func(a, b run.Board) int {
			return cmp.Or(cmp.Compare(lib.Best(profile, a), lib.Best(profile, b)), a.Compare(b))
		})
	}
	best := lib.Best(profile, board)
	return placing{profile, ranked, best, msg.Number(best), s.launch.Game.Split(board)}
}

func (s *standings) place(r standing) placing {
	if s.order == 0 {
		return s.highScore(r.profile)
	}
	measure := s.launch.Game.Measures[s.order-1]
	value := measure.Of(r.state)
	return placing{r.profile, true, value, measure.Prefix + msg.Number(value), s.launch.Game.Split(r.board)}
}

func comparePlacings(a, b placing) int {
	switch {
	case a.ranked == b.ranked:
		return cmp.Compare(b.value, a.value)
	case a.ranked:
		return -1
	default:
		return 1
	}
}

// rows returns the top three, and then the playing profile if it is not among them.
func (s *standings) rows(runs []standing) []rankRow {
	var placings []placing
	for _, r := range runs {
		placings = append(placings, s.place(r))
	}
	slices.SortStableFunc(placings, comparePlacings)

	var rows []rankRow
	for i, p := range placings {
		row := rankRow{profile: p.profile, figure: p.figure, detail: p.detail, marked: p.profile == s.app.me()}
		if p.ranked {
			row.rank = 1 + slices.IndexFunc(placings, func(other placing) bool { return other.value == p.value })
		}
		row.afterGap = i > podium
		if i < podium || row.marked {
			rows = append(rows, row)
		}
	}
	return rows
}

func (s *standings) drawBoard(c *ui.Canvas, box ui.Rect) {
	runs, read, err := s.runs.Get()
	switch {
	case err != nil:
		c.Paragraph("The scores cannot be read: "+err.Error(), box, ui.Style{Size: 15, Color: ui.Quiet})
	case read && len(runs) == 0:
		drawNoScores(c, box)
	default:
		rows := s.rows(runs)
		s.app.drawRanking(c, box, max(podium, len(rows)), rows)
	}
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
	boardHeight := podium * ui.Lerp(48, 64, tall)
	if len(s.app.library.Profiles()) > podium { // the player may need a row of their own
		boardHeight += ui.Lerp(26, 48, tall)
	}
	board := rest.CutBottom(boardHeight)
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
			Group: msg.Verbatim("Sort by"), Name: msg.Verbatim(order), On: i == s.order, Color: ui.Light, Default: i == 0 && s.outcome == nil,
			Do: func() { s.order = i },
		})
	}
	s.drawBoard(c, board)
	if s.outcome != nil {
		s.sharing.draw(c, strip)
		s.app.drawPlayAgain(c, again, s.launch)
		if s.outcome.triumph {
			c.Confetti(s.opened)
		}
	}
	s.drawDialog(c)
}
