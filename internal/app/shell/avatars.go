package app

import (
	"cmp"
	"math"
	"slices"

	"pocketarcade/internal/game"
	"pocketarcade/internal/identity"
	"pocketarcade/internal/ui"
)

const (
	iconKey       = "icon"
	backgroundKey = "background"
)

// look is a profile's icon and background, as places in these lists. Prefs
// store their names.
type look struct{ icon, color int }

type avatar struct {
	name   string
	sprite *ui.Sprite // 40 units across
}

type background struct {
	name string
	// color is dark enough for every text colour; swatch is how it is offered.
	color, swatch ui.Color
}

var backgrounds = []background{
	{"Navy", 0x16205fff, 0x4664f0ff},
	{"Teal", 0x04303aff, 0x18b4ccff},
	{"Forest", 0x0a321aff, 0x2fb85cff},
	{"Toffee", 0x422206ff, 0xe08a24ff},
	{"Cherry", 0x520d20ff, 0xe63c62ff},
	{"Plum", 0x401158ff, 0xaa4ee0ff},
}

func eyes(x, y, radius float64) []ui.Layer {
	return []ui.Layer{
		ui.Fill(ui.White, ui.Circle(-x, y, radius), ui.Circle(x, y, radius)),
		ui.Fill(ui.Dark, ui.Circle(-x+0.6, y+0.5, radius*0.56), ui.Circle(x-0.6, y+0.5, radius*0.56)),
	}
}

func character(name string, eyes []ui.Layer, layers ...ui.Layer) avatar {
	return avatar{name, ui.NewSprite(append(layers, eyes...)...)}
}

func smile(y, radius float64) ui.Layer {
	return ui.Stroke(ui.Dark, 1.8, ui.Arc(ui.Pt(0, y), radius, 0.2*math.Pi, 0.8*math.Pi))
}

func pair(color ui.Color, x, y, rx, ry float64) ui.Layer {
	return ui.Fill(color, ui.Ellipse(-x, y, rx, ry), ui.Ellipse(x, y, rx, ry))
}

