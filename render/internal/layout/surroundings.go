package layout

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/plot/vg"

	"github.com/betaplot/betaplot/internal/cores"
	"github.com/betaplot/betaplot/internal/pen"
)

// inkSquare is the side of a square in a map of ink, in em.
const inkSquare = 0.2

// The surroundings of a label are its own mark and the others, during one run.
type surroundings struct {
	anchors [][]anchor // the points that it may stand by, in some of the run's pictures
	others  *inkMap    // the ink of the other marks
	rivals  *inkMap    // the same, less what lies on its own mark
	// The strokes of its own mark and of the others, in the last picture, for marks too close for a map.
	ownStrokes   [][2]vg.Point
	otherStrokes [][][2]vg.Point // by layer
	rules        [][2]vg.Point   // those of the others that are guides
	washes       *inkMap         // the pale fills of the other marks
	stripes      *inkMap         // the fills that are only a background
	ownWash      *inkMap
}

// lastAnchors returns those of the run's last picture.
func (s *surroundings) lastAnchors() []anchor { return s.anchors[len(s.anchors)-1] }

// An anchor is a point of a mark, and how much worse it is than the best to stand by.
type anchor struct {
	at   vg.Point
	cost float64
}

// mapRuns draws every picture of a cell onto maps of ink, on all cores.
func (g *page) mapRuns(c *cell, labels []*label) []*run {
	runs := g.runsOf(c.moments, func(step int) bool {
		return slices.ContainsFunc(c.areas, func(a *area) bool {
			return a.x.At(step) != a.x.At(step-1) || a.y.At(step) != a.y.At(step-1)
		})
	})
	empty := newInkMap(grown(c.bounds, g.em, g.em), g.ems(inkSquare))
	return cores.Map(len(runs), func(i int) *run {
		for _, r := range []*run{runs[i], runs[i].glide} {
			if r == nil {
				continue
			}
			r.ink, r.around, r.text = empty.blank(), map[*label]*surroundings{}, slices.Clone(c.fixed)
			for _, a := range c.areas {
				if !a.isLane {
					g.mapArea(c, a, r, labels)
				}
			}
		}
		return runs[i]
	})
}

// mapArea adds an area's ink to a run, and finds the surroundings of the labels in it.
func (g *page) mapArea(c *cell, a *area, r *run, labels []*label) {
	tracers := make([]*tracer, len(a.layers))
	for i := range a.layers {
		tracers[i] = &tracer{ink: r.ink.blank(), washes: r.ink.blank()}
	}
	labels = slices.DeleteFunc(slices.Clone(labels), func(l *label) bool { return l.area != a })
	for _, l := range labels {
		r.around[l] = &surroundings{}
	}
	for index := r.first; index <= r.last; index++ {
		m, isSampled := c.moments[index], r.isSampled(index)
		canvas, scales := g.view(&tracer{}, a, m)
		for i := range a.layers {
			t, layer := tracers[i], &a.layers[i]
			t.strokes, t.solids = t.strokes[:0], t.solids[:0]
			isDrawnAgain := layer.Ink.Line.A == 0 || layer.Still // a wash lies under its curve
			if isSampled || !isDrawnAgain {
				canvas.Canvas = t
				layer.plot(canvas, scales, m)
			}
		}
		for _, l := range labels {
			if isSampled {
				r.around[l].anchors = append(r.around[l].anchors, g.anchorsOf(l, m, tracers[l.index]))
			}
		}
	}
	for _, t := range tracers {
		r.ink.add(t.ink)
	}
	for _, l := range labels {
		g.mapOthers(l, r.around[l], tracers)
	}
}

