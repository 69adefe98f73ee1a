//go:build linux

package e2e

import (
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"pocketarcade/internal/must"
)

var wasm = []string{"GOOS=js", "GOARCH=wasm"}

func wasmTools(t *testing.T) string {
	return filepath.Join(strings.TrimSpace(must.Get(goTool(nil, "env", "GOROOT"))(t)), "lib", "wasm")
}

func TestGoldenRunsAgreeOnEveryProcessor(t *testing.T) {
	t.Parallel()
	for arch, emulator := range map[string]string{"amd64": "qemu-x86_64", "386": "qemu-i386", "arm64": "qemu-aarch64", "wasm": "node"} {
		t.Run(arch, func(t *testing.T) {
			env, args := []string{"GOARCH=" + arch, "CGO_ENABLED=0"}, []string{"test", "-count=1", "-vet=off", "-v", "-run=^TestGoldenRuns$"}
			switch {
			case arch == runtime.GOARCH, arch == "386" && runtime.GOARCH == "amd64":
				need(t, "go")
			case arch == "wasm":
				need(t, emulator)
				env, args = wasm, append(args, "-exec", filepath.Join(wasmTools(t), "go_js_wasm_exec"))
			default:
				args = append(args, "-exec", need(t, emulator+"-static", emulator))
			}
			if output := must.Get(goTool(env, append(args, "./internal/games")...))(t); !strings.Contains(output, "--- PASS: TestGoldenRuns/snake") {
				t.Error(output)
			}
		})
	}
}
