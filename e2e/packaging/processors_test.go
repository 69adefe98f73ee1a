//go:build linux

package packaging_test

import (
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"pocketarcade/e2e/harness"
	"pocketarcade/internal/front/web"
	"pocketarcade/internal/must"
)

// The package games tests this machine's own processor.
func TestGoldenRunsAgreeOnEveryProcessor(t *testing.T) {
	t.Parallel()
	emulators := map[string]string{"amd64": "qemu-x86_64", "386": "qemu-i386", "arm64": "qemu-aarch64"}
	delete(emulators, runtime.GOARCH)
	for arch, emulator := range emulators {
		t.Run(arch, func(t *testing.T) {
			env := []string{"GOARCH=" + arch, "CGO_ENABLED=0"}
			if arch == "386" && runtime.GOARCH == "amd64" {
				replayGoldenRuns(t, env)
				return
			}
			replayGoldenRuns(t, env, "-exec", harness.Need(t, emulator+"-static", emulator))
		})
	}
	t.Run("wasm", func(t *testing.T) {
		harness.Need(t, "node")
		replayGoldenRuns(t, harness.WasmEnv, "-exec", filepath.Join(harness.WasmTools(t), "go_js_wasm_exec"))
	})
}

// replayGoldenRuns builds with the browser's flags, which optimise the rules fully and compile the rest quickly.
func replayGoldenRuns(t *testing.T, env []string, flags ...string) {
	harness.Need(t, "go")
	test := []string{"test", "-count=1", "-vet=off", "-v", "-run=^TestGoldenRuns$"}
	args := slices.Concat(test, web.BuildFlags, flags, []string{"./internal/games"})
	output := must.Get(harness.GoTool(env, args...))(t)
	if !strings.Contains(output, "--- PASS: TestGoldenRuns/snake") {
		t.Error(output)
	}
}
