//go:build unix && consumers

package main

import (
	"bufio"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"
)

// A browser is headless Chromium, driven through its DevTools pipe.
type browser struct {
	t        *testing.T
	commands *os.File
	replies  *bufio.Reader
	session  string
	sent     int
	requests []string // every address that the page asked for
}

type message struct {
	ID     int
	Method string
	Params struct{ Request struct{ URL string } }
	Error  json.RawMessage
	Result struct {
		TargetID, SessionID string
		ExceptionDetails    json.RawMessage
		Result              struct{ Value string }
	}
}

func newBrowser(t *testing.T) *browser {
	t.Helper()
	theirIn, commands, err1 := os.Pipe()
	replies, theirOut, err2 := os.Pipe()
	args := strings.Fields("--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking " +
		"--disable-component-update --disable-sync --remote-debugging-pipe --user-data-dir=" + t.TempDir())
	if os.Geteuid() == 0 {
		args = append(args, "--no-sandbox") // it will not start as root otherwise
	}
	chromium := exec.Command("chromium", args...)
	chromium.ExtraFiles = []*os.File{theirIn, theirOut}
	if err := errors.Join(err1, err2, chromium.Start(), theirIn.Close(), theirOut.Close()); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := errors.Join(commands.Close(), chromium.Wait()); err != nil {
			t.Log(err)
		}
	})
	b := &browser{t: t, commands: commands, replies: bufio.NewReader(replies)}
	target := b.call("Target.createTarget", `"url":"about:blank"`).Result.TargetID
	b.session = `"sessionId":"` + b.call("Target.attachToTarget", `"flatten":true,"targetId":"`+target+`"`).Result.SessionID + `",`
	b.call("Network.enable", "")
	b.call("Page.enable", "")
	return b
}

func (b *browser) next() (m message) {
	b.t.Helper()
	reply, err := b.replies.ReadBytes(0)
	if err == nil {
		err = json.Unmarshal(reply[:len(reply)-1], &m)
	}
	if err != nil || m.Error != nil || m.Result.ExceptionDetails != nil {
		b.t.Fatalf("%v: %s", err, reply)
	}
	if m.Method == "Network.requestWillBeSent" {
		b.requests = append(b.requests, m.Params.Request.URL)
	}
	return m
}

func (b *browser) call(method, params string) message {
	b.t.Helper()
	b.sent++
	fmt.Fprintf(b.commands, `{%s"id":%d,"method":%q,"params":{%s}}`+"\x00", b.session, b.sent, method, params)
	for {
		if m := b.next(); m.ID == b.sent {
			return m
		}
	}
}

func (b *browser) open(url, motion string) {
	b.t.Helper()
	b.call("Emulation.setEmulatedMedia", `"features":[{"name":"prefers-reduced-motion","value":"`+motion+`"}]`)
	for m := b.call("Page.navigate", `"url":"`+url+`"`); m.Method != "Page.loadEventFired"; {
		m = b.next()
	}
}

// await waits until a condition holds and the picture has caught up, and returns a value.
func (b *browser) await(condition, value string) string {
	b.t.Helper()
	script := fmt.Sprintf(`(async () => { for (let i = 0; busy || !(%s); i++) { if (i > 3000) throw "never"; await new Promise(r => setTimeout(r, 10)) } return String(%s) })()`, condition, value)
	return b.call("Runtime.evaluate", fmt.Sprintf(`"awaitPromise":true,"expression":%q`, script)).Result.Result.Value
}

func (b *browser) press(keys ...string) {
	b.t.Helper()
	for _, key := range keys {
		b.call("Input.dispatchKeyEvent", `"type":"rawKeyDown","key":"`+key+`"`)
	}
}

func TestConsumerBrowserPlaysPausesAndSteps(t *testing.T) {
	folder := t.TempDir()
	t.Chdir(folder)
	succeed(t, "posterior --flips 60 --fps 50 --hold 0 -o a.html -o a.gif -o n%d.png")
	if page, gif := len(read(t, "a.html")), len(read(t, "a.gif")); page > 2*gif {
		t.Errorf("the page has %d bytes, and the GIF %d", page, gif)
	}
	b := newBrowser(t)
	shows := func(step int) {
		t.Helper()
		if got, want := b.await("true", "[button.textContent, label.value]"), fmt.Sprint("Play,N = ", step); got != want {
			t.Fatalf("the controls say %q, want %q", got, want)
		}
		picture, _ := base64.StdEncoding.DecodeString(b.await("true", "canvas.toDataURL().split(',')[1]"))
		if write(t, "shown.png", string(picture)); worstDifference(t, "shown.png", fmt.Sprintf("n%d.png", step)) > 6 {
			t.Errorf("the picture is not step %d", step)
		}
	}
	url := "file://" + folder + "/a.html"
	b.open(url, "no-preference")
	if got := b.await("shown > 10", "button.textContent"); got != "Pause" {
		t.Errorf("while it plays the button says %q", got)
	}
	stopped := b.await("true", "(button.click(), window.since = Date.now(), slider.value)")
	if later := b.await("Date.now() > since + 300", "slider.value"); later != stopped {
		t.Errorf("paused at %s, it went on to %s", stopped, later)
	}
	b.press("End", "ArrowLeft")
	shows(59)
	b.press("Home", "ArrowRight", "ArrowRight")
	shows(2)
	b.await("true", "(slider.value = 34, slider.dispatchEvent(new Event('input')))")
	shows(34)

	b.open(url, "reduce")
	b.await("performance.now() > 500", "0")
	shows(0)
	b.press(" ")
	b.await("shown > 3", "0")
	for _, request := range b.requests {
		if request != url && !strings.HasPrefix(request, "data:") {
			t.Error("the page asked for", request)
		}
	}
}
