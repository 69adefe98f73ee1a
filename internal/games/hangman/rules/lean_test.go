//go:build lean

package rules_test

import (
	"errors"
	"os"
	"testing"

	"pocketarcade/internal/games/hangman/rules"
	"pocketarcade/internal/must"
	"pocketarcade/internal/run"
)

func TestALeanBuildMustBeGivenTheShippedList(t *testing.T) {
	if _, err := run.Start(rules.Versions[0], run.Header{}); !errors.Is(err, rules.ErrListMissing) {
		t.Errorf("with no list: %v", err)
	}
	asset := string(must.Get(os.ReadFile("lists/v1.words"))(t))
	if err := must.Get(run.Start(rules.Versions[0], run.Header{Asset: asset}))(t).Apply(rules.Guess('e')); err != nil {
		t.Error(err)
	}
}
