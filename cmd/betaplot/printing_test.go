//go:build unix && consumers

package main

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
	"strings"
	"testing"

	xdraw "golang.org/x/image/draw"
)

// stopInAGlide plays by a clock of its own, which stops as the caption changes. It
// returns whether the picture then differs from that of the step.
const stopInAGlide = `(() => {
	const shown = () => $(".moving").innerHTML, step = shown(), caption = $("#caption").textContent;
	let advance, now = performance.now();
	window.requestAnimationFrame = callback => { advance = callback; };
	$("#previous").click();
	$("#play").click();
	while ($("#caption").textContent != caption) advance(now += 10);
	return shown() != step;
})()`

func TestConsumerPlayerPrintsTheShownStep(t *testing.T) {
	t.Chdir(t.TempDir())
	themes := []string{"light", "dark"}
	for _, theme := range themes {
		succeed(t, fmt.Sprintf("posterior --flips 30 --theme %s -o %[1]s.html", theme))
	}
	inEachBrowser(t, false, func(t *testing.T, v viewer) {
		for _, theme := range themes {
			// The wide layout on the screen is what the paper should have.
			v.show(theme+".html#n=7", 800, 506, "")
			trim(t, v.screenshot(), image.Rect(0, 0, 800, 450), "screen.png")
			for _, landscape := range []bool{false, true} {
				v.visit(theme + ".html#n=7")
				v.printsLike("screen.png", landscape)
				v.expect(stopInAGlide, "true")
				v.printsLike("screen.png", landscape)
				v.expect(playLabel, "Pause")
			}
			v.show(theme+".html#n=7", 600, 640, "") // in the narrow layout
			v.printsLike("screen.png", false)
		}
	})
}

// printsLike checks that the page prints on one sheet, which has an image and nothing else.
func (v viewer) printsLike(name string, landscape bool) {
	v.t.Helper()
	write(v.t, "paper.pdf", string(v.print(landscape)))
	if sheets := strings.Count(must(v.t, "pdftotext paper.pdf -"), "\f"); sheets != 1 {
		v.t.Errorf("the page prints on %d sheets", sheets)
	}
	must(v.t, "pdftoppm -r 240 -png -singlefile paper.pdf paper")
	trim(v.t, []byte(read(v.t, "paper.png")), image.Rect(0, 0, math.MaxInt32, math.MaxInt32), "printed.png")
	if worst := worstDifference(v.t, "printed.png", name); worst > 12 {
		v.t.Errorf("the paper is off %s by %v of 255 (landscape: %t)", name, worst, landscape)
	}
}

// trim saves a part of a PNG without its white margins.
func trim(t *testing.T, file []byte, part image.Rectangle, name string) {
	t.Helper()
	whole, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	const palestInk = 200
	var inked image.Rectangle
	part = part.Intersect(whole.Bounds())
	for y := part.Min.Y; y < part.Max.Y; y++ {
		for x := part.Min.X; x < part.Max.X; x++ {
			if color.GrayModel.Convert(whole.At(x, y)).(color.Gray).Y < palestInk {
				inked = inked.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	trimmed := image.NewGray(inked)
	xdraw.Draw(trimmed, inked, whole, inked.Min, xdraw.Src)
	var saved bytes.Buffer
	if err := png.Encode(&saved, trimmed); err != nil {
		t.Fatal(err)
	}
	write(t, name, saved.String())
}
