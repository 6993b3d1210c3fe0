package posterior

// Questions is what is asked of a posterior, by a figure or a table.
type Questions struct {
	Level float64   // the mass of the credible interval
	HDI   bool      // prefer the highest-density interval to the equal-tailed one
	Null  *float64  // a value of μ to test, strictly between 0 and 1
	Range *Interval // values of μ whose probability is wanted
	Next  int       // the number of flips to predict
}

// Credible returns the interval asked for. It is the equal-tailed one, and
// isHDI is false, also where the density has no highest-density interval.
func (q Questions) Credible(d Distribution) (in Interval, isHDI bool) {
	if q.HDI {
		if hdi, ok := HDI(d, q.Level); ok {
			return hdi, true
		}
	}
	return ETI(d, q.Level), false
}
