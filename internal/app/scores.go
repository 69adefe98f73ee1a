package app

import (
	"cmp"
	"slices"

	"pocketarcade/internal/game"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/online"
	"pocketarcade/internal/run"
	"pocketarcade/internal/store"
	"pocketarcade/internal/ui"
)

const longestBoard = 10

// scores shows the best runs on the device or the server, a board at a time.
type scores struct {
	app *App
	// only keeps the screen to one game, as its High Score.
	only *game.Game

	game     *game.Game
	boards   []run.Board
	board    int
	narrowed string
	top      *topRuns
	// source is 0 for the device, and the server's periods follow.
	source    int
	online    *onlineBoard
	delivered int // what the library said when that was asked for
}

func newScores(a *App, only *game.Game) *scores {
	s := &scores{app: a, only: only}
	g := cmp.Or(only, a.games[0])
	s.showGame(g, a.board(a.me(), g))
	return s
}

// newBoard opens at one board: online, if the player shares scores.
func newBoard(a *App, g *game.Game, board run.Board) *scores {
	s := &scores{app: a}
	if a.library.Consent(a.me()) == online.Yes {
		s.source = len(online.Periods)
	}
	s.showGame(g, board)
	return s
}

func (s *scores) showGame(g *game.Game, board run.Board) {
	s.game, s.boards, s.narrowed = g, append(s.app.library.Boards(g), s.app.board(s.app.me(), g), board), ""
	slices.SortFunc(s.boards, run.Board.Compare)
	s.boards = slices.Compact(s.boards)
	s.showBoard(slices.Index(s.boards, board))
}

func (s *scores) showBoard(i int) {
	s.board = (i + len(s.boards)) % len(s.boards)
	if s.source == 0 {
		s.top = s.app.fetchTop(s.boards[s.board], longestBoard, s.narrowed)
		return
	}
	s.delivered = s.app.library.Delivered()
	s.online = newOnlineBoard(s.app, s.boards[s.board], online.Periods[s.source-1], s.reload)
}

func (s *scores) reload() { s.showBoard(s.board) }

func (s *scores) Handle(e ui.Event) bool {
	if e.Kind == ui.Scrolled && s.source > 0 {
		s.online.scroll(int(e.At.Y))
	}
	return false
}

func (s *scores) Update(ui.Time) {
	if s.source > 0 && s.delivered != s.app.library.Delivered() {
		s.reload()
	}
	if s.app.stage.Focused() == "" && s.only != nil { // there may be nothing else to operate
		s.app.stage.Focus(ui.BackName.ID())
	}
}

func (s *scores) Draw(c *ui.Canvas) {
	name := "Scores"
	if s.only != nil {
		name = "High Score"
	}
	page(c, s.only, name)
	rest := c.TitleBar(name, s.app.stage.Back).Inset(ui.Margin, 0)
	c.Button(ui.CornerBox, ui.Button{Name: msg.Verbatim("Statistics"), Icon: ui.ChartIcon, IconOnly: true, Do: func() { s.app.stage.Push(newStatistics(s.app, s.game)) }})
	if s.only != nil {
		s.drawBest(c, rest.CutTop(68))
	} else {
		s.app.drawTabs(c, rest.CutTop(54).Inset(-2, 0), s.game, func(g *game.Game) { s.showGame(g, s.app.board(s.app.me(), g)) })
	}
	s.drawBoardName(c, rest.CutTop(ui.TouchTarget+ui.Gap).Inset(0, 4))
	if s.app.library.Server() != "" {
		s.drawSources(c, rest.CutTop(ui.TouchTarget).Inset(-2, 0))
		rest.CutTop(4)
	}
	if s.source > 0 {
		s.online.draw(c, rest)
	} else {
		s.drawDevice(c, rest)
	}
}

func slotsIn(box ui.Rect) int {
	return min(int((box.H+rankGap)/(ui.TouchTarget+rankGap)), longestBoard)
}

func (s *scores) drawSources(c *ui.Canvas, box ui.Rect) {
	names := []string{"Device"}
	for _, period := range online.Periods {
		names = append(names, period.Name)
	}
	c.Choices(box, msg.Verbatim("Scores of"), msg.Verbatims(names), s.source, s.game.Accent, func(i int) {
		s.source = i
		s.reload()
	})
}

func (s *scores) drawDevice(c *ui.Canvas, rest ui.Rect) {
	footer := rest.CutBottom(28)
	if s.game.Ending == game.WinnersOnly {
		current := s.app.library.Options(s.app.me(), s.game.Rules()).String()
		drawNarrowing(c, rest.CutTop(ui.TouchTarget), s.game, s.narrowed, current, func(options string) {
			s.narrowed = options
			s.reload()
		})
	}
	s.app.drawTop(c, rest, slotsIn(rest), s.top, func(result store.Result) bool {
		return result.Profile == s.app.me() && len(s.app.library.Profiles()) > 1
	})
	if top, _, _ := s.top.Get(); len(top) > 0 {
		c.Text("Pick a run to watch it", footer, ui.Style{Size: 13, Color: ui.Quiet})
	}
}

func (s *scores) drawBest(c *ui.Canvas, box ui.Rect) {
	best := 0
	for _, profile := range s.app.library.Profiles() {
		best = max(best, s.app.library.Best(profile.ID, s.boards[s.board]))
	}
	c.Box(box, ui.Corner, ui.Panel)
	drawFigure(c, box, "Best so far", best, ui.Yellow)
}

func (a *App) drawTabs(c *ui.Canvas, box ui.Rect, shown *game.Game, show func(*game.Game)) {
	for i, g := range a.games {
		c.Choice(box.Column(i, len(a.games), 0), ui.Choice{
			Group: msg.Verbatim("Game"), Name: msg.Verbatim(g.Title), On: g == shown, Color: g.Accent, Default: g == shown,
			Do:   func() { show(g) },
			Face: func(face ui.Rect) { c.Sprite(g.Icon, ui.Pose{At: face.Center(), Scale: 0.72}) },
		})
	}
}

func (s *scores) drawBoardName(c *ui.Canvas, box ui.Rect) {
	var previous, next ui.Rect
	if len(s.boards) > 1 {
		previous, next = box.CutLeft(ui.TouchTarget), box.CutRight(ui.TouchTarget)
		c.Button(previous, ui.Button{Name: msg.Verbatim("Previous board"), Icon: ui.BackIcon, IconOnly: true, Do: func() { s.showBoard(s.board - 1) }})
	}
	if split := s.game.Split(s.boards[s.board]); split != "" {
		c.Heading(s.game.Title, box.CutTop(26), ui.Style{Size: 18, Color: s.game.Accent})
		c.Label(split, box, ui.Style{Size: 13, Color: ui.Quiet})
	} else {
		c.Heading(s.game.Title, box, ui.Style{Size: 18, Color: s.game.Accent})
	}
	if len(s.boards) > 1 {
		c.Button(next, ui.Button{Name: msg.Verbatim("Next board"), Icon: ui.NextIcon, IconOnly: true, Do: func() { s.showBoard(s.board + 1) }})
	}
}
