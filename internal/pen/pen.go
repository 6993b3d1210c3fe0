// Package pen draws on a gonum/plot data area: clipped to it, through the plot's
// transforms, and with straight lines on whole pixels. The plotters of package
// layer are written with it.
package pen

import (
	"image/color"
	"math"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/betaplot/betaplot/internal/typeset"
)

// farAway is how many areas away a value is put at most, so that clipping is safe.
const farAway = 100

// Pen is a data area with its scales.
type Pen struct {
	draw.Canvas
	Xs, Ys Span      // the values in view
	Em     vg.Length // the size of the tick labels, by which marks are sized

	pixel          vg.Length // 0 on a vector canvas
	xScale, yScale plot.Normalizer
}

// New returns a pen for a plot's data area. Without a plot, as for a legend's
// thumbnail, both axes run from 0 to 1.
func New(c draw.Canvas, plt *plot.Plot) *Pen {
	const usualEm = 10 // points, as in gonum's tick labels
	p := &Pen{Canvas: c, Xs: Span{Max: 1}, Ys: Span{Max: 1}, Em: usualEm}
	if plt != nil {
		p.Xs, p.xScale = Span{Min: plt.X.Min, Max: plt.X.Max}, plt.X.Scale
		p.Ys, p.yScale = Span{Min: plt.Y.Min, Max: plt.Y.Max}, plt.Y.Scale
		if size := plt.X.Tick.Label.Font.Size; size > 0 {
			p.Em = size
		}
	}
	if raster, ok := typeset.Unwrap(c.Canvas).(interface{ DPI() float64 }); ok {
		p.pixel = vg.Inch / vg.Length(raster.DPI())
	}
	return p
}

// Ems returns a length in multiples of the text's size.
func (p *Pen) Ems(n float64) vg.Length { return vg.Length(n) * p.Em }

// share returns how far along an axis a value lies.
func share(scale plot.Normalizer, view Span, v float64) float64 {
	along := (v - view.Min) / view.Width()
	if _, isLinear := scale.(plot.LinearScale); scale != nil && !isLinear {
		if v <= 0 && view.Min > 0 {
			v = math.SmallestNonzeroFloat64 // gonum's log scale panics at 0
		}
		along = scale.Normalize(view.Min, view.Max, v)
	}
	return min(max(along, -farAway), farAway)
}

// XAt returns the place of a value of x.
func (p *Pen) XAt(x float64) vg.Length { return p.X(share(p.xScale, p.Xs, x)) }

// YAt returns the place of a value of y.
func (p *Pen) YAt(y float64) vg.Length { return p.Y(share(p.yScale, p.Ys, y)) }

// At returns the place of a point.
func (p *Pen) At(x, y float64) vg.Point { return vg.Point{X: p.XAt(x), Y: p.YAt(y)} }

// Places returns the place of each point.
func (p *Pen) Places(points plotter.XYs) []vg.Point {
	places := make([]vg.Point, len(points))
	for i, point := range points {
		places[i] = p.At(point.X, point.Y)
	}
	return places
}

// Baseline returns the height of y = 0, or of the nearest edge.
func (p *Pen) Baseline() vg.Length { return p.YAt(p.Ys.Clamp(0)) }

// Snap moves the middle of something so wide until its edges fall between pixels.
func (p *Pen) Snap(middle, width vg.Length) vg.Length {
	if p.pixel == 0 {
		return middle
	}
	const underHalf = 0.499 // so that a tie does not hang on rounding error
	return vg.Length(math.Floor(float64((middle-width/2)/p.pixel)+underHalf))*p.pixel + width/2
}

// Whole returns a length in whole pixels, and at least one.
func (p *Pen) Whole(length vg.Length) vg.Length { return max(p.pixel, p.Snap(length, 0)) }

func (p *Pen) withWholeDashes(style draw.LineStyle) draw.LineStyle {
	style.Dashes = slices.Clone(style.Dashes)
	for i, dash := range style.Dashes {
		style.Dashes[i] = p.Whole(dash)
	}
	return style
}

func (p *Pen) strays(points []vg.Point) bool {
	return slices.ContainsFunc(points, func(at vg.Point) bool { return !p.Contains(at) })
}

