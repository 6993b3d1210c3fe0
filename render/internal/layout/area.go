package layout

import (
	"cmp"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/betaplot/betaplot/internal/drawn"
	"github.com/betaplot/betaplot/internal/pen"
	"github.com/betaplot/betaplot/internal/theme"
)

// An area is a pane or a lane in its place on the page.
type area struct {
	vg.Rectangle
	panel, index    int // among the page's panels, and that one's areas
	layers          []Layer
	front           func(step int) float64
	x, y            ticker
	table           *placedTable // in place of the y axis
	ceiling         vg.Length    // how high its labels may reach
	isLane, yLabels bool
	hasOwnX         bool
	hasCloseLane    bool // whose text leaves no room for a label at the baseline
}

// stillLayers returns how many layers, from the back, are the same at every step.
func (a *area) stillLayers() int {
	if a.x.Moves() || a.y.Moves() {
		return 0
	}
	for n, layer := range a.layers {
		if (!layer.Still || layer.isAbsent != nil) && layer.At != nil {
			return n
		}
	}
	return len(a.layers)
}

// view returns an area's canvas, and a plot that holds its scales at a moment.
// gonum's own axes would move with their labels from frame to frame.
func (g *page) view(c vg.Canvas, a *area, m Moment) (draw.Canvas, *plot.Plot) {
	scale := func(t *ticker) plot.Axis {
		span := t.during(m)
		axis := plot.Axis{Min: span.Min, Max: span.Max, Scale: plot.LinearScale{}}
		axis.Tick.Label, axis.Tick.Marker = g.muted.TextStyle, t
		return axis
	}
	canvas := draw.Canvas{Canvas: c, Rectangle: a.Rectangle}
	// The edges go to the middle of the axis line, which is on whole pixels.
	edge := pen.New(canvas, nil)
	for _, side := range []*vg.Length{&canvas.Min.X, &canvas.Min.Y, &canvas.Max.X, &canvas.Max.Y} {
		*side = edge.Snap(*side, edge.Whole(g.ems(theme.Hair)))
	}
	return canvas, &plot.Plot{X: scale(&a.x), Y: scale(&a.y), TextHandler: g.Fonts}
}

func (l *Layer) plot(c draw.Canvas, scales *plot.Plot, m Moment) {
	var plotter plot.Plotter
	if l.isAway(m) {
		return
	}
	if m.IsGlide() && l.Glide != nil {
		plotter = l.Glide(m.Step, m.Share)
	} else if l.At != nil {
		plotter = l.At(m.Step)
	}
	if plotter != nil {
		plotter.Plot(c, scales)
	}
}

// drawLayers draws an area's layers from one index up to another.
func (g *page) drawLayers(c vg.Canvas, a *area, from, to int, m Moment) {
	if from == to {
		return
	}
	canvas, scales := g.view(c, a, m)
	listener, isHeard := c.(drawn.Listener)
	for i := from; i < to; i++ {
		if isHeard {
			listener.BeginMark(a.mark(i, m))
		}
		a.layers[i].plot(canvas, scales, m)
		if isHeard {
			listener.End()
		}
	}
}

func (a *area) mark(layer int, m Moment) drawn.Mark {
	l := &a.layers[layer]
	return drawn.Mark{
		Panel: a.panel, Area: a.index, Layer: layer, InLane: a.isLane,
		Part: l.Part, Series: l.Series, Of: cmp.Or(l.Of, l.Part), IsBackground: l.IsBackground,
		Bounds: a.Rectangle, Xs: a.x.during(m), Ys: a.y.during(m),
	}
}

func (g *page) axisLine() draw.LineStyle {
	return draw.LineStyle{Color: g.Theme.Axis, Width: g.ems(theme.Hair)}
}

// drawYAxis draws a pane's axis, its grid lines and its baseline.
func (g *page) drawYAxis(c vg.Canvas, a *area, m Moment) {
	p, line := pen.New(g.view(c, a, m)), g.axisLine()
	faint := draw.LineStyle{Color: g.Theme.Grid, Width: line.Width}
	if a.table != nil {
		for _, tick := range a.x.Ticks(p.Xs.Min, p.Xs.Max) {
			if g.GridLines {
				p.Upright(faint, p.XAt(tick.Value), p.Min.Y, p.Max.Y)
			}
		}
		p.Level(line, p.Min.Y, p.Min.X, p.Max.X)
		return
	}
	for _, tick := range a.y.Ticks(p.Ys.Min, p.Ys.Max) {
		y := p.YAt(tick.Value)
		if g.GridLines {
			p.Level(faint, y, p.Min.X, p.Max.X)
		}
		p.Level(line, y, p.Min.X-g.ems(tickLength), p.Min.X)
		if a.yLabels && !(a.hasCloseLane && y < p.Min.Y+g.em/2) {
			p.FillText(g.muted.aligned(draw.XRight, draw.YCenter).TextStyle, vg.Point{X: p.Min.X - g.ems(yTickGap), Y: y}, tick.Label)
		}
	}
	p.Upright(line, p.Min.X, p.Min.Y, p.Max.Y)
	p.Level(line, p.Min.Y, p.Min.X, p.Max.X)
}

// drawXAxis draws the axis under one of a cell's areas.
func (g *page) drawXAxis(c vg.Canvas, in *cell, a *area, m Moment) {
	p, line := pen.New(g.view(c, a, m)), g.axisLine()
	y := p.Min.Y
	if a.isLane {
		y = p.Level(line, in.axis, p.Min.X, p.Max.X)
	}
	const leftOverhang, rightOverhang = 0.3, 0.1 // em, by which a tick label may pass its cell
	reach := Span{
		Min: float64(in.bounds.Min.X - g.ems(leftOverhang)),
		Max: float64(min(in.bounds.Max.X+g.ems(rightOverhang), g.axisEnd)),
	}
	style := g.muted.aligned(draw.XCenter, draw.YTop)
	for _, tick := range a.x.Ticks(p.Xs.Min, p.Xs.Max) {
		x, half := p.Upright(line, p.XAt(tick.Value), y, y-g.ems(tickLength)), style.Width(tick.Label)/2
		if (in.xLabels || a.hasOwnX) && reach.Contains(float64(x-half)) && reach.Contains(float64(x+half)) {
			p.FillText(style.TextStyle, vg.Point{X: x, Y: y - g.ems(tickGap)}, tick.Label)
		}
	}
}

func (g *page) xTicker(a Axis, length vg.Length) ticker {
	const leastLength = 4 // em
	width := func(label string) float64 { return float64(g.muted.Width(label) / g.em) }
	return ticker{Axis: a, words: g.Words, length: max(leastLength, float64(length/g.em)), width: width}
}

func (g *page) yTicker(a Axis, length vg.Length) ticker {
	return ticker{Axis: a, words: g.Words, length: float64(length / g.em)}
}
