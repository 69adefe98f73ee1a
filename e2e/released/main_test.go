//go:build linux

// Package released_test tests that whatever a release stored still opens whole. Its tests look only at what a user
// can see, so that they hold however the data comes to be stored. testdata/0.1.0/README.md describes the files.
package released_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"pocketarcade/e2e/harness"
	"pocketarcade/internal/must"
)

func TestMain(m *testing.M) {
	harness.Main(m)
}

// fixture returns the path of one of the release's files, which a test must only read.
func fixture(name string) string {
	return filepath.Join("testdata", "0.1.0", name)
}

func read(t *testing.T, name string) []byte {
	t.Helper()
	return must.Get(os.ReadFile(fixture(name)))(t)
}

// copyOf returns the path of a copy of one of the release's files.
func copyOf(t *testing.T, name string) string {
	path := filepath.Join(t.TempDir(), filepath.Base(name))
	must.Do(t, os.WriteFile(path, read(t, name), 0o600))
	return path
}

// desktopFolder returns a copy of the release's data folder.
func desktopFolder(t *testing.T) string {
	folder := t.TempDir()
	must.Do(t, os.CopyFS(folder, os.DirFS(fixture("desktop"))))
	return folder
}

// command returns what the program prints. It must succeed, and have nothing to complain of.
func command(t *testing.T, args ...string) []byte {
	t.Helper()
	program := harness.Arcade(t, nil, args...)
	output, err := program.CombinedOutput()
	if err != nil {
		t.Fatalf("arcade %q: %v\n%s", args, err, output)
	}
	return output
}

func decode[T any](t *testing.T, text []byte) T {
	t.Helper()
	var value T
	if err := json.Unmarshal(text, &value); err != nil {
		t.Fatalf("%v in:\n%s", err, text)
	}
	return value
}

// expectRecorded compares a value with the JSON that the release gave. Objects may have gained keys since.
func expectRecorded(t *testing.T, what string, got any, recorded []byte) {
	t.Helper()
	text := must.Get(json.Marshal(got))(t)
	for _, difference := range differences(what, decode[any](t, text), decode[any](t, recorded)) {
		t.Error(difference)
	}
}

func differences(path string, got, want any) []string {
	var found []string
	switch want := want.(type) {
	case map[string]any:
		object, _ := got.(map[string]any)
		for key, value := range want {
			found = append(found, differences(path+" > "+key, object[key], value)...)
		}
		return found
	case []any:
		list, isList := got.([]any)
		if isList && len(list) == len(want) {
			for i, value := range want {
				found = append(found, differences(fmt.Sprint(path, " > ", i), list[i], value)...)
			}
			return found
		}
	default:
		if got == want {
			return nil
		}
	}
	return []string{fmt.Sprintf("%s is %v, and the release had %v", path, got, want)}
}
