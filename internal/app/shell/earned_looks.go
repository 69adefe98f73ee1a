package shell

import (
	"slices"

	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

// Wealth is a number of stars and of medals: those that a profile has, or that a look takes. They are
// never spent.
type Wealth struct{ Stars, Medals int }

// Unlocks reports whether it is enough for a look that takes some.
func (w Wealth) Unlocks(takes Wealth) bool { return w.Stars >= takes.Stars && w.Medals >= takes.Medals }

// Avatars lists every icon. Rooms name one by its place, so a new one goes at the end.
var Avatars = append(slices.Clone(FreeAvatars),
	character("Owl", msg.New("avatar.owl", "Owl"), eyes(7.5, -2, 5),
		ui.Fill(0x9a6b48ff, ui.Polygon(4, -12, 17, -19, 16, -4).Mirrored()),
		ui.Fill(0x9a6b48ff, ui.Ellipse(0, 2, 17.5, 16.5)),
		pair(0xf5d9b0ff, 7.5, -2, 7.8, 7.8),
		ui.Fill(ui.Yellow, ui.Polygon(-3.2, 4, 3.2, 4, 0, 11))).taking(Wealth{Medals: 2}),
	character("Penguin", msg.New("avatar.penguin", "Penguin"), eyes(6, -1, 3.4),
		ui.Fill(0x4a5a9cff, ui.Circle(0, 1, 17.5)),
		pair(0xdfe4ffff, 6, 0, 7, 9),
		ui.Fill(0xdfe4ffff, ui.Ellipse(0, 8, 12, 8.5)),
		ui.Fill(ui.Orange, ui.Polygon(-5, 6, 0, 3.5, 5, 6, 0, 11))).taking(Wealth{Stars: 15}),
	character("Octopus", msg.New("avatar.octopus", "Octopus"), eyes(6, -4, 4.4),
		ui.Stroke(0xff6f91ff, 5, ui.From(10, 4).Curve(10, 16, 18, 16, 18, 9).Mirrored(),
			ui.From(3.5, 6).Curve(3, 14, 4, 17, 7, 17).Mirrored()),
		ui.Fill(0xff6f91ff, ui.Ellipse(0, -4, 15, 14)),
		smile(0, 5)).taking(Wealth{Medals: 8}),
	character("Lion", msg.New("avatar.lion", "Lion"), eyes(5.2, -2, 3.4),
		ui.Fill(0xd9702aff, ui.Star(12, 20.5, 16)),
		ui.Fill(0xffc75aff, ui.Circle(0, 0.5, 13)),
		ui.Fill(ui.Dark, ui.Polygon(-2.6, 3, 2.6, 3, 0, 6.2)),
		smile(4.5, 4.5)).taking(Wealth{Stars: 60}),
	character("Unicorn", msg.New("avatar.unicorn", "Unicorn"), eyes(6.5, 1, 3.8),
		ui.Fill(0xe6dcffff, ui.Polygon(6, -8, 16, -15, 15, -1).Mirrored()),
		ui.Fill(0xe6dcffff, ui.Ellipse(0, 4, 15, 14.5)),
		ui.Fill(ui.Pink, ui.Ellipse(-6, -8, 7, 4.5)),
		ui.Fill(ui.Blue, ui.Ellipse(6, -8, 7, 4.5)),
		ui.Fill(ui.Yellow, ui.Polygon(-3.6, -7, 0, -21, 3.6, -7)),
		ui.Fill(0xffb8d2ff, ui.Ellipse(0, 12.5, 9, 6)),
		pair(ui.Dark, 3.4, 12, 1.1, 1.4)).taking(Wealth{Medals: 20}),
	character("Dragon", msg.New("avatar.dragon", "Dragon"), eyes(7, -2, 4.2),
		ui.Fill(0xfff4bdff, ui.Polygon(5, -10, 14, -20, 13, -6).Mirrored()),
		ui.Fill(ui.Orange, ui.Polygon(12, -4, 21, -4, 17, 1, 20, 6, 12, 7).Mirrored()),
		ui.Fill(0xf0483eff, ui.Ellipse(0, 1, 15, 14)),
		ui.Fill(ui.White, ui.Polygon(3, 14, 8, 13, 6, 19).Mirrored()),
		ui.Fill(0xff8a70ff, ui.Ellipse(0, 9.5, 11.5, 6.5)),
		pair(ui.Dark, 4.2, 8, 1.3, 1.7)).taking(Wealth{Stars: 140}),
)

func (v Avatar) taking(wealth Wealth) Avatar {
	v.Takes = wealth
	return v
}

// Backgrounds lists every colour.
var Backgrounds = append(slices.Clone(FreeBackgrounds),
	Background{"Slate", msg.New("background.slate", "Slate"), 0x232a35ff, 0x93a4bdff, Wealth{Stars: 8}},
	Background{"Lime", msg.New("background.lime", "Lime"), 0x243004ff, 0xb4e650ff, Wealth{Medals: 5}},
	Background{"Candy", msg.New("background.candy", "Candy"), 0x4c0b3eff, 0xff7ad9ff, Wealth{Stars: 45}},
	Background{"Gold", msg.New("background.gold", "Gold"), 0x372b02ff, ui.Yellow, Wealth{Medals: 25}},
)
