// Package scores holds the screens of boards and statistics, and the rows that any board is drawn with.
package scores

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/identity"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

const (
	// Podium is how many places a short board has.
	Podium = 3
	// longestBoard is how many a long one has.
	longestBoard = 10

	rowGap = 6
	// dividerHeight is the room that a divider adds between two rows.
	dividerHeight = 8
)

// Row is one line of a board.
type Row struct {
	Rank    int // 0 for a score that belongs to another board
	Profile identity.ID
	// Name is only for a player who is not on this device.
	Name           string
	Detail, Figure string
	Marked         bool
	// AfterGap puts a divider above the row, for places that are left out.
	AfterGap bool
	Watch    func()         // nil if it has no run to play back
	Scroll   func(rows int) // nil unless the board scrolls

	score int // for a podium
}

// slotsIn returns how many rows a box has room for.
func slotsIn(box ui.Rect) int { return min(int((box.H+rowGap)/(ui.TouchTarget+rowGap)), longestBoard) }

// DrawRows divides a box into slots, and fills them from the top. It draws nothing in those left over.
func DrawRows(env shell.Env, c *ui.Canvas, box ui.Rect, slots int, rows []Row) {
	for _, row := range rows {
		if row.AfterGap {
			box.H -= dividerHeight
		}
	}
	for i := range min(slots, len(rows)) {
		if rows[i].AfterGap {
			box.Y += dividerHeight
			drawDivider(c, box.Row(i, slots, rowGap))
		}
		rows[i].draw(env, c, box.Row(i, slots, rowGap))
	}
}

// drawBoard is DrawRows for the top of a board. If there are few rows, the best stand on a podium in the
// room that they leave.
func drawBoard(env shell.Env, c *ui.Canvas, box ui.Rect, slots int, rows []Row) {
	const rowHeight, tallestRow, lowestPodium, tallestPodium = 54, 68, 155, 360
	count := len(rows)
	if count == 0 || count >= slots {
		DrawRows(env, c, box, slots, rows)
		return
	}
	spare := box.H - float64(count)*rowHeight - ui.Gap
	if spare >= lowestPodium {
		drawPodium(env, c, box.CutTop(min(spare, tallestPodium)), rows[:min(count, Podium)])
		box.CutTop(ui.Gap)
	}
	box.H = min(box.H, float64(count)*tallestRow)
	DrawRows(env, c, box, count, rows)
}

// drawPodium is only a picture, since the rows under it say the same.
func drawPodium(env shell.Env, c *ui.Canvas, box ui.Rect, rows []Row) {
	var placings []ui.Placing
	for _, row := range rows {
		placings = append(placings, ui.Placing{
			Place:  row.Rank,
			Name:   row.name(env),
			Score:  row.score,
			Color:  env.Game.Info.Accent,
			Figure: env.LookOf(row.Profile).DrawIcon,
		})
	}
	c.Picture(func() { c.Podium(box, placings, 0) })
}

// drawDivider draws three dots in the space above a slot.
func drawDivider(c *ui.Canvas, slot ui.Rect) {
	const height = rowGap + dividerHeight
	box := ui.Rect{X: slot.X, Y: slot.Y - height, W: slot.W, H: height}
	c.Describe(ui.ImageRole, msg.Text("board.gap", "Places left out"), box)
	for _, x := range []float64{-12, 0, 12} {
		c.Disc(box.Center().Shift(x, 0), 2.5, ui.Quiet)
	}
}

func (row Row) name(env shell.Env) string {
	profile, _ := env.Data.Find(row.Profile)
	// A profile may have been deleted in another window since the board was read.
	return cmp.Or(row.Name, profile.Name, msg.Text("board.former-player", "Former player"))
}

