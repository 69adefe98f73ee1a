package scores

import (
	"context"
	"math"
	"strconv"

	"pocketarcade/internal/app/play"
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/online"
	"pocketarcade/internal/run"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/userdata"
)

// onlineBoard shows an excerpt of a server's board, and scrolls through it.
type onlineBoard struct {
	env    shell.Env
	board  run.Board
	period online.Period

	pending *userdata.Pending[excerpt] // nil unless the player shares scores
	// delivered is how much the server had taken when the board was asked for.
	delivered int
	// first is the index of the entry in the top slot. lastFirst is how far it can go at the present size.
	first, lastFirst int
}

func newOnlineBoard(env shell.Env, board run.Board, period online.Period) *onlineBoard {
	b := &onlineBoard{env: env, board: board, period: period}
	b.ask()
	return b
}

// ask sends the server nothing unless the player shares scores.
func (b *onlineBoard) ask() {
	b.delivered = b.env.Data.Delivered()
	b.first = 0
	me := b.env.Me()
	if b.env.Data.Consent(me) != online.Yes {
		return
	}
	b.pending = userdata.Ask(b.env.Data, func(ctx context.Context, server *online.Client) (excerpt, error) {
		top, err := server.Top(ctx, b.board, b.period, longestBoard+1)
		if err != nil {
			return excerpt{}, err
		}
		around, err := server.Around(ctx, b.board, b.period, me, neighbours)
		return newExcerpt(top, around, me), err
	})
}

// update asks again once the server has taken a score, which may belong on this board.
func (b *onlineBoard) update() {
	if b.delivered != b.env.Data.Delivered() {
		b.ask()
	}
}

func (b *onlineBoard) scroll(rows int) {
	shown := min(b.first, b.lastFirst)
	b.first = max(0, min(shown+rows, b.lastFirst))
}

func (b *onlineBoard) draw(c *ui.Canvas, box ui.Rect) {
	footer := box.CutBottom(ui.TouchTarget+4).Inset(0, 2)
	if b.pending == nil {
		b.drawConsent(c, box)
		return
	}
	slots := slotsIn(ui.Rect{H: box.H - dividerHeight})
	found, ended, err := b.pending.Get()
	switch {
	case err != nil:
		drawOffer(c, box, shell.Trouble(err), ui.Button{Name: shell.TryAgain, Do: b.ask})
	case !ended:
		c.Label(msg.Text("board.asking", "Asking the server…"), box, ui.Style{Size: 13, Color: ui.Quiet})
	case len(found.entries) == 0:
		DrawEmpty(c, box)
	default:
		b.lastFirst = max(0, len(found.entries)-slots)
		drawBoard(b.env, c, box, slots, b.rows(found, slots))
		b.drawFooter(c, footer, found, slots)
	}
}

func (b *onlineBoard) drawConsent(c *ui.Canvas, box ui.Rect) {
	question := msg.Text("board.consent",
		"Can {server} keep your games safe, and show your name and scores? Then you can see everyone's.",
		b.env.ServerName())
	drawOffer(c, box, question, ui.Button{Name: shell.ShareScores, Color: ui.Green, Do: b.env.Guarded(func() {
		b.env.Data.Share()
		b.ask()
	})})
}

func (b *onlineBoard) rows(x excerpt, slots int) []Row {
	var rows []Row
	shown := x.window(min(b.first, b.lastFirst), slots)
	for slot, i := range shown {
		entry := x.entries[i]
		number := msg.New("board.player-number", "Player {number}", strconv.Itoa(entry.Number))
		rows = append(rows, Row{
			Rank:     entry.Rank,
			Profile:  entry.Player,
			Name:     entry.Name,
			Detail:   msg.Join(number, msg.Decode(entry.Summary)).String(),
			Figure:   msg.Number(entry.Score),
			score:    entry.Score,
			Marked:   entry.Player == b.env.Me(),
			AfterGap: slot > 0 && (i != shown[slot-1]+1 || i == x.resumesAt),
			Watch:    func() { play.WatchOnline(b.env.Arcade, entry.ID) },
			Scroll:   b.scroll,
		})
	}
	return rows
}

func (b *onlineBoard) drawFooter(c *ui.Canvas, footer ui.Rect, x excerpt, slots int) {
	if b.lastFirst > 0 {
		page := slots - len(x.pinned(slots))
		c.Button(footer.CutLeft(64), b.arrow(msg.New("board.higher", "Higher places"), -page))
		c.Button(footer.CutRight(64), b.arrow(msg.New("board.lower", "Lower places"), page))
	}
	standing := msg.Text("board.not-placed", "You are not on this board yet")
	if x.mine >= 0 {
		standing = msg.Text("board.placed", "You are {place}", msg.Ordinal(x.entries[x.mine].Rank))
	}
	c.Label(standing, footer, ui.Style{Size: 13, Color: ui.Quiet})
}

// arrow returns a button that scrolls by some rows, and points that way.
func (b *onlineBoard) arrow(name msg.Message, rows int) ui.Button {
	return ui.Button{
		Name:     name,
		Icon:     ui.NextIcon,
		IconOnly: true,
		Angle:    math.Copysign(math.Pi/2, float64(rows)),
		Do:       func() { b.scroll(rows) },
		Scroll:   b.scroll,
	}
}

// drawOffer puts a button under a few lines in the middle of a box.
func drawOffer(c *ui.Canvas, box ui.Rect, text string, button ui.Button) {
	const size, buttonHeight = 15, 50
	height := ui.ParagraphHeight(text, size, box.W) + ui.Margin
	box = ui.Around(box.Center(), box.W, height+buttonHeight)
	c.Paragraph(text, box.CutTop(height), ui.Style{Size: size, Color: ui.Quiet})
	c.Button(ui.Around(box.Center(), 190, buttonHeight), button)
}
