package vector_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image/color"
	"io"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"github.com/go-text/typesetting/font/cff"
	"github.com/go-text/typesetting/font/opentype"
	xfont "golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
	"rsc.io/pdf"

	"github.com/betaplot/betaplot/internal/typeset"
	"github.com/betaplot/betaplot/internal/vector"
)

func readPDF(t *testing.T, d vector.Document) *pdf.Reader {
	t.Helper()
	out := written(t, vector.PDF, d)
	r, err := pdf.NewReader(bytes.NewReader(out), int64(len(out)))
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func inflate(t *testing.T, stream pdf.Value) string {
	t.Helper()
	data, err := io.ReadAll(stream.Reader())
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// runs returns each run of text as "font size text", read as a search would.
func runs(t *testing.T, page pdf.Page) (found []string) {
	t.Helper()
	shown := regexp.MustCompile(`/(F\d+) (\S+) Tf [^<]*<(\w*)>Tj`)
	for _, match := range shown.FindAllStringSubmatch(inflate(t, page.V.Key("Contents")), -1) {
		font := page.Font(match[1])
		_, name, _ := strings.Cut(font.BaseFont(), "+")
		_, mapping, _ := strings.Cut(inflate(t, font.V.Key("ToUnicode")), "beginbfchar")
		run := name + " " + match[2] + " "
		for code := range slices.Chunk([]byte(match[3]), 4) {
			_, target, _ := strings.Cut(mapping, "\n<"+string(code)+"> <")
			char, _ := strconv.ParseInt(target[:4], 16, 32)
			run += string(rune(char))
		}
		found = append(found, run)
	}
	return found
}

func TestPDFTextIsSearchableAtItsSize(t *testing.T) {
	// More characters than one block of the map to Unicode holds.
	const many = "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯабвгдежзийклмнопрстуфхцчшщъыьэюяαβγδεζηθικλμνξοπρστυφχψω" + markup
	r := readPDF(t, document(t, func(c vg.Canvas, fonts *typeset.Fonts) {
		fonts.Draw(c, "Орёл (μ)", style(12, xfont.WeightBold), vg.Point{})
		fonts.Draw(c, many, style(8.5, xfont.WeightNormal), vg.Point{})
	}))
	want := []string{"LiberationSans-Bold 12 Орёл (μ)", "LiberationSans 8.5 " + many}
	if got := runs(t, r.Page(1)); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestPDFFontHoldsTheShapesAndWidths(t *testing.T) {
	const chars = "μЙ g%"
	r := readPDF(t, document(t, func(c vg.Canvas, fonts *typeset.Fonts) {
		fonts.Draw(c, chars+chars, style(9, xfont.WeightNormal), vg.Point{})
	}))
	embedded := r.Page(1).Font("F0").V.Key("DescendantFonts").Index(0)
	program, err := cff.Parse([]byte(inflate(t, embedded.Key("FontDescriptor").Key("FontFile3"))))
	if err != nil || len(program.Charstrings) != 1+len([]rune(chars)) {
		t.Fatalf("not a subset of %q: error %v", chars, err)
	}
	face, _ := sfnt.Parse(liberationsansregular.TTF)
	for i, char := range []rune(chars) {
		got, want := embedded.Key("W").Index(1).Index(i).Float64(), 1000*typeset.Advance(face, char)
		if math.Abs(got-want) > 0.01 {
			t.Errorf("%c is %g wide, want %g", char, got, want)
		}
		segments, _, err := program.LoadGlyph(uint16(i + 1))
		if err != nil {
			t.Fatal(err)
		}
		for _, part := range typeset.Outline(face, char) {
			endsThere := func(s opentype.Segment) bool {
				end := s.ArgsSlice()[len(s.ArgsSlice())-1]
				return math.Hypot(float64(end.X)-1000*float64(part.Pos.X), float64(end.Y)-1000*float64(part.Pos.Y)) < 1
			}
			if part.Type != vg.CloseComp && !slices.ContainsFunc(segments, endsThere) {
				t.Errorf("%c does not pass through %v", char, part.Pos)
			}
		}
	}
}

// restrictedFont returns a font file whose licence forbids embedding.
func restrictedFont() []byte {
	file := slices.Clone(liberationsansregular.TTF)
	table := binary.BigEndian.Uint32(file[bytes.Index(file, []byte("OS/2"))+8:])
	binary.BigEndian.PutUint16(file[table+8:], 2) // fsType
	return file
}

func TestPDFKernsOutlinesAsGonumMeasuresThem(t *testing.T) {
	parsed, err := sfnt.Parse(restrictedFont())
	if err != nil {
		t.Fatal(err)
	}
	face := font.Face{Font: font.Font{Typeface: "Restricted", Size: 100}, Face: parsed}
	// lastMove returns the x at which the last contour of a text starts.
	lastMove := func(text string) float64 {
		d := document(t, func(c vg.Canvas, _ *typeset.Fonts) { c.FillString(face, vg.Point{}, text) })
		content := inflate(t, readPDF(t, d).Page(1).V.Key("Contents"))
		moves := regexp.MustCompile(`(\S+) \S+ m\n`).FindAllStringSubmatch(content, -1)
		x, _ := strconv.ParseFloat(moves[len(moves)-1][1], 64)
		return x
	}
	got, want := lastMove("AV")-lastMove("V"), float64(face.Width("AV")-face.Width("V"))
	if math.Abs(got-want) > 0.02 {
		t.Errorf("V starts %v pt after A, want %v", got, want)
	}
}

func TestPDFDrawsRestrictedFontAsOutlines(t *testing.T) {
	path := filepath.Join(t.TempDir(), "restricted.ttf")
	if err := os.WriteFile(path, restrictedFont(), 0o600); err != nil {
		t.Fatal(err)
	}
	fonts, err := typeset.New(path)
	if err != nil {
		t.Fatal(err)
	}
	d := document(t, func(c vg.Canvas, _ *typeset.Fonts) {
		fonts.Draw(c, "a b", style(9, xfont.WeightNormal), vg.Point{})
	})
	d.Fonts = fonts
	page := readPDF(t, d).Page(1)
	if fills := strings.Count(inflate(t, page.V.Key("Contents")), "\nf\n"); fills != 2 || len(page.Fonts()) > 0 {
		t.Errorf("%d shapes and fonts %q, want 2 and none", fills, page.Fonts())
	}
}

func TestPDFPagesStartAfresh(t *testing.T) {
	d := document(t, still)
	d.Width, d.Pages, d.Title, d.Description = 12*vg.Centimeter, 3, "μ (後", markup
	d.Draw = func(c vg.Canvas, page int) error {
		c.Translate(vg.Point{X: 10})
		c.SetColor(color.NRGBA{R: 255, B: 51, A: 102})
		c.SetLineDash([]vg.Length{3, 1.5}, 0)
		c.Stroke(line(0, 0, 1.25, -0.05))
		d.Fonts.Draw(c, strconv.Itoa(page), style(9, xfont.WeightNormal), vg.Point{})
		return nil
	}
	r := readPDF(t, d)
	info := r.Trailer().Key("Info")
	if info.Key("Title").Text() != d.Title || info.Key("Subject").Text() != markup || r.NumPage() != 3 {
		t.Errorf("%d pages with metadata %v", r.NumPage(), info)
	}
	for i := range d.Pages {
		page := r.Page(i + 1)
		const want = "1 j\n/A102 gs\n1 0 .2 rg 1 0 .2 RG\n1 w[3 1.5]0 d\n10 0 m\n11.25 -.05 l\nS\n/A255 gs\n"
		if got := inflate(t, page.V.Key("Contents")); !strings.HasPrefix(got, want) {
			t.Errorf("page %d is %q, want it to start %q", i, got, want)
		}
		if got := runs(t, page); !slices.Equal(got, []string{fmt.Sprint("LiberationSans 9 ", i)}) {
			t.Errorf("page %d says %q", i, got)
		}
		if width := page.V.Key("MediaBox").Index(2).Float64(); math.Abs(width-d.Width.Points()) > 1e-4 {
			t.Errorf("page %d is %g pt wide", i, width)
		}
		state := page.Resources().Key("ExtGState").Key("A102")
		if state.Key("ca").Float64() != 0.4 || state.Key("CA").Float64() != 0.4 {
			t.Errorf("opacity is %v, want 0.4", state)
		}
	}
}

func TestPDFWritesPagesAsTheyAreDrawn(t *testing.T) {
	var out bytes.Buffer
	d, beforeLast := document(t, still), 0
	d.Pages = 200
	d.Draw = func(c vg.Canvas, _ int) error {
		beforeLast = out.Len()
		still(c, d.Fonts)
		return nil
	}
	if err := vector.PDF(&out, d); err != nil || beforeLast < out.Len()*9/10 {
		t.Errorf("%d of %d bytes were written before the last page: error %v", beforeLast, out.Len(), err)
	}
}

func TestPDFStillIsSmall(t *testing.T) {
	if size := len(written(t, vector.PDF, document(t, still))); size > 20_000 {
		t.Errorf("%d bytes", size)
	}
}
