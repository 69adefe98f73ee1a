//go:build js

// Package bridge connects the arcade to the page that loaded it. page/main.js
// is the other half.
package bridge

import (
	"syscall/js"

	"pocketarcade/internal/app"
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/front/web/wire"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/think"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/worker"
)

// Page is the object that the page leaves for the program to find.
type Page struct{ host js.Value }

// Find returns the page.
func Find() Page { return Page{js.Global().Get("arcadeHost")} }

// Wake asks for a frame.
func (p Page) Wake() { p.host.Call("wake") }

// Fail shows why the arcade cannot start.
func (p Page) Fail(err error) { p.host.Call("fail", msg.Of(err).String()) }

// Platform returns what the page can do for the arcade.
func (p Page) Platform() shell.Platform {
	platform := shell.Platform{
		FramesMustNotBlock: true,
		Download:           p.download,
		Thinker:            worker.Job{Name: think.JobName},
		SaveFile:           p.saveFile,
		Address:            p.host.Get("address").String(),
		KeepData:           func() { p.host.Call("keepSaves") },
		Reload:             p.reload,
		Voice:              voice{p.host.Get("voice")},
		Copy:               func(text string) bool { return p.host.Call("copy", text).Bool() },
	}
	if js.Global().Get("navigator").Get("share").Truthy() {
		platform.Share = func(text, link string) { p.host.Call("share", text, link) }
	}
	if p.host.Get("canPaste").Bool() {
		platform.Paste = p.paste
	}
	pagesMover := p.host.Get("mover")
	if !pagesMover.IsNull() {
		platform.Mover = &mover{pagesMover}
	}
	return platform
}

func (p Page) paste() (string, error) {
	text, err := await(p.host.Call("paste"))
	if err != nil {
		return "", msg.Error("browser.paste.refused", "this browser did not allow that. Paste straight into the box")
	}
	return text.String(), nil
}

// saveFile never says that the file is saved, because a page cannot know that.
func (p Page) saveFile(name string, data []byte) (where string, err error) {
	downloadAsked := p.host.Call("offerFile", name, toArray(data)).Bool()
	if downloadAsked {
		return msg.Text("browser.file.downloaded",
			"Look for the file in this browser's downloads. If it is not there, press Save file below."), nil
	}
	return msg.Text("browser.file.offered",
		"The file is not saved yet. Press Save file below, and choose a place for it."), nil
}

func toArray(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}

func toBytes(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}

// Show hands the page the function that makes frames.
func (p Page) Show(arcade *app.App) {
	var encoder wire.Encoder
	speaker := speaker{page: p.host.Get("speaker"), ids: map[*sound.Sound]int{}}
	shared := js.Undefined() // the array in which the page reads each frame
	room := 0
	awake := false
	language := ""
	p.host.Call("start", js.FuncOf(func(_ js.Value, args []js.Value) any {
		// The arguments are those of MakeFrame, in page/main.js.
		viewport := ui.Fit(args[1].Float(), args[2].Float())
		scene := arcade.Frame(ui.Frame{
			Seconds:        args[0].Float(),
			Viewport:       viewport,
			ReducedMotion:  args[3].Bool(),
			Events:         readEvents(args[4], viewport),
			NativeControls: true,
		})
		speaker.play(scene.Audio)
		if scene.Vibration > 0 {
			p.host.Call("vibrate", scene.Vibration)
		}
		if awake != scene.Awake {
			awake = scene.Awake
			p.host.Call("keepAwake", awake)
		}
		if language != msg.Code() {
			language = msg.Code()
			p.host.Call("followLanguage", language)
		}
		packed := encoder.Encode(scene)
		if len(packed) > room {
			room = 2 * len(packed)
			shared = js.Global().Get("Uint8Array").New(room)
		}
		js.CopyBytesToJS(shared, packed)
		return shared
	}))
}

func readEvents(queue js.Value, viewport ui.Viewport) []ui.Event {
	events := make([]ui.Event, queue.Length())
	for i := range events {
		queued := queue.Index(i)
		e := ui.Event{Kind: ui.EventKind(queued.Get("kind").Int())}
		switch e.Kind {
		case ui.PointerDown, ui.PointerMove, ui.PointerUp, ui.PointerCancel:
			e.Pointer = queued.Get("pointer").Int()
			e.At = viewport.ToStage(readPoint(queued))
		case ui.KeyDown, ui.KeyUp:
			e.Key = ui.Key(queued.Get("key").String())
		case ui.Typed, ui.Edited:
			e.Target = queued.Get("target").String()
			e.Text = queued.Get("text").String()
		case ui.PadChanged:
			e.Device = ui.Gamepad(queued.Get("pad").Int())
			e.Buttons = queued.Get("buttons").Int()
			e.At = readPoint(queued)
		case ui.PadGone:
			e.Device = ui.Gamepad(queued.Get("pad").Int())
		case ui.Scrolled:
			e.At = readPoint(queued)
		case ui.Activated, ui.Focused, ui.RouteRequested:
			e.Target = queued.Get("target").String()
		case ui.FilesChosen:
			e.Files = readFiles(queued.Get("files"))
		case ui.BackRequested, ui.FocusLost, ui.FocusGained, ui.PictureLost, ui.PasteRequested:
		}
		events[i] = e
	}
	return events
}

func readPoint(event js.Value) ui.Point { return ui.Pt(event.Get("x").Float(), event.Get("y").Float()) }

func readFiles(list js.Value) []ui.File {
	files := make([]ui.File, list.Length())
	for i := range files {
		chosen := list.Index(i)
		file := ui.File{Name: chosen.Get("name").String(), Size: int64(chosen.Get("size").Float())}
		limit, tooLarge := ui.FileLimit(file.Name)
		data := chosen.Get("data")
		switch {
		case file.Size > limit:
			file.Err = tooLarge
		case data.IsNull():
			file.Err = msg.Error("browser.file.unreadable", "the browser could not read it")
		default:
			file.Data = toBytes(data)
		}
		files[i] = file
	}
	return files
}
