package boards_test

import (
	"strings"
	"testing"

	"pocketarcade/internal/server/boards"
)

func TestATermsNameHasAtMost32Letters(t *testing.T) {
	longest := strings.Repeat("é", 32)
	if err := boards.CheckTerm(longest); err != nil {
		t.Errorf("32 letters were refused: %v", err)
	}
	if boards.CheckTerm(longest+"é") == nil {
		t.Error("33 letters were accepted")
	}
}
