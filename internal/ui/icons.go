package ui

import "math"

// Icons are about 20 units across and take their colour from the pose's tint.
var (
	BackIcon  = NewSprite(Stroke(Tinted, 3.4, Polyline(3, -7, -4, 0, 3, 7)))
	NextIcon  = NewSprite(Stroke(Tinted, 3.4, Polyline(-3, -7, 4, 0, -3, 7)))
	PauseIcon = NewSprite(Stroke(Tinted, 4.4, Polyline(4.2, -6, 4.2, 6).Mirrored()))
	PlayIcon  = solid(Polygon(-4, -6.5, 7, 0, -4, 6.5))
	CloseIcon = NewSprite(Stroke(Tinted, 3.2, Polyline(-6, -6, 6, 6).Mirrored()))
	CheckIcon = NewSprite(Stroke(Tinted, 3.4, Polyline(-7, 0, -2, 6, 7, -6)))
	StarIcon  = solid(Star(5, 8.5, 4.2))
	FileIcon  = NewSprite(Stroke(Tinted, 2.4, Polygon(-8, -6, -3, -6, 0, -3.5, 8, -3.5, 8, 7, -8, 7)))
	ShareIcon = NewSprite(Stroke(Tinted, 2.6,
		Polyline(-7, 1, -7, 8, 7, 8, 7, 1),
		Polyline(0, 3, 0, -8),
		Polyline(-4, -4.5, 0, -8.5, 4, -4.5),
	))
	WatchIcon = NewSprite(
		Stroke(Tinted, 2.4, From(-10, 0).Curve(-5, -8.5, 5, -8.5, 10, 0).Curve(5, 8.5, -5, 8.5, -10, 0).Close()),
		Fill(Tinted, Circle(0, 0, 3.2)),
	)
	ChartIcon = NewSprite(
		Stroke(Tinted, 4, Polyline(-6.5, 7, -6.5, 1), Polyline(0, 7, 0, -7), Polyline(6.5, 7, 6.5, -2)),
	)
	DayIcon = NewSprite(
		Stroke(Tinted, 2.4, RoundRect(Rect{-8, -6, 16, 14}, 3), Polyline(-4, -9, -4, -5), Polyline(4, -9, 4, -5)),
		Fill(Tinted, Circle(0, 1.5, 2.6)),
	)
	UndoIcon = NewSprite(Stroke(Tinted, 2.8,
		From(-7, -3).Line(2, -3).Curve(10, -3, 10, 8, 2, 8).Line(-2, 8),
		Polyline(-3, -8, -8, -3, -3, 2),
	))
	EditIcon = NewSprite(
		Stroke(Tinted, 5.5, Polyline(-2, 2, 5.5, -5.5)),
		Fill(Tinted, Polygon(-9, 9, -7.6, 2.6, -2.6, 7.6)),
	)
	PlusIcon = NewSprite(Stroke(Tinted, 3.4, Polyline(-7, 0, 7, 0), Polyline(0, -7, 0, 7)))
	DiceIcon = NewSprite(
		Stroke(Tinted, 2.2, RoundRect(Rect{-9, -9, 18, 18}, 4)),
		Fill(Tinted, Circle(-4, -4, 1.8), Circle(0, 0, 1.8), Circle(4, 4, 1.8)),
	)
	SettingsIcon = NewSprite(
		Stroke(Tinted, 2.4, Polyline(-8, -5, 8, -5), Polyline(-8, 5, 8, 5)),
		Fill(Tinted, Circle(-3, -5, 3.6), Circle(3, 5, 3.6)),
	)
	BinIcon = NewSprite(
		Stroke(Tinted, 2.4, Polyline(-8, -5, 8, -5), Polyline(-3, -5, -3, -9, 3, -9, 3, -5)),
		Stroke(Tinted, 2.4, Polyline(-6, -5, -5, 9, 5, 9, 6, -5)),
		Stroke(Tinted, 1.6, Polyline(1.8, -1, 1.8, 5).Mirrored()),
	)
	HelpIcon = NewSprite(
		Stroke(Tinted, 3, Arc(Pt(0, -4), 4.2, -math.Pi, math.Pi/3).Curve(0.8, 0.4, 0, 1.2, 0, 2.6)),
		Fill(Tinted, Circle(0, 7.6, 1.9)),
	)
	HeartIcon = NewSprite(Fill(Tinted, From(0, 8).
			Curve(-3, 5.4, -9, 1.6, -9, -3).Curve(-9, -8.6, -2, -9.6, 0, -4.4).
			Curve(2, -9.6, 9, -8.6, 9, -3).Curve(9, 1.6, 3, 5.4, 0, 8).Close()))
	TrophyIcon = NewSprite(
		Fill(Tinted, From(-6, -9).Line(6, -9).Line(6, -3).Curve(6, 5, -6, 5, -6, -3).Close()),
		Stroke(Tinted, 2, From(6, -6.5).Line(9.5, -6.5).Curve(9.5, -2, 8, -0.5, 4.5, 0).Mirrored()),
		Stroke(Tinted, 3, Polyline(0, 2, 0, 7), Polyline(-4, 8, 4, 8)),
	)
)

// These arrows bend a quarter of the way round.
var (
	TurnRightIcon = NewSprite(Stroke(Tinted, 3, clockwise))
	TurnLeftIcon  = NewSprite(Stroke(Tinted, 3, clockwise.Map(func(p Point) Point { return Pt(-p.X, p.Y) })))

	clockwise = Join(Arc(Pt(-1, 4), 8, math.Pi, 1.92*math.Pi), Polyline(1.5, 0.5, 7.2, 3.5, 9.6, -2.6))
)

// GemSprite is the jewel that games scatter, 12 units by 16.
var GemSprite = NewSprite(
	Fill(0xf0a92eff, Polygon(0, -8, 6, 0, 0, 8, -6, 0)),
	Fill(Yellow, Polygon(0, -8, 6, 0, -6, 0), Polygon(-2.4, 0, 2.4, 0, 0, 8)),
	Fill(0xfff4bdff, Polygon(0, -8, 2.4, 0, -2.4, 0)),
)

// solid fills a polygon and rounds its corners.
func solid(path Path) *Sprite { return NewSprite(Fill(Tinted, path), Stroke(Tinted, 2.6, path)) }
