//go:build nogui

package main

import (
	"errors"

	"pocketarcade/internal/app"
)

func openWindow(d *device, launch app.Launch) error {
	ctx, stop := interruptible()
	defer stop()
	return serveInstead(ctx, d, launch, errors.New("this build has no window"))
}
