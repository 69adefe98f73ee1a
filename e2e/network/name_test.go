//go:build linux

package network_test

import (
	"bufio"
	"bytes"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"pocketarcade/e2e/harness"
	"pocketarcade/internal/must"
)

// phone is Avahi in a network namespace of its own, joined to the tests' by a link.
type phone struct {
	t      *testing.T
	socket string
}

// newPhone makes a link whose near end has no address yet. The phone has some.
func newPhone(t *testing.T, link string, addresses ...string) phone {
	avahi := harness.Need(t, "avahi-daemon")
	folder := must.Get(os.MkdirTemp(harness.Scratch, "phone-"))(t)
	// Avahi wants a user of its own, and only root exists in the namespace.
	writeFile(t, folder, "passwd", "avahi:x:0:0::/:/bin/false\n")
	writeFile(t, folder, "group", "avahi:x:0:\n")
	writeFile(t, folder, "avahi.conf", "[server]\nuse-ipv6=no\nenable-dbus=no\n[publish]\ndisable-publishing=yes\n")
	script := fmt.Sprintf(`ip link add wifi type veth peer name %s netns %d
		for address in %s; do ip address add $address dev wifi; done
		ip link set wifi up
		mount --bind passwd /etc/passwd; mount --bind group /etc/group; mount --bind . /run
		echo ready
		exec %s --no-drop-root --no-chroot --no-rlimits --file $PWD/avahi.conf`,
		link, os.Getpid(), strings.Join(addresses, " "), avahi)
	command := exec.Command("unshare", "--net", "--mount", "sh", "-ec", script)
	command.Dir = folder
	harness.FirstMatch(t, command, "ready")
	shell(t, "ip link set "+link+" up")
	// The link would go with the phone, but some time later, when the next test has begun.
	t.Cleanup(func() { shell(t, "ip link delete "+link) })
	return phone{t, filepath.Join(folder, "avahi-daemon", "socket")}
}

// resolve asks Avahi as the system's own resolver does.
func (p phone) resolve(name string) string {
	socket, err := net.Dial("unix", p.socket)
	if err != nil {
		return err.Error()
	}
	defer socket.Close()
	fmt.Fprintf(socket, "RESOLVE-HOSTNAME-IPV4 %s\n", name)
	answer, _ := bufio.NewReader(socket).ReadString('\n')
	return strings.TrimSpace(answer)
}

func (p phone) awaitAddress(named, want string) {
	p.t.Helper()
	name := must.Get(url.Parse(named))(p.t).Hostname()
	var got string
	began := time.Now()
	hasCome := harness.Within(harness.Patience, func() bool {
		time.Sleep(100 * time.Millisecond)
		got = p.resolve(name)
		return strings.HasSuffix(got, " "+want)
	})
	if !hasCome {
		p.t.Fatalf("%s gives %q, want %s", name, got, want)
	}
	p.t.Logf("%s led to %s after %v", name, want, time.Since(began).Round(time.Second))
}

func TestTheNameFollowsTheComputerOnEachNetwork(t *testing.T) {
	needNamespaces(t)
	school := newPhone(t, "school", "10.1.0.99/24")
	shell(t, "ip address add 10.1.0.5/24 dev school")
	data := t.TempDir()
	named, kill := serveOnLAN(t, harness.BoardsOnly, "--addr", ":8081", "--data", data)
	other, _ := serveOnLAN(t, harness.BoardsOnly, "--addr", "0.0.0.0:8082")
	if strings.TrimSuffix(other, "8082") == strings.TrimSuffix(named, "8081") {
		t.Errorf("two servers are called %s", named)
	}
	school.awaitAddress(named, "10.1.0.5")
	school.awaitAddress(other, "10.1.0.5")
	_, about := harness.APICall{
		Method: http.MethodGet,
		URL:    "http://10.1.0.5:8081/server",
	}.Send(
		&http.Client{Transport: &http.Transport{}},
	)
	harness.ExpectText(t, string(about), `"named_address":"`+named+`"`)

	hotspot := newPhone(t, "hotspot", "10.2.0.99/24")
	shell(
		t,
		"ip address add 10.2.0.7/24 dev hotspot; ip address flush dev school; ip address add 10.1.0.6/24 dev school",
	)
	hotspot.awaitAddress(named, "10.2.0.7")
	school.awaitAddress(named, "10.1.0.6")

	kill()
	if again, _ := serveOnLAN(t, harness.BoardsOnly, "--addr", ":8081", "--data", data); again != named {
		t.Errorf("%s came back as %s", named, again)
	}
}

func TestWithNoMulticastTheServerSaysSoAndServes(t *testing.T) {
	begin(t)
	command := harness.Arcade(t, nil, "serve", "--lan")
	command = harness.Isolated(t, command, "--net", "ip link set lo up && ip address add 10.3.0.5/24 dev lo")
	var complaints bytes.Buffer
	command.Stderr = &complaints
	_, kill := harness.LaunchUntil(t, command, `Pocket Arcade is at http://10.3.0.5:8080/`)
	kill()
	harness.ExpectText(t, complaints.String(), "cannot answer to the name arcade-", "multicast")
}
