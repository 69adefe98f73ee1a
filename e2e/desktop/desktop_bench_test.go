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

// processorSeconds returns how long a process has spent on a processor.
func processorSeconds(t testing.TB, pid int) float64 {
	total := 0.0
	for _, thread := range must.Get(filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", pid)))(t) {
		figures := strings.Fields(string(must.Get(os.ReadFile(thread))(t)))
		total += must.Get(strconv.ParseFloat(figures[0], 64))(t) / 1e9
	}
	return total
}

// megabytes returns one of the sizes in a process's status, such as VmRSS.
func megabytes(t testing.TB, pid int, name string) float64 {
	status := must.Get(os.ReadFile(fmt.Sprintf("/proc/%d/status", pid)))(t)
	kilobytes := regexp.MustCompile(name + `:\s*(\d+)`).FindSubmatch(status)[1]
	return must.Get(strconv.ParseFloat(string(kilobytes), 64))(t) / 1024
}

// timeUntilLit looks at a steady pace. [harness.Within] slows down, and would round times up by as much as a quarter.
func timeUntilLit(t testing.TB, w *harness.Window, began time.Time) time.Duration {
	for !w.Lit() {
		if time.Since(began) > harness.Patience {
			t.Fatal("nothing was drawn")
		}
		time.Sleep(2 * time.Millisecond)
	}
	return time.Since(began)
}

// BenchmarkDesktop starts the arcade and its peers in turn under Xvfb, with warm caches.
// It reports the median time until each has drawn, and what each uses when still.
func BenchmarkDesktop(b *testing.B) {
	w, home, bare := harness.NewDisplayOf(b, "1024x900"), b.TempDir(), filepath.Join(b.TempDir(), "bare")
	must.Get(harness.GoTool([]string{"CGO_ENABLED=0"}, "build", "-o", bare, "./e2e/desktop/testdata/bare"))(b)
	programs := map[string]string{
		"arcade":  must.Get(harness.Program())(b),
		"bare":    bare,
		"nibbles": harness.Need(b, "gnome-nibbles", "/usr/games/gnome-nibbles"),
		"net":     harness.Need(b, "sgt-net", "/usr/games/sgt-net"),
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
		kill = harness.Launch(b, command)
		return command.Process.Pid, timeUntilLit(b, w, began), kill
	}
	times, memory := map[string][]time.Duration{}, map[string]float64{}
	for name := range programs {
		pid, _, kill := start(name)
		time.Sleep(6 * time.Second)
		before := processorSeconds(b, pid)
		time.Sleep(5 * time.Second)
		after := processorSeconds(b, pid)
		memory[name] = megabytes(b, pid, "VmRSS")
		mapped := megabytes(b, pid, "RssFile")
		kill()
		defer b.ReportMetric((after-before)/5*100, name+"-%core")
		defer b.ReportMetric(memory[name], name+"-MB")
		defer b.ReportMetric(mapped, name+"-file-MB")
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
	b.ReportMetric(median("arcade")/median("bare"), "start/bare")
	b.ReportMetric(median("arcade")/median("nibbles"), "start/nibbles")
	b.ReportMetric(memory["arcade"]/memory["bare"], "memory/bare")
}
