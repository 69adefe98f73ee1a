//go:build linux

package server_test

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

	"pocketarcade/e2e/harness"
	"pocketarcade/internal/must"
	"pocketarcade/internal/server/servertest"
)

func TestABotPostsWithItsTokenAndAnOperatorLooksAfterTheBoards(t *testing.T) {
	t.Parallel()
	servertest.OnBoth(t, func(t *testing.T, newDatabase servertest.NewDatabase) {
		source, folder := newDatabase(t), t.TempDir()
		s := harness.NewInstance(t, harness.BoardsOnly, "--db", source, "--allow-scripts")
		bot, record := []string{"ARCADE_DATA=" + folder, "ARCADE_SERVER=" + s.Address}, filepath.Join(folder, "bot.run")
		token := strings.TrimSpace(harness.Output(t, bot, "", "token"))
		harness.ExpectText(
			t,
			harness.Output(t, bot, "wait 9999\n", "script", "snake", "--record", record),
			`"over":true`,
		)
		body := must.Get(json.Marshal(map[string][]byte{"run": must.Get(os.ReadFile(record))(t)}))(t)
		submit := harness.APICall{
			Method: http.MethodPost,
			URL:    s.Address + "/high_scores",
			Token:  token,
			Body:   string(body),
		}
		status, said := submit.Send(http.DefaultClient)
		if status != http.StatusCreated {
			t.Fatalf("posting with %q gave %d %s", token, status, said)
		}

		admin := func(args ...string) string {
			return harness.Output(t, nil, "", append([]string{"admin", "--db", source}, args...)...)
		}
		for _, step := range []struct{ line, said, board string }{
			{"rename 1 Robo", "", "Robo"}, {"hide 1", "", ""}, {"scores", "(hidden)  1 Robo", ""}, {"restore 1", "", "Robo"},
			{"ban 1", "", ""}, {"players", "Robo (banned)", ""}, {"unban 1", "", "Robo"}, {"verify", "1 replayed, 0 wrong", "Robo"},
			{"hide 9", "no score 9", "Robo"}, {"ban Robo", "no player has the number", "Robo"}, {"rename 1 Turd", "exit status 2", "Robo"},
			{"backup " + folder + "/copy.db", "", "Robo"}, {"backup " + folder + "/copy.db", "exists already", "Robo"},
			{"archive autumn", "", ""}, {"archive autumn", "already", ""}, {"load " + folder + "/copy.db", "has players already", ""},
		} {
			said, board := admin(strings.Fields(step.line)...), ""
			for _, score := range harness.ListScores(t, s.Address, "game=snake") {
				board += score.Name
			}
			if !strings.Contains(said, step.said) || step.said == "" && said != "" || board != step.board {
				t.Fatalf("%s said %q, and left the board with %q", step.line, said, board)
			}
		}

		s.Kill()
		source = newDatabase(t)
		s.Args[1] = source
		harness.ExpectText(t, admin("load", folder+"/copy.db")+"done", "done")
		s.Start()
		remove := harness.APICall{Method: http.MethodDelete, URL: s.Address + "/high_scores/1", Token: token}
		status, said = remove.Send(http.DefaultClient)
		if status != http.StatusNoContent {
			t.Errorf("after restoring, the old token gives %d %s", status, said)
		}
	})
}

func TestAStoppedServerFinishesItsRequests(t *testing.T) {
	t.Parallel()
	s := harness.NewInstance(t, harness.BoardsOnly)
	host, body := strings.TrimPrefix(s.Address, "http://"), harness.RunBody(harness.SnakeRun(t, 1, 1))
	token, connection := harness.Join(t, s.Address, 1), must.Get(net.Dial("tcp", host))(t)
	defer connection.Close()
	fmt.Fprintf(
		connection,
		"POST /high_scores HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer %s\r\nExpect: 100-continue\r\nContent-Length: %d\r\n\r\n",
		token,
		len(body),
	)
	replies := bufio.NewReader(connection)
	harness.ExpectText(t, must.Get(replies.ReadString('\n'))(t)+must.Get(replies.ReadString('\n'))(t), "100 Continue")

	must.Do(t, s.Command.Process.Signal(syscall.SIGTERM))
	servertest.Eventually(t, "it takes no more connections", func() bool {
		status, _ := harness.APICall{Method: http.MethodGet, URL: s.Address + "/healthz"}.Send(new(http.Client))
		return status == 0
	})
	fmt.Fprint(connection, body)
	harness.ExpectText(t, must.Get(replies.ReadString('\n'))(t), "201 Created")
	must.Do(t, s.Command.Wait())
}

