package app

import (
	"context"
	"fmt"
	"math"
	"slices"

	"pocketarcade/internal/identity"
	"pocketarcade/internal/library"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/online"
	"pocketarcade/internal/run"
	"pocketarcade/internal/ui"
)

const (
	// neighbours counts the player, and those just above and below them.
	neighbours = 3
	// roomyBoard is the fewest slots that keep all of those in view, not just the player.
	roomyBoard = 7
)

// excerpt is the top ten of a server's board, followed by the player and their
// neighbours if they are further down.
type excerpt struct {
	entries []online.Entry
	// mine is the index of the player's entry, or -1.
	mine int
	// resumesAt is the index of the entry that has places left out before it, or -1.
	resumesAt int
}

// newExcerpt takes one more of the top than is shown. That one tells whether the
// neighbours follow straight on, which ranks cannot, since players can tie.
func newExcerpt(top, around []online.Entry, me identity.ID) excerpt {
	x := excerpt{entries: slices.Clone(top[:min(len(top), longestBoard)]), resumesAt: -1}
	if len(around) > 0 && indexOfPlayer(top, around[0].Player) < 0 {
		x.resumesAt = len(x.entries)
	}
	for _, entry := range around {
		if indexOfPlayer(x.entries, entry.Player) < 0 {
			x.entries = append(x.entries, entry)
		}
	}
	x.mine = indexOfPlayer(x.entries, me)
	return x
}

func indexOfPlayer(entries []online.Entry, player identity.ID) int {
	return slices.IndexFunc(entries, func(e online.Entry) bool { return e.Player == player })
}

// pinned returns the indexes that stay at the bottom until scrolling reaches the player.
func (x excerpt) pinned(slots int) []int {
	switch {
	case x.mine < slots:
		return nil
	case slots < roomyBoard:
		return []int{x.mine}
	case x.mine == len(x.entries)-1:
		return []int{x.mine - 1, x.mine}
	default:
		return []int{x.mine - 1, x.mine, x.mine + 1}
	}
}

// window returns the indexes that fill some slots, starting from first.
func (x excerpt) window(first, slots int) []int {
	var shown []int
	for i := first; i < min(first+slots, len(x.entries)); i++ {
		shown = append(shown, i)
	}
	if x.mine < first+slots {
		return shown
	}
	pinned := x.pinned(slots)
	return append(shown[:slots-len(pinned)], pinned...)
}

// onlineBoard shows an excerpt of a server's board, and scrolls through it.
type onlineBoard struct {
	app     *App
	pending *library.Pending[excerpt] // nil unless the player shares scores
	reload  func()
	// first is the index of the entry in the top slot, and lastFirst is how far it can go at the present size.
	first, lastFirst int
}

// newOnlineBoard asks the server nothing unless the player shares scores. It calls
// reload when the board should be asked for again.
func newOnlineBoard(a *App, board run.Board, period online.Period, reload func()) *onlineBoard {
	b := &onlineBoard{app: a, reload: reload}
	me := a.me()
	if a.library.Consent(me) != online.Yes {
		return b
	}
	b.pending = library.Ask(a.library, func(ctx context.Context, server *online.Client) (excerpt, error) {
		top, err := server.Top(ctx, board, period, longestBoard+1)
		if err != nil {
			return excerpt{}, err
		}
		around, err := server.Around(ctx, board, period, me, neighbours)
		return newExcerpt(top, around, me), err
	})
	return b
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
		drawOffer(c, box, trouble(err), ui.Button{Name: msg.Verbatim("Try again"), Do: b.reload})
	case !ended:
		b.app.drawRanking(c, box, slots, nil)
		c.Label("Asking the server…", footer, ui.Style{Size: 13, Color: ui.Quiet})
	case len(found.entries) == 0:
		drawNoScores(c, box)
	default:
		b.drawExcerpt(c, box, footer, slots, found)
	}
}

func (b *onlineBoard) drawConsent(c *ui.Canvas, box ui.Rect) {
	question := "Share your name and scores with " + b.app.serverName() +
		"? Everyone there can see them, and you can see theirs."
	drawOffer(c, box, question, ui.Button{Name: msg.Verbatim("Share scores"), Color: ui.Green, Do: func() {
		b.app.library.Share()
		b.reload()
	}})
}

func (b *onlineBoard) drawExcerpt(c *ui.Canvas, box, footer ui.Rect, slots int, x excerpt) {
	b.lastFirst = max(0, len(x.entries)-slots)

	var rows []rankRow
	shown := x.window(min(b.first, b.lastFirst), slots)
	for slot, i := range shown {
		row := b.row(x.entries[i])
		row.scroll = b.scroll
		row.afterGap = slot > 0 && (i != shown[slot-1]+1 || i == x.resumesAt)
		rows = append(rows, row)
	}
	b.app.drawRanking(c, box, slots, rows)

	if b.lastFirst > 0 {
		pageRows := slots - len(x.pinned(slots))
		c.Button(footer.CutLeft(64), ui.Button{
			Name: msg.Verbatim("Higher places"), Icon: ui.NextIcon, IconOnly: true, Angle: -math.Pi / 2,
			Do: func() { b.scroll(-pageRows) }, Scroll: b.scroll,
		})
		c.Button(footer.CutRight(64), ui.Button{
			Name: msg.Verbatim("Lower places"), Icon: ui.NextIcon, IconOnly: true, Angle: math.Pi / 2,
			Do: func() { b.scroll(pageRows) }, Scroll: b.scroll,
		})
	}
	standing := "You are not on this board yet"
	if x.mine >= 0 {
		standing = "You are " + ui.Ordinal(x.entries[x.mine].Rank)
	}
	c.Label(standing, footer, ui.Style{Size: 13, Color: ui.Quiet})
}

func (b *onlineBoard) row(e online.Entry) rankRow {
	detail := fmt.Sprintf("Player %d", e.Number)
	if e.Summary != "" {
		detail += " · " + e.Summary
	}
	return rankRow{
		rank: e.Rank, profile: e.Player, name: e.Name, detail: detail, figure: msg.Number(e.Score),
		marked: e.Player == b.app.me(),
		watch:  func() { b.app.watchOnline(e.ID) },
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
