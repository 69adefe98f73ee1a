package app

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"pocketarcade/internal/library"
	"pocketarcade/internal/online"
	"pocketarcade/internal/run"
	"pocketarcade/internal/ui"
)

const neighbours = 3

// onlineBoard is the start of a server's board, and the player's own part of it.
type onlineBoard struct{ top, around []online.Entry }

// fetchOnline returns nil, and asks nothing, unless the player shares scores.
func (a *App) fetchOnline(board run.Board, period online.Period) *library.Pending[onlineBoard] {
	me := a.me()
	if a.library.Consent(me) != library.Yes {
		return nil
	}
	return library.Ask(a.library, func(ctx context.Context, server *online.Client) (found onlineBoard, err error) {
		if found.top, err = server.Top(ctx, board, period, longestBoard); err == nil {
			found.around, err = server.Around(ctx, board, period, me, neighbours)
		}
		return found, err
	})
}

// fit gives the last of some slots to the player's neighbourhood, if the top of
// the board does not reach it.
func (b onlineBoard) fit(slots int) []online.Entry {
	entries := slices.Clone(b.top[:min(len(b.top), slots)])
	shown := func(e online.Entry) bool { return slices.Contains(entries, e) }
	if len(b.around) < 2 || shown(b.around[1]) {
		return entries
	}
	entries = entries[:min(len(entries), max(0, slots-len(b.around)))]
	return append(entries, slices.DeleteFunc(slices.Clone(b.around), shown)...)
}

// drawOnline calls reload when the board should be asked for again.
func (a *App) drawOnline(c *ui.Canvas, box, footer ui.Rect, slots int, pending *library.Pending[onlineBoard], reload func()) {
	if pending == nil {
		drawOffer(c, box, "Share your name and scores with "+a.serverName()+"? Everyone there can see them, and you can see theirs.",
			ui.Button{Name: "Share scores", Color: ui.Green, Do: func() {
				a.library.Share()
				reload()
			}})
		return
	}
	board, ended, err := pending.Get()
	switch {
	case err != nil:
		drawOffer(c, box, trouble(err), ui.Button{Name: "Try again", Do: reload})
		return
	case ended && len(board.top) == 0:
		drawNoScores(c, box)
		return
	}
	var rows []rankRow
	standing := "Asking the server…"
	if ended {
		standing = "You are not on this board yet"
	}
	for _, e := range board.fit(slots) {
		mine := e.Player == a.me()
		rows = append(rows, rankRow{
			watch: func() { a.watchOnline(e.ID) }, detail: strings.TrimSuffix(fmt.Sprintf("Player %d · %s", e.Number, e.Summary), " · "),
			rank: e.Rank, profile: e.Player, name: e.Name, figure: ui.Number(e.Score), marked: mine,
		})
		if mine {
			standing = "You are " + ui.Ordinal(e.Rank)
		}
	}
	a.drawRanking(c, box, slots, rows)
	c.Label(standing, footer, ui.Style{Size: 13, Color: ui.Quiet})
}

// drawOffer puts a button under a few lines in the middle of a box.
func drawOffer(c *ui.Canvas, box ui.Rect, text string, button ui.Button) {
	const size, buttonHeight = 15, 50
	height := ui.ParagraphHeight(text, size, box.W) + ui.Margin
	box = ui.Around(box.Center(), box.W, height+buttonHeight)
	c.Paragraph(text, box.CutTop(height), ui.Style{Size: size, Color: ui.Quiet})
	c.Button(ui.Around(box.Center(), 190, buttonHeight), button)
}
