package gametest

import (
	"bytes"
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/must"
	"pocketarcade/internal/run"
)

var update = flag.Bool("update", false, "rewrite golden runs; only for rules that are not released")

// Golden checks that a session is the golden run of that name in testdata. A
// golden run is a run file and, beside it, the result that it must give.
func Golden(t *testing.T, name string, session *run.Session) {
	t.Helper()
	for extension, got := range map[string][]byte{".run": session.Run().Encode(), ".json": result(t, session)} {
		path := filepath.Join("testdata", name+extension)
		if *update {
			must.Do(t, os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, got, 0o644))
		}
		if !bytes.Equal(got, must.Get(os.ReadFile(path))(t)) {
			t.Errorf("this play no longer gives %s", path)
		}
	}
}

// ReplayGolden checks that every golden run in a folder gives its result, and
// that each version of the rules has one.
func ReplayGolden(t *testing.T, g *shell.Game, folder string) { goldenRuns(t, g, folder) }

func goldenRuns(t *testing.T, g *shell.Game, folder string) []run.Run {
	var runs []run.Run
	for _, path := range must.Get(filepath.Glob(filepath.Join(folder, "*.run")))(t) {
		session := must.Get(shell.Registry{g}.Rulebook().Replay(must.Get(os.ReadFile(path))(t)))(t)
		want := must.Get(os.ReadFile(strings.TrimSuffix(path, ".run") + ".json"))(t)
		got := result(t, session)
		if !bytes.Equal(got, want) {
			t.Errorf("%s gives\n%s\nwant\n%s", path, got, want)
		}
		runs = append(runs, session.Run())
	}
	for _, rules := range g.Rules.Versions {
		if !slices.ContainsFunc(runs, func(r run.Run) bool { return r.Rules == rules.Version }) {
			t.Errorf("%s has no golden run for version %d", folder, rules.Version)
		}
	}
	return runs
}

func result(t *testing.T, session *run.Session) []byte {
	summary := map[string]any{
		"ticks":  session.Run().Ticks,
		"status": session.Status(),
		"state":  session.State().Visible(),
	}
	return append(must.Get(json.MarshalIndent(summary, "", "  "))(t), '\n')
}
