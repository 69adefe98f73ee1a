package gameboi

import (
	"slices"

	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/game"
	"pocketarcade/internal/games/gameboi/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

var (
	startSums    = msg.New("gameboi.sums.start", "Start")
	continueSums = msg.New("gameboi.sums.continue", "Continue")
)

// Draw puts the choices between the presenter and the buttons. On the wide stage they go beside those.
func (k *chooser) Draw(c *ui.Canvas) {
	rest := showRoom(k.env.GameBar(c, ""))
	if c.IsWide() {
		k.drawChoices(c, rest.CutLeft(max(290, rest.W*0.54)))
		rest.CutLeft(wideGap)
		start := rest.CutBottom(68)
		rest.CutBottom(ui.Gap)
		extras := rest.CutBottom(50)
		summary := rest.CutBottom(76)
		drawSumsPoster(c, rest, k.presenter.spokeAt)
		c.Paragraph(k.presenter.words.String(), summary.Inset(0, 4), ui.Style{Size: 24, Color: ui.Light})
		shell.DrawButtons(c, extras, k.env.HowToButton(), k.shareButton())
		shell.DrawButtons(c, start, k.startButtons()...)
	} else {
		tall := ui.Span(rest.H, 416, 628)
		k.presenter.drawStrip(c, rest.CutTop(ui.Lerp(shortestStrip, tallestStrip, tall)))
		buttons := rest.CutBottom(ui.Lerp(52, 68, tall))
		rest.CutBottom(ui.Lerp(6, 14, tall))
		k.drawChoices(c, rest)
		k.drawButtonRow(c, buttons)
	}
	k.dialog.Draw(c)
}

// drawButtonRow fits all the buttons in one row. The less important are only icons when it is full.
func (k *chooser) drawButtonRow(c *ui.Canvas, row ui.Rect) {
	buttons := k.startButtons()
	help := k.env.HowToButton()
	help.IconOnly = true
	c.Button(row.CutLeft(48), help)
	row.CutLeft(4)
	share := k.shareButton()
	shareWidth := 100.0
	if len(buttons) > 1 {
		share.IconOnly = true
		shareWidth = 48
	}
	c.Button(row.CutLeft(shareWidth), share)
	row.CutLeft(6)
	shell.DrawButtons(c, row, buttons...)
}

func (k *chooser) shareButton() ui.Button {
	return ui.Button{Name: shell.Share, Icon: ui.ShareIcon, Size: 16, Color: ui.Edge, Do: k.share}
}

// startButtons returns Start, and Continue if a run is waiting.
func (k *chooser) startButtons() []ui.Button {
	start := ui.Button{Name: startSums, Color: ui.Yellow, Do: func() { k.start(shell.Launch{}) }}
	save, isWaiting := k.env.Data.Saved(k.env.Me(), k.env.Game.ID())
	if !isWaiting || !save.HasProgress() {
		start.Icon = ui.PlayIcon
		start.Default = true
		return []ui.Button{start}
	}
	resume := ui.Button{
		Name:    continueSums,
		Value:   msg.Decode(save.Caption).String(),
		Color:   ui.Green,
		Default: true,
		Do:      k.resume,
	}
	return []ui.Button{start, resume}
}

// choiceTile is one of the values on offer.
type choiceTile struct {
	option game.Option
	value  string
	// text is drawn on it, and size is that of the text.
	text string
	size float64
	isOn bool
	// isSwitch is true if it can be on together with others of its option.
	isSwitch bool
	do       func()
}

func (k *chooser) drawChoices(c *ui.Canvas, box ui.Rect) {
	const groups, rows, perRow = 4, 5, 6
	labelHeight := min(max((box.H-rows*52)/groups, 19), 30)
	rowHeight := (box.H - groups*labelHeight) / rows
	drawGroup := func(label msg.Message, tiles []choiceTile) {
		style := ui.Style{Size: 14, Color: ui.Quiet, Align: ui.AlignLeft}
		c.Heading(label.String(), box.CutTop(labelHeight).Shift(2, labelHeight/2-9), style)
		for len(tiles) > 0 {
			row := box.CutTop(rowHeight).Inset(-2, 0)
			columns := min(perRow, len(tiles))
			for i, tile := range tiles[:columns] {
				tile.draw(c, row.Column(i, columns, 0))
			}
			tiles = tiles[columns:]
		}
	}
	drawGroup(rangeOption.Label, k.rangeTiles())
	drawGroup(msg.New("gameboi.sums.or-tables", "Or times tables"), k.tableTiles())
	drawGroup(operationsOption.Label, k.operationTiles())
	drawGroup(countOption.Label, k.countTiles())
}

func (k *chooser) rangeTiles() (tiles []choiceTile) {
	for _, limit := range rangeOption.Values {
		tiles = append(tiles, choiceTile{
			option: rangeOption,
			value:  limit,
			text:   rangeName(limit).Capital().String(),
			size:   18,
			isOn:   !k.hasTables() && k.value(rules.OptionRange) == limit,
			do:     func() { k.chooseRange(limit) },
		})
	}
	return tiles
}

func (k *chooser) tableTiles() (tiles []choiceTile) {
	chosen := sim.List(k.value(rules.OptionTables))
	for _, table := range tablesOption.Values {
		tiles = append(tiles, choiceTile{
			option:   tablesOption,
			value:    table,
			text:     "×" + table,
			size:     19,
			isOn:     slices.Contains(chosen, table),
			isSwitch: true,
			do:       func() { k.toggleTable(table) },
		})
	}
	return tiles
}

// operationTiles offers only multiplying and dividing for times tables.
func (k *chooser) operationTiles() (tiles []choiceTile) {
	offered := operationsOption.Values
	if k.hasTables() {
		offered = []string{rules.Multiply, rules.Divide}
	}
	chosen := rules.OperationsAsked(k.env.Options())
	for _, operation := range offered {
		tiles = append(tiles, choiceTile{
			option:   operationsOption,
			value:    operation,
			text:     operationSigns.Replace(operation),
			size:     34,
			isOn:     slices.Contains(chosen, operation),
			isSwitch: true,
			do:       func() { k.toggleOperation(operation) },
		})
	}
	return tiles
}

func (k *chooser) countTiles() (tiles []choiceTile) {
	for _, count := range countOption.Values {
		tiles = append(tiles, choiceTile{
			option: countOption,
			value:  count,
			text:   count,
			size:   19,
			isOn:   k.value(rules.OptionCount) == count,
			do:     func() { k.set(rules.OptionCount, count) },
		})
	}
	return tiles
}

func (t choiceTile) draw(c *ui.Canvas, box ui.Rect) {
	control := ui.Control{
		ID:    t.option.Key + " " + t.value,
		Role:  ui.ChoiceRole,
		Name:  t.option.NameOf(t.value).Capital().String(),
		Value: t.option.Label.String(),
		Box:   box,
		On:    t.isOn,
	}
	if t.isSwitch {
		control.Role = ui.SwitchRole
	}
	feel := c.Control(control, ui.Behaviour{Do: t.do})
	color := keyColor
	if t.isOn {
		color = ui.Yellow
	}
	face := box.Inset(2+feel.Pressed, 2+feel.Pressed)
	c.Box(face, 11, feel.Tint(color))
	c.Text(t.text, face.Inset(4, 0), ui.Style{Size: t.size, Color: color.Ink()})
	c.FocusRing(face.Inset(1, 1), 11, feel)
}
