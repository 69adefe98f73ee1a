package play

import (
	"slices"
	"strings"

	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

const (
	keySize     = 18
	keyTextSize = 11
	keyRow      = 22
)

// directions are in the order in which their keys are listed.
var directions = []ui.Action{ui.Up, ui.Left, ui.Down, ui.Right}

// drawKeys puts a card in a panel, with the keys to which the profile has bound the game's controls.
func drawKeys(env shell.Env, c *ui.Canvas, panel *ui.Rect, canPause bool) {
	info := env.Game.Info
	var keycaps []string
	for _, direction := range directions {
		keycaps = append(keycaps, env.KeycapFor(direction))
	}
	isLong := func(keycap string) bool { return ui.TextWidth(keycap, keyTextSize) > keySize-4 }
	needsList := slices.ContainsFunc(keycaps, isLong)
	steeringRows := 2.0
	if needsList {
		steeringRows = 4
	}
	height := 30 + steeringRows*keyRow
	if canPause {
		height += keyRow
	}
	if !info.Action.IsZero() {
		height += keyRow
	}

	box := cutCard(c, panel, height)
	c.Text(info.Steering.String(), box.CutTop(18), cardTitle)
	steering := box.CutTop(steeringRows * keyRow)
	c.Describe(ui.LabelRole, describeKeys(info.Steering, strings.Join(keycaps, ", ")), steering)
	if needsList {
		drawKeyList(c, steering, keycaps)
	} else {
		drawKeyCluster(c, steering, keycaps)
	}
	if !info.Action.IsZero() {
		drawKeyRow(c, box.CutTop(keyRow), info.Action, env.KeycapFor(ui.Confirm))
	}
	if canPause {
		drawKeyRow(c, box, shell.Pause, env.KeycapFor(ui.Pause))
	}
}

func describeKeys(job msg.Message, keys string) string {
	return msg.Text("play.keys", "{job}: {keys}", job, keys)
}

// drawKeyCluster sets the keys as the arrows are set, and beside the arrows if there is room.
func drawKeyCluster(c *ui.Canvas, box ui.Rect, keycaps []string) {
	const pitch = keySize + 2
	if box.W >= 6*pitch+ui.Gap {
		box = box.Narrowed(6*pitch + 2*ui.Gap)
		c.ArrowKeys(box.CutRight(box.W/2).Center(), keySize)
	}
	for i, direction := range directions {
		place := ui.Pt(direction.Offset().X, 0.5)
		if direction == ui.Up {
			place.Y = -0.6
		}
		drawKey(c, ui.Around(box.Center().Add(place.Times(pitch)), keySize, keySize), keycaps[i])
	}
}

func drawKeyList(c *ui.Canvas, box ui.Rect, keycaps []string) {
	for i, direction := range directions {
		row := box.Row(i, len(directions), 0).Inset(0, 2)
		arrow := ui.Pose{
			At:    row.CutLeft(keySize).Center(),
			Scale: 0.6,
			Angle: direction.Offset().Angle(),
			Tint:  ui.Quiet,
		}
		c.Sprite(ui.NextIcon, arrow)
		drawKey(c, row, keycaps[i])
	}
}

func drawKeyRow(c *ui.Canvas, row ui.Rect, job msg.Message, keycap string) {
	c.Describe(ui.LabelRole, describeKeys(job, keycap), row)
	row = ui.Around(row.Center().Shift(0, 1), min(row.W, 136), keySize)
	keyWidth := min(max(ui.TextWidth(keycap, keyTextSize)+6, keySize), 0.55*row.W)
	drawKey(c, row.CutRight(keyWidth), keycap)
	name := ui.Shorten(job.String(), keyTextSize, row.W-2)
	c.Text(name, row, ui.Style{Size: 12, Color: ui.Quiet, Align: ui.AlignLeft})
}

func drawKey(c *ui.Canvas, box ui.Rect, keycap string) {
	c.Box(box.Shift(0, 2), 5, ui.Quiet.Mix(ui.Dark, 0.4))
	c.Box(box, 5, ui.Light)
	c.Text(ui.Shorten(keycap, keyTextSize, box.W-2), box, ui.Style{Size: keyTextSize, Color: ui.Dark})
}
