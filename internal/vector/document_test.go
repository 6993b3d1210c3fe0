package vector_test

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"io"
	"math"
	"strings"
	"testing"

	xfont "golang.org/x/image/font"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"

	"github.com/betaplot/betaplot/internal/typeset"
	"github.com/betaplot/betaplot/internal/vector"
)

type writer func(io.Writer, vector.Document) error

var formats = []struct {
	name, signature string
	write           writer
}{
	{"PDF", vector.PDFSignature, vector.PDF},
	{"SVG", vector.SVGSignature, vector.SVG},
	{"PGF", vector.PGFSignature, vector.PGF},
}

const markup = `95% <b> & $x_1$ \input`

// document returns a page of 300 × 200 pt.
func document(t testing.TB, paint func(vg.Canvas, *typeset.Fonts)) vector.Document {
	t.Helper()
	fonts, err := typeset.New("")
	if err != nil {
		t.Fatal(err)
	}
	return vector.Document{Width: 300, Height: 200, Fonts: fonts, Pages: 1, Draw: func(c vg.Canvas, _ int) error {
		paint(c, fonts)
		return nil
	}}
}

func written(t testing.TB, write writer, d vector.Document) []byte {
	t.Helper()
	var out bytes.Buffer
	if err := write(&out, d); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func style(size vg.Length, weight xfont.Weight) text.Style {
	return text.Style{Font: font.Font{Size: size, Weight: weight}}
}

func line(x0, y0, x1, y1 vg.Length) (path vg.Path) {
	path.Move(vg.Point{X: x0, Y: y0})
	path.Line(vg.Point{X: x1, Y: y1})
	return path
}

// still is like a figure: 1,000 points, and 300 characters in two fonts.
func still(c vg.Canvas, fonts *typeset.Fonts) {
	curve := line(0, 0, 0, 20)
	for i := range 500 {
		x := float64(i) / 500
		curve.Line(vg.Point{X: vg.Length(300 * x), Y: vg.Length(20 + 150*math.Exp(-40*(x-0.4)*(x-0.4)))})
	}
	c.SetColor(color.NRGBA{0, 114, 178, 64})
	c.Fill(curve)
	c.SetColor(color.NRGBA{0, 114, 178, 255})
	c.Stroke(curve)
	fonts.Draw(c, "Posterior of μ after 300 flips: Beta(104, 198)", style(12, xfont.WeightBold), vg.Point{Y: 185})
	for i := range 4 {
		label := fmt.Sprintf("%d: 95%% credible interval 0.2%d–0.46, MLE 0.78, density, true value", i, i)
		fonts.Draw(c, label, style(9, xfont.WeightNormal), vg.Point{Y: vg.Length(12 * i)})
	}
}

func TestSameBytesEveryTime(t *testing.T) {
	for _, f := range formats {
		if !bytes.Equal(written(t, f.write, document(t, still)), written(t, f.write, document(t, still))) {
			t.Errorf("%s differs between runs", f.name)
		}
	}
}

func TestSignatureMarksOwnFormatOnly(t *testing.T) {
	for _, f := range formats {
		out := written(t, f.write, document(t, still))
		for _, other := range formats {
			if got := bytes.Contains(out, []byte(other.signature)); got != (other.name == f.name) {
				t.Errorf("%s has the signature of %s: %v", f.name, other.name, got)
			}
		}
	}
}

func TestBadDrawingIsAnErrorAndWritesNothing(t *testing.T) {
	nan, inf := vg.Length(math.NaN()), vg.Length(math.Inf(1))
	for name, spoil := range map[string]func(vg.Canvas){
		"NaN point":      func(c vg.Canvas) { c.Stroke(line(0, 0, nan, 1)) },
		"infinite point": func(c vg.Canvas) { c.Fill(line(0, 0, 1, inf)) },
		"huge point":     func(c vg.Canvas) { c.Fill(line(0, 0, 1, 1e300)) },
		"infinite arc":   func(c vg.Canvas) { c.Fill(vg.Path{{Type: vg.ArcComp, Radius: 1, Angle: math.Inf(1)}}) },
		"NaN rotation":   func(c vg.Canvas) { c.Rotate(math.NaN()) },
		"NaN width":      func(c vg.Canvas) { c.SetLineWidth(nan) },
		"NaN dash":       func(c vg.Canvas) { c.SetLineDash([]vg.Length{nan}, 0) },
		"endless image":  func(c vg.Canvas) { c.DrawImage(vg.Rectangle{}, image.Rect(0, 0, 1e5, 1e5)) },
	} {
		for _, f := range formats {
			var out bytes.Buffer
			err := f.write(&out, document(t, func(c vg.Canvas, fonts *typeset.Fonts) {
				spoil(c)
				still(c, fonts)
			}))
			if err == nil || out.Len() > 0 {
				t.Errorf("%s, %s: %d bytes and error %v", f.name, name, out.Len(), err)
			}
		}
	}
}

func TestFragmentsDefineEachGlyphOnce(t *testing.T) {
	var fragments vector.Fragments
	d := document(t, func(c vg.Canvas, fonts *typeset.Fonts) {
		fonts.Draw(c, "abba", style(9, xfont.WeightNormal), vg.Point{})
	})
	for range 2 {
		if elements, err := fragments.Draw(d); err != nil || strings.Count(elements, "<use") != 4 {
			t.Errorf("%v: %s", err, elements)
		}
	}
	if glyphs := fragments.Definitions(); len(glyphs) != 2 {
		t.Errorf("defined %q", glyphs)
	}
}

func TestInvisibleMarksAreLeftOut(t *testing.T) {
	blank := document(t, func(vg.Canvas, *typeset.Fonts) {})
	invisible := document(t, func(c vg.Canvas, fonts *typeset.Fonts) {
		c.Fill(nil)
		c.SetLineWidth(0)
		c.Stroke(line(0, 0, 9, 9))
		fonts.Draw(c, "a", style(0, xfont.WeightNormal), vg.Point{})
		c.SetColor(color.Transparent)
		c.Fill(line(0, 0, 9, 9))
	})
	for _, f := range formats {
		if !bytes.Equal(written(t, f.write, invisible), written(t, f.write, blank)) {
			t.Errorf("%s differs from a blank page", f.name)
		}
	}
}

func TestErrorsOfDrawAndWriterAreReturned(t *testing.T) {
	stop := errors.New("stop")
	reader, closed := io.Pipe()
	reader.CloseWithError(stop)
	for _, f := range formats {
		d := document(t, still)
		if err := f.write(closed, d); !errors.Is(err, stop) {
			t.Errorf("%s to a closed pipe: error %v", f.name, err)
		}
		d.Draw = func(vg.Canvas, int) error { return stop }
		if err := f.write(io.Discard, d); !errors.Is(err, stop) {
			t.Errorf("%s when Draw fails: error %v", f.name, err)
		}
	}
}

func BenchmarkStill(b *testing.B) {
	for _, f := range formats {
		b.Run(f.name, func(b *testing.B) {
			d, size := document(b, still), 0
			for b.Loop() {
				size = len(written(b, f.write, d))
			}
			b.ReportMetric(float64(size), "bytes")
		})
	}
}

func BenchmarkThousandPages(b *testing.B) {
	d := document(b, still)
	d.Pages = 1000
	for b.Loop() {
		if err := vector.PDF(io.Discard, d); err != nil {
			b.Fatal(err)
		}
	}
}
