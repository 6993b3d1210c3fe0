package frames

import (
	"bytes"
	"context"
	"io"

	"gonum.org/v1/plot/vg"

	"github.com/betaplot/betaplot/render"
	"github.com/betaplot/betaplot/render/vector"
)

// document returns the frames from first to last as pages.
func document(sheet *render.Sheet, first, last int, drawn func(pages int) error) vector.Document {
	extent := sheet.Size.Extent()
	return vector.Document{
		Width: extent.X, Height: extent.Y, Fonts: sheet.Fonts,
		Title: sheet.Title, Description: sheet.Describe(last), Pages: last - first + 1,
		Draw: func(c vg.Canvas, page int) error {
			sheet.Draw(c, first+page)
			return drawn(page + 1)
		},
	}
}

func vectorStills(write func(io.Writer, vector.Document) error) func(*render.Sheet, Options) func() worker {
	return func(sheet *render.Sheet, o Options) func() worker {
		return func() worker {
			return func(frame int) ([]byte, error) {
				var file bytes.Buffer
				still := document(sheet, frame, frame, func(int) error { return nil })
				still.Mark = o.mark(frame)
				err := write(&file, still)
				return file.Bytes(), err
			}
		}
	}
}

func writePages(ctx context.Context, w io.Writer, j job) error {
	return vector.PDF(w, document(j.sheet, 0, len(j.sheet.Steps)-1, func(pages int) error {
		j.report(pages)
		return ctx.Err()
	}))
}
