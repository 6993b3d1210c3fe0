//go:build unix && consumers

package main

import (
	"fmt"
	"os"
	"regexp"
	"testing"

	"github.com/betaplot/betaplot/frames"
)

// longText makes a page scroll.
const longText = `<div style="height:3000px"></div>`

func TestConsumerEmbeddedPlayer(t *testing.T) {
	recipes, err := os.ReadFile("../../docs/recipes.md")
	if err != nil {
		t.Fatal(err)
	}
	recipe := string(regexp.MustCompile(`(?s)<iframe.*?</iframe>`).Find(recipes))
	t.Chdir(t.TempDir())
	saveRuler(t, "ruler.html", frames.Pace{})
	saveRuler(t, "once.html", frames.Pace{FPS: 50, Plays: 1})
	succeed(t, "posterior --flips 20 -o posterior.html")
	inEachBrowser(t, false, func(_ *testing.T, v viewer) {
		fitsAnyFrame(v)
		recipeIsLegible(v, recipe)
		leavesUpAndDownToThePage(v)
		startsInView(v)
		if touched, ok := v.browser.(*chromium); ok { // a finger does not scroll a headless Firefox
			tellsASwipeFromADrag(v, touched)
		}
	})
}

// shownLayout is the svg element that is not hidden.
const shownLayout = `[...$("#picture").children].find(svg => svg.getBoundingClientRect().width > 0)`

func fitsAnyFrame(v viewer) {
	for _, frame := range []struct {
		width, height int
		isWide        bool
	}{
		{width: 480, height: 320, isWide: true}, {width: 300, height: 150, isWide: true},
		{width: 360, height: 203, isWide: true}, {width: 700, height: 560, isWide: true},
		{width: 360, height: 360}, {width: 320, height: 480},
	} {
		v.show("posterior.html#n=7", frame.width, frame.height, "")
		v.expect(overflows, "false")
		v.expect(shownLayout+`.getBoundingClientRect().bottom <= box("#controls").top + 0.5`, "true")
		v.expect(`box("#slider").width >= 100`, "true")
		v.expect(shownLayout+` == $("#picture > svg")`, fmt.Sprint(frame.isWide))
	}
}

func recipeIsLegible(v viewer, iframe string) {
	for _, column := range []int{360, 750, 1200} {
		v.embed(fmt.Sprintf(`<div style="width:%dpx">%s</div>`, column, iframe))
		v.expect(`[frames[0].innerWidth, `+overflows+`]`, fmt.Sprint(column, ",false"))
		if size := v.number(smallestText); size < 11 {
			v.t.Errorf("in a column of %d px, the smallest text is %g px", column, size)
		}
	}
}

func leavesUpAndDownToThePage(v viewer) {
	for clicked, across := range map[string]float64{"#picture": 0.5, "#previous": 0.5, "#slider": 0.01} {
		v.embed(`<iframe src="ruler.html#n=0" width="820" height="520" style="border:0"></iframe>` + longText)
		v.clickOn(clicked, across)
		v.press("ArrowRight")
		v.press("ArrowDown")
		v.await("scrollY > 0", "0")
		v.press("ArrowUp")
		v.await("scrollY == 0", "0")
		v.pausedAt(1)
	}
	v.visit("ruler.html#n=0")
	v.press("ArrowDown")
	v.expect(ruleWidth, "1")
}

func startsInView(v viewer) {
	v.embed(longText + `<iframe src="once.html" width="820" height="520"></iframe>`)
	v.settle()
	v.expect(`[`+playLabel+`, `+ruleWidth+`]`, "Play,0")
	v.value(`scrollTo(0, document.body.scrollHeight)`)
	v.await(ruleWidth+" == 100", "0")
}

func tellsASwipeFromADrag(v viewer, c *chromium) {
	c.call("Emulation.setTouchEmulationEnabled", `"enabled":true`)
	v.embed(`<iframe src="ruler.html#n=0" width="360" height="560" style="border:0"></iframe>` + longText)
	v.settle()
	left, width := int(v.number(`box("#track").left`)), int(v.number(`box("#track").width`))
	y := int(v.number(`box("#track").top`))
	c.swipe(left+width/2, y, width/2+5, 0)
	v.await(address+` == "#n=200"`, "0")
	c.swipe(left, y, 0, 0)
	v.await(address+` == "#n=0"`, "0")
	c.swipe(left+width/2, y, 20, -200)
	v.await("scrollY > 0", "0")
	v.pausedAt(0)
}
