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

	"pocketarcade/e2e/harness"
	"pocketarcade/internal/must"
)

// webDriver sends one of WebDriver's commands, by its path in a session.
type webDriver func(path string, parameters map[string]any) json.RawMessage

// launchGroup is harness.Launch for a program that starts others.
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
	port, profile := harness.FreePort(t), must.Get(os.MkdirTemp(harness.Scratch, "firefox-"))(t)
	prefs := fmt.Appendf(nil, `user_pref("marionette.port", %d);`, port)
	must.Do(t, os.WriteFile(filepath.Join(profile, "user.js"), prefs, 0o600))
	program := harness.Need(t, "firefox-esr", "firefox")
	browser := exec.Command(program, "--headless", "--marionette", "--no-remote", "--profile", profile)
	launchGroup(t, browser, "MOZ_DISABLE_NONLOCAL_CONNECTIONS=1")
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
		must.Do(t, json.Unmarshal(read(), &reply))
		if string(reply[2]) != "null" {
			t.Fatalf("%s: %s", path, reply[2])
		}
		must.Do(t, json.Unmarshal(reply[3], &result))
		return result.Value
	}
	send("", map[string]any{})
	return send
}

func webKit(t *testing.T) webDriver {
	port := harness.FreePort(t)
	screen := harness.NewDisplayOf(t, "1024x800")
	driver := exec.Command(harness.Need(t, "WebKitWebDriver"), fmt.Sprint("--port=", port))
	launchGroup(t, driver, screen.Display)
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
		if status != http.StatusOK {
			t.Fatalf("%s: %d %s", path, status, body)
		}
		must.Do(t, json.Unmarshal(body, &result))
		return result.Value
	}
	var session struct{ SessionID string }
	must.Do(t, json.Unmarshal(send("", map[string]any{"capabilities": map[string]any{}}), &session))
	address += "/" + session.SessionID
	return send
}
