//go:build lean

package wordfile

import "pocketarcade/internal/worker"

// A lean build leaves the reader out, and sends the jobs to the worker program.
var readWords, writeWords worker.Func

// Earlier is only for the command line.
var Earlier func(data []byte) []List
