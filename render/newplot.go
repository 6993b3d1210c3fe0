package render

import (
	"cmp"
	"image/color"

	"gonum.org/v1/plot"

	"github.com/betaplot/betaplot/internal/typeset"
	"github.com/betaplot/betaplot/render/internal/layout"
)

// NewPlot returns an empty gonum plot in the options' font and colours, with
// betaplot's ticks, whose labels are exact and in the language's numbers.
//
// It heeds Theme, Transparent, Words, Fonts, FontSize and Size. Draw it at that
// Size, which its text and ticks are fitted to. For a log scale, set the axis's
// Tick.Marker too, as with any gonum plot.
func NewPlot(o Options) *plot.Plot {
	if o.Size.Check() != nil {
		o.Size = Size{} // writing at that size gives the error
	}
	p := layout.NewPlot(layout.Content{
		Size: o.Size, FontSize: o.FontSize, Theme: o.Theme.Completed(), Words: o.Words,
		Fonts: cmp.Or(o.Fonts, new(typeset.Fonts)),
	})
	if o.Transparent {
		p.BackgroundColor = color.Transparent
	}
	return p
}
