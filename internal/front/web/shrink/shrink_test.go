package shrink

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"pocketarcade/internal/must"
	"pocketarcade/internal/tooltest"
)

func compileProgram(t *testing.T) []byte {
	output := filepath.Join(t.TempDir(), "program.wasm")
	build := exec.CommandContext(t.Context(), tooltest.Need(t, "go"),
		"build", "-trimpath", "-ldflags=-s -w", "-gcflags=all=-l", "-o", output, "./testdata/program")
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	build.Stderr = os.Stderr
	must.Do(t, build.Run())
	return must.Get(os.ReadFile(output))(t)
}

// unpackAndRun uses the page's own script.
func unpackAndRun(t *testing.T, packed []byte) (unpacked []byte, output string) {
	from := filepath.Join(t.TempDir(), "packed.wasm")
	to := filepath.Join(t.TempDir(), "unpacked.wasm")
	must.Do(t, os.WriteFile(from, packed, 0o600))
	goRoot := must.Get(exec.CommandContext(t.Context(), "go", "env", "GOROOT").Output())(t)
	runtime := filepath.Join(strings.TrimSpace(string(goRoot)), "lib", "wasm", "wasm_exec.js")
	run := exec.CommandContext(t.Context(), tooltest.Need(t, "node"), "testdata/run.mjs", from, to, runtime)
	printed, err := run.CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, printed)
	}
	return must.Get(os.ReadFile(to))(t), string(printed)
}

func TestAShrunkProgramRunsAndItsCrashCanBeLocated(t *testing.T) {
	whole := compileProgram(t)
	trimmed, err := TrimSymbols(whole)
	if err != nil {
		t.Fatalf("%v. If Go is newer than %s, see docs/contributing/download.md.", err, knownGo)
	}
	if bytes.Contains(trimmed, []byte("main.descend")) {
		t.Error("the names are still there")
	}
	unpacked, output := unpackAndRun(t, must.Get(Pack(trimmed))(t))
	if !bytes.Equal(unpacked, trimmed) {
		t.Error("unpacking gave another program")
	}
	const want = "sum 501500\ndouble 42\nnil pointer true\nnil receiver true\ncrashing\n" +
		"panic: runtime error: index out of range [3] with length 0\n"
	if !strings.HasPrefix(output, want) {
		t.Errorf("it printed:\n%s", output)
	}

	source := must.Get(os.ReadFile("testdata/program/main.go"))(t)
	before, _, _ := strings.Cut(string(source), "The test looks for this line")
	frame := fmt.Sprintf(
		"main.crash\n\tpocketarcade/internal/front/web/shrink/testdata/program/main.go:%d\nmain.main\n",
		strings.Count(before, "\n")+1,
	)
	located := must.Get(Locate(whole, output))(t)
	if !strings.Contains(located, frame) {
		t.Errorf("the crash is located as:\n%s", located)
	}

	ofNewerGo := bytes.ReplaceAll(whole, []byte(knownGo), []byte("go9.99"))
	if _, err := TrimSymbols(ofNewerGo); !errors.Is(err, ErrUnknownLayout) {
		t.Errorf("trimming for another release of Go gave %v", err)
	}
}

func TestCodeThatCannotBeGivenBackExactlyIsNotPacked(t *testing.T) {
	withBody := func(body string) []byte {
		code := appendSized([]byte{1}, []byte("\x00"+body))
		return appendSized(append([]byte(wasmHeader), codeSection), code)
	}
	must.Get(Pack(withBody("\x02\x40\x0c\x00\x0b\x0b")))(t)
	for fault, body := range map[string]string{
		"an unknown opcode":    "\xfd\x00\x0b",
		"the packer's opcode":  "\xf0\x00\x0b",
		"a padded label":       "\x02\x40\x0c\x80\x00\x0b\x0b",
		"a table out of order": "\x02\x40\x0e\x01\x01\x00\x0b\x0b",
		"no end":               "\x41",
		"code after the end":   "\x0b\x01",
	} {
		if _, err := Pack(withBody(body)); !errors.Is(err, ErrUnknownLayout) {
			t.Errorf("%s gave %v", fault, err)
		}
	}
}
