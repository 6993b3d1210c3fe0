package typeset_test

import (
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	xfont "golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/sfnt"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/recorder"

	"github.com/betaplot/betaplot/internal/typeset"
)

var tenPoint = font.Font{Size: 10}

type run struct {
	text, font string
	size       vg.Length
	at         vg.Point
}

// page records the text drawn on it.
type page struct {
	recorder.Canvas
	runs []run
}

func (p *page) FillString(face font.Face, at vg.Point, s string) {
	name, _ := face.Face.Name(nil, sfnt.NameIDPostScript)
	p.runs = append(p.runs, run{s, name, face.Font.Size, at})
}

func set(fonts *typeset.Fonts, s string, style text.Style) []run {
	var p page
	fonts.Draw(&p, s, style, vg.Point{})
	return p.runs
}

func load(t *testing.T, path string) *typeset.Fonts {
	t.Helper()
	fonts, err := typeset.New(path)
	if err != nil {
		t.Fatal(err)
	}
	return fonts
}

func save(t *testing.T, data []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "own.ttf")
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func near(a, b vg.Length) bool { return math.Abs(float64(a-b)) < 1e-9 }

func TestOwnFontComesBeforeBuiltIn(t *testing.T) {
	fonts := load(t, save(t, gomono.TTF))
	for weight, builtIn := range map[xfont.Weight]string{
		xfont.WeightNormal: "LiberationSans", xfont.WeightBold: "LiberationSans-Bold",
	} {
		var got []string
		// Go Mono has no ϑ.
		for _, r := range set(fonts, "abϑc", text.Style{Font: font.Font{Size: 10, Weight: weight}}) {
			got = append(got, r.text, r.font)
		}
		if want := []string{"ab", "GoMono", "ϑ", builtIn, "c", "GoMono"}; !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestBadFontFileIsNamed(t *testing.T) {
	for _, path := range []string{save(t, []byte("not a font")), filepath.Join(t.TempDir(), "absent.ttf")} {
		if _, err := typeset.New(path); err == nil || !strings.Contains(err.Error(), path) {
			t.Errorf("%s: error %v", path, err)
		}
	}
}

func TestMissingGlyphIsAnError(t *testing.T) {
	fonts := load(t, "")
	if fonts.Box("μ Орёл 10⁻¹⁶", tenPoint); fonts.Err() != nil {
		t.Fatal(fonts.Err())
	}
	// Unicode has nothing in plane 5.
	if fonts.Box("\U00054321", tenPoint); fonts.Err() == nil || !strings.Contains(fonts.Err().Error(), "U+54321") {
		t.Errorf("error %v", fonts.Err())
	}
}

func TestChineseComesFromTheSystemOrIsAnError(t *testing.T) {
	fonts := load(t, "")
	got := set(fonts, "後", text.Style{Font: tenPoint})[0]
	if found := got.font != "LiberationSans"; found != (fonts.Err() == nil) {
		t.Errorf("drawn in %s with error %v", got.font, fonts.Err())
	}
}

func TestScriptsAreSmallShiftedDigits(t *testing.T) {
	runs := set(load(t, ""), "10⁻¹⁶₀", text.Style{Font: tenPoint})
	if len(runs) != 3 {
		t.Fatalf("runs %v", runs)
	}
	base, above, below := runs[0], runs[1], runs[2]
	if above.text != "−16" || above.size >= base.size || above.at.Y <= base.at.Y {
		t.Errorf("superscript %v after %v", above, base)
	}
	if below.text != "0" || below.size != above.size || below.at.Y >= base.at.Y {
		t.Errorf("subscript %v after %v", below, base)
	}
}

func TestAlignment(t *testing.T) {
	fonts := load(t, "")
	lines := []string{"mean x²", "b"}
	bottom := set(fonts, "b", text.Style{Font: tenPoint})[0].at.Y
	for x, y := range map[text.XAlignment]text.YAlignment{
		text.XLeft: text.YBottom, text.XCenter: text.YCenter, text.XRight: text.YTop,
	} {
		runs := set(fonts, strings.Join(lines, "\n"), text.Style{Font: tenPoint, XAlign: x, YAlign: y})
		for i, first := range []run{runs[0], runs[2]} {
			width, height, depth := fonts.Box(lines[i], tenPoint)
			want := vg.Point{X: vg.Length(x) * width, Y: bottom + (height+depth)*(vg.Length(1-i)+2*vg.Length(y))}
			if !near(first.at.X, want.X) || !near(first.at.Y, want.Y) {
				t.Errorf("%q aligned %v, %v starts at %v, want %v", lines[i], x, y, first.at, want)
			}
		}
	}
}

type nativePage struct {
	page
	lines []string
}

func (p *nativePage) FillLine(_ font.Font, _ vg.Point, _ text.XAlignment, line string) {
	p.lines = append(p.lines, line)
}

func TestNativeCanvasGetsWholePrintableLines(t *testing.T) {
	var p nativePage
	load(t, "").Draw(draw.NewCanvas(&p, 10, 10), "x²\te\u0301\u200b\nb", text.Style{Font: tenPoint}, vg.Point{})
	if want := []string{"x² é", "b"}; !slices.Equal(p.lines, want) || len(p.runs) > 0 {
		t.Errorf("lines %q and runs %v, want %q only", p.lines, p.runs, want)
	}
}
