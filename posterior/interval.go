package posterior

import "github.com/betaplot/betaplot/posterior/internal/search"

// Interval is the values of μ from Low to High.
type Interval struct {
	Low, High float64
}

// Contains reports whether x lies in the interval, ends included.
func (in Interval) Contains(x float64) bool { return in.Low <= x && x <= in.High }

// ETI returns the equal-tailed credible interval that holds the mass level.
// Its ends are NaN unless 0 < level < 1.
func (d Beta) ETI(level float64) Interval {
	if !isInner(level) {
		return undefinedInterval()
	}
	k, tail := newKernel(d), (1-level)/2
	return Interval{Low: k.cutBelow(tail).x, High: k.cutAbove(tail).x}
}

// HDI returns the highest-density interval, the shortest that holds the mass
// level. There is none for a flat or U-shaped density, nor unless 0 < level < 1.
func (d Beta) HDI(level float64) (hdi Interval, ok bool) {
	mode, ok := d.Mode()
	switch {
	case !ok || !isInner(level):
		return Interval{}, false
	case d.A > 1 && d.B > 1:
		return newKernel(d).levelEnds(1 - level), true
	case mode == 0:
		return Interval{Low: 0, High: d.Quantile(level)}, true
	default:
		return Interval{Low: d.Quantile(1 - level), High: 1}, true
	}
}

// levelEnds shares the outside mass between the two tails so that the
// density is the same at both cuts.
func (k kernel) levelEnds(outside float64) Interval {
	ends := func(logOdds float64) (low, high point) {
		share := pointAtLogit(logOdds)
		return k.cutBelow(outside * share.x), k.cutAbove(outside * share.y)
	}
	// Past the bounds one tail holds under 1e-26, which moves neither end.
	share, _ := search.Root(func(logOdds float64) float64 {
		low, high := ends(logOdds)
		return k.logDensity(low) - k.logDensity(high)
	}, -60, 60)
	low, high := ends(share)
	return Interval{Low: low.x, High: high.x}
}
