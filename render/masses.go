package render

import (
	"math"

	"github.com/betaplot/betaplot/render/layer"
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
func (p *pen) masses(m masses, slot, slots int) {
	p.plot(&layer.Masses{
		Count: m.count, Most: m.flips, Slot: slot, Slots: slots,
		LineStyle: p.lineStyle(), FillColor: p.ink.Fill, Outlined: p.ink.Dashes != nil,
	})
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
