package ui

import "pocketarcade/internal/sound"

// dispatch gives an event to whatever it is for: a control, the top screen or the stage itself.
func (s *Stage) dispatch(e Event) {
	top := s.top()
	switch e.Kind {
	case PointerDown, PointerMove, PointerUp, PointerCancel:
		s.point(e)
	case KeyDown, KeyUp:
		s.key(e)
	case Typed:
		s.typeCharacter(e)
	case Scrolled:
		if !top.controls.typeIntoArea(e) {
			top.screen.Handle(e)
		}
	case Edited:
		top.controls.edit(e.Target, e.Text)
	case Activated:
		top.controls.push(e.Target)
	case Focused:
		top.controls.focus = e.Target
		top.controls.focusVisible = true
	case BackRequested:
		s.Sound(sound.Back)
		s.Back()
	case FocusLost:
		s.loseFocus()
	case PictureLost:
		s.shown.Viewport = Viewport{}
	case PadChanged, PadGone:
		// The seating has turned it into keys.
	case FilesChosen, RouteRequested, FocusGained, PasteRequested:
		taken := e.Kind == FilesChosen && top.controls.offer(e.Files)
		if !taken && s.Unhandled != nil {
			s.Unhandled(e)
		}
	}
}

// point gives a pointer event to the controls or, if none takes it, to the screen.
func (s *Stage) point(e Event) {
	top := s.top()
	if e.Kind == PointerDown && top.controls.isBusy(e) {
		top.controls.ignore(e.Pointer)
		return
	}
	if s.strays.check(e, top.controls, s.Now()) {
		top.controls.ignore(e.Pointer)
		if s.frame.PressIgnored != nil {
			s.frame.PressIgnored()
		}
		return
	}
	if !top.controls.point(e) {
		top.screen.Handle(e)
	}
}

func (s *Stage) key(e Event) {
	top := s.top()
	s.keyboard.read(e)
	e.Action = s.Seating.actionOf(e.Key, s.Bindings)
	if e.Pressed(Back) {
		s.Sound(sound.Back)
		s.Back()
		return
	}
	if top.controls.wantsKeys(e) {
		s.Sound(sound.Press)
		s.OpenKeys(top.controls.focus)
		return
	}
	taken := top.controls.typeInto(e) || top.screen.Handle(e)
	if !taken && e.Kind == KeyDown {
		top.controls.press(e.Action)
	}
}

func (s *Stage) loseFocus() {
	top := s.top()
	clear(top.controls.held)
	top.controls.hover = ""
	top.controls.caret.held = ""
	top.screen.Handle(Event{Kind: FocusLost})
}
