package layer

import (
	"image/color"
	"math"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/betaplot/betaplot/render/pen"
)

// Count is the distribution of a number of heads, such as posterior.Binomial.
type Count interface {
	Prob(heads int) float64
	Mean() float64
	Variance() float64
}

// Masses draws a bar for each count from 0 to Most. Bars too thin to tell apart
// become the area that they would fill.
type Masses struct {
	Count Count
	Most  int
	// Sets of bars can stand side by side: this is set Slot, from 0, of Slots.
	Slot, Slots int

	draw.LineStyle // along the top of a bar
	FillColor      color.Color
	Outlined       bool // the line runs down the sides too
}

const (
	barShare    = 0.84  // of the room between two counts
	thinnestBar = 0.22  // em
	lowestBar   = 0.015 // em
)

// NewMasses returns blue bars for the counts from 0 to most.
func NewMasses(c Count, most int) *Masses {
	line := usualLine()
	line.Width = vg.Points(1)
	return &Masses{Count: c, Most: most, LineStyle: line, FillColor: paleBlue}
}

// Mode returns the likeliest count but for the two ends, for masses with one peak between them.
func (m *Masses) Mode() int {
	if m.Count == nil {
		return 0
	}
	// Thirds of the bulk rather than of the range, in whose tails all masses are 0.
	const reach = 3
	mean, sd := m.Count.Mean(), math.Sqrt(m.Count.Variance())+1
	if math.IsNaN(mean + sd) {
		return 0
	}
	low, high := int(max(0, mean-reach*sd)), int(min(float64(m.Most), mean+reach*sd))
	for low < high {
		third := (high - low) / 3
		if m.Count.Prob(low+third) < m.Count.Prob(high-third) {
			low += third + 1
		} else {
			high -= third + 1
		}
	}
	return low
}

// Peak returns the greatest mass.
func (m *Masses) Peak() float64 {
	if m.Count == nil {
		return 0
	}
	return max(m.Count.Prob(0), m.Count.Prob(m.Mode()), m.Count.Prob(m.Most))
}

// Plot implements plot.Plotter.
func (m *Masses) Plot(c draw.Canvas, plt *plot.Plot) {
	p := pen.New(c, plt)
	view := pen.Span{Min: math.Ceil(p.Xs.Min), Max: math.Floor(p.Xs.Max)}.Within(pen.Span{Max: float64(m.Most)})
	width := barShare / float64(max(1, m.Slots))
	switch {
	case m.Count == nil:
	case vg.Length(width/p.Xs.Width())*p.Size().X < p.Ems(thinnestBar):
		m.envelope(p, view)
	default:
		for heads := view.Min; heads <= view.Max; heads++ {
			left := heads - barShare/2 + width*float64(m.Slot)
			m.bar(p, pen.Span{Min: left, Max: left + width}.Within(p.Xs), m.Count.Prob(int(heads)))
		}
	}
}

func (m *Masses) bar(p *pen.Pen, across pen.Span, mass float64) {
	left, right := p.XAt(across.Min), p.XAt(across.Max)
	base, top := p.Baseline(), p.YAt(p.Ys.Clamp(mass))
	if across.Width() <= 0 || !(max(top-base, base-top) >= p.Ems(lowestBar)) {
		return
	}
	p.Box(m.FillColor, vg.Rectangle{Min: vg.Point{X: left, Y: base}, Max: vg.Point{X: right, Y: top}})
	if m.Outlined {
		inset := p.Whole(m.Width) / 2
		p.Upright(m.LineStyle, left+inset, base, top)
		p.Upright(m.LineStyle, right-inset, base, top)
	}
	if arrow, at := p.Exit(across.Middle(), mass); mass > p.Ys.Max {
		p.Arrow(m.Color, arrow, at)
	} else {
		p.Level(m.LineStyle, top, left, right)
	}
}

func (m *Masses) envelope(p *pen.Pen, view pen.Span) {
	mode := m.Mode()
	curve := p.Sample(pen.Hump{
		Centre: m.Count.Mean(), Spread: math.Sqrt(m.Count.Variance()) + 0.5, Knots: []float64{float64(mode)},
		At: func(x float64) float64 {
			heads, past := math.Modf(x)
			return (1-past)*m.Count.Prob(int(heads)) + past*m.Count.Prob(int(heads)+1)
		},
	}, view, pen.Smooth)
	p.Under(m.FillColor, curve, p.Baseline())
	p.Line(m.LineStyle, curve)
	if arrow, at := p.Exit(float64(mode), m.Count.Prob(mode)); m.Count.Prob(mode) > p.Ys.Max {
		p.Arrow(m.Color, arrow, at)
	}
}

// DataRange implements plot.DataRanger.
func (m *Masses) DataRange() (xmin, xmax, ymin, ymax float64) {
	const margin = 0.6
	return dataRange(pen.Span{Min: -margin, Max: float64(m.Most) + margin}, pen.Span{Max: m.Peak()})
}

// Thumbnail implements plot.Thumbnailer.
func (m *Masses) Thumbnail(c *draw.Canvas) {
	thumbnail(c, m.FillColor, draw.LineStyle{}, draw.GlyphStyle{})
}
