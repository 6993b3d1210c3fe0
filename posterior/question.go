package posterior

import (
	"cmp"
	"slices"
)

// DefaultLevel is the mass of a credible interval unless another is asked for.
const DefaultLevel = 0.95

// MaxNext is the most flips that [Questions] may ask to predict.
const MaxNext = 10_000

// Questions is what is asked of a posterior, by a figure or a table.
type Questions struct {
	Level         float64   // the mass of the credible interval; 0 means DefaultLevel
	OtherLevels   []float64 // the masses of narrower intervals to nest inside it
	HDI           bool      // prefer the highest-density interval to the equal-tailed one
	BothIntervals bool      // give the other kind of interval too

	Null  *float64    // a value of μ to test, from 0 to 1
	Range *Interval   // values of μ whose probability is wanted
	Next  int         // the number of flips to predict
	Mark  *CountRange // numbers of heads whose probability is wanted

	Control  string // the name of the group that the others are compared with
	Relative bool   // compare by the lift, not the difference
	BestLow  bool   // the best group is the one with the lowest μ
}

// Credible returns the interval asked for. It is the equal-tailed one, and
// isHDI is false, also where the density has no single highest-density
// interval. Its ends are NaN if the Level is out of range.
func (q Questions) Credible(d Distribution) (in Interval, isHDI bool) {
	level := cmp.Or(q.Level, DefaultLevel)
	if q.HDI {
		if hdi, ok := HDI(d, level); ok {
			return hdi, true
		}
	}
	return ETI(d, level), false
}

// Levels returns the mass of every interval asked for, ascending.
func (q Questions) Levels() []float64 {
	return ascending(append(slices.Clone(q.OtherLevels), cmp.Or(q.Level, DefaultLevel)))
}
