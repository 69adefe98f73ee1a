package shrink

import (
	"testing"

	"pocketarcade/internal/must"
)

func TestSegmentsAreJoinedIntoTheSameMemory(t *testing.T) {
	const header, other = "\x00asm\x01\x00\x00\x00", "\x05\x02xy"
	program := header + other + "\x0b\x0e\x02" + "\x00\x41\x05\x0b\x01c" + "\x00\x41\x01\x0b\x02ab" + other
	want := header + other + "\x0b\x0c\x01" + "\x00\x41\x00\x0b\x06\x00ab\x00\x00c" + other
	if got := string(must.Get(JoinSegments([]byte(program)))(t)); got != want {
		t.Errorf("got %q", got)
	}
	if _, err := JoinSegments([]byte(program[:20])); err == nil {
		t.Error("a program that is cut short was accepted")
	}
}
