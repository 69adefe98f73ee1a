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
)

const mainPackage = "./cmd/arcade-web"

// buildFlags make a small download. Inlining adds a tenth to it, so it is left
// on only where the time goes.
var buildFlags = []string{
	"-tags=lean", "-trimpath", "-buildvcs=false", "-ldflags=-s -w",
	"-gcflags=all=-l", "-gcflags=./internal/sim=", "-gcflags=./internal/sound=", "-gcflags=./internal/games/.../rules/...=",
}

// Program is the arcade compiled for a browser.
type Program struct {
	Wasm []byte
	// Runtime is wasm_exec.js, which must come from the Go that compiled Wasm.
	Runtime []byte
}

// Build compiles the program from the checkout. Go's own cache makes it quick
// when nothing has changed.
func Build(ctx context.Context) (Program, error) {
	root, err := findCheckout()
	if err != nil {
		return Program{}, err
	}
	scratch, err := os.MkdirTemp("", "arcade-web-")
	if err != nil {
		return Program{}, err
	}
	defer os.RemoveAll(scratch)

	output := filepath.Join(scratch, "arcade.wasm")
	if _, err := goTool(ctx, root, slices.Concat([]string{"build", "-o", output}, buildFlags, []string{mainPackage})...); err != nil {
		return Program{}, err
	}
	goRoot, err := goTool(ctx, root, "env", "GOROOT")
	if err != nil {
		return Program{}, err
	}
	var program Program
	if program.Wasm, err = os.ReadFile(output); err != nil {
		return Program{}, err
	}
	program.Runtime, err = os.ReadFile(filepath.Join(goRoot, "lib", "wasm", runtimeName))
	return program, err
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
	for _, dir := range []string{source, program, working} {
		for ; filepath.IsAbs(dir) && dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
			if _, err := os.Stat(filepath.Join(dir, mainPackage)); err == nil {
				return dir, nil
			}
		}
	}
	return "", errors.New("cannot build the browser version: its source is missing; run this from a checkout, or use make install")
}
