package web

import "strings"

// withoutComments empties the lines of one of the page's scripts that hold only a comment, so that it can be
// explained at length and still be a small download. The code is untouched, and keeps its line numbers.
func withoutComments(script []byte) []byte {
	lines := strings.Split(string(script), "\n")
	isInBlock := false
	for i, line := range lines {
		text := strings.TrimSpace(line)
		if isInBlock || strings.HasPrefix(text, "/*") {
			_, code, isClosed := strings.Cut(text, "*/")
			isInBlock = !isClosed
			lines[i] = code
		} else if strings.HasPrefix(text, "//") {
			lines[i] = ""
		}
	}
	return []byte(strings.Join(lines, "\n"))
}
