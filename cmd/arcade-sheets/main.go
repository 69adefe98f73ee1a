//go:build js

// Command arcade-sheets is the worker program that reads spreadsheets. A browser fetches it only
// when a player chooses one.
package main

import (
	"pocketarcade/internal/games/hangman/words/sheet"
	"pocketarcade/internal/worker"
)

func main() {
	worker.Serve([]worker.Job{{Name: sheet.JobName, Do: sheet.Convert}})
}
