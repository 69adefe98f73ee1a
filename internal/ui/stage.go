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
	mirroring mirroring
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

// Close ends the arcade.
func (s *Stage) Close() { s.closed = true }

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

// Preview returns what the top screen would draw in a viewport, so that a front end can get its pictures
// ready. No time passes, and nothing counts as shown.
func (s *Stage) Preview(viewport Viewport) []Shape {
	defer func(current Viewport) { s.frame.Viewport = current }(s.frame.Viewport)
	s.frame.Viewport = viewport
	var c Canvas
	s.wipe(&c)
	s.Top().Draw(&c)
	return c.scene.Shapes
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
	scene.Remirror = s.mirroring.isDue(&scene, &s.shown) || resized

	// The next frame is drawn in the memory of the one that is being replaced.
	s.canvas.scene = s.shown
	s.shown = scene
	return &s.shown
}
