package render

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg/draw"

	"github.com/betaplot/betaplot/internal/pen"
	"github.com/betaplot/betaplot/internal/theme"
	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/render/internal/chart"
	"github.com/betaplot/betaplot/render/internal/layout"
	"github.com/betaplot/betaplot/render/internal/marks"
	"github.com/betaplot/betaplot/render/layer"
)

// curves returns the densities and stems of all rows, and what must be said of their scale.
func (r rows) curves() (layers []Layer, scaling Text) {
	var curves [][]chart.Curve // by series
	for k := range r.Series {
		curves = append(curves, r.curvesOf(k))
	}
	all := slices.Concat(curves...)
	densityPeaks, isDensityScaled := r.peaks(curves, func(d posterior.Distribution, view Span) float64 {
		if marks.IsOutOfView(d, view) { // a far tail that filled its row would show only rounding errors
			view = marks.SupportOf(d)
		}
		return marks.Peak(d, view)
	})
	stemPeaks, areStemsScaled := r.peaks(curves, func(d posterior.Distribution, _ Span) float64 { return layer.NewStems(d).Peak() })
	isMixed := slices.ContainsFunc(all, func(c chart.Curve) bool { return c.Path.HasPoints() }) &&
		slices.ContainsFunc(all, func(c chart.Curve) bool { return c.Path.HasDensity() })
	if isDensityScaled || areStemsScaled && !isMixed {
		scaling = r.Say("each curve is scaled to its peak", "scaled to peaks")
	}
	if isMixed {
		stemPeaks = func(entry, layout.Moment) float64 { return 1 }
		scaling = joined(scaling, r.Say("a stem is a probability, and a full row is 1", ""))
	}
	alone := *r.Plan
	alone.Layout = Ridges // stems in rows have no wash
	for _, e := range r.entries {
		for _, l := range slices.Concat(r.areas(e.k), chart.CurveLayers(curves[e.k])) {
			layers = append(layers, r.inRow(e, l, densityPeaks))
		}
		withPoints := slices.DeleteFunc(slices.Clone(curves[e.k]), func(c chart.Curve) bool { return !c.Path.HasPoints() })
		for _, l := range chart.StemLayers(&alone, withPoints) {
			layers = append(layers, r.inRow(e, l, stemPeaks))
		}
	}
	return layers, scaling
}

// curvesOf returns the k-th series' curve, and those that were asked for beside it.
func (r rows) curvesOf(k int) (curves []chart.Curve) {
	s := r.Series[k]
	if r.Shows(chart.Posterior) {
		c := chart.Curve{Part: chart.Posterior, Ink: r.ink(k, 0), Path: s.Path}
		c.Ink.Width = theme.Thin
		if r.isShared() {
			c.Ink.Width, c.Label.Text = theme.Medium, func(int) (name, value string) { return s.Label, "" }
		}
		curves = append(curves, c)
	}
	alone := *r.Plan
	alone.Series, alone.Usual, alone.Room.Narrow = []chart.Series{s.Alone(r.Plan)}, nil, true
	p := &alone
	curves = slices.Concat(curves, chart.Normals(p), chart.Likelihoods(p), chart.PreviousPosteriors(p))
	if r.Asked(chart.Prior) {
		curves = append(curves, chart.PriorCurves(p)...)
	}
	return curves
}

// peaks returns the height that fills an entry's row at a moment. Rows of series
// share one unless that would flatten some curve, and it reports whether they do not.
func (r rows) peaks(
	curves [][]chart.Curve, peakOf func(posterior.Distribution, Span) float64,
) (peak func(e entry, m layout.Moment) float64, isScaled bool) {
	const flat = 1.0 / 6 // of the highest
	bySeries := chart.Once(func(m layout.Moment) []float64 {
		peaks, view := make([]float64, len(curves)), r.x.At(m.Step)
		if m.IsGlide() {
			view = view.Union(r.x.At(m.Step - 1))
		}
		for k := range curves {
			for _, c := range curves[k] {
				peaks[k] = max(peaks[k], peakOf(c.Path.At(m), view))
			}
		}
		return peaks
	})
	for _, peaks := range chart.EachStepAtOnce(r.Plan, func(step int) []float64 { return bySeries(layout.AtStep(step)) }) {
		highest := slices.Max(peaks)
		isScaled = isScaled || slices.ContainsFunc(peaks, func(own float64) bool {
			return own > 0 && (own < flat*highest || r.Layout == Ridges)
		})
	}
	return func(e entry, m layout.Moment) float64 {
		if isScaled && r.Layout != Ridges {
			return cmp.Or(bySeries(m)[e.k], 1)
		}
		return cmp.Or(slices.Max(bySeries(m)), 1)
	}, isScaled
}

// areas fills the k-th series' density: in its colour or, if an event is asked about, in grey outside that.
func (r rows) areas(k int) (layers []Layer) {
	const strength, greyStrength = 1.6, 1.1
	s := r.Series[k]
	if !r.Shows(chart.Posterior) || !s.Path.HasDensity() || r.isShared() && r.drawn.Events == nil {
		return nil
	}
	fill := func(ink Ink, low, high float64) {
		l := chart.Moving(chart.Posterior, ink, func(style theme.Style, m layout.Moment) plot.Plotter {
			return &layer.Area{Distribution: s.Path.At(m), Interval: posterior.Interval{Low: low, High: high}, Color: style.Fill}
		})
		layers = append(layers, l)
	}
	own, grey := Ink{Fill: r.Theme.Tint(r.ink(k, 0).Line, strength)}, Ink{Fill: r.Theme.Tint(r.Theme.Muted, greyStrength)}
	if r.drawn.Events == nil {
		fill(own, math.Inf(-1), math.Inf(1))
		return layers
	}
	in := r.drawn.Events[0].Interval
	fill(own, in.Low, in.High)
	if !r.isShared() && !r.Theme.Patterned { // print has only grey
		fill(grey, math.Inf(-1), in.Low)
		fill(grey, in.High, math.Inf(1))
	}
	return layers
}

// inRow moves a layer into an entry's row, on the scale of a peak. Its name goes to the legend.
func (r rows) inRow(e entry, l Layer, peak func(entry, layout.Moment) float64) Layer {
	const reach, ceiling = 0.8, 0.84 // shares of the room in a row, for the peak and for a pole
	moved := r.layerOf(e, l.Part, l.Ink, func(_ theme.Style, m layout.Moment) plot.Plotter {
		return chart.PlotFunc(func(c draw.Canvas, plt *plot.Plot) {
			whole, scales := pen.New(c, plt), *plt
			c.Min.Y, c.Max.Y = whole.YAt(e.y()), whole.YAt(e.y()+ceiling*(1-r.drop))
			scales.Y.Min, scales.Y.Max = 0, ceiling/reach*peak(e, m)
			l.Glide(m.Step, m.Share).Plot(c, &scales)
		})
	})
	moved.Label = inLegend()
	for step := r.Last(); step >= 0 && l.Label.Text != nil && moved.Key.Full == ""; step-- {
		moved.Key.Full, _ = l.Label.Text(step)
	}
	return moved
}
