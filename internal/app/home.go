package app

import (
	"cmp"
	"slices"
	"strings"

	"pocketarcade/internal/app/hosting"
	"pocketarcade/internal/app/medals"
	"pocketarcade/internal/app/menus"
	"pocketarcade/internal/app/profiles"
	"pocketarcade/internal/app/rooms"
	"pocketarcade/internal/app/scores"
	"pocketarcade/internal/app/settings"
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

// home lists the games.
type home struct {
	ui.Passive
	env    shell.Env
	opened ui.Time
	tiles  shell.Tiles
}

func (h *home) Update(now ui.Time) {
	if h.opened == 0 {
		h.opened = now
	}
	h.tiles.Update(h.env.Stage)
	h.env.Data.CloseRoom()
}

// places lists Home's secondary buttons. Each needs an icon and a short name. A phone has room for five.
func (h *home) places() []ui.Button {
	env := h.env
	places := []ui.Button{
		{Name: scores.Title, Icon: ui.TrophyIcon, Do: func() { env.Push(scores.New(env.Arcade)) }},
		medals.Button(env.Arcade),
		settings.Button(env),
	}
	learn, isOffered := learnButton(env)
	if isOffered {
		places = slices.Insert(places, 0, learn)
	}
	if rooms.IsOffered(env.Arcade) {
		places = slices.Insert(places, 0, rooms.Button(env.Arcade))
	}
	if env.Data.Server() != "" && env.Stage.IsWide() { // A phone finds it under Join a room.
		places = slices.Insert(places, 1, hosting.Button(env.Arcade))
	}
	return places
}

func (h *home) Draw(c *ui.Canvas) {
	h.env.Page(c, "")
	rest := shell.Padded(c.Bounds())
	header := rest.CutTop(ui.BarHeight + 4)
	drawTitle(c, &header)
	h.drawPlayer(c, &header)
	footer := rest.CutBottom(ui.Lerp(48, 56, ui.Span(rest.H, 420, 620)))
	if c.IsWide() {
		const widestDaily = 280
		header = header.Inset(ui.Margin, 6)
		menus.DrawDailyButton(h.env, c, header.CutRight(min(header.W, widestDaily)), h.opened)
		rest.CutBottom(ui.Margin)
		h.drawTiles(c, rest)
	} else {
		rest.CutBottom(ui.Gap)
		h.drawRows(c, rest)
	}
	drawPlaces(c, footer, h.places())
}

// drawTiles is Home's middle on the wide stage.
func (h *home) drawTiles(c *ui.Canvas, room ui.Rect) {
	var tiles []shell.Tile
	for _, g := range h.env.Games {
		tiles = append(tiles, h.rowOf(g).Tile())
	}
	tiles = append(tiles, h.togetherTile())
	for i, tile := range tiles {
		tile.Default = i == 0
		h.tiles.Draw(c, shell.TileBox(room, i, len(tiles)), tile)
	}
}

// drawRows is Home's middle on the upright stage. On a short one, Daily and Together share a row.
func (h *home) drawRows(c *ui.Canvas, rest ui.Rect) {
	const rowHeight, shortestDaily, tallestDaily = 62, 88, 104
	together := rest.CutBottom(ui.Lerp(48, 60, ui.Span(rest.H, 360, 560)))
	rest.CutBottom(ui.Gap)
	spare := rest.H - float64(len(h.env.Games))*(rowHeight+ui.Gap)
	if spare >= shortestDaily {
		menus.DrawDailyButton(h.env, c, rest.CutTop(min(spare, tallestDaily)), h.opened)
		rest.CutTop(ui.Gap)
		h.drawGames(c, rest)
	} else {
		h.drawGames(c, rest)
		menus.DrawDailyButton(h.env, c, together.Column(0, 2, ui.Gap), h.opened)
		together = together.Column(1, 2, ui.Gap)
	}
	h.drawTogetherRow(c, together)
}

// drawTitle cuts its room from the left of the header. Its last word is in another colour.
func drawTitle(c *ui.Canvas, header *ui.Rect) {
	const size = 24
	title := shell.Title.String()
	c.Describe(ui.HeadingRole, title, ui.Rect{X: header.X, Y: header.Y, W: 180, H: header.H})
	write := func(words string, color ui.Color) {
		box := header.CutLeft(ui.TextWidth(words, size))
		c.Text(words, box, ui.Style{Size: size, Color: color, Align: ui.AlignLeft})
	}
	lastWord := strings.LastIndex(title, " ") + 1
	write(title[:lastWord], ui.Light)
	write(title[lastWord:], ui.Yellow)
}

// drawPlayer cuts its room from the right of the header.
func (h *home) drawPlayer(c *ui.Canvas, room *ui.Rect) {
	profile := h.env.Data.Profile()
	box := room.CutRight(min(room.W-ui.Gap, ui.TextWidth(profile.Name, 14)+56, 200)).Inset(0, 6)
	button := ui.Button{
		Name:  msg.New("home.players", "Players"),
		Value: msg.Text("home.playing-as", "Playing as {name}", profile.Name),
		Do:    func() { h.env.Push(profiles.NewSwitcher(h.env)) },
	}
	button.Face = func(face ui.Rect) {
		face.CutRight(ui.Gap)
		// The icon makes way for a name that would not fit two lines beside it.
		if ui.TextWidth(profile.Name, 11) <= 2*(face.W-ui.TouchTarget) {
			h.env.LookOf(profile.ID).DrawIcon(c, face.CutLeft(ui.TouchTarget).Center(), 30)
		} else {
			face.CutLeft(ui.Gap)
		}
		c.Words(profile.Name, face, ui.Style{Size: 14, Color: ui.Light})
	}
	c.Button(box, button)
}

// drawGames has the rows rise into place one after another.
func (h *home) drawGames(c *ui.Canvas, box ui.Rect) {
	t := c.Flourish(h.opened, 0.6)
	gap := ui.Lerp(4, ui.Gap, ui.Span(box.H, 300, 390))
	for i, g := range h.env.Games {
		row := h.rowOf(g)
		row.Default = i == 0
		delay := float64(i) * 0.08
		arrived := ui.EaseOut(ui.Span(t, delay, delay+0.6))
		c.Group(ui.Look{Shift: ui.Point{Y: 18 * (1 - arrived)}}, func() {
			row.Draw(c, box.Row(i, len(h.env.Games), gap))
		})
	}
}

func (h *home) rowOf(g *shell.Game) shell.GameRow {
	env := h.env.For(g)
	line, isWaiting := env.Standing(env.Me())
	if line.IsZero() {
		line = g.Info.Tagline
	}
	row := shell.GameRow{Game: g, Line: line.String(), LineColor: ui.Quiet, Do: func() { env.Open(shell.Launch{}) }}
	if isWaiting {
		row.LineColor = g.Info.Accent
	}
	return row
}

// drawPlaces puts each icon over its name where there is no room for it beside it.
func drawPlaces(c *ui.Canvas, row ui.Rect, buttons []ui.Button) {
	const narrowestBeside = 110
	gap := 4.0
	if c.IsWide() {
		gap = ui.Margin
	}
	for i, button := range buttons {
		box := row.Column(i, len(buttons), gap)
		button.Size = 16
		if box.W < narrowestBeside {
			ink := cmp.Or(button.Color, ui.Panel).Ink()
			button.Face = func(face ui.Rect) {
				face = ui.Around(face.Center(), face.W-4, 42)
				c.Sprite(button.Icon, ui.Pose{At: face.CutTop(20).Center().Shift(0, 1), Scale: 0.85, Tint: ink})
				c.Words(button.Name.String(), face, ui.Style{Size: 13, Color: ink})
			}
		}
		c.Button(box, button)
	}
}
