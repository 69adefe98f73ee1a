//go:build lean

package rules

// builtIn returns nothing, because a lean build leaves the shipped lists out. A browser
// fetches one when it is first needed, and gives it to each run as its asset.
func builtIn(string) string { return "" }
