package marks

import (
	"image/color"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/betaplot/betaplot/internal/pen"
)

// Pile draws things that were counted into columns: a histogram or, while they are few, a dot for each.
type Pile struct {
	Columns []pen.Span
	Counts  []int
	Reach   pen.Span // of the things, with those in no column
	Unit    float64  // the height of one thing
	AsDots  bool
	Color   color.Color
	Newest  *Falling // nil unless one is singled out
}

// Falling is the top thing of a column, a share of the way there from an x at the top of the plot.
type Falling struct {
	Column      int
	From, Share float64
	Color       color.Color
}

// Plot implements plot.Plotter.
func (s *Pile) Plot(c draw.Canvas, plt *plot.Plot) {
	p := pen.New(c, plt)
	for i, count := range s.Counts {
		if s.Newest != nil && s.Newest.Column == i {
			count--
		}
		if count > 0 {
			s.plotColumn(p, s.Columns[i], count)
		}
	}
	if s.Reach.Width() >= 0 {
		PointOut(p, s.Color, plotter.XYs{{X: s.Reach.Min, Y: p.Ys.Min}, {X: s.Reach.Max, Y: p.Ys.Min}})
	}
	if f := s.Newest; f != nil {
		column := s.Columns[f.Column]
		radius := max(s.radius(p, column), p.Ems(pen.MarkerRadius))
		from := vg.Point{X: p.XAt(p.Xs.Clamp(f.From)), Y: p.Max.Y - radius}
		to := p.At(p.Xs.Clamp(column.Middle()), p.Ys.Clamp((float64(s.Counts[f.Column])-0.5)*s.Unit))
		at := from.Add(to.Sub(from).Scale(vg.Length(f.Share)))
		p.Mark(draw.GlyphStyle{Color: f.Color, Radius: radius, Shape: pen.Dot}, at)
	}
}

// PointOut draws one arrow on each side beyond which some of the points lie.
func PointOut(p *pen.Pen, ink color.Color, points plotter.XYs) {
	drawn := []pen.Marker{pen.NoMarker}
	for _, point := range points {
		if arrow, at := p.Exit(point.X, point.Y); !slices.Contains(drawn, arrow) {
			p.Arrow(ink, arrow, at)
			drawn = append(drawn, arrow)
		}
	}
}

// cell returns the size of the place of one thing.
func (s *Pile) cell(p *pen.Pen, column pen.Span) vg.Point {
	return vg.Point{X: p.XAt(column.Max) - p.XAt(column.Min), Y: p.Size().Y * vg.Length(s.Unit/p.Ys.Width())}
}

func (s *Pile) radius(p *pen.Pen, column pen.Span) vg.Length {
	const filled, least = 0.95, 0.1 // of a cell, and em
	cell := s.cell(p, column)
	return max(filled*min(cell.X, cell.Y)/2, p.Ems(least))
}

func (s *Pile) plotColumn(p *pen.Pen, column pen.Span, count int) {
	const tallestCell = 1.6 // of its width; in a taller one a dot would seem to float
	if p.Xs.Contains(column.Middle()) {
		PointOut(p, s.Color, plotter.XYs{{X: column.Middle(), Y: float64(count) * s.Unit}})
	}
	cell, radius := s.cell(p, column), s.radius(p, column)
	if !s.AsDots {
		s.plotBlock(p, column, pen.Span{Max: float64(count) * s.Unit}, false)
		return
	}
	for n := range count {
		heights := pen.Span{Min: float64(n) * s.Unit, Max: float64(n+1) * s.Unit}
		if cell.Y > tallestCell*cell.X {
			s.plotBlock(p, column, heights, true)
		} else if at := p.At(column.Middle(), heights.Middle()); p.Contains(at) {
			p.Mark(draw.GlyphStyle{Color: s.Color, Radius: radius, Shape: pen.Dot}, at)
		}
	}
}

// plotBlock fills what is in view of a box, less a gap to its neighbour if it is wide enough for one.
func (s *Pile) plotBlock(p *pen.Pen, xs, ys pen.Span, isStacked bool) {
	const gapWidth, leastGaps = 0.07, 5 // em, and how many of them wide
	if xs, ys = xs.Within(p.Xs), ys.Within(p.Ys); xs.Width() <= 0 || ys.Width() <= 0 {
		return
	}
	box, gap := vg.Rectangle{Min: p.At(xs.Min, ys.Min), Max: p.At(xs.Max, ys.Max)}, p.Whole(p.Ems(gapWidth))
	if box.Size().X > leastGaps*gap {
		box.Max.X -= gap
	}
	if isStacked {
		box.Max.Y -= gap
	}
	p.Box(s.Color, box)
}
