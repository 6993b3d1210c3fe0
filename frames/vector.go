package frames

import (
	"bytes"
	"cmp"
	"context"
	"io"

	"gonum.org/v1/plot/vg"

	"github.com/betaplot/betaplot/internal/vector"
)

// document returns the frames from first to last as pages.
func (s fullSource) document(first, last int, drawn func(pages int) error) vector.Document {
	extent := s.size.Extent()
	return vector.Document{
		Width: extent.X, Height: extent.Y, Fonts: s.fonts(),
		Title: s.title(), Description: s.describe(last), Pages: last - first + 1,
		Draw: func(c vg.Canvas, page int) error {
			s.source.Draw(c, first+page)
			return cmp.Or(s.err(), drawn(page+1))
		},
	}
}

// fragment returns what draw draws as bare SVG elements.
func (s fullSource) fragment(fragments *vector.Fragments, draw func(vg.Canvas)) (string, error) {
	extent := s.size.Extent()
	return fragments.Draw(vector.Document{
		Width: extent.X, Height: extent.Y, Pages: 1,
		Draw: func(c vg.Canvas, _ int) error {
			draw(c)
			return s.err()
		},
	})
}

func vectorStills(write func(io.Writer, vector.Document) error) func(job) worker {
	return func(j job) worker {
		return func(frame int) ([]byte, error) {
			mark, err := j.mark(frame)
			if err != nil {
				return nil, err
			}
			var file bytes.Buffer
			still := j.document(frame, frame, func(int) error { return nil })
			still.Mark = mark
			err = write(&file, still)
			return file.Bytes(), err
		}
	}
}

func writePages(ctx context.Context, w io.Writer, j job) error {
	return vector.PDF(w, j.document(0, j.frames-1, func(pages int) error {
		j.report(pages)
		return ctx.Err()
	}))
}
