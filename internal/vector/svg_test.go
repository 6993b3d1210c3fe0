package vector_test

import (
	"encoding/xml"
	"image/color"
	"math"
	"testing"

	xfont "golang.org/x/image/font"
	"gonum.org/v1/plot/vg"

	"github.com/betaplot/betaplot/internal/typeset"
	"github.com/betaplot/betaplot/internal/vector"
)

type svgPath struct {
	ID      string `xml:"id,attr"`
	Data    string `xml:"d,attr"`
	Stroke  string `xml:"stroke,attr"`
	Opacity string `xml:"stroke-opacity,attr"`
	Width   string `xml:"stroke-width,attr"`
	Dashes  string `xml:"stroke-dasharray,attr"`
}

type svgFile struct {
	Width   string    `xml:"width,attr"`
	ViewBox string    `xml:"viewBox,attr"`
	Role    string    `xml:"role,attr"`
	Title   string    `xml:"title"`
	Desc    string    `xml:"desc"`
	Glyphs  []svgPath `xml:"defs>path"`
	Paths   []svgPath `xml:"path"`
	Runs    []struct {
		Label string `xml:"aria-label,attr"`
		Uses  []struct {
			Href string `xml:"href,attr"`
		} `xml:"use"`
	} `xml:"g"`
}

func readSVG(t *testing.T, d vector.Document) (file svgFile) {
	t.Helper()
	if err := xml.Unmarshal(written(t, vector.SVG, d), &file); err != nil {
		t.Fatal(err)
	}
	return file
}

func saying(t *testing.T, s string) vector.Document {
	t.Helper()
	return document(t, func(c vg.Canvas, fonts *typeset.Fonts) {
		fonts.Draw(c, s, style(9, xfont.WeightNormal), vg.Point{})
	})
}

func TestSVGKeepsAnyTextAsText(t *testing.T) {
	d := saying(t, markup+`"`)
	d.Title, d.Description = "</title>\x00\xff\uffff", markup
	got := readSVG(t, d)
	if got.Title != "</title> \ufffd\ufffd" || got.Desc != markup || got.Runs[0].Label != markup+`"` {
		t.Errorf("title %q, description %q, label %q", got.Title, got.Desc, got.Runs[0].Label)
	}
	if got.Width != "300pt" || got.ViewBox != "0 0 300 200" || got.Role != "img" {
		t.Errorf("width %q, viewBox %q, role %q", got.Width, got.ViewBox, got.Role)
	}
}

func TestSVGIDsNameShapes(t *testing.T) {
	shapes := map[string]string{}
	// The Latin and Cyrillic o look the same.
	for s, distinct := range map[string]int{"abba o\u043e": 3, "cab": 3} {
		file := readSVG(t, saying(t, s))
		if len(file.Glyphs) != distinct {
			t.Errorf("%q defines %d glyphs, want %d", s, len(file.Glyphs), distinct)
		}
		defined := map[string]bool{}
		for _, g := range file.Glyphs {
			if other, seen := shapes[g.ID]; seen && other != g.Data {
				t.Errorf("%s has another shape in another figure", g.ID)
			}
			shapes[g.ID], defined["#"+g.ID] = g.Data, true
		}
		for _, use := range file.Runs[0].Uses {
			if !defined[use.Href] {
				t.Errorf("%q uses %s without defining it", s, use.Href)
			}
		}
	}
}

func TestSVGGeometry(t *testing.T) {
	closed, quadratic := line(10, 10, 20, 10), line(0, 0, 0, 0)[:1]
	closed.Line(vg.Point{X: 20, Y: 20.5})
	closed.Close()
	quadratic.QuadTo(vg.Point{X: 30, Y: 30}, vg.Point{X: 60})
	for want, path := range map[string]vg.Path{
		"m10 190l10 0 0-10.5zm-5 5l1-1": append(closed, line(5, 5, 6, 6)...),
		"m0 200c20-20 40-20 60 0":       quadratic,
		// A quarter circle's handles are 0.5523 of its radius.
		"m100 200c0-55.23-44.77-100-100-100-55.23 0-100 44.77-100 100": {
			{Type: vg.ArcComp, Radius: 100, Angle: math.Pi},
		},
		"m0 200l100 0c0 55.23-44.77 100-100 100": {
			{Type: vg.MoveComp}, {Type: vg.ArcComp, Radius: 100, Angle: -math.Pi / 2},
		},
	} {
		got := readSVG(t, document(t, func(c vg.Canvas, _ *typeset.Fonts) { c.Fill(path) })).Paths[0].Data
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestPopRestoresTransformAndStyle(t *testing.T) {
	paths := readSVG(t, document(t, func(c vg.Canvas, _ *typeset.Fonts) {
		c.Push()
		c.Translate(vg.Point{X: 50, Y: 20})
		c.Rotate(math.Pi / 2)
		c.Scale(2, 2)
		c.SetColor(color.NRGBA{R: 255, G: 1, A: 51})
		c.SetLineDash([]vg.Length{3, 1}, 0)
		c.Stroke(line(0, 0, 10, 0))
		c.Pop()
		c.Stroke(line(0, 0, 10, 0))
	})).Paths
	for i, want := range []svgPath{
		{Data: "m50 180l0-20", Stroke: "#ff0100", Opacity: ".2", Width: "1", Dashes: "3 1"},
		{Data: "m0 200l10 0", Stroke: "#000000", Width: "1"},
	} {
		if paths[i] != want {
			t.Errorf("got %+v, want %+v", paths[i], want)
		}
	}
}
