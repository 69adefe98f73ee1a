//go:build linux

package e2e

import (
	"path/filepath"
	"strings"
	"testing"

	"pocketarcade/internal/must"
)

func TestTheExampleBotPlaysARunThatVerifies(t *testing.T) {
	t.Parallel()
	need(t, "go")
	record := filepath.Join(t.TempDir(), "bot.run")
	said := must.Get(goTool(nil, "run", "./examples/smashbot", must.Get(program())(t), "script", "smash", "--seed", "1", "--data", t.TempDir(), "--record", record))(t)
	score := strings.TrimSpace(strings.TrimPrefix(said, "Score:"))
	if expectText(t, output(t, nil, "", "verify", record), `"score":`+score+`,`, `"over":true`); len(score) < 3 {
		t.Errorf("it scored only %s", score)
	}
}
