package ui

// Rehearse draws the top screen as it comes to rest, without showing it or changing the stage. Tests use it to try a
// screen in other languages.
//
// A screen may hold text that was put into words earlier, such as a dialog's. retell is given each text, and returns
// what to draw in its place.
func (s *Stage) Rehearse(retell func(text string) string) *Scene {
	c := new(Canvas)
	s.wipe(c)
	c.reducedMotion = true
	c.retell = retell
	s.Top().Draw(c)
	if s.Overlay != nil {
		s.Overlay(c)
	}
	return &c.scene
}

// Retell returns the text that will be drawn for some text. That is the same text, except in a rehearsal.
// A screen calls it before it measures text that it has kept.
func (c *Canvas) Retell(text string) string {
	if c.retell == nil {
		return text
	}
	return c.retell(text)
}
