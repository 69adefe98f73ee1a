//go:build linux

package e2e

import (
	"bufio"
	"crypto/x509"
	"debug/elf"
	"encoding/json"
	"encoding/pem"
	"fmt"
	"image"
	"image/png"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"pocketarcade/internal/must"
	"pocketarcade/internal/server/servertest"
)

// output runs the program to its end.
func output(t testing.TB, env []string, input string, args ...string) string {
	t.Helper()
	command := arcade(t, env, args...)
	command.Stdin = strings.NewReader(input)
	said, err := command.CombinedOutput()
	if err != nil {
		return fmt.Sprint(string(said), err)
	}
	return string(said)
}

func expectText(t testing.TB, got string, want ...string) {
	t.Helper()
	for _, text := range want {
		if !strings.Contains(got, text) {
			t.Fatalf("want %q in:\n%s", text, got)
		}
	}
}

func TestABotPostsWithItsTokenAndAnOperatorLooksAfterTheBoards(t *testing.T) {
	t.Parallel()
	servertest.OnBoth(t, func(t *testing.T, newDatabase servertest.NewDatabase) {
		source, folder := newDatabase(t), t.TempDir()
		s := newInstance(t, boardsOnly, "--db", source, "--allow-scripts")
		bot, record := []string{"ARCADE_DATA=" + folder, "ARCADE_SERVER=" + s.address}, filepath.Join(folder, "bot.run")
		token := strings.TrimSpace(output(t, bot, "", "token"))
		expectText(t, output(t, bot, "wait 9999\n", "script", "snake", "--record", record), `"over":true`)
		body := must.Get(json.Marshal(map[string][]byte{"run": must.Get(os.ReadFile(record))(t)}))(t)
		if status, said := (apiCall{http.MethodPost, s.address + "/high_scores", token, string(body)}).send(http.DefaultClient); status != http.StatusCreated {
			t.Fatalf("posting with %q gave %d %s", token, status, said)
		}

		admin := func(args ...string) string {
			return output(t, nil, "", append([]string{"admin", "--db", source}, args...)...)
		}
		for _, step := range []struct{ line, said, board string }{
			{"rename 1 Robo", "", "Robo"}, {"hide 1", "", ""}, {"scores", "(hidden)  1 Robo", ""}, {"restore 1", "", "Robo"},
			{"ban 1", "", ""}, {"players", "Robo (banned)", ""}, {"unban 1", "", "Robo"}, {"verify", "1 replayed, 0 wrong", "Robo"},
			{"hide 9", "no score 9", "Robo"}, {"ban Robo", "no player has the number", "Robo"}, {"rename 1 Turd", "exit status 2", "Robo"},
			{"backup " + folder + "/copy.db", "", "Robo"}, {"backup " + folder + "/copy.db", "exists already", "Robo"},
			{"archive autumn", "", ""}, {"archive autumn", "already", ""}, {"load " + folder + "/copy.db", "has players already", ""},
		} {
			said, board := admin(strings.Fields(step.line)...), ""
			for _, score := range listScores(t, s.address, "game=snake") {
				board += score.Name
			}
			if !strings.Contains(said, step.said) || step.said == "" && said != "" || board != step.board {
				t.Fatalf("%s said %q, and left the board with %q", step.line, said, board)
			}
		}

		s.kill()
		source = newDatabase(t)
		s.args[1] = source
		expectText(t, admin("load", folder+"/copy.db")+"done", "done")
		s.start()
		if status, said := (apiCall{http.MethodDelete, s.address + "/high_scores/1", token, ""}).send(http.DefaultClient); status != http.StatusNoContent {
			t.Errorf("after restoring, the old token gives %d %s", status, said)
		}
	})
}

func TestAStoppedServerFinishesItsRequests(t *testing.T) {
	t.Parallel()
	s := newInstance(t, boardsOnly)
	host, body := strings.TrimPrefix(s.address, "http://"), runBody(snakeRun(t, 1, 1))
	token, connection := join(t, s.address, 1), must.Get(net.Dial("tcp", host))(t)
	defer connection.Close()
	fmt.Fprintf(connection, "POST /high_scores HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer %s\r\nExpect: 100-continue\r\nContent-Length: %d\r\n\r\n", token, len(body))
	replies := bufio.NewReader(connection)
	expectText(t, must.Get(replies.ReadString('\n'))(t)+must.Get(replies.ReadString('\n'))(t), "100 Continue")

	must.Do(t, s.command.Process.Signal(syscall.SIGTERM))
	servertest.Eventually(t, "it takes no more connections", func() bool {
		status, _ := apiCall{method: http.MethodGet, url: s.address + "/healthz"}.send(new(http.Client))
		return status == 0
	})
	fmt.Fprint(connection, body)
	expectText(t, must.Get(replies.ReadString('\n'))(t), "201 Created")
	must.Do(t, s.command.Wait())
}

