package desktop

import (
	"io/fs"

	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

// readDropped reads the files dropped on the window, in the order of their
// names. One that cannot be read is passed on with the reason.
func readDropped(dropped fs.FS) []ui.File {
	if dropped == nil {
		return nil
	}
	entries, err := fs.ReadDir(dropped, ".")
	if err != nil {
		return []ui.File{{Name: msg.Text("desktop.dropped-files", "the dropped files"), Err: err}}
	}
	files := make([]ui.File, len(entries))
	for i, entry := range entries {
		files[i] = ui.ReadFile(entry.Name(), dropped.Open)
	}
	return files
}