func TestHTTPSIsServedAndAChangeOfAddressIsWarnedOf(t *testing.T) {
	t.Parallel()
	lender := httptest.NewTLSServer(http.NotFoundHandler()) // of a certificate, and a client that trusts it
	defer lender.Close()
	folder, certificate := t.TempDir(), lender.TLS.Certificates[0]
	write := func(name, kind string, data []byte) string {
		must.Do(
			t,
			os.WriteFile(filepath.Join(folder, name), pem.EncodeToMemory(&pem.Block{Type: kind, Bytes: data}), 0o600),
		)
		return filepath.Join(folder, name)
	}
	tls := []string{
		"--tls-cert", write("cert", "CERTIFICATE", certificate.Certificate[0]),
		"--tls-key", write("key", "PRIVATE KEY", must.Get(x509.MarshalPKCS8PrivateKey(certificate.PrivateKey))(t)),
	}
	start := func(address string, more ...string) (url, complaints string, kill func()) {
		command := harness.Arcade(
			t,
			harness.BoardsOnly,
			append([]string{"serve", "--data", folder, "--addr", address}, more...)...)
		file := must.Get(os.CreateTemp(folder, "stderr"))(t)
		defer file.Close()
		command.Stderr = file
		url, kill = harness.LaunchUntil(t, command, `https?://[\d.:]+`)
		return url, string(must.Get(os.ReadFile(file.Name()))(t)), kill
	}
	first, _, kill := start("127.0.0.1:0")
	kill()
	_, complaints, kill := start(strings.TrimPrefix(first, "http://"))
	if kill(); strings.Contains(complaints, "warning") {
		t.Errorf("at the same address it says %s", complaints)
	}
	secure, complaints, _ := start(strings.TrimPrefix(first, "http://"), tls...)
	harness.ExpectText(t, complaints, "warning: the address has changed since the last start, when it was "+first)
	status, _ := harness.APICall{Method: http.MethodGet, URL: secure + "/healthz"}.Send(lender.Client())
	if status != http.StatusOK || !strings.HasPrefix(secure, "https") {
		t.Errorf("%s gives %d", secure, status)
	}
}

func TestTheLANCodeLeadsToTheDefaultRoutesAddress(t *testing.T) {
	t.Parallel()
	text, code := announceOn(t, "ip address add 192.168.56.1/24 dev lo && ip address add 192.168.9.9/24 dev lo && "+
		"ip address add 172.20.3.7/16 dev lo && ip route add default dev lo src 172.20.3.7")
	harness.ExpectText(t, code, "http://172.20.3.7:8080/")
	harness.ExpectText(t, text, "Pocket Arcade is at http://172.20.3.7:8080/",
		"networks, it is at http://192.168.56.1:8080/", "networks, it is at http://192.168.9.9:8080/")
}

func TestWithNoRouterTheLANCodeAvoidsVirtualAdapters(t *testing.T) {
	t.Parallel()
	_, code := announceOn(t, "ip address add 192.168.56.1/24 dev lo && ip address add 10.0.7.20/24 dev lo")
	harness.ExpectText(t, code, "http://10.0.7.20:8080/")
}

// announceOn serves on a network that a script sets up, and returns the text that is
// printed and what its QR code holds.
func announceOn(t *testing.T, script string) (text, code string) {
	harness.Need(t, "ip")
	command := harness.Isolated(t, harness.Arcade(t, nil, "serve", "--lan"), "--net", "ip link set lo up && "+script)
	printed := must.Get(command.StdoutPipe())(t)
	harness.Launch(t, command)

	const scale, modules = 6, 33
	picture, y := image.NewGray(image.Rect(0, 0, modules*scale, modules*scale)), 0
	for lines := bufio.NewScanner(printed); y < modules && lines.Scan(); {
		_, row, isCode := strings.Cut(strings.TrimSuffix(lines.Text(), "\x1b[0m"), "\x1b[30;107m")
		for i := 0; isCode && i < modules*scale*scale*2; i++ {
			x, down := i%(modules*scale), i/(modules*scale)
			dark := []string{"▀█", "▄█"}[down/scale]
			if !strings.ContainsRune(dark, []rune(row)[x/scale]) && y*scale+down < modules*scale {
				picture.Pix[picture.PixOffset(x, y*scale+down)] = 255
			}
		}
		if isCode {
			y += 2
		} else {
			text += lines.Text() + "\n"
		}
	}
	file := must.Get(os.Create(filepath.Join(t.TempDir(), "code.png")))(t)
	defer file.Close()
	must.Do(t, png.Encode(file, picture))
	return text, harness.Scan(t, file.Name())
}

func TestOnlyANamedProxyIsBelieved(t *testing.T) {
	t.Parallel()
	for proxy, want := range map[string]int{"127.0.0.1": http.StatusOK, "10.0.0.0/8": http.StatusTooManyRequests} {
		s, got := harness.NewInstance(t, harness.BoardsOnly, "--rate-limit", "1", "--trust-proxy", proxy), 0
		for _, client := range []string{"192.0.2.1", "192.0.2.2"} {
			request := must.Get(http.NewRequestWithContext(t.Context(), http.MethodGet, s.Address+"/server", nil))(t)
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
	harness.Need(t, "go")
	path := filepath.Join(t.TempDir(), "arcade")
	must.Get(harness.GoTool([]string{"CGO_ENABLED=0"}, "build", "-tags", "nogui", "-o", path, "./cmd/arcade"))(t)
	binary := must.Get(elf.Open(path))(t)
	defer binary.Close()
	if slices.ContainsFunc(
		binary.Progs,
		func(p *elf.Prog) bool { return p.Type == elf.PT_INTERP || p.Type == elf.PT_DYNAMIC },
	) {
		t.Error("it needs a dynamic linker")
	}
	command := exec.Command(path, "serve", "--addr", "127.0.0.1:0", "--data", t.TempDir())
	command.Env = harness.BoardsOnly
	harness.ExpectText(t, harness.FirstMatch(t, command, `.*--lan`), "For phones")
}
