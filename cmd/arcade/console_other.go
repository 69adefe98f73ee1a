//go:build !windows

package main

// Only on Windows does a console need looking after.

func showConsole() {}

func holdConsole() {}

func enableColours() bool { return true }
