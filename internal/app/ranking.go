package app

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"

	"pocketarcade/internal/game"
	"pocketarcade/internal/identity"
	"pocketarcade/internal/library"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/run"
	"pocketarcade/internal/store"
	"pocketarcade/internal/ui"
)

// rankRow is one line of a board.
type rankRow struct {
	rank    int // 0 for a score that belongs to another board
	profile identity.ID
	name    string // for a player who is not on this device
	detail  string
	figure  string
	marked  bool
	// afterGap puts a divider above the row, for places that are left out.
	afterGap bool
	watch    func()         // nil if it has no run to play back
	scroll   func(rows int) // nil unless the board scrolls
}

const (
	rankGap = 6
	// dividerHeight is the room that a divider adds between two rows.
	dividerHeight = 8
)

// drawRanking fills box with some slots, and the rows from the top of them.
func (a *App) drawRanking(c *ui.Canvas, box ui.Rect, slots int, rows []rankRow) {
	for _, row := range rows {
		if row.afterGap {
			box.H -= dividerHeight
		}
	}
	for i := range slots {
		if i >= len(rows) {
			c.Box(box.Row(i, slots, rankGap), 12, ui.Panel.Fade(0.35))
			continue
		}
		if rows[i].afterGap {
			box.Y += dividerHeight
			drawDivider(c, box.Row(i, slots, rankGap))
		}
		a.drawRank(c, box.Row(i, slots, rankGap), rows[i])
	}
}

// drawDivider draws three dots in the space above a slot.
func drawDivider(c *ui.Canvas, slot ui.Rect) {
	const height = rankGap + dividerHeight
	box := ui.Rect{X: slot.X, Y: slot.Y - height, W: slot.W, H: height}
	c.Describe(ui.ImageRole, "Places left out", box)
	for _, x := range []float64{-12, 0, 12} {
		c.Disc(box.Center().Shift(x, 0), 2.5, ui.Quiet)
	}
}

func (a *App) drawRank(c *ui.Canvas, box ui.Rect, row rankRow) {
	profile, _ := a.library.Find(row.profile)
	name := cmp.Or(row.name, profile.Name, "Former player") // deleted in another window
	role := ui.LabelRole
	if row.watch != nil {
		role = ui.ButtonRole
	}
	rank := "–"
	label := name + ": " + row.figure
	if row.rank > 0 {
		rank = strconv.Itoa(row.rank)
		label = rank + ". " + label
	}
	feel := c.Control(
		ui.Control{ID: fmt.Sprint("rank at ", box.Y), Role: role, Box: box, Name: label, Value: row.detail},
		ui.Behaviour{Do: row.watch, Scroll: row.scroll},
	)
	c.Box(box, 12, feel.Tint(ui.Panel))
	c.FocusRing(box.Inset(2, 2), 10, feel)
	if row.marked {
		c.Outline(box, 12, 2, ui.Yellow)
	}
	box = box.Inset(ui.Gap, 0)
	medal := ui.Quiet
	if row.rank == 1 {
		medal = ui.Yellow
	}
	c.Text(rank, box.CutLeft(max(22, ui.TextWidth(rank, 13))), ui.Style{Size: 17, Color: medal})
	drawAvatar(c, box.CutLeft(42).Center(), min(32, box.H-10), a.lookOf(row.profile))
	if row.watch != nil {
		c.Sprite(ui.PlayIcon, ui.Pose{At: box.CutRight(12).Center().Shift(1, 0), Scale: 0.55, Tint: ui.Quiet})
	}
	box.CutRight(4)
	c.Text(row.figure, box.CutRight(min(ui.TextWidth(row.figure, 18), 76)+1), ui.Style{Size: 18, Color: ui.Light, Align: ui.AlignRight})
	words := ui.Around(box.Center(), box.W-4, 34)
	if row.name != "" { // whose number, at the start of the detail, must always show
		name, row.detail = ui.Shorten(name, 11, words.W), ui.Shorten(row.detail, 11, words.W)
	}
	if detail := (ui.Style{Size: 11.5, Color: ui.Quiet, Align: ui.AlignLeft}); ui.TextWidth(row.detail, 11) > words.W {
		words = words.Inset(0, -3)
		c.Words(row.detail, words.CutBottom(24), detail)
	} else if row.detail != "" && ui.TextWidth(name, 11) <= words.W {
		c.Text(row.detail, words.CutBottom(14), detail)
	}
	c.Words(name, words, ui.Style{Size: 15, Color: ui.Light, Align: ui.AlignLeft})
}

// topRuns is the best runs of a board, being read.
type topRuns = library.Pending[[]store.Result]

// fetchTop narrows the board to runs with some options, unless those are "".
func (a *App) fetchTop(board run.Board, limit int, options string) *topRuns {
	return library.Fetch(a.library, func(s store.Store) ([]store.Result, error) {
		if options == "" {
			return s.Top(board, limit)
		}
		top, err := s.Top(board, math.MaxInt32)
		top = slices.DeleteFunc(top, func(r store.Result) bool { return r.Options != options })
		return top[:min(len(top), limit)], err
	})
}

// drawNarrowing draws the switch that sets narrowed to options, or to "".
func drawNarrowing(c *ui.Canvas, box ui.Rect, g *game.Game, narrowed, options string, set func(string)) {
	c.Switch(box.Inset(4, 0), msg.Verbatim("Current settings only"), narrowed != "", g.Accent, func(on bool) {
		if !on {
			options = ""
		}
		set(options)
	})
}

// drawTop draws a board, marking the runs that mark picks out.
func (a *App) drawTop(c *ui.Canvas, box ui.Rect, slots int, pending *topRuns, mark func(store.Result) bool) {
	top, ended, err := pending.Get()
	var rows []rankRow
	for i, result := range top {
		if day, isDaily := result.Board.Day(); a.isSealed(day, isDaily, result.Profile) {
			result.Summary = "" // which may give away a word
		}
		rows = append(rows, rankRow{
			rank: store.Rank(top, i), profile: result.Profile, detail: result.Summary, figure: msg.Number(result.Score), marked: mark(result),
			watch: func() { a.watchStored(result) },
		})
	}
	switch {
	case err != nil:
		c.Paragraph("The scores cannot be read: "+err.Error(), box, ui.Style{Size: 15, Color: ui.Quiet})
	case ended && len(rows) == 0:
		drawNoScores(c, box)
	default:
		a.drawRanking(c, box, slots, rows)
	}
}

func drawNoScores(c *ui.Canvas, box ui.Rect) {
	c.Sprite(ui.TrophyIcon, ui.Pose{At: box.Center().Shift(0, -26), Scale: 2.6, Tint: ui.Edge})
	c.Label("No scores yet", ui.Around(box.Center().Shift(0, 26), box.W, 24), ui.Style{Size: 15, Color: ui.Quiet})
}
