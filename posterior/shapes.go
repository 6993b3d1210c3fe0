package posterior

import (
	"errors"
	"fmt"
	"math"
	"sort"

	"github.com/betaplot/betaplot/posterior/internal/limit"
)

// NewPoint returns the belief that μ is exactly x.
func NewPoint(x float64) (Belief, error) {
	if !isProbability(x) {
		return nil, fmt.Errorf("a point must be from 0 to 1, not %v", x)
	}
	return newMixture([]term{pointTerm(x)}), nil
}

func pointTerm(x float64) term {
	x = math.Abs(x) // turns −0 into 0
	return term{component: &spot{point: pointAt(x)}, name: callName("point", x)}
}

// NewGrid returns so many evenly spaced points from 0 to 1, weighted by the
// density of the shape, or evenly if that is nil.
func NewGrid(points int, shape Distribution) (Belief, error) {
	if points < 2 || points > limit.Parts {
		return nil, fmt.Errorf("a grid has from 2 to 10,000 points, not %d", points)
	}
	if shape == nil {
		shape = Beta{A: 1, B: 1}
	}
	if len(shape.Atoms()) > 0 {
		return nil, errors.New("a grid is weighted by a density, which a point does not have")
	}
	logDensity := shape.LogDensity()
	terms := make([]term, points)
	for i := range terms {
		x := float64(i) / float64(points-1)
		terms[i] = pointTerm(x)
		terms[i].logWeight = logDensity(x)
		if !(terms[i].logWeight < math.Inf(1)) {
			return nil, fmt.Errorf("the density is not finite at the grid's point %.6g", x)
		}
	}
	return beliefOf(terms, "the density is 0 at every point of the grid")
}

// NewUniform returns the belief that is flat on the interval, and 0 outside it.
func NewUniform(in Interval) (Belief, error) {
	flat, err := Truncate(Beta{A: 1, B: 1}, in)
	if err != nil {
		return nil, err
	}
	return NewMixture([]Part{{Name: callName("uniform", in.Low, in.High), Belief: flat, Weight: 1}})
}

// NewTriangle returns the density that rises in a straight line from 0 to the peak, and falls to 1.
func NewTriangle(peak float64) (Belief, error) {
	if !isProbability(peak) {
		return nil, fmt.Errorf("a triangle's peak must be from 0 to 1, not %v", peak)
	}
	top := pointAt(peak)
	logShape := func(p point) float64 {
		if p.x < peak || peak == 1 {
			return p.logX - top.logX
		}
		return p.logY - top.logY
	}
	shape := newCurve(logShape, outline{breaks: ascending([]float64{0, peak, 1})})
	return newMixture([]term{{component: shape, name: callName("triangle", peak)}}), nil
}

// NewHistogram returns the density of equal bins on [0, 1] whose heights are in
// the given proportion. An edge belongs to the higher of its two bins.
func NewHistogram(heights []float64) (Belief, error) {
	var edges, logHeights []float64 // from the first bin that has any height to the last
	for i, height := range heights {
		if !(height >= 0) || math.IsInf(height, 1) {
			return nil, fmt.Errorf("a histogram's height must be 0 or more, not %v", height)
		}
		if height > 0 || len(edges) > 0 {
			edges = append(edges, float64(i)/float64(len(heights)))
			logHeights = append(logHeights, math.Log(height))
		}
	}
	if len(edges) == 0 || len(heights) > limit.Parts {
		return nil, errors.New("a histogram needs a height above 0, and has up to 10,000")
	}
	edges = append(edges, 1)
	for math.IsInf(logHeights[len(logHeights)-1], -1) {
		edges, logHeights = edges[:len(edges)-1], logHeights[:len(logHeights)-1]
	}
	logShape := func(p point) float64 {
		bin := sort.SearchFloat64s(edges[1:len(edges)-1], p.x)
		if p.x == edges[bin+1] && bin+1 < len(logHeights) {
			return max(logHeights[bin], logHeights[bin+1])
		}
		return logHeights[bin]
	}
	shape := newCurve(logShape, outline{breaks: edges})
	return newMixture([]term{{component: shape, name: callName("histogram", heights...)}}), nil
}

// Truncate returns a belief of this package cut to the interval, ends included.
// Its parts keep their order, and those outside the interval are left out.
func Truncate(b Belief, in Interval) (Belief, error) {
	if !in.isRangeOfMu() {
		return nil, fmt.Errorf("a range must have 0 ≤ low < high ≤ 1, not %v and %v", in.Low, in.High)
	}
	terms, err := termsOf(b)
	if err != nil {
		return nil, err
	}
	var kept []term
	for _, t := range terms {
		logShare := t.logWithin(in)
		if d, ok := t.component.(continuous); ok && in != (Interval{High: 1}) {
			cut := truncated(d, in)
			t.component, logShare = cut, cut.table.logArea
			t.name = fmt.Sprintf("truncate(%s,%.6g,%.6g)", t.name, in.Low, in.High)
		}
		if !math.IsInf(logShare, -1) {
			t.logWeight += logShare
			kept = append(kept, t)
		}
	}
	return beliefOf(kept, fmt.Sprintf("the prior has no probability from %v to %v", in.Low, in.High))
}

func truncated(d continuous, in Interval) *curve {
	guide := d.outline()
	if c, ok := d.(*curve); ok {
		guide.hints = c.guide.hints // the edges of its table would only slow every posterior
	}
	ofMu, ofLogOdds := d.LogDensity(), d.logOddsDensity()
	logShape := func(p point) float64 {
		if math.IsInf(p.logX+p.logY, -1) { // 0 and 1 have no log odds
			return ofMu(p.x)
		}
		return ofLogOdds(p) - p.logX - p.logY
	}
	return newCurve(logShape, guide.within(in))
}
