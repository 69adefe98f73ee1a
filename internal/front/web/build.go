package web

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"pocketarcade/internal/front/web/shrink"
)

// The packages of the programs that run in a browser.
const (
	mainPackage    = "./cmd/arcade-web"
	jobsPackage    = "./cmd/arcade-jobs"
	sheetsPackage  = "./cmd/arcade-sheets"
	thinkerPackage = "./cmd/arcade-thinker"
)

// BuildFlags make a small download. Inlining adds a tenth to it, so it is left
// on only where the time goes.
var BuildFlags = []string{
	"-trimpath",
	"-buildvcs=false",
	"-ldflags=-s -w",
	"-gcflags=all=-l",
	"-gcflags=./internal/sim=",
	"-gcflags=./internal/sound=",
	"-gcflags=./internal/ui=",
	"-gcflags=./internal/front/picture=",
	"-gcflags=./internal/front/web/wire=",
	"-gcflags=./internal/games/.../rules/...=",
}

// Program is the arcade compiled for a browser.
type Program struct {
	// Wasm is the main program, packed for page/unpack.js.
	Wasm []byte
	// Jobs is the worker program, which does the work that Wasm has no room for.
	Jobs []byte
	// Sheets is the worker program that reads spreadsheets.
	Sheets []byte
	// Thinker is the worker program that works out slow moves.
	Thinker []byte
	// Runtime is wasm_exec.js, which must come from the Go that compiled them.
	Runtime []byte
}

// Build compiles the program from the checkout. Go's own cache makes it quick
// when nothing has changed.
func Build(ctx context.Context) (Program, error) {
	root, err := findCheckout()
	if err != nil {
		return Program{}, err
	}
	wasm, err := CompileWhole(ctx)
	if err != nil {
		return Program{}, err
	}
	jobs, err := compile(ctx, root, jobsPackage)
	if err != nil {
		return Program{}, err
	}
	sheets, err := compile(ctx, root, sheetsPackage)
	if err != nil {
		return Program{}, err
	}
	thinker, err := compile(ctx, root, "-tags=lean,thinker", thinkerPackage)
	if err != nil {
		return Program{}, err
	}
	goRoot, err := goTool(ctx, root, "env", "GOROOT")
	if err != nil {
		return Program{}, err
	}
	script, err := os.ReadFile(filepath.Join(goRoot, "lib", "wasm", runtimeName))
	return Program{
		Wasm:    shrunk(wasm, shrink.JoinSegments, shrink.TrimSymbols, shrink.Pack),
		Jobs:    shrunk(jobs, shrink.JoinSegments),
		Sheets:  shrunk(sheets, shrink.JoinSegments),
		Thinker: shrunk(thinker, shrink.JoinSegments),
		Runtime: script,
	}, err
}

// CompileWhole returns the main program as Go makes it, before it is shrunk.
func CompileWhole(ctx context.Context) ([]byte, error) {
	root, err := findCheckout()
	if err != nil {
		return nil, err
	}
	return compile(ctx, root, "-tags=lean", mainPackage)
}

// shrunk leaves out any step that does not know what this release of Go makes. The program is then only larger.
func shrunk(module []byte, steps ...func([]byte) ([]byte, error)) []byte {
	for _, step := range steps {
		smaller, err := step(module)
		if err == nil {
			module = smaller
		}
	}
	return module
}

// compile returns the WebAssembly that "go build" makes with some further arguments.
func compile(ctx context.Context, root string, args ...string) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "arcade-web-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)

	output := filepath.Join(scratch, "program.wasm")
	_, err = goTool(ctx, root, slices.Concat([]string{"build", "-o", output}, BuildFlags, args)...)
	if err != nil {
		return nil, err
	}
	return os.ReadFile(output)
}

func goTool(ctx context.Context, dir string, args ...string) (string, error) {
	command := exec.CommandContext(ctx, "go", args...)
	command.Dir = dir
	command.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	var complaints bytes.Buffer
	command.Stderr = &complaints
	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("cannot build the browser version: %w %s", err, complaints.Bytes())
	}
	return strings.TrimSpace(string(output)), nil
}

// findCheckout looks above this source file, and then, for a program that was
// built without paths or has been moved, above itself and the working folder.
func findCheckout() (string, error) {
	_, source, _, _ := runtime.Caller(0)
	program, _ := os.Executable()
	working, _ := os.Getwd()
	for _, start := range []string{source, program, working} {
		for dir := start; filepath.IsAbs(dir) && dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
			_, err := os.Stat(filepath.Join(dir, mainPackage))
			if err == nil {
				return dir, nil
			}
		}
	}
	return "", errors.New("cannot build the browser version: its source is missing; " +
		"run this from a checkout, or use make install")
}
