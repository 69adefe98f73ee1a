//go:build linux

package packaging_test

import (
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"pocketarcade/e2e/harness"
	"pocketarcade/internal/must"
)

func TestGoldenRunsAgreeOnEveryProcessor(t *testing.T) {
	t.Parallel()
	for arch, emulator := range map[string]string{"amd64": "qemu-x86_64", "386": "qemu-i386", "arm64": "qemu-aarch64", "wasm": "node"} {
		t.Run(arch, func(t *testing.T) {
			env, args := []string{
				"GOARCH=" + arch,
				"CGO_ENABLED=0",
			}, []string{
				"test",
				"-count=1",
				"-vet=off",
				"-v",
				"-run=^TestGoldenRuns$",
			}
			switch {
			case arch == runtime.GOARCH, arch == "386" && runtime.GOARCH == "amd64":
				harness.Need(t, "go")
			case arch == "wasm":
				harness.Need(t, emulator)
				env, args = harness.WasmEnv, append(
					args,
					"-exec",
					filepath.Join(harness.WasmTools(t), "go_js_wasm_exec"),
				)
			default:
				args = append(args, "-exec", harness.Need(t, emulator+"-static", emulator))
			}
			output := must.Get(harness.GoTool(env, append(args, "./internal/games")...))(t)
			if !strings.Contains(output, "--- PASS: TestGoldenRuns/snake") {
				t.Error(output)
			}
		})
	}
}
