package hosting

import (
	"math"

	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/room"
	"pocketarcade/internal/ui"
)

// accent is the colour of rooms.
const accent = ui.Violet

var (
	doneName     = msg.New("hosting.done", "Done")
	playersTitle = msg.New("hosting.players", "Players")

	// roomIcon is a projector's screen with a podium on it.
	roomIcon = ui.NewSprite(
		ui.Stroke(ui.Quiet, 3, ui.Polyline(0, 12, 9, 22).Mirrored()),
		ui.Fill(ui.Light, ui.RoundRect(ui.Rect{X: -23, Y: -20, W: 46, H: 33}, 5)),
		ui.Fill(accent, ui.RoundRect(ui.Rect{X: -16, Y: -4, W: 10, H: 12}, 2)),
		ui.Fill(ui.Orange, ui.RoundRect(ui.Rect{X: -5, Y: -13, W: 10, H: 21}, 2)),
		ui.Fill(ui.Pink, ui.RoundRect(ui.Rect{X: 6, Y: 0, W: 10, H: 8}, 2)),
	)
	peopleIcon = ui.NewSprite(
		ui.Fill(ui.Tinted, ui.Circle(-3.5, -5, 4), ui.RoundRect(ui.Rect{X: -10, Y: 1, W: 13, H: 8}, 4)),
		ui.Fill(ui.Tinted, ui.Circle(6.5, -3.5, 3), ui.RoundRect(ui.Rect{X: 4.5, Y: 2, W: 6.5, H: 7}, 3)),
	)
)

var seatColors = []ui.Color{ui.Green, ui.Orange, ui.Blue, ui.Pink, ui.Yellow, ui.Violet}

// colorOf returns that of a member's team or, without teams, one that follows from their seat.
func colorOf(member room.Member) ui.Color {
	if member.Team > 0 {
		return shell.TeamOf(member.Team).Color
	}
	return seatColors[member.Seat%len(seatColors)]
}

// medalOf returns the colour of a place.
func medalOf(place int) ui.Color {
	switch place {
	case 1:
		return ui.Yellow
	case 2:
		return ui.Blue
	case 3:
		return ui.Orange
	default:
		return accent
	}
}

// drawIcon rounds the size, because each new size of an icon has to be rasterised.
func drawIcon(c *ui.Canvas, member room.Member, at ui.Point, size float64) {
	shell.MemberLook(member.Icon).DrawIcon(c, at, 2*math.Floor(size/2))
}

// drawName shrinks a long name, and cuts it short only where it could not be read.
func drawName(c *ui.Canvas, name string, box ui.Rect, size float64, color ui.Color) {
	name = ui.Shorten(name, max(11, 0.6*size), box.W)
	c.Text(name, box, ui.Style{Size: size, Color: color, Align: ui.AlignLeft})
}

// drawWords gives text of any length two lines at most.
func drawWords(c *ui.Canvas, text string, box ui.Rect, style ui.Style) {
	c.Words(ui.Shorten(text, 11, 1.7*box.W), box, style)
}

// drawGlow lights the stage behind a room. It is still, so that it is painted only once.
func drawGlow(c *ui.Canvas, color ui.Color) {
	stage := c.Bounds()
	c.Box(stage, 0, color.Mix(ui.Backdrop, 0.95))
	c.Disc(stage.At(0.04, 1), 230, color.Fade(0.035))
	c.Disc(stage.At(0.92, 0.04), 190, color.Fade(0.035))
}

// titleBar begins any of the host's lesser screens.
func titleBar(c *ui.Canvas, env shell.Env, title msg.Message) ui.Rect {
	rest := shell.Padded(env.TitleBar(c, title.String()))
	c.Reroute(Route)
	return rest
}
