package ui

// dialog tells one opening of a dialog from another on the same screen.
type dialog struct {
	isOpen bool
	since  Time
}

// Dialog draws a question or notice over the screen, with its buttons in a column.
// since is the moment at which it opened. A dialog with another moment is a new one.
func (c *Canvas) Dialog(since Time, title, text string, buttons ...Button) {
	const (
		maxWidth     = 360
		sideMargin   = 28
		padding      = 18
		titleHeight  = 36
		buttonHeight = 50
		textSize     = 15
	)
	width := min(c.Bounds().W-2*sideMargin, maxWidth)
	otherHeight := 2*padding + titleHeight + Gap + float64(len(buttons))*(buttonHeight+Gap)
	textHeight := min(ParagraphHeight(c.Retell(text), textSize, width-2*padding), c.Bounds().H-otherHeight)
	card := Around(c.Bounds().Center(), width, otherHeight+textHeight)

	c.dialog = dialog{isOpen: true, since: since}
	c.dialogTitle = title
	c.dialogText = text
	t := c.Flourish(since-0.02, 0.22)
	c.Modal(EaseOut(t))
	c.Group(Look{Pivot: card.Center(), Grow: 0.15 * (Overshoot(t) - 1), Fade: 1 - EaseOut(t)}, func() {
		c.Box(card, 22, Dark)
		c.Outline(card, 22, 2, Edge)
		rest := card.Inset(padding, padding)
		c.Heading(title, rest.CutTop(titleHeight), Style{Size: 26, Color: Light})
		if text != "" {
			c.Paragraph(text, rest.CutTop(textHeight+1), Style{Size: textSize, Color: Quiet})
		}
		rest.CutTop(Gap)
		for _, button := range buttons {
			rest.CutTop(Gap)
			c.Button(rest.CutTop(buttonHeight), button)
		}
	})
}
