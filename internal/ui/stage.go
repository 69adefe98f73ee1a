package ui

import "slices"

// Screen is one page of the arcade.
type Screen interface {
	// Handle is offered every key, and every pointer event that no control
	// took. It returns false to leave the event to the stage.
	Handle(e Event) bool
	// Update lets time pass, once a frame, after the events.
	Update(now Time)
	// Draw describes the screen and changes nothing. It may be called several
	// times a frame.
	Draw(c *Canvas)
}

// Passive supplies Handle and Update to a screen that has only controls.
type Passive struct{}

// Handle leaves every event to the stage.
func (Passive) Handle(Event) bool { return false }

// Update does nothing.
func (Passive) Update(Time) {}

// Frame is what a front end knows when it asks for a scene.
type Frame struct {
	Seconds  float64 // on a clock that starts near 0 and never goes back
	Viewport Viewport
	Events   []Event
	// ReducedMotion is the system's preference.
	ReducedMotion bool
	// FilePicker is true if the platform opens its own for a FilePickerRole.
	FilePicker bool
}

// Stage is a stack of screens, of which the top one is shown.
type Stage struct {
	Bindings Bindings
	// Overlay, if set, draws over every screen.
	Overlay func(*Canvas)
	// Unhandled, if set, is given the routes, and the files that no screen took.
	Unhandled func(Event)

	layers   []layer
	frame    Frame
	canvas   Canvas
	shown    Scene
	slide    slide
	announce string
}

type layer struct {
	screen   Screen
	controls *controls
}

// NewStage returns a stage that needs a first screen pushed.
func NewStage() *Stage { return &Stage{Bindings: DefaultBindings()} }

// Now returns the time of the frame being made. It is never the zero Time.
func (s *Stage) Now() Time { return Time(s.frame.Seconds + 1) }

// Top returns the screen being shown.
func (s *Stage) Top() Screen { return s.top().screen }

func (s *Stage) top() layer { return s.layers[len(s.layers)-1] }

// Push opens a screen over the current one.
func (s *Stage) Push(screen Screen) {
	usingKeys := len(s.layers) > 0 && s.top().controls.focusVisible
	s.leave(1)
	s.layers = append(s.layers, layer{screen, newControls(usingKeys)})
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

// PopAll returns to the first screen.
func (s *Stage) PopAll() {
	for len(s.layers) > 1 {
		s.Pop()
	}
}

// leave tells the top screen that it is no longer in front.
func (s *Stage) leave(direction float64) {
	if len(s.layers) > 0 {
		s.loseFocus()
		s.slide = slide{slices.Clone(s.shown.Shapes), s.Now(), direction}
	}
}

func (s *Stage) loseFocus() {
	top := s.top()
	clear(top.controls.held)
	top.controls.hover = ""
	top.screen.Handle(Event{Kind: FocusLost})
}

// ResetFocus returns the focus to the top screen's default control.
func (s *Stage) ResetFocus() { s.top().controls.focus = "" }

// Announce has a screen reader say text.
func (s *Stage) Announce(text string) {
	if s.announce != "" {
		s.announce += ". "
	}
	s.announce += text
}

// Frame handles a frame's events, lets time pass and returns what to show.
func (s *Stage) Frame(frame Frame) *Scene {
	s.frame = frame
	navigated := false
	stale := true
	for _, e := range frame.Events {
		// Each event must meet the controls that the one before it left.
		if stale {
			s.draw()
		}
		before := s.top().controls
		s.dispatch(e)
		navigated = navigated || e.Kind == BackRequested || e.Kind == RouteRequested
		stale = e.Kind != PointerMove || s.top().controls != before
	}
	s.Top().Update(s.Now())
	s.draw()
	scene := s.publish()
	// The platform has moved its own history, and must hear where that led.
	scene.Remirror = scene.Remirror || navigated
	return scene
}

func (s *Stage) dispatch(e Event) {
	top := s.top()
	switch e.Kind {
	case PointerDown, PointerMove, PointerUp, PointerCancel:
		if !top.controls.point(e, s.Now()) {
			top.screen.Handle(e)
		}
	case KeyDown, KeyUp:
		e.Action = s.Bindings[e.Key]
		switch {
		case e.Pressed(Back):
			s.Back()
		case !top.screen.Handle(e) && e.Kind == KeyDown:
			top.controls.press(e.Action, s.Now())
		}
	case Activated:
		top.controls.activate(e.Target, s.Now())
	case Focused:
		top.controls.focus, top.controls.focusVisible = e.Target, true
	case BackRequested:
		s.Back()
	case FocusLost:
		s.loseFocus()
	case PictureLost:
		s.shown.Viewport = Viewport{}
	case FilesChosen, RouteRequested:
		if taken := e.Kind == FilesChosen && top.controls.offer(e.Files); !taken && s.Unhandled != nil {
			s.Unhandled(e)
		}
	}
}

// Back goes up one screen, unless the screen has a dialog to close first.
func (s *Stage) Back() {
	if !s.Top().Handle(Event{Kind: BackRequested}) {
		s.Pop()
	}
}

func (s *Stage) draw() {
	s.drawOnce()
	if s.top().controls.settleFocus() {
		s.drawOnce()
	}
}

func (s *Stage) drawOnce() {
	top, c := s.top(), &s.canvas
	*c = Canvas{
		scene:      Scene{Viewport: s.frame.Viewport, Shapes: c.scene.Shapes[:0], Controls: c.scene.Controls[:0]},
		behaviours: c.behaviours[:0],
		controls:   top.controls,
		now:        s.Now(),
		calm:       s.frame.ReducedMotion,
		view:       view{zoom: 1, opacity: 1},
	}
	c.clip = c.Bounds()
	s.slide.draw(c, top.screen)
	if s.Overlay != nil {
		s.Overlay(c)
	}
	top.controls.list, top.controls.behaviours = c.scene.Controls, c.behaviours
	top.controls.filePicker = s.frame.FilePicker
}

// publish swaps the canvas's scene with the one last shown.
func (s *Stage) publish() *Scene {
	scene := s.canvas.scene
	scene.Focus, scene.Depth = s.top().controls.focus, len(s.layers)-1
	scene.Announcement, s.announce = s.announce, ""
	resized := scene.Viewport != s.shown.Viewport
	scene.Repaint = resized || !slices.Equal(scene.Shapes, s.shown.Shapes)
	scene.Remirror = resized || !slices.Equal(scene.Controls, s.shown.Controls) || scene.Focus != s.shown.Focus ||
		scene.Title != s.shown.Title || scene.Route != s.shown.Route || scene.Depth != s.shown.Depth
	s.canvas.scene, s.shown = s.shown, scene
	return &s.shown
}
