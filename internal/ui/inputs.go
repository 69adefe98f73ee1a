package ui

import "pocketarcade/internal/msg"

// Slider chooses one of the steps from 0 to Last.
type Slider struct {
	Name msg.Message
	// Value is the step as the player reads it.
	Value      string
	Step, Last int
	Color      Color
	Default    bool
	Set        func(step int)
}

// SliderTrack returns the line that the knob of a slider in box runs along.
func SliderTrack(box Rect) Rect { return Around(box.Center(), box.W-28, 8) }

// Slider draws a track with a knob. The caller shows its name and value.
func (c *Canvas) Slider(box Rect, s Slider) {
	feel := c.Control(
		Control{
			ID:       s.Name.ID(),
			Role:     SliderRole,
			Name:     s.Name.String(),
			Value:    s.Value,
			Box:      box,
			Step:     s.Step,
			LastStep: s.Last,
		},
		Behaviour{Slide: s.Set, Default: s.Default},
	)
	track := SliderTrack(box)
	knob := track.At(float64(s.Step)/float64(max(s.Last, 1)), 0.5)
	c.Box(track.Inset(-4, 0), 4, Edge)
	c.Line(track.H, s.Color, track.At(0, 0.5), knob)
	radius := 11 + 2*feel.Pressed
	c.Disc(knob.Shift(0, 2), radius, Backdrop.Fade(0.6))
	c.Disc(knob, radius, Light)
	c.FocusRing(box.Inset(3, 6), Corner, feel)
}

// Switch draws a name with a switch at its right, all of which can be pressed.
func (c *Canvas) Switch(box Rect, name msg.Message, on bool, color Color, set func(on bool)) {
	feel := c.Control(
		Control{ID: name.ID(), Role: SwitchRole, Name: name.String(), Box: box, On: on},
		Behaviour{Do: func() { set(!on) }},
	)
	c.FocusRing(box.Inset(-2, 4), Corner, feel)
	track := Around(box.CutRight(54).Center(), 54, 30)
	c.Text(name.String(), box, Style{Size: 16, Color: Light, Align: AlignLeft})
	place := 0.3 * feel.Pressed
	icon := CloseIcon
	if on {
		place = 1 - place
		icon = CheckIcon
	} else {
		color = Edge
	}
	c.Box(track, 15, feel.Tint(color))
	knob := track.Inset(15, 0).At(place, 0.5)
	c.Disc(knob, 12, Light)
	c.Sprite(icon, Pose{At: knob, Scale: 0.6, Tint: Dark})
}

// Choice is one option of a group.
type Choice struct {
	// Group keeps apart choices of one name, and is said by a screen reader.
	Group, Name msg.Message
	On          bool
	Color       Color // when it is on
	// Face, if set, draws on it instead of its name.
	Face    func(face Rect)
	Do      func()
	Default bool
}

// Choice draws a tile that is lit, or with a Face outlined, while it is on.
func (c *Canvas) Choice(box Rect, choice Choice) {
	feel := c.Control(
		Control{
			ID:    choice.Group.ID() + " " + choice.Name.ID(),
			Role:  ChoiceRole,
			Name:  choice.Name.String(),
			Value: choice.Group.String(),
			Box:   box,
			On:    choice.On,
		},
		Behaviour{Do: choice.Do, Default: choice.Default},
	)
	tile := box.Inset(2+feel.Pressed, 2+feel.Pressed)
	color := Panel
	if choice.On && choice.Face == nil {
		color = choice.Color
	}
	c.Box(tile, 11, feel.Tint(color))
	if choice.Face == nil {
		c.Words(choice.Name.String(), box.Inset(6, 0), Style{Size: 15, Color: color.Ink()})
	} else {
		choice.Face(tile)
		if choice.On {
			c.Outline(tile, 11, 3, choice.Color)
		}
	}
	c.FocusRing(tile.Inset(1, 1), 11, feel)
}

// Choices draws a group of names side by side.
func (c *Canvas) Choices(box Rect, group msg.Message, names []msg.Message, chosen int, color Color, choose func(int)) {
	for i, name := range names {
		c.Choice(box.Column(i, len(names), 0), Choice{
			Group: group,
			Name:  name,
			On:    i == chosen,
			Color: color,
			Do:    func() { choose(i) },
		})
	}
}

// TextField draws a line of text that can be typed into. In a browser it brings
// up the phone's own keyboard.
func (c *Canvas) TextField(box Rect, name msg.Message, text string, behaviour Behaviour) {
	const size = 19
	control := Control{
		ID:      name.ID(),
		Role:    TextFieldRole,
		Name:    name.String(),
		Value:   text,
		Box:     box,
		Compact: behaviour.OwnKeyboard,
		On:      behaviour.Digits,
	}
	feel := c.Control(control, behaviour)
	c.Box(box, 12, Backdrop)
	room := box.Inset(Margin, 0)
	if text == "" {
		c.Text(name.String(), room.Shift(6, 0), Style{Size: size, Color: Quiet, Align: AlignLeft})
	}
	c.Text(text, room, Style{Size: size, Color: Light, Align: AlignLeft})
	if !feel.Focused {
		c.Outline(box, 12, 2, feel.Tint(Edge))
		return
	}
	c.Outline(box, 12, 2.5, Light)
	caret := room.At(0, 0.5).Shift(min(TextWidth(text, size), room.W)+2, 0)
	c.Box(Around(caret, 2, 22), 1, Yellow)
}
