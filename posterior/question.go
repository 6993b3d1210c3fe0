package posterior

import "cmp"

// DefaultLevel is the mass of a credible interval unless another is asked for.
const DefaultLevel = 0.95

// MaxNext is the most flips that [Questions] may ask to predict.
const MaxNext = 10_000

// Questions is what is asked of a posterior, by a figure or a table.
type Questions struct {
	Level float64   // the mass of the credible interval; 0 means DefaultLevel
	HDI   bool      // prefer the highest-density interval to the equal-tailed one
	Null  *float64  // a value of μ to test, strictly between 0 and 1
	Range *Interval // values of μ whose probability is wanted
	Next  int       // the number of flips to predict
}

// Credible returns the interval asked for. It is the equal-tailed one, and
// isHDI is false, also where the density has no highest-density interval.
// Its ends are NaN if the Level is out of range.
func (q Questions) Credible(d Distribution) (in Interval, isHDI bool) {
	level := cmp.Or(q.Level, DefaultLevel)
	if q.HDI {
		if hdi, ok := HDI(d, level); ok {
			return hdi, true
		}
	}
	return ETI(d, level), false
}
