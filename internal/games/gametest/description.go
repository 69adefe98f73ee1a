package gametest

import (
	"math/rand/v2"
	"slices"
	"testing"

	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/game"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/must"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
)

// checkDescription stops the test at a part that the arcade cannot do without.
func checkDescription(t *testing.T, g *shell.Game) {
	isSet := map[string]bool{
		"Rules.Versions": len(g.Rules.Versions) > 0,
		"Rules.Summary":  g.Rules.Summary != nil,
		"Info.Title":     !g.Info.Title.IsZero(),
		"Info.Tagline":   !g.Info.Tagline.IsZero(),
		"Info.Accent":    g.Info.Accent != 0,
		"Info.Icon":      g.Info.Icon != nil,
		"Info.Poster":    g.Info.Poster != nil || g.Info.OwnBar,
		"Info.Tips":      len(g.Info.Tips) > 0,
		"Text.Caption":   g.Text.Caption != nil,
		"NewView":        g.NewView != nil,
	}
	for field, set := range isSet {
		if !set {
			t.Fatalf("the game needs its %s", field)
		}
	}
	cleared := sim.Status{Score: sim.StageScore(1, 0), Over: true, Won: true}
	if g.Stages != nil && !g.Rules.IsRanked(cleared) {
		t.Error("a cleared stage must be ranked, because stars are read from bests")
	}
	for _, option := range g.Rules.Current().Options {
		if option.Key != sim.Speed.Key {
			checkOption(t, g, option)
		}
	}
}

func checkOption(t *testing.T, g *shell.Game, option sim.Option) {
	i := slices.IndexFunc(g.Options, func(o game.Option) bool { return o.Key == option.Key })
	if i < 0 {
		t.Fatalf("the rules have the option %q, which needs a label in the game's Options", option.Key)
	}
	shown := g.Options[i]
	if len(option.Choices) > 0 && shown.Name == nil {
		t.Errorf("the option %q has words for values, and so needs a Name", option.Key)
	}
	if shown.Place != game.Elsewhere && !slices.Contains(shown.Values, option.Default) {
		t.Errorf("the Values of the option %q must include its default, %s", option.Key, option.Default)
	}
	for _, value := range shown.Values {
		if _, err := option.Parse(value); err != nil {
			t.Errorf("the game offers a value that its rules refuse: %v", err)
		}
	}
}

func captionsCanBeStored(t *testing.T, g *shell.Game, r run.Run, _ *rand.Rand) {
	session := must.Get(g.Rules.Resume(r))(t)
	stored := []msg.Message{g.Text.Caption(session.State())}
	if session.Status().Over {
		stored = append(stored, g.Rules.Summary(session.State()))
	}
	for _, m := range stored {
		if msg.Decode(m.Encode()).English() != m.English() {
			t.Fatalf("%q cannot be read back. Declare each part of it with msg.Storable", m.English())
		}
	}
}