func TestHTTPSIsServedAndAChangeOfAddressIsWarnedOf(t *testing.T) {
	t.Parallel()
	lender := httptest.NewTLSServer(http.NotFoundHandler()) // of a certificate, and a client that trusts it
	defer lender.Close()
	folder, certificate := t.TempDir(), lender.TLS.Certificates[0]
	write := func(name, kind string, data []byte) string {
		must.Do(t, os.WriteFile(filepath.Join(folder, name), pem.EncodeToMemory(&pem.Block{Type: kind, Bytes: data}), 0o600))
		return filepath.Join(folder, name)
	}
	tls := []string{
		"--tls-cert", write("cert", "CERTIFICATE", certificate.Certificate[0]),
		"--tls-key", write("key", "PRIVATE KEY", must.Get(x509.MarshalPKCS8PrivateKey(certificate.PrivateKey))(t)),
	}
	start := func(address string, more ...string) (url, complaints string, kill func()) {
		command := arcade(t, boardsOnly, append([]string{"serve", "--data", folder, "--addr", address}, more...)...)
		file := must.Get(os.CreateTemp(folder, "stderr"))(t)
		defer file.Close()
		command.Stderr = file
		url, kill = launchUntil(t, command, `https?://[\d.:]+`)
		return url, string(must.Get(os.ReadFile(file.Name()))(t)), kill
	}
	first, _, kill := start("127.0.0.1:0")
	kill()
	_, complaints, kill := start(strings.TrimPrefix(first, "http://"))
	if kill(); strings.Contains(complaints, "warning") {
		t.Errorf("at the same address it says %s", complaints)
	}
	secure, complaints, _ := start(strings.TrimPrefix(first, "http://"), tls...)
	expectText(t, complaints, "warning: the address has changed since the last start, when it was "+first)
	if status, _ := (apiCall{method: http.MethodGet, url: secure + "/healthz"}).send(lender.Client()); status != http.StatusOK || !strings.HasPrefix(secure, "https") {
		t.Errorf("%s gives %d", secure, status)
	}
}

// isolated has a command run after a script, in namespaces of its own.
func isolated(t *testing.T, command *exec.Cmd, namespace, script string) *exec.Cmd {
	unshare := need(t, "unshare")
	if said, err := exec.Command(unshare, "--map-root-user", namespace, "sh", "-c", script).CombinedOutput(); err != nil {
		t.Skipf("this system does not allow it: %s", said)
	}
	line := []string{unshare, "--map-root-user", namespace, "/bin/sh", "-c", "PATH=" + os.Getenv("PATH") + "; " + script + ` && PATH= exec "$@"`, "sh"}
	command.Path, command.Args = unshare, append(line, command.Args...)
	return command
}

func TestTheLANCodeLeadsToTheHomeNetworksAddress(t *testing.T) {
	t.Parallel()
	need(t, "ip")
	command := isolated(t, arcade(t, nil, "serve", "--lan"), "--net",
		"ip link set lo up && ip address add 172.17.0.1/16 dev lo && ip address add 192.168.7.20/24 dev lo")
	printed := must.Get(command.StdoutPipe())(t)
	launch(t, command)

	const scale, modules = 6, 33
	picture, y := image.NewGray(image.Rect(0, 0, modules*scale, modules*scale)), 0
	for lines := bufio.NewScanner(printed); y < modules && lines.Scan(); {
		_, row, isCode := strings.Cut(strings.TrimSuffix(lines.Text(), "\x1b[0m"), "\x1b[30;107m")
		for i := 0; isCode && i < modules*scale*scale*2; i++ {
			x, down := i%(modules*scale), i/(modules*scale)
			if dark := []string{"▀█", "▄█"}[down/scale]; !strings.ContainsRune(dark, []rune(row)[x/scale]) && y*scale+down < modules*scale {
				picture.Pix[picture.PixOffset(x, y*scale+down)] = 255
			}
		}
		if isCode {
			y += 2
		}
	}
	file := must.Get(os.Create(filepath.Join(t.TempDir(), "code.png")))(t)
	defer file.Close()
	must.Do(t, png.Encode(file, picture))
	expectText(t, scan(t, file.Name()), "http://192.168.7.20:8080/")
}

// scan reads the QR code in a picture.
func scan(t testing.TB, path string) string {
	return strings.TrimSpace(string(must.Get(exec.Command(need(t, "zbarimg"), "--quiet", "--raw", "--nodbus", "-Sdisable", "-Sqrcode.enable", path).Output())(t)))
}

func TestOnlyANamedProxyIsBelieved(t *testing.T) {
	t.Parallel()
	for proxy, want := range map[string]int{"127.0.0.1": http.StatusOK, "10.0.0.0/8": http.StatusTooManyRequests} {
		s, got := newInstance(t, boardsOnly, "--rate-limit", "1", "--trust-proxy", proxy), 0
		for _, client := range []string{"192.0.2.1", "192.0.2.2"} {
			request := must.Get(http.NewRequestWithContext(t.Context(), http.MethodGet, s.address+"/server", nil))(t)
			request.Header.Set("X-Forwarded-For", client)
			reply, err := http.DefaultClient.Do(request)
			must.Do(t, err)
			got = reply.StatusCode
			must.Do(t, reply.Body.Close())
		}
		if got != want {
			t.Errorf("trusting %s, a second client gets %d", proxy, got)
		}
	}
}

func TestTheNoGUIBuildIsStatic(t *testing.T) {
	t.Parallel()
	need(t, "go")
	path := filepath.Join(t.TempDir(), "arcade")
	must.Get(goTool([]string{"CGO_ENABLED=0"}, "build", "-tags", "nogui", "-o", path, "./cmd/arcade"))(t)
	binary := must.Get(elf.Open(path))(t)
	defer binary.Close()
	if slices.ContainsFunc(binary.Progs, func(p *elf.Prog) bool { return p.Type == elf.PT_INTERP || p.Type == elf.PT_DYNAMIC }) {
		t.Error("it needs a dynamic linker")
	}
	command := exec.Command(path, "serve", "--addr", "127.0.0.1:0", "--data", t.TempDir())
	command.Env = boardsOnly
	expectText(t, firstMatch(t, command, `.*--lan`), "For phones")
}
