package layout

import (
	"math"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"
	"gonum.org/v1/plot/vg"

	"github.com/betaplot/betaplot/internal/guard"
	"github.com/betaplot/betaplot/internal/pen"
)

// coverSquare is the side of a square in the map of a cell's ink, in em.
const coverSquare = 0.2

// A survey is where a cell has ink during one rest, and in the move that leads to it.
type survey struct {
	rest
	start  int      // the index of the move's first moment
	move   []*cover // for each of the move's moments
	ink    *cover   // during the whole rest
	around *cover   // that, and during the moves before and after a rest of several steps
	// others holds, for each label of a whole curve, the other layers' ink at the rest's end.
	others map[*label]*cover
	// anchors holds, for each label, the points that it may stand by at the rest's end.
	anchors map[*label][]anchor
}

// An anchor is a point of a mark, and how much worse it is than the best to stand by.
type anchor struct {
	at   vg.Point
	cost float64
}

// surveyCell draws every moment of a cell onto maps of ink, on all cores.
func (g *page) surveyCell(c *cell) ([]*survey, error) {
	axesChange := func(step int) bool {
		return slices.ContainsFunc(c.areas, func(a *area) bool {
			return a.x.At(step) != a.x.At(step-1) || a.y.At(step) != a.y.At(step-1)
		})
	}
	var surveys []*survey
	start := 0
	for _, r := range rests(c.moments, axesChange) {
		s := &survey{rest: r, start: start, anchors: map[*label][]anchor{}, others: map[*label]*cover{}}
		surveys = append(surveys, s)
		start = r.last + 1
	}
	empty := newCover(grown(c.bounds, g.em, g.em), g.ems(coverSquare))
	var workers errgroup.Group
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for _, s := range slices.Backward(surveys) { // the longest first
		workers.Go(func() error {
			return guard.Call(func() error {
				g.fillSurvey(c, s, empty)
				return nil
			})
		})
	}
	if err := workers.Wait(); err != nil {
		return nil, err
	}
	for r, s := range surveys {
		s.around = s.ink
		if s.first < s.last && r+1 < len(surveys) {
			s.around = empty.union(slices.Concat(s.move, surveys[r+1].move, []*cover{s.ink})...)
		}
	}
	return surveys, nil
}

func (g *page) fillSurvey(c *cell, s *survey, empty *cover) {
	s.ink = empty.blank()
	for index := s.start; index < s.last; index++ {
		t := &tracer{cover: s.ink}
		if index < s.first {
			t.cover = empty.blank()
			s.move = append(s.move, t.cover)
		}
		for _, a := range c.areas {
			canvas, scales := g.view(t, a, c.moments[index])
			for i := range a.layers {
				l := &a.layers[i]
				isWash := l.Ink.Line.A == 0 && l.Ink.Fill.A > 0 && l.Ink.Fill.A < solidAlpha>>8
				hasEndScales := !a.x.Moves() && a.y.At(c.moments[index].Step) == a.y.At(c.moments[s.last].Step)
				isInEnd := l.Still && index >= s.first && hasEndScales // surveyEnd draws just the same
				if !isWash && !isInEnd {
					l.plot(canvas, scales, c.moments[index])
				}
			}
		}
	}
	g.surveyEnd(c, s, empty)
}

// surveyEnd draws the last moment of a rest layer by layer, to find the anchors and where layers meet.
func (g *page) surveyEnd(c *cell, s *survey, empty *cover) {
	m, all, shared := c.moments[s.last], empty.blank(), empty.blank()
	t := &tracer{cover: empty.blank(), keepsStrokes: true}
	for _, a := range c.areas {
		canvas, scales := g.view(t, a, m)
		for i := range a.layers {
			layer := &a.layers[i]
			clear(t.cover.bits)
			t.strokes = t.strokes[:0]
			layer.plot(canvas, scales, m)
			for word, bits := range t.cover.bits {
				shared.bits[word] |= all.bits[word] & bits
				all.bits[word] |= bits
				s.ink.bits[word] |= bits
			}
			at := slices.IndexFunc(c.labels, func(l *label) bool { return l.Layer == layer })
			switch {
			case at < 0:
			case layer.Label.Point != nil:
				s.anchors[c.labels[at]] = pointAnchor(pen.New(canvas, scales), layer.Label.Point, m.Step)
				if layer.Label.Along {
					along := g.strokeAnchors(t.strokes, a, alongCost)
					s.anchors[c.labels[at]] = append(s.anchors[c.labels[at]], along...)
				}
			default:
				s.anchors[c.labels[at]] = g.strokeAnchors(t.strokes, a, 0)
				s.others[c.labels[at]] = empty.union(t.cover)
			}
		}
	}
	// Each holds the label's own ink so far.
	for _, others := range s.others {
		for word, own := range others.bits {
			others.bits[word] = all.bits[word]&^own | shared.bits[word]
		}
	}
}

func pointAnchor(p *pen.Pen, point func(step int) (x, y float64), step int) []anchor {
	x, y := point(step)
	if math.IsNaN(x) || math.IsNaN(y) {
		return nil
	}
	return []anchor{{at: p.At(p.Xs.Clamp(x), p.Ys.Clamp(y))}}
}

// strokeAnchors returns points at even distances along some strokes. The higher are
// the better, for the tails of curves run together.
func (g *page) strokeAnchors(strokes [][2]vg.Point, in *area, leastCost float64) []anchor {
	const (
		leastStride, mostAnchors = 0.7, 70
		lowCost, tailCost        = 1.5, 4.0
		tail                     = 0.15 // of the height
		flatTail                 = 0.04 // of the height
		leastHump                = 1.5  // em
		leastPeak                = 0.3  // em
		rightCost                = 0.6  // settles a level line
	)
	var length, peak vg.Length
	for _, stroke := range strokes {
		length += distance(stroke[0], stroke[1])
		peak = max(peak, stroke[0].Y-in.Min.Y, stroke[1].Y-in.Min.Y)
	}
	var anchors []anchor
	stride, ahead := max(g.ems(leastStride), length/mostAnchors), vg.Length(0)
	for _, stroke := range strokes {
		length := distance(stroke[0], stroke[1])
		for ; ahead < length; ahead += stride {
			at := stroke[0].Add(stroke[1].Sub(stroke[0]).Scale(ahead / length))
			height := float64((at.Y - in.Min.Y) / max(peak, g.ems(leastPeak)))
			across := float64((at.X - in.Min.X) / in.Size().X)
			cost := lowCost*(1-height) + tailCost*max(0, 1-height/tail) + rightCost*across
			// Along the baseline, a curve could be any curve.
			if height > flatTail || peak < g.ems(leastHump) {
				anchors = append(anchors, anchor{at: at, cost: leastCost + cost})
			}
		}
		ahead -= length
	}
	return anchors
}
