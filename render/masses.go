package render

import (
	"math"

	"gonum.org/v1/plot/vg"
)

// A count is the distribution of a number of heads.
type count interface {
	Prob(heads int) float64
	Mean() float64
	Variance() float64
}

// masses is a count of the heads in so many flips, ready to draw.
type masses struct {
	count
	flips int
	mode  int // the likeliest count, unless that is 0 or flips
}

func newMasses(c count, flips int, peakShare float64) masses {
	return masses{c, flips, min(flips, int(float64(flips+1)*peakShare))}
}

func (m masses) peak() float64 { return max(m.Prob(0), m.Prob(m.mode), m.Prob(m.flips)) }

// headsDomain returns an axis with room for bars from 0 to so many heads.
func headsDomain(flips int) Span { return Span{-0.6, float64(flips) + 0.6} }

// window returns the counts that matter, at least a dozen if there are so many.
func (m masses) window() Span {
	return bulk(m.Mean(), math.Sqrt(m.Variance())+1.5, headsDomain(m.flips))
}

// massInk returns the ink of the k-th set of bars. Print tells sets apart by depth.
func (p *Plan) massInk(k int) Ink {
	ink := p.Theme.series(k)
	ink.Width, ink.Fill = thin, p.Theme.wash(ink.Line, 2.4).Fill
	if p.Theme.Patterned {
		ink.Fill = p.Theme.wash(p.Theme.Text, []float64{3.6, 0.7, 2.1, 6, 0.05, 2.8, 1.4, 4.7}[k%8]).Fill
	}
	return ink
}

// masses draws a bar for each count, in one of several slots side by side.
// Bars too thin to tell apart become the area that they would fill.
func (p *pen) masses(m masses, slot, slots int) {
	const filled = 0.84 // of the room between two counts
	view := Span{math.Ceil(p.xs.Min), math.Floor(p.xs.Max)}.within(Span{0, float64(m.flips)})
	width := filled / float64(slots)
	if p.x(p.xs.Min+width)-p.Min.X < p.ems(0.22) {
		p.envelope(m, view)
		return
	}
	for heads := view.Min; heads <= view.Max; heads++ {
		left := heads - filled/2 + width*float64(slot)
		bar, mass := Span{left, left + width}.within(p.xs), m.Prob(int(heads))
		box := vg.Rectangle{Min: vg.Point{X: p.x(bar.Min), Y: p.Min.Y}, Max: p.at(bar.Max, min(mass, p.ys.Max))}
		if bar.width() <= 0 || box.Size().Y < p.ems(hair)/4 {
			continue
		}
		p.box(p.ink.Fill, box)
		if p.ink.Dashes != nil { // a pale bar in print needs its sides
			p.upright(box.Min.X+p.width()/2, box.Min.Y, box.Max.Y)
			p.upright(box.Max.X-p.width()/2, box.Min.Y, box.Max.Y)
		}
		if mass > p.ys.Max {
			p.overflow((box.Min.X + box.Max.X) / 2)
		} else {
			p.level(box.Max.Y, box.Min.X, box.Max.X)
		}
	}
}

func (p *pen) envelope(m masses, view Span) {
	curve := p.sample(hump{centre: m.Mean(), spread: math.Sqrt(m.Variance()) + 0.5, peak: float64(m.mode), at: func(x float64) float64 {
		heads, past := math.Modf(x)
		return (1-past)*m.Prob(int(heads)) + past*m.Prob(int(heads)+1)
	}}, view)
	p.fillUnder(curve, p.Min.Y)
	p.line(curve)
	if m.Prob(m.mode) > p.ys.Max && view.contains(float64(m.mode)) {
		p.overflow(p.x(float64(m.mode)))
	}
}

// momentField returns a mean or a variance of heads, to three digits or more.
func (p *Plan) momentField(name Text, of func(i int) float64) Field {
	return p.field(name, func(i int) string {
		if v := of(i); v > 0 && v < 1 {
			return p.Words.Power(math.Log10(v), 3)
		}
		return p.Words.Estimate(of(i), 2)
	})
}
