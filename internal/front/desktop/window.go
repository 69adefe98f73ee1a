// Package desktop shows the arcade in a window. It is the only importer of
// Ebitengine.
package desktop

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/sync/errgroup"

	"pocketarcade/internal/app"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/userdata"
)

// ErrNoWindow means that there is no display, or no graphics library to draw
// on it with.
var ErrNoWindow = errors.New("cannot open a window")

// Window is the arcade's one window. Its zero value is ready to Run.
type Window struct{ woken atomic.Bool }

// Wake asks for a frame. It may be called from any goroutine.
func (w *Window) Wake() {
	w.woken.Store(true)
	scheduleFrame()
}

// Run shows the arcade until the window is closed or ctx ends, calling opened
// once there is a window. It must be called on the main goroutine, once.
func (w *Window) Run(ctx context.Context, arcade *app.App, lib *userdata.Data, opened func() error) (err error) {
	l := &loop{window: w, done: ctx.Done(), arcade: arcade, frame: frame{lib}, opened: opened}
	defer func() {
		_ = l.preparing.Wait() // The arcade is the caller's again only once this has finished.
		if !l.started.IsZero() {
			return
		}
		// A missing system library is a panic in some of Ebitengine's loaders.
		missing := recover()
		if missing != nil {
			err = fmt.Errorf("%v", missing)
		}
		if err != nil {
			err = fmt.Errorf("%w: %w", ErrNoWindow, err)
		}
	}()

	expected := l.frame.restore()
	l.preparing.Go(func() error { return l.prepare(expected) })
	go func() { l.reducedMotion.Store(systemWantsLessMotion()) }()
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetTPS(ebiten.SyncWithFPS) // the shell keeps the game's time itself
	options := &ebiten.RunGameOptions{X11ClassName: "Pocket Arcade", X11InstanceName: "arcade"}
	return ebiten.RunGameWithOptions(l, options)
}

// loop is the [ebiten.Game].
type loop struct {
	window  *Window
	done    <-chan struct{}
	arcade  *app.App
	opened  func() error
	painter *painter
	speaker *speaker
	input   input
	frame   frame
	rest    rest

	preparing     errgroup.Group // has the arcade and the painter to itself until the first frame
	started       time.Time
	size          ui.Point // of the window, in device pixels
	scene         *ui.Scene
	title         string
	painted       ui.Point    // the size last painted
	outdated      atomic.Bool // the screen does not show the scene
	reducedMotion atomic.Bool
}

// prepare does the work of the first frame that needs no window, while Ebitengine is opening one.
func (l *loop) prepare(expected ui.Viewport) (err error) {
	setIcon()
	l.painter, err = newPainter(func() {
		l.outdated.Store(true)
		scheduleFrame()
	})
	if err != nil {
		return err
	}
	l.painter.prepare(l.arcade.Stage.Preview(expected), expected.Scale)
	return nil
}

// start is called before the first frame, once there is a window.
func (l *loop) start() error {
	err := l.preparing.Wait()
	l.started = time.Now()
	if err != nil {
		return err
	}
	l.speaker = newSpeaker()
	return l.opened()
}

func (l *loop) LayoutF(width, height float64) (float64, float64) {
	l.size = inPixels(width, height)
	return l.size.X, l.size.Y
}

// Layout is required by the interface, but LayoutF is called in its place.
func (l *loop) Layout(width, height int) (int, int) { return width, height }

func (l *loop) Update() error {
	select {
	case <-l.done:
		return ebiten.Termination
	default:
	}
	viewport := ui.Fit(l.size.X, l.size.Y)
	events := l.input.poll(viewport)
	l.frame.update(events, l.scene != nil && l.scene.Viewport != viewport)
	woken := l.window.woken.Swap(false)
	still := l.scene != nil && !woken && len(events) == 0 && !l.scene.Moving && l.scene.Viewport == viewport
	l.rest.update(!still)
	if still {
		return nil
	}
	if l.scene == nil {
		if err := l.start(); err != nil {
			return err
		}
	}
	l.scene = l.arcade.Frame(ui.Frame{
		Seconds:       time.Since(l.started).Seconds(),
		Viewport:      viewport,
		Events:        events,
		ReducedMotion: l.reducedMotion.Load(),
		KeyLabel:      keyLabel,
	})
	if l.scene.Closed {
		return ebiten.Termination
	}
	l.speaker.play(l.scene.Audio)
	rumble(l.scene.Vibration)
	if l.scene.Repaint {
		l.outdated.Store(true)
	}
	if l.title != l.scene.Title {
		l.title = l.scene.Title
		ebiten.SetWindowTitle(l.title)
	}
	return nil
}

func (l *loop) Draw(screen *ebiten.Image) {
	if l.outdated.Swap(false) || l.painted != l.size {
		l.painter.paint(screen, l.scene)
		l.painted = l.size
	}
}
