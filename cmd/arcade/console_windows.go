package main

import (
	"context"
	"fmt"
	"os"

	"golang.org/x/sys/windows"
)

var (
	kernel32              = windows.NewLazySystemDLL("kernel32.dll")
	allocConsole          = kernel32.NewProc("AllocConsole")
	setConsoleCtrlHandler = kernel32.NewProc("SetConsoleCtrlHandler")

	// Ebitengine frees a console that Windows made for this program, as for a
	// shortcut, before main starts. That closes the handles, whose numbers may later
	// be given to other files, so they are looked at first thing.
	outputLost = !isRedirected(windows.Stdout)
	errorsLost = !isRedirected(windows.Stderr)

	ownsConsole bool
)

// running is a context that ends when the program's own console is interrupted or closed.
var running, quit = context.WithCancel(context.Background())

func isRedirected(handle windows.Handle) bool {
	kind, err := windows.GetFileType(handle)
	return err == nil && (kind == windows.FILE_TYPE_DISK || kind == windows.FILE_TYPE_PIPE)
}

// showConsole gives the program a console if it has none, and nowhere else to print.
func showConsole() {
	if !outputLost {
		return
	}
	// This fails if there is a console already, such as that of a command prompt.
	made, _, _ := allocConsole.Call()
	if made == 0 {
		return
	}
	screen, err := os.OpenFile("CONOUT$", os.O_RDWR, 0)
	if err != nil {
		return
	}
	ownsConsole = true
	os.Stdout = screen
	if errorsLost {
		os.Stderr = screen
	}
	// A new console starts with no handler, not even the one behind os/signal.
	_, _, _ = setConsoleCtrlHandler.Call(windows.NewCallback(onConsoleEvent), 1)
}

func onConsoleEvent(event uintptr) uintptr {
	const handled = 1
	quit()
	if event != windows.CTRL_C_EVENT && event != windows.CTRL_BREAK_EVENT {
		select {} // The console is closing, and Windows ends the program once this returns.
	}
	return handled
}

// holdConsole keeps a failure on show, in a console that will close with the program.
func holdConsole() {
	if !ownsConsole || running.Err() != nil {
		return
	}
	keyboard, err := os.OpenFile("CONIN$", os.O_RDWR, 0)
	if err != nil {
		return
	}
	defer keyboard.Close()
	fmt.Println("Press Enter to close this window.")
	_, _ = fmt.Fscanln(keyboard)
}

// enableColours reports whether escape codes may be printed. The classic console
// shows them as text unless it is asked not to.
func enableColours() bool {
	output := windows.Handle(os.Stdout.Fd())
	var mode uint32
	if windows.GetConsoleMode(output, &mode) != nil {
		return true // It is no console, and whatever reads it gets what other systems print.
	}
	return windows.SetConsoleMode(output, mode|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING) == nil
}
