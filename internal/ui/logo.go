package ui

// LogoSize is the side of the logo's tile.
const LogoSize = 64

// Logo returns the arcade's icon: a button with a face, on a rounded tile.
func Logo() *Sprite { return LogoOn(RoundRect(Around(Point{}, LogoSize, LogoSize), 14)) }

// LogoOn returns the logo with another shape behind it.
func LogoOn(tile Path) *Sprite {
	return NewSprite(
		Fill(Dark, tile),
		Fill(Yellow.Mix(Backdrop, 0.45), RoundRect(Rect{-22, -16, 44, 39}, 13)),
		Fill(Yellow, RoundRect(Rect{-22, -22, 44, 39}, 13)),
		Fill(White, Circle(-9, -6, 7), Circle(9, -6, 7)),
		Fill(Dark, Circle(-7, -5, 4), Circle(11, -5, 4)),
		Stroke(Dark, 3, From(-6, 6).Curve(-2, 10, 2, 10, 6, 6)),
	)
}
