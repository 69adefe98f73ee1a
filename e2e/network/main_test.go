//go:build linux

// Package network_test tries a server's names. It runs in network and mount namespaces of its own, so no
// multicast and no request for a certificate can leave the computer.
package network_test

import (
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"syscall"
	"testing"

	"pocketarcade/e2e/harness"
	"pocketarcade/internal/must"
	"pocketarcade/internal/tooltest"
)

// insideVariable is set only inside the namespaces.
const insideVariable = "ARCADE_E2E_INSIDE"

// networkScript sets up the network, with an address for each of the classrooms from 11 to 19. It must not change
// while a browser is running, because Chromium drops every request when any address comes or goes.
const networkScript = `
	ip link set lo up
	ip link add rooms type veth peer name far
	for link in rooms far; do
		ip link set $link addrgenmode none 2>/dev/null || true # An IPv6 address would come a moment later.
		ip link set $link up
	done
	for room in $(seq 11 19); do ip address add 10.$room.0.5/24 dev rooms; done
`

func TestMain(m *testing.M) {
	if os.Getenv(insideVariable) == "" {
		isolate()
	}
	harness.Main(m)
}

// isolate starts the tests again inside the namespaces. It returns only if the system allows none.
func isolate() {
	unshare := []string{
		"unshare",
		"--map-root-user",
		"--net",
		"--mount",
		"sh",
		"-ec",
		networkScript + `exec "$@"`,
		"sh",
	}
	probe := exec.Command(unshare[0], slices.Concat(unshare[1:], []string{"true"})...)
	if probe.Run() != nil {
		return
	}
	// Modules can be downloaded only from out here.
	if _, err := harness.GoTool(nil, "list", "-deps", "./cmd/arcade", "tool"); err != nil {
		log.Fatal(err)
	}
	environment := append(os.Environ(), insideVariable+"=1")
	log.Fatal(syscall.Exec(probe.Path, slices.Concat(unshare, os.Args), environment))
}

// begin starts a test that leaves the network as it is.
func begin(t *testing.T) {
	t.Helper()
	t.Parallel()
	needNamespaces(t)
}

// needNamespaces starts a test that changes the network, and so is not parallel.
func needNamespaces(t *testing.T) {
	t.Helper()
	harness.Need(t, "ip")
	if os.Getenv(insideVariable) == "" {
		tooltest.Missing(t, "support for network namespaces")
	}
}

func shell(t *testing.T, script string) {
	t.Helper()
	said, err := exec.Command("sh", "-ec", script).CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v: %s", script, err, said)
	}
}

func writeFile(t *testing.T, folder, name, text string) (path string) {
	path = filepath.Join(folder, name)
	must.Do(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

// serveOnLAN starts a server, and returns its named address and the way to kill it.
func serveOnLAN(t *testing.T, env []string, args ...string) (named string, kill func()) {
	command := harness.Arcade(t, env, append([]string{"serve", "--lan"}, args...)...)
	return harness.LaunchUntil(t, command, `http://arcade-\d{6}\.local:\d+`)
}
