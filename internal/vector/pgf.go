package vector

import (
	"cmp"
	"fmt"
	"image/color"
	"io"
	"math"

	xfont "golang.org/x/image/font"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"

	"github.com/betaplot/betaplot/internal/graphics"
)

const (
	// texMaxLength, in points, is a little under what TeX can count to.
	texMaxLength = 16000

	// Text is set at TeX's 10 pt and scaled. Computer Modern comes in a few sizes
	// only, and LaTeX would put the nearest in the place of any other.
	texFont     = `\fontsize{10}{12}\upshape\frenchspacing`
	texFontSize = 10 * 72 / 72.27
)

// PGF writes d for LaTeX's \input, which needs only \usepackage{pgf}. Text is
// set in the surrounding font family, and is escaped as by [EscapeTeX].
func PGF(w io.Writer, d Document) error {
	p := &pgfDevice{extent: max(d.Width, d.Height).Points()}
	b := p.out.add(PGFSignature)
	for _, comment := range []string{d.Title, d.Description, d.Mark} {
		if comment != "" {
			b.add("% ").add(oneLine(comment)).add("\n")
		}
	}
	// The picture is a group, so its colour and font end with it. Lines end in
	// % since a line break is a space to TeX. There is no clip, which would cut
	// text that is wider in the document's font.
	b.add("\\begin{pgfpicture}%\n" + `\pgfpathrectangle{\pgfpointorigin}{\pgfqpoint{`)
	b.numbers(4, "bp}{", d.Width.Points(), d.Height.Points()).add("bp}}%\n")
	b.add(`\pgfusepath{use as bounding box}\pgfsetbuttcap\pgfsetroundjoin\pgfsetnonzerorule` + "%\n")
	c := pgfCanvas{newCanvas(p)}
	if err := d.Draw(c, 0); err != nil || c.err != nil {
		return cmp.Or(err, c.err)
	}
	if p.extent > texMaxLength {
		return fmt.Errorf("vector: the figure reaches %.0f pt, and TeX stops at %d", p.extent, texMaxLength)
	}
	_, err := w.Write(*b.add("\\end{pgfpicture}%\n"))
	return err
}

// pgfCanvas implements typeset.Native, as only TeX knows how wide its text is.
type pgfCanvas struct{ *canvas }

func (c pgfCanvas) FillLine(f font.Font, at vg.Point, align text.XAlignment, line string) {
	c.fillText(font.Face{Font: f}, at, align, line)
}

// The quick commands spare TeX a transform and a bounding box at every point.
var pgfPath = pathSyntax{
	before:  [verbs]string{`\pgfpathqmoveto{`, `\pgfpathqlineto{`, `\pgfpathqcurveto{`, `\pgfpathclose`},
	between: "bp}{",
	after:   [verbs]string{"bp}%\n", "bp}%\n", "bp}%\n", "%\n"},
}

type pgfDevice struct {
	out    buffer
	ink    color.NRGBA // in force; at first zero, which nothing is drawn with
	pen    pen         // likewise
	extent float64     // the largest coordinate written, in points
}

func (p *pgfDevice) fill(shape []segment, ink color.NRGBA) {
	p.setInk(ink)
	p.path(shape).add("\\pgfusepathqfill%\n")
}

func (p *pgfDevice) stroke(shape []segment, ink color.NRGBA, with pen) {
	p.setInk(ink)
	if !with.equal(p.pen) {
		p.pen = with
		b := p.out.add(`\pgfsetlinewidth{`).numbers(3, "", with.width).add(`bp}\pgfsetdash{`)
		// PGF takes dashes and gaps in pairs, so an odd pattern goes round twice.
		for range 1 + len(with.dashes)%2 {
			for _, dash := range with.dashes {
				b.add("{").numbers(3, "", dash).add("bp}")
			}
		}
		b.add("}{").numbers(3, "", with.phase).add("bp}%\n")
	}
	p.path(shape).add("\\pgfusepathqstroke%\n")
}

func (p *pgfDevice) text(r run, ink color.NRGBA) {
	p.setInk(ink)
	place := graphics.Scaling(1/texFontSize, 1/texFontSize).Then(r.place)
	p.extent = max(p.extent, math.Abs(place[4]), math.Abs(place[5]))
	b := p.out.add(`{\pgftransformcm{`).numbers(5, "}{", place[:4]...)
	b.add(`}{\pgfqpoint{`).numbers(pointDecimals, "bp}{", place[4:]...).add(`bp}}\pgftext[base`)
	switch {
	case r.align > text.XCenter:
		b.add(",left")
	case r.align < text.XCenter:
		b.add(",right")
	}
	weight := `\mdseries{}`
	if r.face.Font.Weight >= xfont.WeightSemiBold {
		weight = `\bfseries\boldmath{}`
	}
	if r.face.Font.Style != xfont.StyleNormal {
		weight += `\itshape{}`
	}
	b.add(`]{\color{betaplot}` + texFont).add(weight).add(EscapeTeX(r.text)).add("}}%\n")
}

func (p *pgfDevice) path(shape []segment) *buffer {
	for _, s := range shape {
		for _, at := range s.points() {
			p.extent = max(p.extent, float64(max(at.X, -at.X, at.Y, -at.Y))/unitsPerPoint)
		}
	}
	return p.out.path(shape, &pgfPath)
}

func (p *pgfDevice) setInk(ink color.NRGBA) {
	if ink == p.ink {
		return
	}
	b := p.out.add(`\definecolor{betaplot}{rgb}{`).fractions(",", ink.R, ink.G, ink.B).add(`}\pgfsetcolor{betaplot}`)
	// An opaque figure sets no opacity, which not every TeX driver has.
	wasOpaque := p.ink.A == 0 || p.ink.A == 255
	if ink.A != p.ink.A && (ink.A < 255 || !wasOpaque) {
		b.add(`\pgfsetfillopacity{`).fractions(`}\pgfsetstrokeopacity{`, ink.A, ink.A).add("}")
	}
	b.add("%\n")
	p.ink = ink
}
