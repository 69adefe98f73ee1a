package ui

import "slices"

// layer is one of the stage's screens, with the state of its controls.
type layer struct {
	screen   Screen
	controls *controls
}

// Top returns the screen being shown.
func (s *Stage) Top() Screen { return s.top().screen }

func (s *Stage) top() layer { return s.layers[len(s.layers)-1] }

// Push opens a screen over the current one.
func (s *Stage) Push(screen Screen) {
	usingKeys := len(s.layers) > 0 && s.top().controls.focusVisible
	s.leave(1)
	s.layers = append(s.layers, layer{screen, newControls(s, usingKeys)})
}

// Pop goes up one screen, unless this is the first.
func (s *Stage) Pop() {
	if len(s.layers) == 1 {
		return
	}
	usingKeys := s.top().controls.focusVisible
	s.leave(-1)
	s.layers = s.layers[:len(s.layers)-1]
	s.top().controls.focusVisible = usingKeys
}

// Replace swaps the top screen for another.
func (s *Stage) Replace(screen Screen) {
	s.Push(screen)
	s.layers = slices.Delete(s.layers, len(s.layers)-2, len(s.layers)-1)
}

// Swap is Replace with no slide of its own, for a screen that was only a placeholder.
func (s *Stage) Swap(screen Screen) { s.layers[len(s.layers)-1].screen = screen }

// PopAll returns to the first screen.
func (s *Stage) PopAll() {
	for len(s.layers) > 1 {
		s.Pop()
	}
}

// IsOpen reports whether a screen is being shown, or lies under the one that is.
func (s *Stage) IsOpen(screen Screen) bool {
	return slices.ContainsFunc(s.layers, func(l layer) bool { return l.screen == screen })
}

// PopTo closes every screen that lies over one. It does nothing if that screen is not open.
func (s *Stage) PopTo(screen Screen) {
	for s.IsOpen(screen) && s.Top() != screen {
		s.Pop()
	}
}

// Back goes up one screen, unless the screen has a dialog to close first.
func (s *Stage) Back() {
	if !s.Top().Handle(Event{Kind: BackRequested}) {
		s.Pop()
	}
}

// leave tells the top screen that it is no longer in front.
func (s *Stage) leave(direction float64) {
	if len(s.layers) > 0 {
		s.loseFocus()
		s.Seating.Reset()
		s.slide = slide{slices.Clone(s.shown.Shapes), s.Now(), direction}
	}
}
