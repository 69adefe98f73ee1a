package ui

import (
	"cmp"

	"pocketarcade/internal/msg"
	"pocketarcade/internal/sound"
)

// Button is a chunky key with a lip that it sinks into when pressed.
type Button struct {
	Name msg.Message
	// ID is that of the name, unless it is set to tell apart buttons with one name, or to keep
	// one whose name changes.
	ID string
	// Value is said by a screen reader after the name.
	Value string
	// Color is its face; the default is the quiet Panel.
	Color Color
	// Size is that of the name; the default suits the button's height.
	Size float64
	// Icon stands before the name, after it with IconAfter, or alone with
	// IconOnly.
	Icon                *Sprite
	IconAfter, IconOnly bool
	// Angle turns the icon.
	Angle float64
	// Face, if set, draws on the button instead of its name and icon.
	Face func(face Rect)
	// Lit shows it pressed from that moment, for a key that does its job.
	Lit Time

	// Sound replaces the usual one for a press.
	Sound *sound.Sound
	// Compact lets it be as small as a letter key.
	Compact bool

	// Drop takes the files that are dropped on its screen, without making it a file picker.
	Drop func([]File)

	// These are as in [Behaviour].
	Do      func()
	Instant bool
	Default bool
	Files   func([]File)
	Scroll  func(rows int)
}

// Button draws a button that fills box.
func (c *Canvas) Button(box Rect, b Button) {
	role := ButtonRole
	takeFiles := b.Drop
	if b.Files != nil {
		role = FilePickerRole
		takeFiles = b.Files
	}
	job := b.Name.ID()
	control := Control{
		ID:      cmp.Or(b.ID, job),
		Role:    role,
		Name:    b.Name.String(),
		Value:   b.Value,
		Box:     box,
		Compact: b.Compact,
	}
	feel := c.Control(control, Behaviour{
		Do:      b.Do,
		Job:     job,
		Instant: b.Instant,
		Default: b.Default,
		Files:   takeFiles,
		Sound:   b.Sound,
		Scroll:  b.Scroll,
	})
	feel.Pressed = max(feel.Pressed, 1-EaseInOut(c.Progress(b.Lit, releaseSeconds)))

	color := cmp.Or(b.Color, Panel)
	lip := 4.0
	if b.IconOnly {
		box = box.Inset(2, 2)
		lip = 3
	}
	radius := min(Corner, box.H/3)
	face := Rect{box.X, box.Y + feel.Pressed*(lip-1), box.W, box.H - lip}
	c.Box(Rect{box.X, box.Y + lip, box.W, box.H - lip}, radius, color.Mix(Backdrop, 0.45))
	c.Box(face, radius, feel.Tint(color))
	if b.Face != nil {
		b.Face(face)
	} else {
		c.buttonFace(face, b, color.Ink())
	}
	c.FocusRing(box, radius, feel)
}

func (c *Canvas) buttonFace(face Rect, b Button, ink Color) {
	if b.IconOnly {
		c.Sprite(b.Icon, Pose{At: face.Center(), Angle: b.Angle, Tint: ink})
		return
	}
	name := b.Name.String()
	size := cmp.Or(b.Size, min(20, face.H*0.39))
	room := face.Inset(Gap, 0)
	const iconRoom = 28
	// A name that would be too small to read takes the icon's room, and then half of the margins.
	hasIcon := b.Icon != nil && isLegible(name, room.Inset(iconRoom/2, 0))
	if !isLegible(name, room) {
		room = face.Inset(Gap/2, 0)
	}
	if hasIcon {
		room = Around(room.Center(), min(room.W, TextWidth(name, size)+iconRoom+1), room.H)
		at := room.At(0, 0.5).Shift(10, 0)
		if b.IconAfter {
			at = room.CutRight(iconRoom).At(1, 0.5).Shift(-10, 0)
		} else {
			room.CutLeft(iconRoom)
		}
		c.Sprite(b.Icon, Pose{At: at, Tint: ink})
	}
	c.Text(name, room, Style{Size: size, Color: ink})
}

// Tint returns a control's colour, brighter under a finger or the mouse.
func (f Feel) Tint(color Color) Color {
	glow := 0.16 * f.Pressed
	if f.Hovered {
		glow = max(glow, 0.08)
	}
	return color.Mix(White, glow)
}

// FocusRing outlines a control that has the visible focus.
func (c *Canvas) FocusRing(box Rect, radius float64, feel Feel) {
	if feel.Focused {
		c.Outline(box.Inset(-4, -4), radius+4, 2.5, Light)
	}
}
