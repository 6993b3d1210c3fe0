package render

import (
	"image/color"
	"math"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/betaplot/betaplot/render/typeset"
)

// A sketch is a plotter that draws one step with a pen.
type sketch struct {
	ink  Ink
	step int
	draw func(pen *pen, step int)
}

// Plot implements plot.Plotter.
func (s sketch) Plot(c draw.Canvas, p *plot.Plot) {
	pen := newPen(c, p.X.Tick.Label, s.ink)
	pen.xs, pen.ys = Span{p.X.Min, p.X.Max}, Span{p.Y.Min, p.Y.Max}
	s.draw(pen, s.step)
}

// A pen draws in one ink on a data area.
type pen struct {
	draw.Canvas
	ink    Ink
	text   draw.TextStyle
	em     vg.Length
	pixel  vg.Length // 0 on a vector canvas
	xs, ys Span
}

func newPen(c draw.Canvas, text draw.TextStyle, ink Ink) *pen {
	p := &pen{Canvas: c, ink: ink, text: text, em: text.Font.Size}
	if raster, ok := typeset.Unwrap(c.Canvas).(interface{ DPI() float64 }); ok {
		p.pixel = vg.Inch / vg.Length(raster.DPI())
	}
	return p
}

// plot hands the area to a plotter.
func (p *pen) plot(plotter plot.Plotter) {
	scales := &plot.Plot{X: plot.Axis{Min: p.xs.Min, Max: p.xs.Max}, Y: plot.Axis{Min: p.ys.Min, Max: p.ys.Max}}
	scales.X.Tick.Label = p.text
	plotter.Plot(p.Canvas, scales)
}

func (p *pen) ems(n float64) vg.Length { return vg.Length(n) * p.em }

// x and y place a value, at most a hundred areas away so that clipping is safe.
func (p *pen) x(v float64) vg.Length { return p.X(min(max((v-p.xs.Min)/p.xs.width(), -100), 100)) }
func (p *pen) y(v float64) vg.Length { return p.Y(min(max((v-p.ys.Min)/p.ys.width(), -100), 100)) }

func (p *pen) at(x, y float64) vg.Point { return vg.Point{X: p.x(x), Y: p.y(y)} }

// width returns the ink's line width in whole pixels, for crisp straight lines.
func (p *pen) width() vg.Length { return max(p.pixel, p.snap(p.ems(p.ink.Width), 0)) }

// snap moves the middle of something so wide until its edges fall between pixels.
func (p *pen) snap(v, width vg.Length) vg.Length {
	if p.pixel == 0 {
		return v
	}
	return vg.Length(math.Floor(float64((v-width/2)/p.pixel)+0.499))*p.pixel + width/2
}

func (p *pen) style(width vg.Length) draw.LineStyle {
	style := draw.LineStyle{Color: p.ink.Line, Width: width}
	for _, dash := range p.ink.Dashes {
		style.Dashes = append(style.Dashes, max(p.pixel, p.snap(p.ems(dash), 0)))
	}
	return style
}

func (p *pen) strays(points []vg.Point) bool {
	return slices.ContainsFunc(points, func(at vg.Point) bool { return !p.Contains(at) })
}

// line strokes the part of a polyline that is inside the area.
func (p *pen) line(points []vg.Point) {
	if len(points) < 2 || p.ink.Width == 0 {
		return
	}
	pieces := [][]vg.Point{points}
	if p.strays(points) {
		pieces = p.ClipLinesXY(points)
	}
	p.StrokeLines(p.style(p.ems(p.ink.Width)), pieces...)
}

// fill fills the part of a polygon that is inside the area.
func (p *pen) fill(corners []vg.Point) {
	if p.strays(corners) {
		corners = p.ClipPolygonXY(corners)
	}
	if len(corners) > 2 {
		p.FillPolygon(p.ink.Fill, corners)
	}
}

// fillUnder fills between a curve and the level base.
func (p *pen) fillUnder(curve []vg.Point, base vg.Length) {
	if len(curve) > 1 {
		p.fill(append(slices.Clip(curve), vg.Point{X: curve[len(curve)-1].X, Y: base}, vg.Point{X: curve[0].X, Y: base}))
	}
}

// box fills a crisp rectangle, wherever it is.
func (p *pen) box(fill color.NRGBA, r vg.Rectangle) {
	crisp := func(at vg.Point) vg.Point { return vg.Point{X: p.snap(at.X, 0), Y: p.snap(at.Y, 0)} }
	p.SetColor(fill)
	p.Fill(vg.Rectangle{Min: crisp(r.Min), Max: crisp(r.Max)}.Path())
}

// upright strokes a crisp vertical line, wherever it is, and returns its x.
func (p *pen) upright(x, from, to vg.Length) vg.Length {
	x = p.snap(x, p.width())
	p.StrokeLine2(p.style(p.width()), x, p.snap(from, 0), x, p.snap(to, 0))
	return x
}

// level strokes a crisp horizontal line, wherever it is, and returns its y.
func (p *pen) level(y, from, to vg.Length) vg.Length {
	y = p.snap(y, p.width())
	p.StrokeLine2(p.style(p.width()), p.snap(from, 0), y, p.snap(to, 0), y)
	return y
}

// bar strokes the part of a span of x that is in view, at a height on the canvas.
func (p *pen) bar(span Span, y vg.Length) {
	if span = span.within(p.xs); span.width() >= 0 {
		from, to := p.x(span.Min), p.x(span.Max)
		grow := max(0, p.ems(thin)-(to-from)) / 2 // never so short that it vanishes
		p.level(y, from-grow, to+grow)
	}
}

// label writes in the ink's colour, centred on the height of at.
func (p *pen) label(text string, at vg.Point, align draw.XAlignment) {
	style := p.text
	style.Color, style.XAlign, style.YAlign = p.ink.Line, align, draw.YCenter
	p.FillText(style, at, text)
}
