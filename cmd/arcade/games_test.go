package main

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/alecthomas/kong"

	"pocketarcade/internal/games"
	"pocketarcade/internal/games/example"
	"pocketarcade/internal/must"
)

func TestAGameInTheRegistryGetsItsCommandItsArgumentAndItsFlag(t *testing.T) {
	deck := filepath.Join(t.TempDir(), "deck.txt")
	must.Do(t, os.WriteFile(deck, []byte("1 5 9"), 0o600))
	parser := kong.Must(&struct{}{}, gameCommands(append(slices.Clone(games.All), example.Game))...)
	parsed := must.Get(parser.Parse([]string{"example", "5", "--example-deck", deck}))(t)

	command := parsed.Selected().Target.Addr().Interface().(*gameCommand)
	own := must.Get(command.readFor(example.Game))(t)
	if own.Data != "159" || !slices.Equal(command.Amount, []string{"5"}) {
		t.Errorf("it has %+v and %q", own, command.Amount)
	}
}
