// Package speech says words on the desktop, with the system's own speech program. The words go to that program's
// standard input, so they are never part of a command.
package speech

import (
	"context"
	"os/exec"
	"strings"
	"sync"
	"sync/atomic"
)

// program says how one system speaks.
type program struct {
	// list is the command that prints the voices, one to a line.
	list []string
	// read returns the voice on such a line, and its language as in "en-GB". Both are "" for any other line.
	read func(line string) (voice, language string)
	// say returns the command that speaks, and what it is to be given.
	say func(voice, text string, volume float64) (command []string, input string)
}

// Voice implements shell.Voice. Its methods are for one goroutine.
type Voice struct {
	program program
	wake    func()
	listing sync.Once
	// voices holds one for each language, once they have been listed.
	voices atomic.Pointer[map[string]string]
	stop   context.CancelFunc
}

// New returns the system's voice. It calls wake, on another goroutine, once it knows its languages.
func New(wake func()) *Voice { return &Voice{program: systemProgram(), wake: wake, stop: func() {}} }

// CanSay is false for every language until the voices have been listed, which the first call begins.
func (v *Voice) CanSay(language string) bool { return v.voiceFor(language) != "" }

func (v *Voice) voiceFor(language string) string {
	v.listing.Do(func() { go v.list() })
	voices := v.voices.Load()
	if voices == nil {
		return ""
	}
	return (*voices)[language]
}

func (v *Voice) list() {
	// A system without the program prints nothing, and so has no voice.
	output, _ := command(context.Background(), v.program.list).Output()
	voices := v.program.voicesIn(string(output))
	v.voices.Store(&voices)
	v.wake()
}

// voicesIn returns the first voice of each language.
func (p program) voicesIn(output string) map[string]string {
	voices := map[string]string{}
	for line := range strings.Lines(output) {
		voice, language := p.read(strings.TrimSpace(line))
		language, _, _ = strings.Cut(language, "-")
		if voice != "" && voices[language] == "" {
			voices[language] = voice
		}
	}
	return voices
}

// Say cuts short whatever was being said.
func (v *Voice) Say(text, language string, volume float64) {
	voice := v.voiceFor(language)
	if voice == "" {
		return
	}
	v.stop()
	ctx, stop := context.WithCancel(context.Background())
	v.stop = stop
	arguments, input := v.program.say(voice, text, volume)
	speaking := command(ctx, arguments)
	speaking.Stdin = strings.NewReader(input)
	go func() {
		defer stop()
		_ = speaking.Run() // It fails if it is cut short, or if there is nothing to play sound on.
	}()
}

func command(ctx context.Context, arguments []string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, arguments[0], arguments[1:]...)
	hideWindow(cmd)
	return cmd
}
