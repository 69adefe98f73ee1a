package live

import (
	"strings"

	"pocketarcade/internal/msg"
)

// longestCode is more than any server's codes have.
const longestCode = 16

// CleanCode returns a room's code as a server has it, however it was spaced or capitalised.
func CleanCode(typed string) (string, error) {
	code := strings.ToUpper(strings.Join(strings.Fields(strings.ReplaceAll(typed, "-", " ")), ""))
	isOdd := func(r rune) bool { return (r < 'A' || r > 'Z') && (r < '0' || r > '9') }
	if code == "" || len(code) > longestCode || strings.ContainsFunc(code, isOdd) {
		return "", msg.Error("room.bad-code", "type the code that is on the host's screen")
	}
	return code, nil
}
