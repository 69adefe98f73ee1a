//go:build linux

package desktop_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"pocketarcade/e2e/harness"
	"pocketarcade/internal/must"
)

// usage returns a process's seconds on a processor, and its resident megabytes.
func usage(t testing.TB, pid int) (seconds, megabytes float64) {
	for _, thread := range must.Get(filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", pid)))(t) {
		seconds += must.Get(
			strconv.ParseFloat(strings.Fields(string(must.Get(os.ReadFile(thread))(t)))[0], 64),
		)(
			t,
		) / 1e9
	}
	status := must.Get(os.ReadFile(fmt.Sprintf("/proc/%d/status", pid)))(t)
	return seconds, must.Get(
		strconv.ParseFloat(string(regexp.MustCompile(`VmRSS:\s*(\d+)`).FindSubmatch(status)[1]), 64),
	)(
		t,
	) / 1024
}

// BenchmarkDesktop starts the arcade and its peers in turn under Xvfb, with warm caches.
// It reports the median time until each has drawn, and what each uses when still.
func BenchmarkDesktop(b *testing.B) {
	w, home, bare := harness.NewDisplayOf(b, "1024x900"), b.TempDir(), filepath.Join(b.TempDir(), "bare")
	must.Get(harness.GoTool([]string{"CGO_ENABLED=0"}, "build", "-o", bare, "./e2e/desktop/testdata/bare"))(b)
	programs := map[string]string{
		"arcade": must.Get(harness.Program())(b),
		"bare":   bare,
		"nibbles": harness.Need(
			b,
			"gnome-nibbles",
			"/usr/games/gnome-nibbles",
		),
		"net": harness.Need(b, "sgt-net", "/usr/games/sgt-net"),
	}
	start := func(name string) (pid int, took time.Duration, kill func()) {
		harness.Within(harness.Patience, func() bool { return !w.Lit() })
		command := exec.Command(programs[name])
		command.Env = []string{
			w.Display,
			"HOME=" + home,
			"PULSE_SERVER=unix:/nonexistent",
			"DBUS_SESSION_BUS_ADDRESS=disabled:",
			"NO_AT_BRIDGE=1",
		}
		began := time.Now()
		if kill = harness.Launch(b, command); !harness.Within(harness.Patience, w.Lit) {
			b.Fatalf("%s drew nothing", name)
		}
		return command.Process.Pid, time.Since(began), kill
	}
	times, memory := map[string][]time.Duration{}, map[string]float64{}
	for name := range programs {
		pid, _, kill := start(name)
		time.Sleep(6 * time.Second)
		before, _ := usage(b, pid)
		time.Sleep(5 * time.Second)
		after, megabytes := usage(b, pid)
		kill()
		memory[name] = megabytes
		defer b.ReportMetric((after-before)/5*100, name+"-%core")
		defer b.ReportMetric(megabytes, name+"-MB")
	}
	for b.Loop() {
		for range 9 {
			for name := range programs {
				_, took, kill := start(name)
				times[name] = append(times[name], took)
				kill()
			}
		}
	}
	median := func(name string) float64 {
		return slices.Sorted(slices.Values(times[name]))[len(times[name])/2].Seconds() * 1000
	}
	for name := range programs {
		b.ReportMetric(median(name), name+"-ms")
	}
	b.ReportMetric(median("arcade")/median("nibbles"), "start/nibbles")
	b.ReportMetric(memory["arcade"]/memory["bare"], "memory/bare")
}
