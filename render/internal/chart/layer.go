package chart

import (
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg/draw"

	"github.com/betaplot/betaplot/internal/theme"
	"github.com/betaplot/betaplot/render/internal/layout"
)

// A Drawing returns the plotter of a moment, or nil, given an ink at the size of the text.
type Drawing func(style theme.Style, m layout.Moment) plot.Plotter

// Moving returns a layer that changes from step to step, and glides between them.
func Moving(part Part, ink theme.Ink, drawing Drawing) layout.Layer {
	glide := func(step int, share float64) plot.Plotter {
		return PlotFunc(func(c draw.Canvas, plt *plot.Plot) {
			style := ink.At(plt.X.Tick.Label.Font.Size)
			if plotter := drawing(style, layout.Moment{Step: step, Share: share}); plotter != nil {
				plotter.Plot(c, plt)
			}
		})
	}
	return layout.Layer{Part: part, Ink: ink, Glide: glide, At: func(step int) plot.Plotter { return glide(step, 1) }}
}

// Still returns a layer that is the same at every step.
func Still(part Part, ink theme.Ink, drawing func(style theme.Style) plot.Plotter) layout.Layer {
	still := Moving(part, ink, func(style theme.Style, _ layout.Moment) plot.Plotter { return drawing(style) })
	still.Still = true
	return still
}

// Caption returns a layer that is nothing but a label in an ink's colour.
func Caption(part Part, ink theme.Ink, label layout.Label) layout.Layer {
	return layout.Layer{Part: part, Ink: ink, Label: label}
}

// Key returns a layer that explains an ink in the legend, for marks that cannot each have a label.
func Key(part Part, ink theme.Ink, name layout.Text) layout.Layer {
	return layout.Layer{Part: part, Ink: ink, Key: name}
}

// PlotFunc is a function as a plot.Plotter.
type PlotFunc func(c draw.Canvas, plt *plot.Plot)

// Plot implements plot.Plotter.
func (f PlotFunc) Plot(c draw.Canvas, plt *plot.Plot) { f(c, plt) }

// Together returns a plotter that draws several, from back to front.
func Together(plotters ...plot.Plotter) plot.Plotter {
	return PlotFunc(func(c draw.Canvas, plt *plot.Plot) {
		for _, plotter := range plotters {
			plotter.Plot(c, plt)
		}
	})
}

// Unnamed returns layers without their labels.
func Unnamed(layers []layout.Layer) []layout.Layer {
	layers = slices.Clone(layers)
	for i := range layers {
		layers[i].Key, layers[i].Label = layout.Text{}, layout.Label{}
	}
	return layers
}
