//go:build unix && consumers

package main

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"net/http"
	"net/http/httptest"
	"os"
	"strconv"
	"strings"
	"testing"
)

// A browser is headless, and fails its test at any error.
type browser interface {
	open(url string)
	evaluate(promise string) string // JavaScript that resolves to a string
	press(key string)
	click(x, y int)
	screenshot() []byte
	print(landscape bool) (pdf []byte) // on A4 with margins, and without backgrounds
}

// A viewer looks at the pages in the current folder. It puts each in an iframe
// at the top left, since a browser's window cannot be as narrow as a phone.
type viewer struct {
	browser
	t    *testing.T
	site string
}

// inEachBrowser runs a test in Chromium and in Firefox. A request for anything but a page fails it.
func inEachBrowser(t *testing.T, reducedMotion bool, test func(*testing.T, viewer)) {
	t.Helper()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// The policy reports an attempt on any other site here, where it fails the test.
		w.Header().Set("Content-Security-Policy",
			"default-src 'unsafe-inline' data:; frame-src 'self'; report-uri /blocked")
		if r.URL.Path == "/" {
			fmt.Fprint(w, `<!DOCTYPE html><link rel="icon" href="data:,"><body style="margin:0">`)
			return
		}
		page, err := os.ReadFile("." + r.URL.Path)
		if err != nil || !strings.HasSuffix(r.URL.Path, ".html") {
			t.Error("the page asked for", r.URL)
		}
		_, _ = w.Write(page) // the browser may have moved on
	}))
	defer server.Close()
	starters := map[string]func(*testing.T, bool) browser{"Chromium": startChromium, "Firefox": startFirefox}
	for name, start := range starters {
		t.Run(name, func(t *testing.T) { test(t, viewer{browser: start(t, reducedMotion), t: t, site: server.URL}) })
	}
}

// show opens a page in an iframe of a size, with any further attributes, and gives it the focus.
func (v viewer) show(page string, width, height int, attributes string) {
	v.t.Helper()
	v.embed(fmt.Sprintf(`<iframe src="%s" width="%d" height="%d" style="display:block;border:0" %s></iframe>`,
		page, width, height, attributes))
	v.value(`frames[0].focus()`)
}

// embed opens a page whose body has one iframe.
func (v viewer) embed(body string) {
	v.t.Helper()
	v.open(v.site)
	v.evaluate(fmt.Sprintf(`new Promise(done => {
		document.body.innerHTML = %q;
		document.querySelector("iframe").onload = () => done("");
	})`, body))
	v.await(isLoaded, "0")
}

// visit opens a page by itself.
func (v viewer) visit(page string) {
	v.t.Helper()
	v.open(v.site) // or a change of the fragment alone would load nothing
	v.open(v.site + "/" + page)
	v.await(isLoaded, "0")
}

const isLoaded = `!page.documentElement.classList.contains("loading")`

// settle lets the browser draw some frames, in which whatever was about to happen does.
func (v viewer) settle() {
	v.t.Helper()
	v.evaluate(`(async () => {
		for (let i = 0; i < 15; i++) await new Promise(requestAnimationFrame);
		return "";
	})()`)
}

// await waits until a condition holds, and returns a value. Both may use page,
// the player's document, $ to select in it, and box for where an element is.
func (v viewer) await(condition, value string) string {
	v.t.Helper()
	return v.evaluate(fmt.Sprintf(`(async () => {
		const page = (frames[0] ?? window).document;
		const $ = s => page.querySelector(s), box = s => $(s).getBoundingClientRect();
		for (let i = 0; !(%s); i++) {
			if (i > 2000) throw new Error("never: " + %[1]q);
			await new Promise(done => setTimeout(done, 10));
		}
		return String(%s);
	})()`, condition, value))
}

func (v viewer) value(expression string) string {
	v.t.Helper()
	return v.await("true", expression)
}

func (v viewer) expect(expression, want string) {
	v.t.Helper()
	if got := v.value(expression); got != want {
		v.t.Errorf("%s is %q, want %q", expression, got, want)
	}
}

func (v viewer) number(expression string) float64 {
	v.t.Helper()
	number, err := strconv.ParseFloat(v.value(expression), 64)
	if err != nil {
		v.t.Fatal(err)
	}
	return number
}

// clickOn clicks an element, a fraction of the way across it.
func (v viewer) clickOn(selector string, across float64) {
	v.t.Helper()
	x := v.number(fmt.Sprintf("box(%q).left + %g * box(%[1]q).width", selector, across))
	y := v.number(fmt.Sprintf("box(%q).top + box(%[1]q).height / 2", selector))
	v.click(int(x), int(y))
}

// looksLike compares the top left 800 × 450 pixels with an image.
func (v viewer) looksLike(name string) {
	v.t.Helper()
	screen, err := png.Decode(bytes.NewReader(v.screenshot()))
	if err != nil {
		v.t.Fatal(err)
	}
	var file bytes.Buffer
	cropper := screen.(interface {
		SubImage(image.Rectangle) image.Image
	})
	if err := png.Encode(&file, cropper.SubImage(image.Rect(0, 0, 800, 450))); err != nil {
		v.t.Fatal(err)
	}
	write(v.t, "shown.png", file.String())
	if worst := worstDifference(v.t, "shown.png", name); worst > 12 {
		v.t.Errorf("the picture is off %s by %v of 255", name, worst)
	}
}