// mapOthers parts an area's ink into that of a label's mark and the rest. A
// label with a point also owns what passes through it all through the run,
// such as the curve under a peak.
func (g *page) mapOthers(l *label, s *surroundings, tracers []*tracer) {
	const throughPoint = 0.7 // em
	own := tracers[l.index].ink
	s.others, s.washes, s.ownWash = own.blank(), own.blank(), tracers[l.index].washes
	s.stripes = own.blank()
	for i, t := range tracers {
		other := &l.area.layers[i]
		if other.IsBackground && i != l.index {
			s.stripes.add(t.washes)
		} else if !other.isOfSameThing(l.Layer) {
			s.washes.add(t.washes)
		}
		isOwn, isRivalMarker := i == l.index, other.Ink.Marker != pen.NoMarker && l.Ink.Marker != pen.NoMarker && other.isNamed()
		if l.Label.Point != nil && !l.Label.Along && l.Label.Place != Over && len(s.lastAnchors()) > 0 && !isRivalMarker {
			misses := func(a []anchor) bool {
				return len(a) > 0 && t.ink.isFree(grown(boxOf(a[0].at, a[0].at), g.ems(throughPoint), g.ems(throughPoint)))
			}
			isOwn = isOwn || !slices.ContainsFunc(s.anchors, misses)
		}
		if !isOwn {
			s.others.add(t.ink)
			s.otherStrokes = append(s.otherStrokes, t.strokes)
			if other.Label.Along && other.Still {
				s.rules = append(s.rules, t.strokes...)
			}
		}
	}
	s.rivals, s.ownStrokes = s.others.without(own), tracers[l.index].strokes
	// What it costs if another mark passes within so many em of an anchor.
	for _, near := range []struct{ reach, cost float64 }{{0.25, 3.5}, {0.9, 1.4}} {
		for i, a := range s.lastAnchors() {
			if !s.others.isFree(grown(boxOf(a.at, a.at), g.ems(near.reach), g.ems(near.reach))) {
				s.lastAnchors()[i].cost += near.cost
			}
		}
	}
}

func (l *Layer) isOfSameThing(other *Layer) bool {
	return l.Series == other.Series && cmp.Or(l.Of, l.Part) == cmp.Or(other.Of, other.Part)
}

// anchorsOf returns the points that a label may stand by at a moment, given what its layer draws.
func (g *page) anchorsOf(l *label, m Moment, t *tracer) []anchor {
	const alongCost = 0.4 // by a stroke, rather than its point
	strokes := t.strokes
	if l.Label.Point == nil {
		if len(strokes) == 0 || l.Label.Close { // a curve that is out of view is an arrow, as are some of a set of stems
			strokes = slices.Concat(strokes, t.solids)
		}
		return g.strokeAnchors(strokes, l.area, 0)
	}
	at, ok := g.pointOf(l, m)
	if !ok {
		return nil
	}
	if l.Label.Along && len(strokes) == 0 { // a rule that is out of view is an arrow, halfway up
		at.Y = (l.area.Min.Y + l.area.Max.Y) / 2
	}
	if l.Label.Along {
		return append(g.strokeAnchors(strokes, l.area, alongCost), anchor{at: at})
	}
	isAtTop := at.Y >= l.area.Max.Y
	if l.Label.Place == Over { // within the area that it names
		at.Y = min(at.Y, l.area.Max.Y-g.em/2)
	}
	anchors := []anchor{{at: at}}
	if l.Label.Place == Over && len(strokes) == 0 && !isAtTop { // an area, which reaches higher and lower
		for _, share := range []vg.Length{0.45, 1.7} {
			y := min(l.area.Min.Y+share*(at.Y-l.area.Min.Y), l.area.Max.Y-g.em/2)
			anchors = append(anchors, anchor{at: vg.Point{X: at.X, Y: y}, cost: alongCost})
		}
	}
	return anchors
}

// pointOf returns the place of a label's point at a moment, or the nearest in view.
func (g *page) pointOf(l *label, m Moment) (at vg.Point, ok bool) {
	x, y := l.pointAt(m)
	at = l.area.placeOf(x, y, m).Add(vg.Point{X: g.ems(l.Label.Aside)})
	return at, !math.IsNaN(x) && !math.IsNaN(y)
}

// placeOf returns the place of a pair of values at a moment, or the nearest in view.
func (a *area) placeOf(x, y float64, m Moment) vg.Point {
	share := func(view pen.Span, v float64) vg.Length { return vg.Length((view.Clamp(v) - view.Min) / view.Width()) }
	return a.Min.Add(vg.Point{X: a.Size().X * share(a.x.during(m), x), Y: a.Size().Y * share(a.y.during(m), y)})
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
			if at.X < in.Min.X+g.em/2 { // it runs up the axis
				cost += tailCost
			}
			// Along the baseline, a curve could be any curve.
			if height > flatTail || peak < g.ems(leastHump) {
				anchors = append(anchors, anchor{at: at, cost: leastCost + cost})
			}
		}
		ahead -= length
	}
	return anchors
}
