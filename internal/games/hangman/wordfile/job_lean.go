//go:build lean

package wordfile

import "pocketarcade/internal/worker"

// A lean build leaves the reader out, and sends the jobs to the worker program.
var readWords, writeWords worker.Func
