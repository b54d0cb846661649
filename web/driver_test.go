//go:build linux

package main

import (
	"bufio"
	"bytes"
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
)

type object = map[string]any

// A command of WebDriver has a path there, and a name in Firefox's own protocol, Marionette.
type command struct{ method, path, marionette string }

var (
	navigate       = command{"POST", "/url", "WebDriver:Navigate"}
	execute        = command{"POST", "/execute/sync", "WebDriver:ExecuteScript"}
	performActions = command{"POST", "/actions", "WebDriver:PerformActions"}
	resizeWindow   = command{"POST", "/window/rect", "WebDriver:SetWindowRect"}
	takeScreenshot = command{"GET", "/screenshot", "WebDriver:TakeScreenshot"}
)

// A driver sends a command to a browser, and returns its value.
type driver func(c command, parameters object) (json.RawMessage, error)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// retry is for what cannot succeed until a browser has caught up.
func retry(t *testing.T, try func() error) {
	t.Helper()
	for start := time.Now(); ; time.Sleep(20 * time.Millisecond) {
		err := try()
		if err == nil {
			return
		}
		if time.Since(start) > patience {
			t.Fatal(err)
		}
	}
}

// launch runs a program until the test ends, or skips the test if it is missing.
func launch(t *testing.T, env []string, name string, args ...string) io.Reader {
	t.Helper()
	if _, err := exec.LookPath(name); err != nil {
		t.Skip("no " + name)
	}
	cmd := exec.Command(name, args...)
	home := t.TempDir()
	cmd.Env = append(append(os.Environ(), "HOME="+home, "TMPDIR="+home), env...)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
	stdout, err := cmd.StdoutPipe()
	must(t, err)
	must(t, cmd.Start())
	t.Cleanup(func() {
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) // with its children
		_ = cmd.Wait()
	})
	return stdout
}

func startFirefox(t *testing.T) driver {
	t.Helper()
	name := "firefox-esr"
	if _, err := exec.LookPath(name); err != nil {
		name = "firefox"
	}
	profile := t.TempDir()
	must(t, os.WriteFile(filepath.Join(profile, "user.js"), []byte(`user_pref("marionette.port", 0);`), 0o600))
	launch(t, nil, name, "--headless", "--marionette", "--no-remote", "--profile", profile)
	var conn net.Conn
	retry(t, func() error {
		port, err := os.ReadFile(filepath.Join(profile, "MarionetteActivePort"))
		if err == nil {
			conn, err = net.Dial("tcp", "127.0.0.1:"+strings.TrimSpace(string(port)))
		}
		return err
	})
	t.Cleanup(func() { conn.Close() })

	// A message is its length, a colon and JSON.
	replies := bufio.NewReader(conn)
	receive := func(into any) error {
		var length int64
		if _, err := fmt.Fscanf(replies, "%d:", &length); err != nil {
			return err
		}
		return json.NewDecoder(io.LimitReader(replies, length)).Decode(into)
	}
	send := func(c command, parameters object) (json.RawMessage, error) {
		message, _ := json.Marshal([]any{0, 0, c.marionette, parameters})
		_ = conn.SetDeadline(time.Now().Add(patience)) // a closed connection fails below
		if _, err := fmt.Fprintf(conn, "%d:%s", len(message), message); err != nil {
			return nil, err
		}
		var failure struct{ Error, Message string }
		var result struct{ Value json.RawMessage }
		if err := receive(&[]any{nil, nil, &failure, &result}); err != nil {
			return nil, err
		}
		if failure.Error != "" {
			return nil, fmt.Errorf("%s: %s", failure.Error, failure.Message)
		}
		return result.Value, nil
	}
	must(t, receive(new(object))) // the greeting
	_, err := send(command{marionette: "WebDriver:NewSession"}, object{})
	must(t, err)
	return send
}

func startWebKit(t *testing.T) driver {
	t.Helper()
	// WebKitGTK has no headless mode.
	var display int
	_, err := fmt.Fscan(launch(t, nil, "Xvfb", "-displayfd", "1", "-screen", "0", "1600x1200x24"), &display)
	must(t, err)
	free, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	_, port, _ := net.SplitHostPort(free.Addr().String())
	must(t, free.Close())
	env := []string{fmt.Sprint("DISPLAY=:", display), "GDK_BACKEND=x11", "WEBKIT_DISABLE_COMPOSITING_MODE=1"}
	launch(t, env, "WebKitWebDriver", "--port="+port)

	url := "http://127.0.0.1:" + port
	client := http.Client{Timeout: patience}
	send := func(c command, parameters object) (json.RawMessage, error) {
		var body []byte
		if c.method == "POST" {
			body, _ = json.Marshal(parameters)
		}
		request, err := http.NewRequest(c.method, url+c.path, bytes.NewReader(body))
		if err != nil {
			return nil, err
		}
		response, err := client.Do(request)
		if err != nil {
			return nil, err
		}
		defer response.Body.Close()
		var result struct{ Value json.RawMessage }
		err = json.NewDecoder(response.Body).Decode(&result)
		if response.StatusCode != http.StatusOK {
			err = fmt.Errorf("%s: %s", response.Status, result.Value)
		}
		return result.Value, err
	}
	retry(t, func() error { _, err := send(command{method: "GET", path: "/status"}, nil); return err })
	reply, err := send(command{method: "POST", path: "/session"}, object{"capabilities": object{}})
	must(t, err)
	var session struct{ SessionID string }
	must(t, json.Unmarshal(reply, &session))
	url += "/session/" + session.SessionID
	return send
}
