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

// Stems draws each atom of a distribution as a stem as high as its probability.
// Stems too close to tell apart become the outline of their tops.
type Stems struct {
	Atoms []posterior.Atom // ascending
	draw.LineStyle
	Glyph     draw.GlyphStyle
	FillColor color.Color // under the outline; nil for none
	// Aside moves the stems so many em to the right if they are far apart, so that sets can stand side by side.
	Aside float64
}

// closestStems is the least distance between stems that are drawn one by one, in em.
const closestStems = 0.3

// NewStems returns a distribution's atoms in blue.
func NewStems(d posterior.Distribution) *Stems {
	s := &Stems{LineStyle: usualLine(), Glyph: usualGlyph(), FillColor: paleBlue}
	if d != nil {
		s.Atoms = d.Atoms()
	}
	return s
}

// Plot implements plot.Plotter.
func (s *Stems) Plot(c draw.Canvas, plt *plot.Plot) {
	const (
		worthAnArrow = 0.005 // of probability
		roomAside    = 4     // em between stems
		largestGlyph = 0.4   // its radius, as a share of the room between stems
	)
	p := pen.New(c, plt)
	inView := s.Atoms
	var below, above float64
	for ; len(inView) > 0 && inView[0].At < p.Xs.Min; inView = inView[1:] {
		below += inView[0].Prob
	}
	for last := len(inView) - 1; last >= 0 && inView[last].At > p.Xs.Max; last-- {
		above, inView = above+inView[last].Prob, inView[:last]
	}
	for _, beyond := range []posterior.Atom{{At: math.Inf(-1), Prob: below}, {At: math.Inf(1), Prob: above}} {
		if arrow, at := p.Exit(beyond.At, beyond.Prob); beyond.Prob > worthAnArrow {
			p.Arrow(s.Color, arrow, at)
		}
	}
	room := p.Size().X / vg.Length(max(1, len(inView)))
	if room < p.Ems(closestStems) {
		s.outline(p, inView)
		return
	}
	if p.Ems(max(roomAside, math.Abs(s.Aside)+1)) < nearestPair(p, inView) {
		p.Rectangle = p.Add(vg.Point{X: p.Ems(s.Aside)})
	}
	mark := Mark{GlyphStyle: s.Glyph, Stem: s.LineStyle}
	mark.Radius, mark.Stem.Width = min(mark.Radius, room*largestGlyph), min(s.Width, room/4)
	for _, atom := range inView {
		mark.X, mark.Y = atom.At, atom.Prob
		mark.plot(p)
	}
}

// nearestPair returns the least distance between stems, or from the left side to the first.
func nearestPair(p *pen.Pen, atoms []posterior.Atom) vg.Length {
	least, previous := p.Size().X, p.Min.X
	for _, atom := range atoms {
		x := p.XAt(atom.At)
		least, previous = min(least, x-previous), x
	}
	return least
}

func (s *Stems) outline(p *pen.Pen, atoms []posterior.Atom) {
	var tops []vg.Point
	tolerance := p.Tolerance()
	var next vg.Point
	for i, atom := range atoms {
		top := next
		if i < 2 {
			top = p.At(atom.At, atom.Prob)
		}
		// A point that lies on the line from the last to the next adds nothing.
		if n := len(tops); n > 0 && i+1 < len(atoms) {
			last := tops[n-1]
			next = p.At(atoms[i+1].At, atoms[i+1].Prob)
			if off := top.Y - last.Y - (next.Y-last.Y)*(top.X-last.X)/(next.X-last.X); max(off, -off) < tolerance {
				continue
			}
		}
		tops = append(tops, top)
	}
	p.Under(s.FillColor, tops, p.Baseline())
	p.Line(s.LineStyle, tops)
}

// Peak returns the greatest probability.
func (s *Stems) Peak() (peak float64) {
	for _, atom := range s.Atoms {
		peak = max(peak, atom.Prob)
	}
	return peak
}

// DataRange implements plot.DataRanger.
func (s *Stems) DataRange() (xmin, xmax, ymin, ymax float64) {
	if len(s.Atoms) == 0 {
		return dataRange(pen.Nowhere(), pen.Nowhere())
	}
	return dataRange(pen.Span{Min: s.Atoms[0].At, Max: s.Atoms[len(s.Atoms)-1].At}, pen.Span{Max: s.Peak()})
}

// Thumbnail implements plot.Thumbnailer.
func (s *Stems) Thumbnail(c *draw.Canvas) { thumbnail(c, nil, s.LineStyle, s.Glyph) }
