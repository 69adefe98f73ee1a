//go:build linux

package browser_test

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"pocketarcade/e2e/harness"
	"pocketarcade/internal/must"
)

// webDriver sends one of WebDriver's commands, by its path in a session.
type webDriver func(path string, parameters map[string]any) json.RawMessage

func freePort(t *testing.T) int {
	listener := must.Get(net.Listen("tcp", "127.0.0.1:0"))(t)
	defer listener.Close()
	return listener.Addr().(*net.TCPAddr).Port
}

// launchGroup is launch for a program that starts others.
func launchGroup(t *testing.T, command *exec.Cmd, env ...string) {
	command.Env = append(os.Environ(), append(env, "HOME="+must.Get(os.MkdirTemp(harness.Scratch, "home-"))(t))...)
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	harness.Launch(t, command)
	t.Cleanup(func() { _ = syscall.Kill(-command.Process.Pid, syscall.SIGKILL) })
}

func dial(t *testing.T, port int) (connection net.Conn) {
	if !harness.Within(harness.Patience, func() bool {
		connection, _ = net.Dial("tcp", fmt.Sprint("127.0.0.1:", port))
		return connection != nil
	}) {
		t.Fatal("the browser never listened")
	}
	t.Cleanup(func() { _ = connection.Close() })
	return connection
}

// firefox speaks Marionette, which is WebDriver with a length before each message.
func firefox(t *testing.T) webDriver {
	port, profile := freePort(t), must.Get(os.MkdirTemp(harness.Scratch, "firefox-"))(t)
	must.Do(
		t,
		os.WriteFile(
			filepath.Join(profile, "user.js"),
			fmt.Appendf(nil, `user_pref("marionette.port", %d);`, port),
			0o600,
		),
	)
	launchGroup(
		t,
		exec.Command(
			harness.Need(t, "firefox-esr", "firefox"),
			"--headless",
			"--marionette",
			"--no-remote",
			"--profile",
			profile,
		),
		"MOZ_DISABLE_NONLOCAL_CONNECTIONS=1",
	)
	connection := dial(t, port)
	replies := bufio.NewReader(connection)
	read := func() []byte {
		var size int
		must.Get(fmt.Fscanf(replies, "%d:", &size))(t)
		return must.Get(io.ReadAll(io.LimitReader(replies, int64(size))))(t)
	}
	read()
	names := map[string]string{
		"":             "NewSession",
		"url":          "Navigate",
		"refresh":      "Refresh",
		"execute/sync": "ExecuteScript",
		"actions":      "PerformActions",
		"screenshot":   "TakeScreenshot",
	}
	send := func(path string, parameters map[string]any) json.RawMessage {
		request := must.Get(json.Marshal([]any{0, 1, "WebDriver:" + names[path], parameters}))(t)
		fmt.Fprintf(connection, "%d:%s", len(request), request)
		var reply [4]json.RawMessage
		var result struct{ Value json.RawMessage }
		if must.Do(t, json.Unmarshal(read(), &reply)); string(reply[2]) != "null" {
			t.Fatalf("%s: %s", path, reply[2])
		}
		must.Do(t, json.Unmarshal(reply[3], &result))
		return result.Value
	}
	send("", map[string]any{})
	return send
}

func webKit(t *testing.T) webDriver {
	port := freePort(t)
	screen := exec.Command(
		harness.Need(t, "Xvfb"),
		"-displayfd",
		"1",
		"-screen",
		"0",
		"1024x800x24",
		"-noreset",
		"-nolisten",
		"tcp",
	)
	launchGroup(
		t,
		exec.Command(harness.Need(t, "WebKitWebDriver"), fmt.Sprint("--port=", port)),
		"DISPLAY=:"+harness.FirstMatch(t, screen, `\d+`),
	)
	dial(t, port)
	address := fmt.Sprintf("http://127.0.0.1:%d/session", port)
	send := func(path string, parameters map[string]any) json.RawMessage {
		request := harness.APICall{
			Method: http.MethodPost,
			URL:    strings.TrimSuffix(address+"/"+path, "/"),
			Body:   string(must.Get(json.Marshal(parameters))(t)),
		}
		if path == "screenshot" {
			request.Method, request.Body = http.MethodGet, ""
		}
		var result struct{ Value json.RawMessage }
		status, body := request.Send(http.DefaultClient)
		if status != http.StatusOK || json.Unmarshal(body, &result) != nil {
			t.Fatalf("%s: %d %s", path, status, body)
		}
		return result.Value
	}
	var session struct{ SessionID string }
	must.Do(t, json.Unmarshal(send("", map[string]any{"capabilities": map[string]any{}}), &session))
	address += "/" + session.SessionID
	return send
}

func TestOtherBrowsersPlayAndKeepAScore(t *testing.T) {
	if os.Getenv("ARCADE_OTHER_BROWSERS") == "" {
		t.Skip("for make browsers")
	}
	harness.Alone(t)
	for name, start := range map[string]func(*testing.T) webDriver{"firefox": firefox, "webkit": webKit} {
		t.Run(name, func(t *testing.T) {
			send := start(t)
			await := func(name string) (at []int) {
				t.Helper()
				const script = `const box = [...document.querySelectorAll("#mirror > *")].find((e) => e.textContent === arguments[0])?.getBoundingClientRect();
					return box ? [box.x + box.width / 2, box.y + box.height / 2].map(Math.round) : [];`
				if !harness.Within(harness.Patience, func() bool {
					must.Do(
						t,
						json.Unmarshal(
							send("execute/sync", map[string]any{"script": script, "args": []any{name}}),
							&at,
						),
					)
					return len(at) > 0
				}) {
					t.Fatalf(
						"%q never came; the page says %s",
						name,
						send(
							"execute/sync",
							map[string]any{"script": "return document.body.innerText", "args": []any{}},
						),
					)
				}
				return at
			}
			click := func(names ...string) {
				t.Helper()
				for _, name := range names {
					at := await(name)
					send(
						"actions",
						map[string]any{
							"actions": json.RawMessage(fmt.Sprintf(`[{"type": "pointer", "id": "mouse", "actions": [
						{"type": "pointerMove", "x": %d, "y": %d}, {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}]}]`, at[0], at[1])),
						},
					)
					time.Sleep(400 * time.Millisecond)
				}
			}
			photograph := func(what string) {
				harness.KeepScreenshot(t, name+"-"+what, func() (png []byte) {
					must.Do(t, json.Unmarshal(send("screenshot", map[string]any{}), &png))
					return png
				})
			}
			send("url", map[string]any{"url": strings.Replace(harness.Serve(t), "arcade.test", "127.0.0.1", 1)})
			click("Evil Hangman", "Z", "Guess")
			await("5 misses left")
			photograph("hangman")
			click("Back", "Chase", "Start Game")
			photograph("chase")
			click("Yes", "See board")
			photograph("board")
			send("refresh", map[string]any{})
			click("Scores", "Chase", "Statistics")
			await("Runs 1")
		})
	}
}
