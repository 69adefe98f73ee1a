package main

import (
	_ "embed"
	"strings"
)

//go:embed pocket-arcade.desktop
var menuTemplate string

// menuEntry returns the desktop entry for the program at a path.
func menuEntry(path string) []byte {
	return []byte(strings.Replace(menuTemplate, "Exec=arcade", "Exec="+quoteForExec(path), 1))
}

// quoteForExec follows the Desktop Entry Specification. It quotes only a path that needs it, because on a
// desktop that it does not know, xdg-open takes the quotes for part of the program's name.
func quoteForExec(path string) string {
	const reserved = " \t\n\"'\\><~|&;$*?#()`"
	path = strings.ReplaceAll(path, "%", "%%")
	if !strings.ContainsAny(path, reserved) {
		return path
	}
	// A backslash is undone twice: once as in every value of the file, and once as in a quoted argument.
	escapes := strings.NewReplacer(`\`, `\\\\`, `"`, `\\"`, `$`, `\\$`, "`", "\\\\`", "\n", `\n`)
	return `"` + escapes.Replace(path) + `"`
}
