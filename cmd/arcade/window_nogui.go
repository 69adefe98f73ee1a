//go:build nogui

package main

import (
	"errors"
)

func openWindow(d *device, to destination) error {
	ctx, stop := interruptible()
	defer stop()
	return serveInstead(ctx, d, to, errors.New("this build has no window"))
}
