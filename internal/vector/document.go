// Package vector writes drawings as PDF, SVG and PGF.
//
// It replaces gonum/plot's vgpdf, vgsvg and vgtex, which garble Greek, depend
// on the reader's fonts, and pass text to TeX as markup.
package vector

import (
	"gonum.org/v1/plot/vg"

	"github.com/betaplot/betaplot/internal/typeset"
)

// Marks in the metadata of each format, by which bytes.Contains tells a file
// that this package wrote from one that only mentions betaplot. The PDF mark
// includes its object's number, as pdfTeX copies a figure's metadata into the
// document that shows it.
const (
	PDFSignature = "\n1 0 obj\n<</Producer(betaplot)"
	SVGSignature = "<metadata>Creator: betaplot</metadata>"
	PGFSignature = "%% Creator: betaplot, PGF back end\n"
)

// A Document is a drawing and what a file records about it.
type Document struct {
	Width, Height      vg.Length
	Fonts              *typeset.Fonts // those that Draw sets its text in, unless they are gonum's
	Title, Description string         // plain text
	Mark               string         // stands unescaped in the metadata: ASCII letters, digits and spaces
	Pages              int            // at least 1; only PDF may have more

	// Draw paints a page, counted from 0, with the origin at the bottom left.
	// What it leaves unpainted is transparent. An error stops the writer.
	Draw func(c vg.Canvas, page int) error
}

// markBetween returns the mark in a format's brackets, or nothing if there is none.
func (d Document) markBetween(before, after string) string {
	if d.Mark == "" {
		return ""
	}
	return before + d.Mark + after
}