var avatars = []avatar{
	character("Cat", eyes(7, 0, 4.6),
		ui.Fill(ui.Violet, ui.Polygon(3, -11, 16, -19, 17, -3).Mirrored()), ui.Fill(ui.Violet, ui.Ellipse(0, 3, 18, 15)),
		ui.Fill(ui.Dark, ui.Polygon(-2.4, 6.5, 2.4, 6.5, 0, 9.5)),
		ui.Stroke(ui.Light, 1.2, ui.Polyline(9, 8, 20, 6).Mirrored(), ui.Polyline(9, 10.5, 19, 12.5).Mirrored())),
	character("Fox", eyes(7, -1, 4),
		ui.Fill(ui.Orange, ui.Polygon(-17, -19, -5, -11, 5, -11, 17, -19, 19, 4, 0, 18, -19, 4)),
		ui.Fill(ui.Light, ui.Polygon(19, 4, 0, 18, 5, 6).Mirrored()), ui.Fill(ui.Dark, ui.Circle(0, 15, 2.8))),
	character("Frog", eyes(9, -9, 5),
		ui.Fill(ui.Green, ui.Ellipse(0, 4, 19, 13)), pair(ui.Green, 9, -9, 7.5, 7.5), smile(-1, 11)),
	character("Bear", eyes(6.5, -2, 3.8),
		pair(0xc98a52ff, 13, -12, 6.5, 6.5), ui.Fill(0xc98a52ff, ui.Circle(0, 2, 16.5)),
		ui.Fill(0xf5d9b0ff, ui.Ellipse(0, 9, 8, 6.5)), ui.Fill(ui.Dark, ui.Ellipse(0, 7, 3.2, 2.3))),
	character("Robot", eyes(7, 0, 4.6),
		ui.Stroke(ui.Quiet, 2.4, ui.Polyline(0, -16, 0, -8), ui.Polyline(-19, 3, 19, 3)), ui.Fill(ui.Danger, ui.Circle(0, -17, 3)),
		ui.Fill(ui.Blue, ui.RoundRect(ui.Rect{X: -16, Y: -11, W: 32, H: 28}, 7)), ui.Stroke(ui.Dark, 2.4, ui.Polyline(-5, 10, 5, 10))),
	character("Ghost", eyes(6, -3, 4.6),
		ui.Fill(0xd3d0f5ff, ui.Arc(ui.Pt(0, -2), 16, math.Pi, 2*math.Pi).Line(16, 18).Line(8, 13).Line(0, 18).Line(-8, 13).Line(-16, 18).Close()),
		ui.Fill(ui.Dark, ui.Ellipse(0, 6.5, 2.4, 3))),
	character("Chick", eyes(7, -1, 4.2),
		ui.Stroke(ui.Yellow, 3, ui.Polyline(0, -13, 4, -19).Mirrored()), ui.Fill(ui.Yellow, ui.Circle(0, 2, 16.5)),
		ui.Fill(0xf06f2aff, ui.Polygon(-5, 6, 0, 3, 5, 6, 0, 11))),
	character("Panda", eyes(7, 0, 3.2),
		pair(0x55557fff, 13, -12, 6.5, 6.5), ui.Fill(ui.Light, ui.Ellipse(0, 2, 17.5, 16)),
		pair(0x55557fff, 7.5, 0.5, 5.4, 6.2), ui.Fill(ui.Dark, ui.Ellipse(0, 9, 2.8, 2))),
	character("Pig", eyes(7.5, -3, 3.8),
		ui.Fill(0xe0578bff, ui.Polygon(5, -12, 18, -17, 16, -3).Mirrored()), ui.Fill(ui.Pink, ui.Ellipse(0, 2, 17.5, 16)),
		ui.Fill(0xffb8d2ff, ui.Ellipse(0, 8, 8, 5.5)), pair(ui.Dark, 3, 8, 1.4, 2.1)),
	character("Alien", nil,
		ui.Stroke(0xb4e650ff, 2.4, ui.Polyline(6, -8, 12, -17).Mirrored()), pair(0xb4e650ff, 12, -17, 3, 3),
		ui.Fill(0xb4e650ff, ui.Ellipse(0, 3, 17, 15)), ui.Fill(ui.White, ui.Circle(0, -1, 7)), ui.Fill(ui.Dark, ui.Circle(0, -0.5, 3.8)), smile(6, 7)),
}

// lookOf gives a profile that has not chosen a look one that follows from its id.
func (a *App) lookOf(id identity.ID) look {
	icon := cmp.Or(a.library.PrefOf(id, iconKey), avatars[int(id[0])%len(avatars)].name)
	color := a.library.PrefOf(id, backgroundKey)
	return look{
		icon:  max(0, slices.IndexFunc(avatars, func(v avatar) bool { return v.name == icon })),
		color: max(0, slices.IndexFunc(backgrounds, func(b background) bool { return b.name == color })),
	}
}

func (l look) background() ui.Color { return backgrounds[l.color].color }

func drawAvatar(c *ui.Canvas, at ui.Point, size float64, l look) {
	c.Sprite(avatars[l.icon].sprite, ui.Pose{At: at, Scale: size / 40})
}

func describeAvatar(c *ui.Canvas, box ui.Rect, l look) {
	drawAvatar(c, box.Center(), 34, l)
	c.Control(ui.Control{Role: ui.ImageRole, Name: "Your icon", Value: avatars[l.icon].name, Box: box}, ui.Behaviour{})
}

// drawPersonalBar is a title bar with a profile's icon, on its colour. It
// returns the rest of the stage.
func (a *App) drawPersonalBar(c *ui.Canvas, title string, l look) ui.Rect {
	c.Box(c.Bounds(), 0, l.background())
	rest := c.TitleBar(title, a.stage.Back)
	describeAvatar(c, ui.CornerBox, l)
	return rest
}

// drawGameBar is the title bar of any screen of a game.
func (a *App) drawGameBar(c *ui.Canvas, g *game.Game, title string) ui.Rect {
	if g.Opening == game.SignIn {
		return a.drawPersonalBar(c, title, a.lookOf(a.me()))
	}
	return c.TitleBar(title, a.stage.Back)
}
