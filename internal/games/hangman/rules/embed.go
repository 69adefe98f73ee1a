//go:build !lean

package rules

import "embed"

// Nothing is read from here until a game is played in that language.
//
//go:embed lists/v1/*.words
var listFiles embed.FS

// builtIn returns a shipped list, by its path under the folder "lists".
func builtIn(path string) string {
	packed, _ := listFiles.ReadFile("lists/" + path) // A list that is not there is reported as missing.
	return string(packed)
}
