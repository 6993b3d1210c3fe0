package render

import (
	"github.com/betaplot/betaplot/internal/option"
	"github.com/betaplot/betaplot/internal/paper"
	"github.com/betaplot/betaplot/internal/theme"
	"github.com/betaplot/betaplot/render/internal/chart"
	"github.com/betaplot/betaplot/render/internal/layout"
)

// Types from the packages below, so that a caller imports only this one.
type (
	// Size is a sheet's extent; see [paper.Size].
	Size = paper.Size
	// Span is a range of an axis.
	Span = layout.Span
	// Theme is a figure's colours; see [theme.Theme].
	Theme = theme.Theme
	// Layout is how a sheet arranges the steps.
	Layout = chart.Layout
	// Axes is how the axes respond to the steps.
	Axes = chart.Axes
	// Scale is what a likelihood's height means.
	Scale = chart.Scale
	// Sheet is a figure laid out; see [layout.Sheet].
	Sheet = layout.Sheet
	// OptionError is a request that cannot be drawn; see [option.Error].
	OptionError = option.Error
)

// The types that a figure of one's own is made of.
type (
	// Plan is what a figure makes its scene from; see [chart.Plan].
	Plan = chart.Plan
	// Scene is one figure through the steps; see [layout.Scene].
	Scene = layout.Scene
	// Pane is a data area; see [layout.Pane].
	Pane = layout.Pane
	// Layer is one ink's share of a scene; see [layout.Layer].
	Layer = layout.Layer
	// Axis is a scale and its label; see [layout.Axis].
	Axis = layout.Axis
	// Table names rows and sets numbers beside them; see [layout.Table].
	Table = layout.Table
	// Row is one line of a Table.
	Row = layout.Row
	// Text is a label, and perhaps a shorter one.
	Text = layout.Text
	// Ink is how a layer is drawn; see [theme.Ink].
	Ink = theme.Ink
)

// The layouts, the choices of axes and the scales; see [chart.Layout], [chart.Axes] and [chart.Scale].
const (
	Sequence = chart.Sequence
	Grid     = chart.Grid
	Overlay  = chart.Overlay
	Ridges   = chart.Ridges

	Auto   = chart.Auto
	Fixed  = chart.Fixed
	Follow = chart.Follow

	Scaled     = chart.Scaled
	OfSequence = chart.OfSequence
	OfCount    = chart.OfCount
)

// Light returns the theme of dark inks on white.
func Light() Theme { return theme.Light() }

// Dark returns the theme of light inks on near-black.
func Dark() Theme { return theme.Dark() }

// Print returns the theme of black and greys.
func Print() Theme { return theme.Print() }
