package posterior

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/betaplot/betaplot/posterior/internal/limit"
	"github.com/betaplot/betaplot/posterior/internal/search"
)

// NewDensity returns the belief whose density on [0, 1] is proportional to the
// exponential of logShape, which must be safe for concurrent use. A NaN, as the
// log of a negative number is, gives an error, and so does an infinite area.
//
// The landmarks, up to 1,000, are where the density jumps, bends or is infinite.
// Peaks are found without help, but one narrower than 0.001 needs a landmark on it.
func NewDensity(logShape func(x float64) float64, landmarks []float64) (Belief, error) {
	const precision = 1e-12
	if logShape == nil {
		return nil, errors.New("the density is nil")
	}
	if len(landmarks) > limit.Landmarks {
		return nil, limit.ErrTooWiggly
	}
	scan := scanAround(Interval{High: 1}.cutAt(landmarks))
	if x, ok := undefinedPlace(logShape, scan); ok {
		return nil, fmt.Errorf("the density is negative or undefined at x = %.6g", x)
	}
	breaks := ascending(slices.Concat(scan.breaks, scan.turns(logShape, precision)))
	if len(breaks) > limit.Landmarks {
		return nil, limit.ErrTooWiggly
	}
	isInfinite := func(p *panel) bool { return p.diverges && p.isFinal }
	shape := newCurve(continuedToEnds(logShape), outline{breaks: breaks})
	switch t := shape.table; {
	case slices.ContainsFunc(subdivide(breaks, 2), func(x float64) bool { return isInfiniteAround(logShape, x) }):
		return nil, errors.New("the density is not integrable: it is infinite on a whole stretch")
	case math.IsInf(t.logArea, -1):
		return nil, errors.New("the density is 0 everywhere")
	case len(t.panels) >= maxPanels:
		return nil, limit.ErrTooWiggly
	case slices.ContainsFunc(t.panels, isInfinite):
		return nil, fmt.Errorf("the density is not integrable near x = %.6g", t.roughestPlace())
	case !t.isTrusted():
		return nil, fmt.Errorf("the density is not integrable, or too steep to measure, near x = %.6g", t.roughestPlace())
	}
	return newMixture([]term{{component: shape, name: "density"}}), nil
}

// continuedToEnds evaluates a function of a float64 at points that lie nearer to
// 0 or 1 than one can. It takes the function for a power of the distance from there.
func continuedToEnds(logShape func(x float64) float64) func(point) float64 {
	const (
		lastStep = 0x1p-53 // below 1
		apart    = 1024    // the ratio of the two distances at which a power is measured
		steepest = 50      // a density that falls faster has no mass at the end
		nearOne  = 1e-4    // further away, the rounding of x costs 1 − x few digits
	)
	power := func(near, far float64) float64 {
		if slope := (logShape(far) - logShape(near)) / math.Log(apart); slope < steepest {
			return max(slope, -1)
		}
		return steepest
	}
	atZero, atOne := power(leastStep, apart*leastStep), power(1-lastStep, 1-apart*lastStep)
	return func(p point) float64 {
		switch {
		case math.IsInf(p.logX+p.logY, -1):
			return logShape(p.x)
		case p.x < leastStep:
			return logShape(leastStep) + atZero*(p.logX-math.Log(leastStep))
		case p.y < nearOne:
			x := min(p.x, 1-lastStep)
			return logShape(x) + atOne*(p.logY-math.Log1p(-x))
		}
		return logShape(p.x)
	}
}

// scanAround returns an outline whose hints cover [0, 1] evenly, and close in on each break.
func scanAround(breaks []float64) outline {
	const (
		evenParts = 2048
		nearest   = 1e-13
		closing   = 4
	)
	hints := subdivide([]float64{0, 1}, evenParts)
	for _, x := range breaks {
		for distance := 1.0 / evenParts; distance > nearest; distance /= closing {
			hints = append(hints, x-distance, x+distance)
		}
	}
	return outline{breaks: breaks, hints: Interval{High: 1}.cutAt(hints)}
}

// undefinedPlace returns a place well inside a stretch where the function is NaN.
// At a break itself, 0 × ∞ does no harm.
func undefinedPlace(logShape func(float64) float64, scan outline) (x float64, found bool) {
	middles := subdivide(scan.breaks, 2)
	for _, x := range slices.Concat(middles, scan.hints) {
		isUndefined := math.IsNaN(logShape(x)) && math.IsNaN(logShape(search.Next(x)))
		if isUndefined && x > leastStep && !slices.Contains(scan.breaks, x) {
			return x, true
		}
	}
	return 0, false
}

func isInfiniteAround(logShape func(float64) float64, x float64) bool {
	const reach = 1e-6
	return math.IsInf(logShape(max(x-reach, reach)), 1) && math.IsInf(logShape(min(x+reach, 1-reach)), 1)
}

// isTrusted reports whether the share of the area that is in doubt is too small to matter.
func (t *table) isTrusted() bool { return t.logError-t.logArea < math.Log(mostDoubt) }

// roughestPlace returns where the area is most in doubt.
func (t *table) roughestPlace() float64 {
	roughest := t.panels[0]
	for _, p := range t.panels {
		if p.logError > roughest.logError {
			roughest = p
		}
	}
	return roughest.Low
}
