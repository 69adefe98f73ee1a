package wordfile

import "pocketarcade/internal/worker"

// In a browser, only cmd/arcade-sheets has the library that reads spreadsheets.
var convertSheet worker.Func