// Line strokes the part of a polyline that is inside the area.
func (p *Pen) Line(style draw.LineStyle, points []vg.Point) {
	if len(points) < 2 || style.Width <= 0 {
		return
	}
	pieces := [][]vg.Point{points}
	if p.strays(points) {
		pieces = p.ClipLinesXY(points)
	}
	p.StrokeLines(p.withWholeDashes(style), pieces...)
}

// Polygon fills the part of a polygon that is inside the area. A nil fill draws nothing.
func (p *Pen) Polygon(fill color.Color, corners []vg.Point) {
	if p.strays(corners) {
		corners = p.ClipPolygonXY(corners)
	}
	if len(corners) > 2 && fill != nil {
		p.FillPolygon(fill, corners)
	}
}

// Under fills between a curve and a level base.
func (p *Pen) Under(fill color.Color, curve []vg.Point, base vg.Length) {
	if len(curve) > 1 {
		feet := []vg.Point{{X: curve[len(curve)-1].X, Y: base}, {X: curve[0].X, Y: base}}
		p.Polygon(fill, slices.Concat(curve, feet))
	}
}

// Box fills a crisp rectangle, wherever it is.
func (p *Pen) Box(fill color.Color, r vg.Rectangle) {
	crisp := func(at vg.Point) vg.Point { return vg.Point{X: p.Snap(at.X, 0), Y: p.Snap(at.Y, 0)} }
	if fill != nil {
		p.SetColor(fill)
		p.Fill(vg.Rectangle{Min: crisp(r.Min), Max: crisp(r.Max)}.Path())
	}
}

// Ellipse fills an upright ellipse, wherever it is.
func (p *Pen) Ellipse(fill color.Color, centre, radii vg.Point) {
	const corners = 40
	outline := make([]vg.Point, corners)
	for i := range outline {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / corners)
		outline[i] = centre.Add(vg.Point{X: radii.X * vg.Length(cos), Y: radii.Y * vg.Length(sin)})
	}
	p.FillPolygon(fill, outline)
}

// Upright strokes a crisp vertical line, wherever it is, and returns its x.
func (p *Pen) Upright(style draw.LineStyle, x, from, to vg.Length) vg.Length {
	if style.Width <= 0 {
		return x
	}
	style.Width = p.Whole(style.Width)
	x = p.Snap(x, style.Width)
	p.StrokeLine2(p.withWholeDashes(style), x, p.Snap(from, 0), x, p.Snap(to, 0))
	return x
}

// Level strokes a crisp horizontal line, wherever it is, and returns its y.
func (p *Pen) Level(style draw.LineStyle, y, from, to vg.Length) vg.Length {
	if style.Width <= 0 {
		return y
	}
	style.Width = p.Whole(style.Width)
	y = p.Snap(y, style.Width)
	p.StrokeLine2(p.withWholeDashes(style), p.Snap(from, 0), y, p.Snap(to, 0), y)
	return y
}

// Mark draws a glyph, wherever it is.
func (p *Pen) Mark(style draw.GlyphStyle, at vg.Point) {
	if style.Shape != nil && style.Color != nil && style.Radius > 0 {
		p.DrawGlyphNoClip(style, at)
	}
}

// Arrow marks the place where something leaves the view.
func (p *Pen) Arrow(ink color.Color, arrow Marker, at vg.Point) {
	p.Mark(draw.GlyphStyle{Color: ink, Radius: p.Ems(MarkerRadius), Shape: arrow}, at)
}

// Exit returns the arrow for a point that is out of view, and its place on the
// edge. For a point in view it returns NoMarker and the point's own place.
func (p *Pen) Exit(x, y float64) (Marker, vg.Point) {
	edge := p.At(p.Xs.Clamp(x), p.Ys.Clamp(y))
	switch {
	case !p.Xs.Contains(x) && edge.X < p.Center().X:
		return ArrowLeft, edge
	case !p.Xs.Contains(x):
		return ArrowRight, edge
	case !p.Ys.Contains(y) && edge.Y < p.Center().Y:
		return ArrowDown, edge
	case !p.Ys.Contains(y):
		return ArrowUp, edge
	}
	return NoMarker, edge
}
