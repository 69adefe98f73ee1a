package hangman

import "pocketarcade/internal/ui"

// roomyHeight is that of the shortest upright stage that can spare a row for New game.
const roomyHeight = 620

var menuIcon = ui.NewSprite(
	ui.Stroke(ui.Tinted, 2.8, ui.Polyline(-8, -6, 8, -6), ui.Polyline(-8, 0, 8, 0), ui.Polyline(-8, 6, 8, 6)),
)

// drawHeader cuts its room from the top of the area. A run that is only watched has no more than its list's name.
func (v *view) drawHeader(c *ui.Canvas, area *ui.Rect) {
	if v.host == nil {
		v.drawListLine(c, area)
		return
	}
	bar := area.CutTop(ui.BarHeight).Inset(4, 4)
	c.Button(bar.CutLeft(ui.TouchTarget), ui.BackButton(v.host.Back))
	switch {
	case c.IsWide():
		v.drawWideHeader(c, bar)
	case c.Bounds().H >= roomyHeight && !v.host.IsInRoom():
		v.drawTallHeader(c, bar, area.CutTop(ui.TouchTarget))
	default:
		v.drawShortHeader(c, bar)
		v.drawListLine(c, area)
	}
}

func (v *view) drawWideHeader(c *ui.Canvas, bar ui.Rect) {
	bar.CutRight(ui.Margin)
	menuBox := bar.CutRight(104)
	bar.CutRight(ui.Gap)
	newGameBox := bar.CutRight(128)
	drawTitle(c, bar.CutLeft(200))
	drawListName(c, bar.Inset(ui.Gap, 0), v.listName, 15)
	v.drawHeaderButtons(c, newGameBox, menuBox)
}

// drawTallHeader leaves the bar to the title, and puts the buttons in a row under it.
func (v *view) drawTallHeader(c *ui.Canvas, bar, row ui.Rect) {
	bar.CutRight(ui.TouchTarget)
	if v.listName != "" {
		drawListName(c, bar.CutBottom(14), v.listName, 12)
	}
	drawTitle(c, bar)
	row = row.Inset(ui.Gap, 0)
	v.drawHeaderButtons(c, row.Column(0, 2, ui.Gap), row.Column(1, 2, ui.Gap))
}

// drawShortHeader has room only for the buttons' icons.
func (v *view) drawShortHeader(c *ui.Canvas, bar ui.Rect) {
	menuBox := bar.CutRight(ui.TouchTarget)
	newGameBox := bar.CutRight(ui.TouchTarget)
	c.Heading(title.String(), bar.Inset(ui.Margin, 0), ui.Style{Size: 19, Color: ui.Light})
	v.drawHeaderButtons(c, newGameBox, menuBox)
}

// drawHeaderButtons draws nothing in a room, or after a win.
func (v *view) drawHeaderButtons(c *ui.Canvas, newGameBox, menuBox ui.Rect) {
	if v.wonAt != 0 || v.host.IsInRoom() {
		return
	}
	isSmall := menuBox.W <= ui.TouchTarget
	c.Button(newGameBox, ui.Button{
		Name:     newGameName,
		ID:       "hangman.bar.new", // After a loss there is a second button named New game.
		Icon:     ui.PlusIcon,
		IconOnly: isSmall,
		Size:     15,
		Do:       v.host.NewGame,
	})
	c.Button(menuBox, ui.Button{Name: menuName, Icon: menuIcon, IconOnly: isSmall, Size: 15, Do: v.openMenu})
}

// drawTitle draws the logo and the title in the middle of a box.
func drawTitle(c *ui.Canvas, box ui.Rect) {
	const size, logoWidth = 21, 42
	box = box.Narrowed(logoWidth + ui.TextWidth(title.String(), size) + 1)
	c.Sprite(icon, ui.Pose{At: box.CutLeft(logoWidth).Center().Shift(-3, 0), Scale: 0.62})
	c.Heading(title.String(), box, ui.Style{Size: size, Color: ui.Light})
}

// drawListLine cuts a line for the list's name from an upright area, if the list has one.
func (v *view) drawListLine(c *ui.Canvas, area *ui.Rect) {
	if v.listName != "" && !c.IsWide() {
		drawListName(c, area.CutTop(16).Inset(ui.Margin, 0), v.listName, 12)
	}
}

// drawListName draws nothing for an empty name.
func drawListName(c *ui.Canvas, box ui.Rect, name string, size float64) {
	if name == "" {
		return
	}
	c.Text(ui.Shorten(name, size, box.W), box, ui.Style{Size: size, Color: ui.Quiet})
	c.Describe(ui.LabelRole, name, box)
}
