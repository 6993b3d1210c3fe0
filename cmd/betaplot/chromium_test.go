//go:build unix && consumers

package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"
)

// chromium is a browser driven through its DevTools pipe.
type chromium struct {
	t        *testing.T
	commands *os.File
	replies  *bufio.Reader
	session  string
	sent     int
}

type devToolsMessage struct {
	ID     int
	Method string
	Error  json.RawMessage
	Result struct {
		TargetID, SessionID string
		Data                []byte
		ExceptionDetails    json.RawMessage
		Result              struct{ Value string }
	}
}

func startChromium(t *testing.T, reducedMotion bool) browser {
	t.Helper()
	theirIn, commands, err1 := os.Pipe()
	replies, theirOut, err2 := os.Pipe()
	args := strings.Fields("--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking " +
		"--disable-component-update --disable-sync --remote-debugging-pipe --window-size=1400,1000")
	args = append(args, "--user-data-dir="+t.TempDir(), "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")
	if reducedMotion {
		args = append(args, "--force-prefers-reduced-motion")
	}
	if os.Geteuid() == 0 {
		args = append(args, "--no-sandbox") // it will not start as root otherwise
	}
	process := exec.Command("chromium", args...)
	process.ExtraFiles = []*os.File{theirIn, theirOut}
	if err := errors.Join(err1, err2, process.Start(), theirIn.Close(), theirOut.Close()); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := errors.Join(commands.Close(), process.Wait()); err != nil {
			t.Log(err)
		}
	})
	c := &chromium{t: t, commands: commands, replies: bufio.NewReader(replies)}
	target := c.call("Target.createTarget", `"url":"about:blank"`).Result.TargetID
	session := c.call("Target.attachToTarget", `"flatten":true,"targetId":"`+target+`"`).Result.SessionID
	c.session = `"sessionId":"` + session + `",`
	c.call("Page.enable", "")
	return c
}

func (c *chromium) next() (m devToolsMessage) {
	c.t.Helper()
	reply, err := c.replies.ReadBytes(0)
	if err == nil {
		err = json.Unmarshal(reply[:len(reply)-1], &m)
	}
	if err != nil || m.Error != nil || m.Result.ExceptionDetails != nil {
		c.t.Fatalf("%v: %s", err, reply)
	}
	return m
}

func (c *chromium) call(method, params string) devToolsMessage {
	c.t.Helper()
	c.sent++
	fmt.Fprintf(c.commands, `{%s"id":%d,"method":%q,"params":{%s}}`+"\x00", c.session, c.sent, method, params)
	for {
		if m := c.next(); m.ID == c.sent {
			return m
		}
	}
}

func (c *chromium) open(url string) {
	c.t.Helper()
	for m := c.call("Page.navigate", fmt.Sprintf(`"url":%q`, url)); m.Method != "Page.loadEventFired"; {
		m = c.next()
	}
}

func (c *chromium) evaluate(promise string) string {
	c.t.Helper()
	return c.call("Runtime.evaluate", fmt.Sprintf(`"awaitPromise":true,"expression":%q`, promise)).Result.Result.Value
}

func (c *chromium) press(key string) {
	c.t.Helper()
	// The browser itself scrolls and presses buttons by these codes.
	code := map[string]int{" ": 32, "ArrowUp": 38, "ArrowDown": 40}[key]
	for _, event := range []string{"rawKeyDown", "keyUp"} {
		c.call("Input.dispatchKeyEvent", fmt.Sprintf(`"type":%q,"key":%q,"windowsVirtualKeyCode":%d`, event, key, code))
	}
}

func (c *chromium) click(x, y int) {
	c.t.Helper()
	const params = `"type":%q,"x":%d,"y":%d,"button":"left","clickCount":1`
	for _, event := range []string{"mousePressed", "mouseReleased"} {
		c.call("Input.dispatchMouseEvent", fmt.Sprintf(params, event, x, y))
	}
}

// swipe puts a finger down, moves it and lifts it.
func (c *chromium) swipe(x, y, right, down int) {
	c.t.Helper()
	const params, moves = `"type":%q,"touchPoints":[{"x":%d,"y":%d}]`, 10
	c.call("Input.dispatchTouchEvent", fmt.Sprintf(params, "touchStart", x, y))
	for i := 1; i <= moves; i++ {
		c.call("Input.dispatchTouchEvent", fmt.Sprintf(params, "touchMove", x+right*i/moves, y+down*i/moves))
	}
	c.call("Input.dispatchTouchEvent", `"type":"touchEnd","touchPoints":[]`)
}

func (c *chromium) print(landscape bool) []byte {
	c.t.Helper()
	const a4 = `"paperWidth":8.27,"paperHeight":11.69,"marginLeft":0.8,"marginRight":0.8` // inches
	return c.call("Page.printToPDF", fmt.Sprintf(`%s,"landscape":%t`, a4, landscape)).Result.Data
}

func (c *chromium) screenshot() []byte {
	c.t.Helper()
	return c.call("Page.captureScreenshot", "").Result.Data
}
