package scores

import (
	"slices"

	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/online"
	"pocketarcade/internal/order"
	"pocketarcade/internal/run"
	"pocketarcade/internal/store"
	"pocketarcade/internal/ui"
)

// These name the screen: with every game's boards, and with one game's.
var (
	Title          = msg.New("scores.title", "Scores")
	HighScoreTitle = msg.New("scores.high-score", "High Score")
)

// onDevice is the source that comes before the server's periods.
const onDevice = 0

// screen shows the best runs on the device or the server, a board at a time.
type screen struct {
	env shell.Env // with the game or the mode that is shown
	// hasOneGame keeps the screen to that game.
	hasOneGame bool

	boards []run.Board
	shown  int // a place in boards
	source int // onDevice, or one more than a place in online.Periods
	device *DeviceBoard
	online *onlineBoard
	opened ui.Time // when the game was chosen
}

// New returns the screen of every game's boards, opened at the one that the profile last played on.
func New(arcade *shell.Arcade) ui.Screen {
	s := &screen{env: arcade.For(nil)}
	last := arcade.Data.LastBoard()
	id, _, _ := last.Parts()
	g, err := arcade.Playable.Find(id)
	if err != nil {
		s.showGame(arcade.Games[0])
		return s
	}
	s.env = arcade.For(g)
	s.listBoards(last)
	return s
}

// NewForGame returns the screen of one game's boards, under its best score.
func NewForGame(env shell.Env) ui.Screen {
	s := &screen{env: env, hasOneGame: true}
	s.showGame(env.Game)
	return s
}

// NewAt is New, opened at one of the game's boards. That is the server's if the player shares scores.
func NewAt(env shell.Env, board run.Board) ui.Screen {
	s := &screen{env: env}
	if env.Data.Consent(env.Me()) == online.Yes {
		s.source = len(online.Periods)
	}
	s.listBoards(board)
	return s
}

func (s *screen) showGame(g *shell.Game) {
	s.env = s.env.For(g)
	s.device = nil
	s.opened = s.env.Now()
	s.listBoards(s.env.BoardOf(s.env.Me()))
}

// listBoards offers the usual board of the game and of each mode that has one, and every other that has a
// score. It shows one, which need not.
func (s *screen) listBoards(first run.Board) {
	s.boards = nil
	for _, g := range s.env.Games.Parent(s.env.Game).WithRankedModes() {
		boards := append(s.env.Data.Boards(g.ID()), s.env.For(g).BoardOf(s.env.Me()))
		if g == s.env.Game {
			boards = append(boards, first)
		}
		order.Sort(boards, run.Board.Compare)
		s.boards = append(s.boards, slices.Compact(boards)...)
	}
	s.showBoard(slices.Index(s.boards, first))
}

// showBoard wraps round at either end of the list.
func (s *screen) showBoard(i int) {
	s.shown = (i + len(s.boards)) % len(s.boards)
	board := s.boards[s.shown]
	id, _, _ := board.Parts()
	s.env.Game, _ = s.env.Playable.Find(id) // Only the boards of this arcade's games are listed.
	if s.source != onDevice {
		s.online = newOnlineBoard(s.env, board, online.Periods[s.source-1])
		return
	}
	if s.device == nil || s.device.board != board {
		s.device = NewDeviceBoard(s.env, board, longestBoard)
	}
}

func (s *screen) Handle(e ui.Event) bool {
	if e.Kind == ui.Scrolled && s.source != onDevice {
		s.online.scroll(int(e.At.Y))
	}
	return false
}

func (s *screen) Update(ui.Time) {
	if s.source != onDevice {
		s.online.update()
	}
	if s.hasOneGame && s.env.Stage.Focused() == "" { // there may be nothing else to operate
		s.env.Stage.Focus(ui.BackName.ID())
	}
}

func (s *screen) Draw(c *ui.Canvas) {
	rest := s.drawHeader(c)
	if c.IsWide() {
		rest.CutTop(ui.Gap)
		var side ui.Rect
		side, rest = shell.Halves(rest)
		s.drawChoosers(c, &side)
		side.CutBottom(ui.Margin)
		if s.hasOneGame {
			s.drawBest(c, side.CutBottom(88))
			side.CutBottom(ui.Gap)
		}
		s.env.Game.DrawPoster(c, side, s.opened)
	} else {
		s.drawChoosers(c, &rest)
	}
	if s.source == onDevice {
		s.drawDevice(c, rest)
	} else {
		s.online.draw(c, rest)
	}
}

// drawChoosers draws the choice of a board and of its source, in room that it cuts from the top of a box.
func (s *screen) drawChoosers(c *ui.Canvas, from *ui.Rect) {
	s.drawBoardName(c, from.CutTop(ui.TouchTarget+ui.Gap).Inset(0, 4))
	if s.env.Data.Server() != "" {
		s.drawSources(c, from.CutTop(ui.TouchTarget).Inset(-2, 0))
		from.CutTop(4)
	}
}

