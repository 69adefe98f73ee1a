package sim_test

import (
	"testing"

	"pocketarcade/internal/sim"
)

func TestAnOptionOfSeveralChoicesHasOneSpelling(t *testing.T) {
	option := sim.Option{Key: "fruit", Default: "fig", Choices: []string{"fig", "lime", "plum"}, Several: true}
	if got, err := option.Parse("Plum, fig,plum"); got != "fig,plum" || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
	for _, bad := range []string{"", "fig,", "fig,pear"} {
		if _, err := option.Parse(bad); err == nil {
			t.Errorf("%q was accepted", bad)
		}
	}
	option.Default = ""
	if got, err := option.Parse(""); got != "" || err != nil || sim.List(got) != nil {
		t.Errorf("an option that may be empty gave %q, %v", got, err)
	}
}
