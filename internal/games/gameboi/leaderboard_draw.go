package gameboi

import (
	"pocketarcade/internal/app/menus"
	"pocketarcade/internal/app/play"
	"pocketarcade/internal/app/scores"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

// outcomeHeight is the room in which a run's outcome is drawn at its full size, with space around it.
const outcomeHeight = 180

// Draw puts the run just played, or else the poster, above the board. On the wide stage it goes beside it.
func (l *leaderboard) Draw(c *ui.Canvas) {
	l.env.DrawBackdrop(c)
	rest := showRoom(l.env.TitleBar(c, leaderboardTitle.String()))
	tall := ui.Span(rest.H, 416, 628)
	side := &rest
	if c.IsWide() {
		right := rest.CutRight(rest.W / 2)
		rest.CutRight(wideGap)
		side = &right
		tall = 0.6
	}
	var again ui.Rect
	if l.ending != nil {
		again = side.CutBottom(ui.Lerp(52, 72, tall))
		side.CutBottom(ui.Gap)
	}
	strip := l.sharing.Cut(&rest)
	var orderBox, board ui.Rect
	if c.IsWide() {
		orderBox = side.CutTop(2 * ui.TouchTarget)
		side.CutTop(ui.Gap)
		board = side.CutTop(min(side.H, float64(l.slots(c))*80))
	} else {
		board = rest.CutBottom(l.boardHeight(c, tall))
		rest.CutBottom(ui.Gap)
		orderBox = rest.CutBottom(l.ordersHeight(rest))
		rest.CutBottom(4)
	}

	var list ui.Rect
	if l.ending == nil {
		drawPoster(c, rest, l.opened)
	} else {
		list = l.cutMistakes(&rest)
		menus.DrawOutcome(l.env, c, rest, l.ending.Outcome, l.opened)
	}
	if list.H > 0 {
		drawCard(c, list, ui.Edge)
		l.mistakes.draw(c, list.Inset(ui.Gap, 6))
	}
	l.drawOrders(c, orderBox.Inset(-2, 0))
	l.drawBoard(c, board)
	if l.ending == nil {
		return
	}
	l.sharing.Draw(c, strip)
	if list.H == 0 && len(l.mistakes.sums) > 0 {
		c.Button(again.CutLeft(again.W*0.44), missedSumsButton(l.env, l.mistakes.sums))
		again.CutLeft(ui.Gap)
	}
	c.Button(again, play.AgainButton(l.env, l.ending.Launch))
	if l.ending.Outcome.Triumph {
		c.Confetti(l.opened)
	}
}

// mistakesHeight returns the room that the card of missed sums takes at a width, with the gaps around it.
func (l *leaderboard) mistakesHeight(width float64) float64 {
	if len(l.mistakes.sums) == 0 {
		return 0
	}
	return l.mistakes.leastHeight(width-2*ui.Gap) + 4*ui.Gap
}

// cutMistakes takes room for the missed sums from under the outcome, unless they would crowd it. A button then
// leads to them.
func (l *leaderboard) cutMistakes(box *ui.Rect) ui.Rect {
	needed := l.mistakesHeight(box.W)
	if needed == 0 || box.H-needed < outcomeHeight {
		return ui.Rect{}
	}
	return box.CutBottom(needed).Inset(0, ui.Gap)
}

// slots returns how many rows the board has room for. An upright result keeps none for players who do
// not exist.
func (l *leaderboard) slots(c *ui.Canvas) int {
	players := len(l.env.Data.Profiles())
	if l.ending != nil && !c.IsWide() {
		return min(players, scores.Podium)
	}
	return scores.Podium
}

func (l *leaderboard) boardHeight(c *ui.Canvas, tall float64) float64 {
	height := float64(l.slots(c)) * ui.Lerp(48, 64, tall)
	if len(l.env.Data.Profiles()) > scores.Podium { // the player may need a row of their own
		height += ui.Lerp(26, 48, tall)
		if l.sharing == nil {
			height += 14
		}
	}
	return height
}

// ordersHeight gives the sorting buttons two rows if that still leaves plenty of room above them.
func (l *leaderboard) ordersHeight(room ui.Rect) float64 {
	wanted := 130.0
	if l.ending != nil {
		wanted = outcomeHeight + l.mistakesHeight(room.W)
	}
	if room.H-2*ui.TouchTarget >= wanted {
		return 2 * ui.TouchTarget
	}
	return ui.TouchTarget
}

func (l *leaderboard) drawOrders(c *ui.Canvas, box ui.Rect) {
	for i, choice := range orders {
		c.Choice(orderPlace(box, i), ui.Choice{
			Group:   msg.New("gameboi.leaderboard.order", "Sort by"),
			Name:    choice.name,
			On:      i == l.order,
			Color:   ui.Light,
			Default: i == 0 && l.ending == nil,
			Do:      func() { l.order = i },
		})
	}
}

// orderPlace returns the box of one sorting button. In a single row, a longer name gets more of the width.
func orderPlace(box ui.Rect, place int) ui.Rect {
	if box.H > ui.TouchTarget {
		return box.Row(place/2, 2, 0).Column(place%2, 2, 0)
	}
	excess := func(o sorting) float64 { return max(1, ui.TextWidth(o.name.String(), 14)+12-ui.TouchTarget) }
	total := 0.0
	for _, o := range orders {
		total += excess(o)
	}
	spare := box.W - ui.TouchTarget*float64(len(orders))
	var button ui.Rect
	for _, o := range orders[:place+1] {
		button = box.CutLeft(ui.TouchTarget + spare*excess(o)/total)
	}
	return button
}

func (l *leaderboard) drawBoard(c *ui.Canvas, box ui.Rect) {
	runs, ended, err := l.runs.Get()
	switch {
	case err != nil:
		scores.DrawFailure(c, box, err)
	case ended && len(runs) == 0:
		scores.DrawEmpty(c, box)
	default:
		rows := l.rows(runs)
		scores.DrawRows(l.env, c, box, max(l.slots(c), len(rows)), rows)
	}
}
