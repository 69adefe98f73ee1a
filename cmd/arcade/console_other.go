//go:build !windows

package main

import "context"

// Only on Windows does a console need looking after.

var running = context.Background()

func showConsole() {}

func holdConsole() {}

func enableColours() bool { return true }
