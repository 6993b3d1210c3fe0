//go:build unix && consumers

package main

import (
	"fmt"
	"strings"
	"testing"

	"gonum.org/v1/plot/vg"

	"github.com/betaplot/betaplot/frames"
	"github.com/betaplot/betaplot/render"
)

// A ruler is a story of every second step. Its one mark is as wide as the
// frame's number, and is half a point short as it glides.
type ruler struct{}

func (ruler) Frames() int                         { return 101 }
func (ruler) FrameSize() render.Size              { return render.Size{} }
func (ruler) Step(frame int) int                  { return 2 * frame }
func (ruler) Caption(frame int) string            { return fmt.Sprint("<b>", frame) }
func (ruler) Describe(frame int) string           { return fmt.Sprint("</script> frame ", frame) }
func (ruler) Glides(int) int                      { return 9 }
func (ruler) Draw(c vg.Canvas, frame int)         { drawRule(c, vg.Length(frame)) }
func (ruler) DrawGlide(c vg.Canvas, frame, _ int) { drawRule(c, vg.Length(frame)-0.5) }

// stagedRuler is a ruler with three frames to a step.
type stagedRuler struct{ ruler }

func (stagedRuler) Step(frame int) int { return frame / 3 }

func drawRule(c vg.Canvas, width vg.Length) {
	c.Fill(vg.Rectangle{Max: vg.Point{X: width, Y: 9}}.Path())
}

const (
	ruleWidth = `$(".moving path").getBBox().width`
	playLabel = `$("#play").getAttribute("aria-label")`
	address   = `frames[0].location.hash`
)

func saveRuler(t *testing.T, name string, pace frames.Pace) {
	t.Helper()
	if err := frames.Save(name, ruler{}, frames.Options{Pace: pace}); err != nil {
		t.Fatal(err)
	}
}

// pausedAt checks, without waiting, that all parts of the page agree on the ruler's frame.
func (v viewer) pausedAt(frame int) {
	v.t.Helper()
	const state = `[` + ruleWidth + `, ` + playLabel + `, ` + address + `, $("#caption").textContent,
		$("#slider").getAttribute("aria-valuetext"), $("#picture").getAttribute("aria-label"),
		$("[aria-live]").textContent]`
	const want = "%[1]d,Play,#n=%[2]d,<b>%[1]d,<b>%[1]d,</script> frame %[1]d,</script> frame %[1]d"
	v.expect(state, fmt.Sprintf(want, frame, 2*frame))
}

func TestConsumerPlayer(t *testing.T) {
	t.Chdir(t.TempDir())
	saveRuler(t, "ruler.html", frames.Pace{})
	saveRuler(t, "once.html", frames.Pace{FPS: 50, Plays: 1})
	if err := frames.Save("stages.html", stagedRuler{}, frames.Options{}); err != nil {
		t.Fatal(err)
	}
	succeed(t, "posterior --flips 60 --fps 10 -o a.html -o n%d.png") // with no glides, so the labels agree
	succeed(t, "estimates --flips 20 -o estimates.html")
	succeed(t, "posterior --lang ru --theme dark -o ru.html")
	inEachBrowser(t, false, func(_ *testing.T, v viewer) {
		for _, check := range []func(viewer){
			playsGlidesAndPauses, stepsWhereverTheFocusIs, sliderFollowsTime, opensAtTheAddress,
			showsTheFigure, fillsItsWindow, fitsAPhone, spacePlaysAfterAClick, heldKeysActOnce, staysOnAStage,
			keepsItsNumbersOnAPhone,
		} {
			check(v)
		}
	})
}

func playsGlidesAndPauses(v viewer) {
	v.show("ruler.html", 820, 520, "")
	const pauseInAGlide = `[` + playLabel + `, $("[aria-live]").textContent, $("#play").click()]`
	if got := v.await(ruleWidth+` % 1 == 0.5`, pauseInAGlide); got != "Pause,," {
		v.t.Errorf("while it plays, the button and the live region say %q", got)
	}
	frame := int(v.number(ruleWidth))
	v.pausedAt(frame)
	v.press(" ")
	v.await(fmt.Sprint(ruleWidth, " > ", frame), "0")
	v.expect(address, "")

	v.show("once.html", 820, 520, "")
	v.await(ruleWidth+" > 0", "0")
	if got := v.await(playLabel+` == "Play"`, ruleWidth); got != "100" {
		v.t.Errorf("a single play ended at %s", got)
	}
}

func stepsWhereverTheFocusIs(v viewer) {
	v.show("ruler.html#n=0", 820, 520, "")
	for _, focus := range []string{"body", "#slider", "#play"} {
		v.value(fmt.Sprintf("$(%q).focus()", focus))
		for _, move := range []struct {
			key   string
			frame int
		}{
			{key: "End", frame: 100}, {key: "PageDown", frame: 100}, {key: "PageUp", frame: 99},
			{key: "ArrowLeft", frame: 98}, {key: "Home", frame: 0}, {key: "PageDown", frame: 1},
			{key: "ArrowRight", frame: 2},
		} {
			v.press(move.key)
			v.pausedAt(move.frame)
		}
	}
	v.clickOn("#next", 0.5)
	v.pausedAt(3)
	v.clickOn("#previous", 0.5)
	v.pausedAt(2)
}

func sliderFollowsTime(v viewer) {
	v.show("ruler.html", 360, 640, "")
	v.clickOn("#slider", 0.35) // the third of a hundred steps starts at 4.5 s of 13
	v.await(address+` != ""`, "0")
	v.pausedAt(3)
	v.value(`($("#slider").stepUp(), $("#slider").dispatchEvent(new Event("input")))`)
	v.pausedAt(4)
}

