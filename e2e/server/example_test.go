//go:build linux

package server_test

import (
	"path/filepath"
	"strings"
	"testing"

	"pocketarcade/e2e/harness"
	"pocketarcade/internal/must"
)

func TestTheExampleBotPlaysARunThatVerifies(t *testing.T) {
	t.Parallel()
	harness.Need(t, "go")
	record := filepath.Join(t.TempDir(), "bot.run")
	said, err := harness.GoTool(
		nil,
		"run",
		"./examples/smashbot",
		must.Get(harness.Program())(t),
		"script",
		"smash",
		"--seed",
		"1",
		"--data",
		t.TempDir(),
		"--record",
		record,
	)
	must.Do(t, err)
	score := strings.TrimSpace(strings.TrimPrefix(said, "Score:"))
	harness.ExpectText(
		t,
		harness.Output(t, nil, "", "verify", record),
		`"score":`+score+`,`,
		`"over":true`,
	)
	if len(score) < 3 {
		t.Errorf("it scored only %s", score)
	}
}