// drawHeader returns the room below it.
func (s *screen) drawHeader(c *ui.Canvas) ui.Rect {
	page, title := s.env.For(nil), Title
	if s.hasOneGame {
		page, title = s.env, HighScoreTitle
	}
	page.Page(c, title.String())
	rest := c.TitleBar("", page.Back).Inset(ui.Margin, 0)
	const statisticsWidth = 128
	bar := ui.Rect{W: c.Bounds().W, H: ui.BarHeight}.Inset(4, 4)
	corner := bar.CutRight(statisticsWidth)
	if c.IsWide() {
		bar.CutLeft(statisticsWidth)
	} else {
		bar.CutLeft(ui.TouchTarget)
	}
	c.Heading(title.String(), bar.Inset(4, 0), ui.Style{Size: 22, Color: ui.Light})
	c.Button(corner, ui.Button{Name: statisticsTitle, Icon: ui.ChartIcon, Size: 14, Do: func() {
		s.env.Push(newStatistics(s.env))
	}})
	if !s.hasOneGame {
		drawTabs(s.env, c, &rest, s.showGame)
	} else if !c.IsWide() {
		s.drawBest(c, rest.CutTop(68))
	}
	return rest
}

func (s *screen) drawBest(c *ui.Canvas, box ui.Rect) {
	best := 0
	for _, profile := range s.env.Data.Profiles() {
		best = max(best, s.env.Data.Best(profile.ID, s.boards[s.shown]))
	}
	c.Box(box, ui.Corner, ui.Panel)
	shell.DrawFigure(c, box, msg.Text("scores.best", "Best so far"), best, ui.Yellow)
}

// drawTabs cuts its room from the top of a box, and draws a tab for each game with the Env's own chosen.
func drawTabs(env shell.Env, c *ui.Canvas, from *ui.Rect, show func(*shell.Game)) {
	const mostInARow, height = 6, 54
	rows := (len(env.Games) + mostInARow - 1) / mostInARow
	columns := (len(env.Games) + rows - 1) / rows
	box := from.CutTop(float64(rows*height)).Narrowed(shell.WidestPanes).Inset(-2, 0)
	chosen := env.Games.Parent(env.Game)
	for i, g := range env.Games {
		c.Choice(box.Row(i/columns, rows, 0).Column(i%columns, columns, 0), ui.Choice{
			Group:   msg.New("scores.game", "Game"),
			Name:    g.Info.Title,
			On:      g == chosen,
			Default: g == chosen,
			Color:   g.Info.Accent,
			Do:      func() { show(g) },
			Face:    func(face ui.Rect) { drawTab(c, face, g) },
		})
	}
}

// drawTab draws a game's icon, and its name if there is room.
func drawTab(c *ui.Canvas, face ui.Rect, g *shell.Game) {
	const narrowestNamed, iconRoom, size = 110, 46, 15
	if face.W >= narrowestNamed {
		name := g.Info.Title.String()
		words := face.Narrowed(min(face.W-ui.Margin, ui.TextWidth(name, size)+iconRoom+1))
		face = words.CutLeft(iconRoom)
		c.Words(name, words, ui.Style{Size: size, Color: ui.Light, Align: ui.AlignLeft})
	}
	c.Sprite(g.Info.Icon, ui.Pose{At: face.Center(), Scale: 0.72})
}

func (s *screen) drawBoardName(c *ui.Canvas, box ui.Rect) {
	if len(s.boards) == 1 {
		s.drawSplit(c, box)
		return
	}
	previous := ui.Button{Name: msg.New("scores.previous", "Previous board"), Icon: ui.BackIcon, IconOnly: true}
	previous.Do = func() { s.showBoard(s.shown - 1) }
	next := ui.Button{Name: msg.New("scores.next", "Next board"), Icon: ui.NextIcon, IconOnly: true}
	next.Do = func() { s.showBoard(s.shown + 1) }

	c.Button(box.CutLeft(ui.TouchTarget), previous)
	right := box.CutRight(ui.TouchTarget)
	s.drawSplit(c, box)
	c.Button(right, next)
}

// drawSplit draws the game's title, over whatever sets the board apart from its others.
func (s *screen) drawSplit(c *ui.Canvas, box ui.Rect) {
	title := s.env.Games.FullTitle(s.env.Game).String()
	style := ui.Style{Size: 18, Color: s.env.Game.Info.Accent}
	split := s.env.Game.Split(s.boards[s.shown])
	if split.IsZero() {
		c.Heading(title, box, style)
		return
	}
	c.Heading(title, box.CutTop(26), style)
	c.Label(split.String(), box, ui.Style{Size: 13, Color: ui.Quiet})
}

func (s *screen) drawSources(c *ui.Canvas, box ui.Rect) {
	names := []msg.Message{msg.New("scores.device", "Device")}
	for _, period := range online.Periods {
		names = append(names, period.Label)
	}
	c.Choices(box, msg.New("scores.source", "Scores of"), names, s.source, s.env.Game.Info.Accent, func(i int) {
		s.source = i
		s.showBoard(s.shown)
	})
}

func (s *screen) drawDevice(c *ui.Canvas, rest ui.Rect) {
	footer := rest.CutBottom(28)
	if s.env.Game.Options.NarrowBoards() {
		s.device.DrawNarrowing(c, rest.CutTop(ui.TouchTarget), s.env.Options().String())
	}
	hasCompany := len(s.env.Data.Profiles()) > 1
	s.device.Draw(c, rest, slotsIn(rest), func(result store.Result) bool {
		return hasCompany && result.Profile == s.env.Me()
	})
	if s.device.Len() > 0 {
		c.Text(msg.Text("scores.hint", "Pick a run to watch it"), footer, ui.Style{Size: 13, Color: ui.Quiet})
	}
}
