package render

import (
	"image/color"
	"slices"
	"strings"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/betaplot/betaplot/render/typeset"
	"github.com/betaplot/betaplot/render/words"
)

// Sheet is a figure laid out. It draws any of its frames, and may do so on
// several canvases at once.
type Sheet struct {
	Size       Size
	Steps      []int         // the number of flips at each frame; a Grid has one frame
	Background color.NRGBA   // the zero colour if transparent
	Inks       []color.NRGBA // every other colour drawn
	Title      string
	Words      words.Words
	Fonts      *typeset.Fonts

	page *page
}

// Draw draws a whole frame.
func (s *Sheet) Draw(c vg.Canvas, frame int) {
	if s.Background.A > 0 {
		c.SetColor(s.Background)
		c.Fill(vg.Rectangle{Max: s.Size.Extent()}.Path())
	}
	s.DrawBackdrop(c)
	s.DrawMoving(c, frame)
}

// DrawBackdrop draws what all frames share, on a canvas of the background colour.
func (s *Sheet) DrawBackdrop(c vg.Canvas) {
	g := s.page
	for i := range g.areas {
		g.drawArea(c, &g.areas[i], 0, 0, g.areas[i].stillLayers())
	}
	canvas := draw.Canvas{Canvas: c}
	for _, text := range g.texts {
		for _, swatch := range text.swatches {
			newPen(canvas, g.body.TextStyle, swatch.ink).swatch(swatch.at)
		}
		for _, slot := range text.slots {
			if text.step != everyStep || len(slot.texts) == 1 {
				slot.draw(canvas, max(text.step, 0))
			}
		}
	}
}

// DrawMoving draws the rest of a frame, over the backdrop.
func (s *Sheet) DrawMoving(c vg.Canvas, frame int) {
	g := s.page
	for i := range g.areas {
		a := &g.areas[i]
		g.drawArea(c, a, frame, a.stillLayers(), 1+len(a.pane.Layers))
	}
	for _, text := range g.texts {
		for _, slot := range text.slots {
			if text.step == everyStep && len(slot.texts) > 1 {
				slot.draw(draw.Canvas{Canvas: c}, frame)
			}
		}
	}
}

// Describe states a frame's result in words, for those who cannot see it.
func (s *Sheet) Describe(frame int) string {
	g := s.page
	sentences := []string{g.note.Full}
	for i, c := range g.cells {
		if i+1 < len(g.cells) && c.Scene == g.cells[i+1].Scene {
			continue // the last step's panel has the result
		}
		if c.step != everyStep {
			frame = c.step
		}
		list := func(label string, row Row, columns []column) {
			var fields []string
			for _, col := range columns {
				fields = append(fields, strings.TrimSpace(col.label(false)+" "+row.Fields[col.index].Values[frame]))
			}
			if label != "" && len(fields) > 0 {
				fields[0] = label + ": " + fields[0]
			}
			sentences = append(sentences, strings.Join(fields, ", "))
		}
		for k, row := range c.Readout.Rows {
			if k == 0 {
				list(c.heading.Full, row, c.numbers.shared)
			}
			list(row.Label, row, c.numbers.table)
		}
	}
	const most = 32 // a class; more would outweigh the drawing in a PDF
	if sentences = slices.DeleteFunc(sentences, func(s string) bool { return s == "" }); len(sentences) > most {
		return strings.Join(sentences[:most], ". ") + "…"
	}
	return strings.Join(sentences, ". ") + "."
}
