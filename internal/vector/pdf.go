package vector

import (
	"cmp"
	"image/color"
	"io"

	"golang.org/x/image/font/sfnt"
	"gonum.org/v1/plot/vg"

	"github.com/betaplot/betaplot/internal/graphics"
	"github.com/betaplot/betaplot/internal/typeset"
)

// The objects with fixed numbers. Each page follows with its images, and then
// come the fonts, whose subsets are known only at the end.
const (
	infoObject = iota + 1
	catalogObject
	pagesObject
	resourcesObject
)

// FitsPDF reports whether a page is within the limits that readers hold a PDF
// to: from 3 pt to 200 in a side.
func FitsPDF(width, height vg.Length) bool {
	const least, most, rounding = 3, 200 * vg.Inch, 1e-6
	return min(width, height) >= least-rounding && max(width, height) <= most+rounding
}

// PDF writes d a page at a time, with searchable text in subset fonts. A font
// whose licence forbids embedding is drawn as outlines. The file holds no
// date, so the same drawing gives the same bytes.
//
// It does not use fpdf, which takes several times longer to embed one font
// than this takes for a figure, holds every page in memory, and cannot embed
// CFF fonts or collections, in which Chinese fonts come.
func PDF(w io.Writer, d Document) error {
	file := newPDFFile(w)
	file.object(infoObject, "<</Producer(betaplot)/Title%s/Subject%s%s>>",
		pdfString(d.Title), pdfString(d.Description), d.markBetween("/Keywords(", ")"))
	file.object(catalogObject, "<</Type/Catalog/Pages %d 0 R>>", pagesObject)

	// The size is on every page, as not all that import one look at its parent.
	size := *new(buffer).numbers(4, " ", d.Width.Points(), d.Height.Points())
	p := &pdfDevice{file: file, fonts: d.Fonts, subsetOf: map[*sfnt.Font]*subset{}, imageIDs: map[graphics.ImageID]int{}}
	var kids buffer
	for page := range d.Pages {
		c := newCanvas(p)
		p.newPage()
		if err := d.Draw(c, page); err != nil || c.err != nil {
			return cmp.Or(err, c.err)
		}
		id := file.next()
		kids.whole(id).add(" 0 R\n")
		file.object(id, "<</Type/Page/Parent %d 0 R/MediaBox[0 0 %s]/Resources %d 0 R/Contents %d 0 R>>",
			pagesObject, size, resourcesObject, id+1)
		file.stream(id+1, "", p.content)
		if file.err != nil {
			return file.err
		}
	}

	file.object(pagesObject, "<</Type/Pages/Count %d/Kids[%s]>>", d.Pages, kids)
	p.writeResources()
	return file.close()
}

var pdfPath = pathSyntax{between: " ", after: [verbs]string{" m\n", " l\n", " c\n", "h\n"}}

var opaqueBlack = color.NRGBA{A: 255}

type pdfDevice struct {
	content buffer
	ink     color.NRGBA // in force
	pen     pen         // likewise

	// What all pages share.
	file      *pdfFile
	images    buffer // their entries among the resources
	imageIDs  map[graphics.ImageID]int
	opacities [256]bool
	fonts     *typeset.Fonts
	subsets   []*subset
	subsetOf  map[*sfnt.Font]*subset // nil for a font that may not be embedded
}

func (p *pdfDevice) newPage() {
	p.content, p.ink, p.pen = append(p.content[:0], "1 j\n"...), opaqueBlack, pen{width: 1}
}

func (p *pdfDevice) fill(shape []segment, ink color.NRGBA) {
	p.setInk(ink)
	p.content.path(shape, &pdfPath).add("f\n")
}

func (p *pdfDevice) stroke(shape []segment, ink color.NRGBA, with pen) {
	p.setInk(ink)
	if !with.equal(p.pen) {
		p.pen = with
		p.content.numbers(3, "", with.width).add(" w[").numbers(3, " ", with.dashes...).add("]")
		p.content.numbers(3, "", with.phase).add(" d\n")
	}
	p.content.path(shape, &pdfPath).add("S\n")
}

func (p *pdfDevice) text(r run, ink color.NRGBA) {
	font := p.subset(r.face.Face)
	if font == nil {
		p.outlines(r, ink)
		return
	}
	p.setInk(ink)
	// The size is kept out of the matrix, for editors to show it as asked.
	size := r.face.Font.Size.Points()
	place := graphics.Scaling(1/size, 1/size).Then(r.place)
	b := p.content.add("BT/F").whole(font.number).add(" ").numbers(3, "", size).add(" Tf ")
	b.numbers(5, " ", place[:4]...).add(" ").numbers(pointDecimals, " ", place[4:]...).add(" Tm<")
	var previous rune
	for _, char := range r.text {
		if kern := graphics.Kerning(r.face, previous, char); kern != 0 {
			b.add(">Tj[").numbers(0, "", -kern*unitsPerEm).add("]TJ<")
		}
		previous = char
		code := font.code(char)
		b.hex(byte(code>>8), byte(code))
	}
	b.add(">Tj ET\n")
}

func (p *pdfDevice) outlines(r run, ink color.NRGBA) {
	c := newCanvas(p)
	c.Transform, c.Ink = r.place, ink
	var previous rune
	for _, char := range r.text {
		c.Translate(vg.Point{X: vg.Length(graphics.Kerning(r.face, previous, char))})
		previous = char
		c.Fill(typeset.Outline(r.face.Face, char))
		c.Translate(vg.Point{X: vg.Length(typeset.Advance(r.face.Face, char))})
	}
}

func (p *pdfDevice) subset(face *sfnt.Font) *subset {
	s, known := p.subsetOf[face]
	if !known {
		if mayEmbed(p.fileOf(face)) {
			s = &subset{face: face, number: len(p.subsets), codes: map[rune]int{}}
			p.subsets = append(p.subsets, s)
		}
		p.subsetOf[face] = s
	}
	return s
}

// fileOf returns the font's file. It is nil for a font that came from a
// collection and is not among the document's Fonts.
func (p *pdfDevice) fileOf(face *sfnt.Font) []byte {
	if p.fonts != nil && p.fonts.File(face) != nil {
		return p.fonts.File(face)
	}
	var file buffer
	if _, err := face.WriteSourceTo(nil, &file); err != nil {
		return nil
	}
	return file
}

func (p *pdfDevice) setInk(ink color.NRGBA) {
	if ink.A != p.ink.A {
		p.opacities[ink.A], p.ink.A = true, ink.A
		p.content.add("/A").whole(int(ink.A)).add(" gs\n")
	}
	if ink != p.ink {
		p.ink = ink
		p.content.fractions(" ", ink.R, ink.G, ink.B).add(" rg ").fractions(" ", ink.R, ink.G, ink.B).add(" RG\n")
	}
}

func (p *pdfDevice) writeResources() {
	var fonts, opacities buffer
	for _, s := range p.subsets {
		fonts.add("/F").whole(s.number).add(" ").whole(s.embed(p.file)).add(" 0 R")
	}
	for alpha, used := range p.opacities {
		if used {
			opacities.add("/A").whole(alpha).add("<</ca ").fractions("/CA ", uint8(alpha), uint8(alpha)).add(">>")
		}
	}
	p.file.object(resourcesObject, "<</Font<<%s>>/ExtGState<<%s>>/XObject<<%s>>>>", fonts, opacities, p.images)
}
