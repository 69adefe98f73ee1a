// Command dist builds packages and installs the arcade, for "make dist" and "make
// install". It runs at the top of the checkout.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"

	"pocketarcade/internal/front/web"
	"pocketarcade/internal/games"
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "dist:", err)
		os.Exit(1)
	}
}

var errUsage = errors.New("usage: packages [OS/ARCH]... | install PREFIX | uninstall PREFIX")

func run(words []string) error {
	if len(words) == 0 {
		return errUsage
	}
	command, args := words[0], words[1:]
	if command == "uninstall" && len(args) == 1 {
		return uninstall(args[0])
	}
	if command != "packages" && (command != "install" || len(args) != 1) {
		return errUsage
	}
	defer os.RemoveAll(web.BundleFolder)
	site, err := web.Bundle(context.Background(), games.All, web.BundleFolder, web.CacheDir())
	if err != nil {
		return err
	}
	if command == "install" {
		return install(site, args[0])
	}
	return buildPackages(site, args)
}

// target is a system and a processor, as Go names them.
type target struct{ system, processor string }

var here = target{runtime.GOOS, runtime.GOARCH}

func (t target) goTool(args ...string) ([]byte, error) {
	command := exec.Command("go", args...)
	command.Env = append(os.Environ(), "GOOS="+t.system, "GOARCH="+t.processor, "CGO_ENABLED=0")
	command.Stderr = os.Stderr
	output, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("go %s for %s/%s: %w", args[0], t.system, t.processor, err)
	}
	return output, nil
}

func (t target) programName() string {
	if t.system == "windows" {
		return "arcade.exe"
	}
	return "arcade"
}

// build compiles the program with the browser version inside.
func (t target) build(tags ...string) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "arcade-dist-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	path := filepath.Join(scratch, t.programName())
	tags = append(tags, "bundled")
	_, err = t.goTool("build",
		"-trimpath",
		"-ldflags=-s -w",
		"-tags="+strings.Join(tags, ","),
		"-o", path,
		"./cmd/arcade",
	)
	if err != nil {
		return nil, err
	}
	return os.ReadFile(path)
}
