package shell

import (
	"math"

	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

// avatarSize is how many units across each is drawn.
const avatarSize = 40

// Avatar is an icon that a profile can have.
type Avatar struct {
	id     string // as it is stored
	Name   msg.Message
	sprite *ui.Sprite
	// Takes is what unlocks it.
	Takes Wealth
}

func eyes(x, y, radius float64) []ui.Layer {
	return []ui.Layer{
		ui.Fill(ui.White, ui.Circle(-x, y, radius), ui.Circle(x, y, radius)),
		ui.Fill(ui.Dark, ui.Circle(-x+0.6, y+0.5, radius*0.56), ui.Circle(x-0.6, y+0.5, radius*0.56)),
	}
}

// character draws the eyes over the other layers.
func character(id string, name msg.Message, eyes []ui.Layer, layers ...ui.Layer) Avatar {
	return Avatar{id: id, Name: name, sprite: ui.NewSprite(append(layers, eyes...)...)}
}

func smile(y, radius float64) ui.Layer {
	return ui.Stroke(ui.Dark, 1.8, ui.Arc(ui.Pt(0, y), radius, 0.2*math.Pi, 0.8*math.Pi))
}

func pair(color ui.Color, x, y, rx, ry float64) ui.Layer {
	return ui.Fill(color, ui.Ellipse(-x, y, rx, ry), ui.Ellipse(x, y, rx, ry))
}

// FreeAvatars are the first of the [Avatars], which every profile has from the start.
var FreeAvatars = []Avatar{
	character("Cat", msg.New("avatar.cat", "Cat"), eyes(7, 0, 4.6),
		ui.Fill(ui.Violet, ui.Polygon(3, -11, 16, -19, 17, -3).Mirrored()),
		ui.Fill(ui.Violet, ui.Ellipse(0, 3, 18, 15)),
		ui.Fill(ui.Dark, ui.Polygon(-2.4, 6.5, 2.4, 6.5, 0, 9.5)),
		ui.Stroke(ui.Light, 1.2, ui.Polyline(9, 8, 20, 6).Mirrored(), ui.Polyline(9, 10.5, 19, 12.5).Mirrored())),
	character("Fox", msg.New("avatar.fox", "Fox"), eyes(7, -1, 4),
		ui.Fill(ui.Orange, ui.Polygon(-17, -19, -5, -11, 5, -11, 17, -19, 19, 4, 0, 18, -19, 4)),
		ui.Fill(ui.Light, ui.Polygon(19, 4, 0, 18, 5, 6).Mirrored()),
		ui.Fill(ui.Dark, ui.Circle(0, 15, 2.8))),
	character("Frog", msg.New("avatar.frog", "Frog"), eyes(9, -9, 5),
		ui.Fill(ui.Green, ui.Ellipse(0, 4, 19, 13)),
		pair(ui.Green, 9, -9, 7.5, 7.5),
		smile(-1, 11)),
	character("Bear", msg.New("avatar.bear", "Bear"), eyes(6.5, -2, 3.8),
		pair(0xc98a52ff, 13, -12, 6.5, 6.5),
		ui.Fill(0xc98a52ff, ui.Circle(0, 2, 16.5)),
		ui.Fill(0xf5d9b0ff, ui.Ellipse(0, 9, 8, 6.5)),
		ui.Fill(ui.Dark, ui.Ellipse(0, 7, 3.2, 2.3))),
	character("Robot", msg.New("avatar.robot", "Robot"), eyes(7, 0, 4.6),
		ui.Stroke(ui.Quiet, 2.4, ui.Polyline(0, -16, 0, -8), ui.Polyline(-19, 3, 19, 3)),
		ui.Fill(ui.Danger, ui.Circle(0, -17, 3)),
		ui.Fill(ui.Blue, ui.RoundRect(ui.Rect{X: -16, Y: -11, W: 32, H: 28}, 7)),
		ui.Stroke(ui.Dark, 2.4, ui.Polyline(-5, 10, 5, 10))),
	character("Ghost", msg.New("avatar.ghost", "Ghost"), eyes(6, -3, 4.6),
		ui.Fill(0xd3d0f5ff, ui.Arc(ui.Pt(0, -2), 16, math.Pi, 2*math.Pi).
			Line(16, 18).Line(8, 13).Line(0, 18).Line(-8, 13).Line(-16, 18).Close()),
		ui.Fill(ui.Dark, ui.Ellipse(0, 6.5, 2.4, 3))),
	character("Chick", msg.New("avatar.chick", "Chick"), eyes(7, -1, 4.2),
		ui.Stroke(ui.Yellow, 3, ui.Polyline(0, -13, 4, -19).Mirrored()),
		ui.Fill(ui.Yellow, ui.Circle(0, 2, 16.5)),
		ui.Fill(0xf06f2aff, ui.Polygon(-5, 6, 0, 3, 5, 6, 0, 11))),
	character("Panda", msg.New("avatar.panda", "Panda"), eyes(7, 0, 3.2),
		pair(0x55557fff, 13, -12, 6.5, 6.5),
		ui.Fill(ui.Light, ui.Ellipse(0, 2, 17.5, 16)),
		pair(0x55557fff, 7.5, 0.5, 5.4, 6.2),
		ui.Fill(ui.Dark, ui.Ellipse(0, 9, 2.8, 2))),
	character("Pig", msg.New("avatar.pig", "Pig"), eyes(7.5, -3, 3.8),
		ui.Fill(0xe0578bff, ui.Polygon(5, -12, 18, -17, 16, -3).Mirrored()),
		ui.Fill(ui.Pink, ui.Ellipse(0, 2, 17.5, 16)),
		ui.Fill(0xffb8d2ff, ui.Ellipse(0, 8, 8, 5.5)),
		pair(ui.Dark, 3, 8, 1.4, 2.1)),
	character("Alien", msg.New("avatar.alien", "Alien"), nil,
		ui.Stroke(0xb4e650ff, 2.4, ui.Polyline(6, -8, 12, -17).Mirrored()),
		pair(0xb4e650ff, 12, -17, 3, 3),
		ui.Fill(0xb4e650ff, ui.Ellipse(0, 3, 17, 15)),
		ui.Fill(ui.White, ui.Circle(0, -1, 7)),
		ui.Fill(ui.Dark, ui.Circle(0, -0.5, 3.8)),
		smile(6, 7)),
}
