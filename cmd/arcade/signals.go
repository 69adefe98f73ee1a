package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"
)

// interruptible returns a context that ends on Ctrl-C, a hang-up or a polite kill.
// A signal that the program was started ignoring stays ignored, as nohup and a
// shell's & intend. Go keeps that setting for SIGINT and SIGHUP only.
func interruptible() (context.Context, context.CancelFunc) {
	wanted := []os.Signal{syscall.SIGTERM}
	for _, optional := range []os.Signal{os.Interrupt, syscall.SIGHUP} {
		if !signal.Ignored(optional) {
			wanted = append(wanted, optional)
		}
	}
	return signal.NotifyContext(running, wanted...)
}
