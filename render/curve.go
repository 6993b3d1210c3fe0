package render

import (
	"math"

	"gonum.org/v1/plot/vg/draw"

	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/render/layer"
	pens "github.com/betaplot/betaplot/render/pen"
)

// A hump is a function whose action lies within a few spreads of its centre.
type hump struct {
	at             func(x float64) float64
	centre, spread float64
	peak           float64 // an x that must be sampled
}

func densityHump(d posterior.Beta) hump {
	logDensity := d.LogDensity()
	mode, _ := d.Mode()
	return hump{at: func(x float64) float64 { return math.Exp(logDensity(x)) }, centre: d.Mean(), spread: d.SD(), peak: mode}
}

func (p *pen) lineStyle() draw.LineStyle {
	style := draw.LineStyle{Color: p.ink.Line, Width: p.ems(p.ink.Width)}
	for _, dash := range p.ink.Dashes {
		style.Dashes = append(style.Dashes, p.ems(dash))
	}
	return style
}

func (p *pen) glyphStyle() draw.GlyphStyle {
	return draw.GlyphStyle{Color: p.ink.Line, Radius: p.ems(markerRadius), Shape: pens.Marker(p.ink.Marker)}
}

func (p *pen) curve(h hump) {
	shape := pens.Hump{At: h.at, Centre: h.centre, Spread: h.spread, Knots: []float64{h.peak}}
	p.plot(&layer.Curve{Hump: shape, Domain: pens.Span{Max: 1}, LineStyle: p.lineStyle()})
}

func (p *pen) density(d posterior.Beta) {
	p.plot(&layer.Density{Distribution: d, LineStyle: p.lineStyle()})
}

func (p *pen) shade(d posterior.Beta, over Span) {
	p.plot(&layer.Area{Distribution: d, Interval: posterior.Interval{Low: over.Min, High: over.Max}, Color: p.ink.Fill})
}

// headroom returns the height that a density needs in a span.
func headroom(d posterior.Beta, view Span) float64 {
	if d.A == 1 && d.B == 1 {
		return 1.6 // a flat line along the top would read as a frame
	}
	return layer.Peak(d, pens.Span(view))
}
