package ui

import (
	"slices"

	"pocketarcade/internal/sound"
)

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
	// NativeControls is true if the platform opens file pickers and edits text
	// fields itself.
	NativeControls bool
	// KeyLabel, if set, returns what a key types on the layout in use, or "".
	KeyLabel func(Key) string
	// PressIgnored, if set, is called for each press that came too soon to be meant for the control under it.
	PressIgnored func()
}

// Stage is a stack of screens, of which the top one is shown.
type Stage struct {
	Bindings  Bindings
	Seating   *Seating
	Volumes   [sound.Channels]float64
	Vibration bool
	// ReducedMotionChoice, if set, overrides the system's preference.
	ReducedMotionChoice *bool
	// Overlay, if set, draws over every screen.
	Overlay func(*Canvas)
	// Unhandled, if set, is given RouteRequested, FocusGained, PasteRequested, and
	// the files that no screen took.
	Unhandled func(Event)

	layers    []layer
	frame     Frame
	canvas    Canvas
	shown     Scene
	slide     slide
	seated    []Event // reused by Frame
	keyboard  keyboardLayout
	strays    strayPresses
	announce  string
	sounds    []*sound.Sound
	vibration float64
	closed    bool
	// introduced and dialog are the screen and the dialog that a screen reader knows of.
	introduced *controls
	dialog     dialog
}

type layer struct {
	screen   Screen
	controls *controls
}

// NewStage returns a stage that needs a first screen pushed.
func NewStage() *Stage {
	return &Stage{
		Bindings: DefaultBindings(),
		Seating:  newSeating(),
		Volumes:  [...]float64{1, 1, 1},
		keyboard: keyboardLayout{typed: map[Key]string{}},
	}
}

// Now returns the time of the frame being made. It is never the zero Time.
func (s *Stage) Now() Time { return Time(s.frame.Seconds + 1) }

// Bounds returns the whole stage, as it is on this frame.
func (s *Stage) Bounds() Rect {
	return Rect{W: max(s.frame.Viewport.Width, Width), H: max(s.frame.Viewport.Height, MinHeight)}
}

// ReducedMotion reports whether the player wants reduced motion.
func (s *Stage) ReducedMotion() bool {
	if s.ReducedMotionChoice != nil {
		return *s.ReducedMotionChoice
	}
	return s.frame.ReducedMotion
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

// Close ends the arcade.
func (s *Stage) Close() { s.closed = true }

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

// leave tells the top screen that it is no longer in front.
func (s *Stage) leave(direction float64) {
	if len(s.layers) > 0 {
		s.loseFocus()
		s.Seating.Reset()
		s.slide = slide{slices.Clone(s.shown.Shapes), s.Now(), direction}
	}
}

func (s *Stage) loseFocus() {
	top := s.top()
	clear(top.controls.held)
	top.controls.hover = ""
	top.controls.caret.held = ""
	top.screen.Handle(Event{Kind: FocusLost})
}

// Focused returns the ID of the control that has the focus.
func (s *Stage) Focused() string { return s.top().controls.focus }

// Pointed returns the ID of the control that is under the mouse or shows the focus, or "".
func (s *Stage) Pointed() string {
	k := s.top().controls
	if k.hover == "" && k.focusVisible {
		return k.focus
	}
	return k.hover
}

// Focus gives one of the top screen's controls the focus.
func (s *Stage) Focus(id string) { s.top().controls.focus = id }

// ResetFocus returns the focus to the top screen's default control.
func (s *Stage) ResetFocus() { s.top().controls.focus = "" }

// Frame handles a frame's events, lets time pass and returns what to show.
func (s *Stage) Frame(frame Frame) *Scene {
	s.frame = frame
	platformChanged := false
	needsDrawing := true
	for _, reported := range frame.Events {
		s.seated = s.Seating.appendSeated(s.seated[:0], reported)
		for _, e := range s.seated {
			// Each event must meet the controls that the one before it left.
			if needsDrawing {
				s.draw()
			}
			before := s.top().controls
			s.dispatch(e)
			mayChangeControls := e.Kind != PointerMove && e.Kind != KeyUp
			needsDrawing = mayChangeControls || s.top().controls != before
		}
		if reported.Kind == BackRequested || reported.Kind == RouteRequested || reported.Kind == Edited {
			platformChanged = true
		}
	}
	isRepeating := s.repeatKey()
	s.Top().Update(s.Now())
	s.draw()
	scene := s.publish()
	scene.Moving = scene.Moving || isRepeating
	// The platform has changed its own history or text field. It must be sent the controls
	// again even if they are the same, so that it undoes a change that was refused.
	scene.Remirror = scene.Remirror || platformChanged
	return scene
}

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
	s.strays.noteDrawing(s.top().controls, s.Now())
}

func (s *Stage) drawOnce() {
	top := s.top()
	c := &s.canvas
	s.wipe(c)
	s.slide.draw(c, top.screen)
	if s.Overlay != nil {
		s.Overlay(c)
	}
	top.controls.list = c.scene.Controls
	top.controls.behaviours = c.behaviours
}

// wipe readies a canvas for the top screen, and keeps its memory.
func (s *Stage) wipe(c *Canvas) {
	*c = Canvas{
		scene:         Scene{Viewport: s.frame.Viewport, Shapes: c.scene.Shapes[:0], Controls: c.scene.Controls[:0]},
		behaviours:    c.behaviours[:0],
		controls:      s.top().controls,
		now:           s.Now(),
		reducedMotion: s.ReducedMotion(),
		view:          view{zoom: 1, opacity: 1, sharpness: 1},
	}
	c.clip = c.Bounds()
}

func (s *Stage) publish() *Scene {
	s.introduce()
	scene := s.canvas.scene
	scene.Focus = s.top().controls.focus
	scene.Depth = len(s.layers) - 1
	scene.Announcement = s.announce
	scene.Audio.Start = s.sounds
	scene.Audio.Volumes = s.Volumes
	scene.Vibration = s.vibration
	scene.Closed = s.closed
	s.announce = ""
	s.sounds = nil
	s.vibration = 0

	resized := scene.Viewport != s.shown.Viewport
	scene.Afresh = resized
	scene.Repaint = resized || !slices.Equal(scene.Shapes, s.shown.Shapes)
	scene.Remirror = resized || !sameMirror(&scene, &s.shown)

	// The next frame is drawn in the memory of the one that is being replaced.
	s.canvas.scene = s.shown
	s.shown = scene
	return &s.shown
}

// sameMirror reports whether a platform would mirror two scenes alike.
func sameMirror(a, b *Scene) bool {
	samePage := a.Title == b.Title && a.Route == b.Route && a.Depth == b.Depth
	return samePage && a.Focus == b.Focus && slices.Equal(a.Controls, b.Controls)
}
