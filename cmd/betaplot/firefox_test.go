//go:build unix && consumers

package main

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"
)

// firefox is a browser driven through Marionette, its own protocol, which needs no driver.
type firefox struct {
	t          *testing.T
	connection net.Conn
	replies    *bufio.Reader
}

// Port 0 makes Firefox choose one, and write it into the profile.
const firefoxPreferences = `user_pref("marionette.port", 0);
user_pref("network.dns.disabled", true);
user_pref("network.proxy.type", 0);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
`

func startFirefox(t *testing.T, reducedMotion bool) browser {
	t.Helper()
	profile, preferences := t.TempDir(), firefoxPreferences
	if reducedMotion {
		preferences += `user_pref("ui.prefersReducedMotion", 1);`
	}
	write(t, profile+"/user.js", preferences)
	process := exec.Command("firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", profile)
	process.Env = append(os.Environ(), "HOME="+profile, "MOZ_HEADLESS_WIDTH=1400", "MOZ_HEADLESS_HEIGHT=1000")
	if err := process.Start(); err != nil {
		t.Fatal(err)
	}
	f := &firefox{t: t}
	t.Cleanup(func() {
		// It is asked to quit, so that its helpers leave the profile before that is removed.
		if f.connection == nil || f.send("Marionette:Quit", "") != nil {
			_ = process.Process.Kill()
		}
		if err := process.Wait(); err != nil {
			t.Log(err)
		}
	})
	for deadline := time.Now().Add(2 * time.Minute); f.connection == nil; time.Sleep(50 * time.Millisecond) {
		port, err := os.ReadFile(profile + "/MarionetteActivePort")
		if err == nil {
			f.connection, err = net.Dial("tcp", "127.0.0.1:"+strings.TrimSpace(string(port)))
		}
		if time.Now().After(deadline) {
			t.Fatal("Firefox did not start:", err)
		}
	}
	f.replies = bufio.NewReader(f.connection)
	f.receive() // its greeting
	f.call("WebDriver:NewSession", "")
	f.call("WebDriver:SetWindowRect", `"width":1400,"height":1000`)
	return f
}

func (f *firefox) send(command, params string) error {
	message := fmt.Sprintf(`[0,1,%q,{%s}]`, command, params)
	_, err := fmt.Fprintf(f.connection, "%d:%s", len(message), message)
	return err
}

func (f *firefox) receive() []byte {
	f.t.Helper()
	var length int
	_, err := fmt.Fscanf(f.replies, "%d:", &length)
	message := make([]byte, length)
	if _, short := io.ReadFull(f.replies, message); cmp.Or(err, short) != nil {
		f.t.Fatal(cmp.Or(err, short))
	}
	return message
}

// call returns the JSON of the command's value.
func (f *firefox) call(command, params string) json.RawMessage {
	f.t.Helper()
	if err := f.send(command, params); err != nil {
		f.t.Fatal(err)
	}
	message := f.receive()
	var reply [4]json.RawMessage // a kind, an id, an error and a result
	var result struct{ Value json.RawMessage }
	if json.Unmarshal(message, &reply) != nil || string(reply[2]) != "null" ||
		json.Unmarshal(reply[3], &result) != nil {
		f.t.Fatalf("%s: %s", command, message)
	}
	return result.Value
}

func (f *firefox) open(url string) {
	f.t.Helper()
	f.call("WebDriver:Navigate", fmt.Sprintf(`"url":%q`, url))
}

func (f *firefox) evaluate(promise string) (value string) {
	f.t.Helper()
	result := f.call("WebDriver:ExecuteScript", fmt.Sprintf(`"script":%q`, "return "+promise))
	if err := json.Unmarshal(result, &value); err != nil {
		f.t.Fatal(err)
	}
	return value
}

func (f *firefox) press(key string) {
	f.t.Helper()
	code := cmp.Or(map[string]string{
		"PageUp": "\ue00e", "PageDown": "\ue00f", "End": "\ue010", "Home": "\ue011",
		"ArrowLeft": "\ue012", "ArrowUp": "\ue013", "ArrowRight": "\ue014", "ArrowDown": "\ue015",
	}[key], key)
	f.call("WebDriver:PerformActions", fmt.Sprintf(`"actions":[{"type":"key","id":"keys","actions":[
		{"type":"keyDown","value":%q},{"type":"keyUp","value":%[1]q}]}]`, code))
}

func (f *firefox) click(x, y int) {
	f.t.Helper()
	f.call("WebDriver:PerformActions", fmt.Sprintf(`"actions":[{"type":"pointer","id":"mouse","actions":[
		{"type":"pointerMove","x":%d,"y":%d},{"type":"pointerDown","button":0},{"type":"pointerUp","button":0}
	]}]`, x, y))
}

func (f *firefox) print(landscape bool) (pdf []byte) {
	f.t.Helper()
	params := `"page":{"width":21,"height":29.7},"margin":{"left":2,"right":2}` // centimetres
	if landscape {
		params += `,"orientation":"landscape"`
	}
	if err := json.Unmarshal(f.call("WebDriver:Print", params), &pdf); err != nil {
		f.t.Fatal(err)
	}
	return pdf
}

func (f *firefox) screenshot() (png []byte) {
	f.t.Helper()
	if err := json.Unmarshal(f.call("WebDriver:TakeScreenshot", `"full":false`), &png); err != nil {
		f.t.Fatal(err)
	}
	return png
}