func (row Row) draw(env shell.Env, c *ui.Canvas, box ui.Rect) {
	name := row.name(env)
	rank := "–"
	label := name + ": " + row.Figure
	if row.Rank > 0 {
		rank = strconv.Itoa(row.Rank)
		label = rank + ". " + label
	}
	row.drawPanel(c, box, label)

	box = box.Inset(ui.Gap, 0)
	rankColor := ui.Quiet
	if row.Rank == 1 {
		rankColor = ui.Yellow
	}
	c.Text(rank, box.CutLeft(max(22, ui.TextWidth(rank, 13))), ui.Style{Size: 17, Color: rankColor})
	env.LookOf(row.Profile).DrawIcon(c, box.CutLeft(42).Center(), min(32, box.H-10))
	if row.Watch != nil {
		c.Sprite(ui.PlayIcon, ui.Pose{At: box.CutRight(12).Center().Shift(1, 0), Scale: 0.55, Tint: ui.Quiet})
	}
	box.CutRight(4)
	figure := box.CutRight(min(ui.TextWidth(row.Figure, 18), 76) + 1)
	c.Text(row.Figure, figure, ui.Style{Size: 18, Color: ui.Light, Align: ui.AlignRight})
	row.drawWords(c, ui.Around(box.Center(), box.W-4, 34), name)
}

func (row Row) drawPanel(c *ui.Canvas, box ui.Rect, label string) {
	id := fmt.Sprint("rank at ", box.Y)
	control := ui.Control{ID: id, Role: ui.LabelRole, Box: box, Name: label, Value: row.Detail}
	if row.Watch != nil {
		control.Role = ui.ButtonRole
	}
	feel := c.Control(control, ui.Behaviour{Do: row.Watch, Scroll: row.Scroll})
	c.Box(box, 12, feel.Tint(ui.Panel))
	c.FocusRing(box.Inset(2, 2), 10, feel)
	if row.Marked {
		c.Outline(box, 12, 2, ui.Yellow)
	}
}

// partsThatFit leaves out whole parts from the end of a joined line, so that no word or figure is cut.
func partsThatFit(line string, width float64) string {
	for ui.Legible(line, width) != line {
		end := strings.LastIndex(line, " · ")
		if end < 0 {
			return ui.Legible(line, width)
		}
		line = line[:end]
	}
	return line
}

// drawWords gives a long detail two lines, and leaves out a short one if the name needs both.
func (row Row) drawWords(c *ui.Canvas, box ui.Rect, name string) {
	const smallest = 11
	detail := row.Detail
	if row.Name != "" { // a stranger's number starts the detail, and must always show
		name = ui.Shorten(name, smallest, box.W)
		detail = partsThatFit(detail, box.W)
	}
	style := ui.Style{Size: 11.5, Color: ui.Quiet, Align: ui.AlignLeft}
	if row.Name == "" && ui.TextWidth(detail, smallest) > box.W {
		box = box.Inset(0, -3)
		c.Words(detail, box.CutBottom(24), style)
	} else if detail != "" && ui.TextWidth(name, smallest) <= box.W {
		c.Text(detail, box.CutBottom(14), style)
	}
	c.Words(name, box, ui.Style{Size: 15, Color: ui.Light, Align: ui.AlignLeft})
}

// DrawEmpty stands in for a board that has no rows.
func DrawEmpty(c *ui.Canvas, box ui.Rect) {
	drawNothing(c, box, ui.TrophyIcon, msg.Text("board.empty", "No scores yet"))
}

func drawNothing(c *ui.Canvas, box ui.Rect, icon *ui.Sprite, text string) {
	c.Sprite(icon, ui.Pose{At: box.Center().Shift(0, -26), Scale: 2.6, Tint: ui.Edge})
	c.Label(text, ui.Around(box.Center().Shift(0, 26), box.W, 24), ui.Style{Size: 15, Color: ui.Quiet})
}

// DrawFailure stands in for a board that cannot be read.
func DrawFailure(c *ui.Canvas, box ui.Rect, err error) {
	text := msg.Text("board.unreadable", "The scores cannot be read: {reason}", err)
	c.Paragraph(text, box, ui.Style{Size: 15, Color: ui.Quiet})
}
