package render

import (
	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// An area is a pane in its place on the page.
type area struct {
	vg.Rectangle
	pane             *Pane
	step             int // or everyStep
	x, y             ticker
	xLabels, yLabels bool
	reach            Span // how far its x labels may extend on the page
}

// stillLayers returns how many of the area's layers, counting its axes as the
// first, can be drawn once for all frames.
func (a *area) stillLayers() int {
	switch {
	case a.step != everyStep:
		return 1 + len(a.pane.Layers)
	case a.x.moves() || a.y.moves():
		return 0
	}
	for n, layer := range a.pane.Layers {
		if !layer.Still && layer.At != nil {
			return 1 + n
		}
	}
	return 1 + len(a.pane.Layers)
}

// drawArea draws the layers from one number up to another, the axes being 0.
func (g *page) drawArea(c vg.Canvas, a *area, step, from, to int) {
	if a.step != everyStep {
		step = a.step
	}
	// Plotters get a plot for its scales only: gonum's own axes would move with
	// their labels from frame to frame.
	scale := func(t ticker) plot.Axis {
		axis := plot.Axis{Min: t.at(step).Min, Max: t.at(step).Max, Scale: plot.LinearScale{}}
		axis.Tick.Label, axis.Tick.Marker = g.muted.TextStyle, t
		return axis
	}
	p := &plot.Plot{X: scale(a.x), Y: scale(a.y), TextHandler: g.Fonts}
	canvas := draw.Canvas{Canvas: c, Rectangle: a.Rectangle}
	// The edges go to the middle of the axis line, which is on whole pixels.
	edge := newPen(canvas, g.muted.TextStyle, Ink{Width: hair})
	for _, side := range []*vg.Length{&canvas.Min.X, &canvas.Min.Y, &canvas.Max.X, &canvas.Max.Y} {
		*side = edge.snap(*side, edge.width())
	}
	for n := from; n < to; n++ {
		if n == 0 {
			sketch{ink: Ink{Width: hair}, draw: func(pen *pen, _ int) { g.drawAxes(pen, a) }}.Plot(canvas, p)
		} else if at := a.pane.Layers[n-1].At; at != nil {
			at(step).Plot(canvas, p)
		}
	}
}

func (g *page) drawAxes(pen *pen, a *area) {
	xTicks, rows := a.x.Ticks(pen.xs.Min, pen.xs.Max), a.y.Names != nil
	pen.ink.Line = g.Theme.Grid
	for _, tick := range a.y.Ticks(pen.ys.Min, pen.ys.Max) {
		if g.hasGrid {
			pen.level(pen.y(tick.Value), pen.Min.X, pen.Max.X)
		}
		if a.yLabels {
			style := g.muted
			if rows {
				style = g.body
			}
			pen.FillText(style.aligned(draw.XRight, draw.YCenter).TextStyle, vg.Point{X: pen.Min.X - g.ems(tickGap), Y: pen.y(tick.Value)}, tick.Label)
		}
	}
	pen.ink.Line = g.Theme.Axis
	pen.level(pen.Min.Y, pen.Min.X-pen.width()/2, pen.Max.X+pen.width()/2)
	for _, tick := range xTicks {
		x, half := pen.upright(pen.x(tick.Value), pen.Min.Y, pen.Min.Y-g.ems(0.3)), g.muted.Width(tick.Label)/2
		if a.xLabels && a.reach.contains(float64(x-half)) && a.reach.contains(float64(x+half)) {
			pen.FillText(g.muted.aligned(draw.XCenter, draw.YTop).TextStyle, vg.Point{X: x, Y: pen.Min.Y - g.ems(tickGap+a.pane.Below)}, tick.Label)
		}
	}
}