func opensAtTheAddress(v viewer) {
	v.show("ruler.html#n=6", 820, 520, "")
	v.pausedAt(3)
	v.value(address + ` = "#n=81"`)
	v.await(ruleWidth+" == 40", "0")
}

func staysOnAStage(v viewer) {
	const state = `[` + ruleWidth + `, ` + address + `]`
	v.show("stages.html#n=1", 820, 520, "")
	v.expect(state, "5,#n=1")
	v.press("PageDown")
	v.settle()
	v.expect(state, "6,#n=2")
	v.evaluate(`new Promise(done => {
		document.querySelector("iframe").onload = () => done("");
		frames[0].location.reload();
	})`)
	v.await(isLoaded, "0")
	v.expect(state, "6,#n=2")
}

func spacePlaysAfterAClick(v viewer) {
	v.show("ruler.html#n=0", 820, 520, "allowfullscreen")
	v.clickOn("#next", 0.5)
	v.press(" ")
	v.expect(playLabel, "Pause")
	v.clickOn("#full-screen", 0.5)
	v.await("page.fullscreenElement", "0")
	v.press(" ")
	v.settle()
	v.expect(`[`+playLabel+`, !!page.fullscreenElement]`, "Play,true")
	v.press("Home")
	v.press("ArrowDown") // there is no page to scroll now
	v.pausedAt(1)
	v.value(keyDown(`key: "а", code: "KeyF"`)) // on a Russian keyboard
	v.await("!page.fullscreenElement", "0")

	v.value(`$("#next").focus()`) // as Tab does
	v.press(" ")
	v.pausedAt(2)
}

// keyDown returns JavaScript for a key that the browsers' drivers do not both have.
func keyDown(fields string) string {
	return `page.body.dispatchEvent(new KeyboardEvent("keydown", {bubbles: true, ` + fields + `}))`
}

func heldKeysActOnce(v viewer) {
	v.show("ruler.html#n=0", 820, 520, "")
	v.value(keyDown(`key: " "`))
	for range 2 {
		v.value(keyDown(`key: " ", repeat: true`))
		v.expect(playLabel, "Pause")
	}
}

func showsTheFigure(v viewer) {
	const withControls = 506
	v.show("a.html#n=3", 800, withControls, "")
	v.looksLike("n3.png")
	v.press("End")
	v.press("PageUp")
	v.looksLike("n59.png")
	v.show("a.html#n=3", 800, 450, `sandbox="allow-same-origin"`) // with no JavaScript
	v.looksLike("n60.png")
}

const overflows = `page.documentElement.scrollWidth > frames[0].innerWidth ||
	page.documentElement.scrollHeight > frames[0].innerHeight`

func fillsItsWindow(v viewer) {
	v.show("a.html#n=3", 1280, 800, "allowfullscreen")
	v.expect(overflows, "false")
	v.expect(`Math.round($("#picture > svg").getScreenCTM().a * 600)`, "1280")
	v.clickOn("#full-screen", 0.5)
	v.await("page.fullscreenElement", "0")
	v.press("f")
	v.await("!page.fullscreenElement", "0")
}

// smallestText is in pixels. A glyph is 1000 units high. Short runs may be exponents.
const smallestText = `Math.min(...[...page.querySelectorAll("#picture g[aria-label]")]
	.filter(text => text.getBoundingClientRect().width > 0 && text.children.length > 2)
	.map(text => 1000 * Math.hypot(text.getScreenCTM().a, text.getScreenCTM().b)))`

func fitsAPhone(v viewer) {
	v.show("ru.html#n=3", 360, 640, "")
	v.expect(overflows, "false")
	v.expect("page.documentElement.lang", "ru")
	if name := v.value(playLabel); strings.Contains(name, "Play") {
		v.t.Errorf("the button says %q", name)
	}
	const smallestButton = `Math.min(...[...page.querySelectorAll("button")]
		.flatMap(button => [button.offsetWidth, button.offsetHeight]))`
	if size := v.number(smallestButton); size < 44 {
		v.t.Errorf("a button has a side of %g px", size)
	}
	if size := v.number(smallestText); size < 12 || size > 16 {
		v.t.Errorf("the smallest text is %g px", size)
	}
}

func keepsItsNumbersOnAPhone(v viewer) {
	const estimates = `[...` + shownLayout + `.querySelectorAll("[aria-label]")]
		.flatMap(text => text.getAttribute("aria-label").match(/\d\.\d{3}/g) ?? []).sort()`
	v.show("estimates.html#n=7", 820, 520, "")
	wide := v.value(estimates)
	if wide == "" {
		v.t.Error("the wide layout has no estimates")
	}
	v.show("estimates.html#n=7", 360, 640, "")
	v.expect(shownLayout+` == $("#picture > svg + svg")`, "true")
	v.expect(estimates, wide)
}

func TestConsumerPlayerWaitsIfMotionIsReduced(t *testing.T) {
	t.Chdir(t.TempDir())
	saveRuler(t, "ruler.html", frames.Pace{FPS: 50})
	inEachBrowser(t, true, func(_ *testing.T, v viewer) {
		v.show("ruler.html", 820, 520, "")
		v.settle()
		v.expect(`[`+playLabel+`, `+ruleWidth+`]`, "Play,0")
		v.press(" ")
		v.await(ruleWidth+" > 3", "0")
	})
}
