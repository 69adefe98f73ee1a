package rules

import (
	"errors"
	"testing"

	"pocketarcade/internal/must"
	"pocketarcade/internal/run"
)

func TestALeanBuildMustBeGivenTheShippedList(t *testing.T) {
	// The tag "lean" changes nothing but this function.
	lean := v1
	lean.read = func(string) string { return "" }
	leanRules := version(1, &lean)

	if _, err := run.Start(leanRules, run.Header{}); !errors.Is(err, ErrListMissing) {
		t.Errorf("with no list: %v", err)
	}
	session := must.Get(run.Start(leanRules, run.Header{Asset: ShippedAsset("en")}))(t)
	must.Do(t, session.Apply(Guess('e')))
}
