package layer

import (
	"image/color"
	"math"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/betaplot/betaplot/internal/pen"
	"github.com/betaplot/betaplot/posterior"
)

// Masses draws a bar for each count from 0 to Most. Bars too thin to tell apart
// become the area that they would fill.
type Masses struct {
	Count posterior.Count
	Most  int
	// Sets of bars can stand side by side: this is set Slot, from 0, of Slots.
	Slot, Slots int

	draw.LineStyle // along the top of a bar
	FillColor      color.Color
	// Marked, if not nil, is the only counts that are filled with MarkColor instead.
	Marked    *posterior.CountRange
	MarkColor color.Color
	Outlined  bool // the line runs down the sides too
}

const (
	barShare    = 0.84  // of the room between two counts
	thinnestBar = 0.22  // em
	lowestBar   = 0.015 // em
)

// NewMasses returns blue bars for the counts from 0 to most.
func NewMasses(c posterior.Count, most int) *Masses {
	line := usualLine()
	line.Width = vg.Points(1)
	return &Masses{Count: c, Most: most, LineStyle: line, FillColor: paleBlue}
}

// samples returns counts spread evenly over the bulk, which is all of them if they are few.
func (m *Masses) samples() (counts []int) {
	const reach, most = 5, 64
	mean, sd := m.Count.Mean(), math.Sqrt(m.Count.Variance())+1
	if math.IsNaN(mean + sd) {
		return []int{0}
	}
	low, high := int(max(0, mean-reach*sd)), int(min(float64(m.Most), mean+reach*sd))
	for heads, stride := low, (high-low)/most+1; heads < high; heads += stride {
		counts = append(counts, heads)
	}
	return append(counts, max(high, 0))
}

// Mode returns the likeliest count in the bulk.
func (m *Masses) Mode() int {
	if m.Count == nil {
		return 0
	}
	counts, best, highest := m.samples(), 0, 0.0
	for i, heads := range counts {
		if mass := m.Count.Prob(heads); mass > highest {
			best, highest = i, mass
		}
	}
	if len(counts) < 2 || counts[1]-counts[0] == 1 {
		return counts[best]
	}
	// Between the neighbours of the best there is one peak, which thirds close in on.
	low, high := counts[max(best-1, 0)], counts[min(best+1, len(counts)-1)]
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
	thinnest := thinnestBar
	if m.Outlined {
		thinnest *= 2 // or nothing but the outline would show
	}
	switch {
	case m.Count == nil:
	case vg.Length(width/p.Xs.Width())*p.Size().X < p.Ems(thinnest):
		m.envelope(p, view)
	default:
		for heads := view.Min; heads <= view.Max; heads++ {
			left := heads - barShare/2 + width*float64(m.Slot)
			m.bar(p, pen.Span{Min: left, Max: left + width}.Within(p.Xs), int(heads))
		}
	}
}

func (m *Masses) bar(p *pen.Pen, across pen.Span, heads int) {
	mass, fill := m.Count.Prob(heads), m.FillColor
	if m.Marked != nil && m.Marked.Contains(heads) {
		fill = m.MarkColor
	}
	left, right := p.XAt(across.Min), p.XAt(across.Max)
	base, top := p.Baseline(), p.YAt(p.Ys.Clamp(mass))
	if across.Width() <= 0 || !(max(top-base, base-top) >= p.Ems(lowestBar)) {
		return
	}
	p.Box(fill, vg.Rectangle{Min: vg.Point{X: left, Y: base}, Max: vg.Point{X: right, Y: top}})
	if m.Outlined || mass > p.Ys.Max { // one that is cut has no top, and is known by its sides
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
	hump := pen.Hump{Knots: []float64{float64(mode)}, At: func(x float64) float64 {
		heads, past := math.Modf(x)
		return (1-past)*m.Count.Prob(int(heads)) + past*m.Count.Prob(int(heads)+1)
	}}
	for _, heads := range m.samples() {
		hump.Knots = append(hump.Knots, float64(heads))
	}
	curve := p.Sample(hump, view)
	p.Under(m.FillColor, curve, p.Baseline())
	if m.Marked != nil {
		marked := pen.Span{Min: float64(m.Marked.Low) - 0.5, Max: float64(m.Marked.High) + 0.5}
		p.Under(m.MarkColor, p.Sample(hump, marked.Within(view)), p.Baseline())
	}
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
