package posterior

import "math"

// A likelihood is μ^heads (1−μ)^tails. The powers need not be whole.
//
// At 1e9 flips its log is near −7e8 and has only seven decimals, so everything
// here is measured against its peak.
type likelihood struct {
	heads, tails float64
	peak         point
}

func newLikelihood(heads, tails float64) likelihood {
	l := likelihood{heads: heads, tails: tails, peak: pointAt(0.5)}
	if heads+tails > 0 {
		l.peak = pointAtLogit(math.Log(heads / tails))
	}
	return l
}

func (c Counts) likelihood() likelihood { return newLikelihood(float64(c.Heads), float64(c.Tails())) }

func (l likelihood) valid() bool {
	return min(l.heads, l.tails) >= 0 && max(l.heads, l.tails) <= greatestParameter
}

func (l likelihood) isFlat() bool { return l.heads == 0 && l.tails == 0 }

// log returns the log of the likelihood, with 0⁰ = 1.
func (l likelihood) log(p point) float64 {
	var sum float64
	if l.heads > 0 {
		sum += l.heads * p.logX
	}
	if l.tails > 0 {
		sum += l.tails * p.logY
	}
	return sum
}

// logRelative returns the log of the likelihood over its value at the peak.
func (l likelihood) logRelative(p point) float64 {
	if l.heads == 0 || l.tails == 0 {
		return l.log(p)
	}
	return kernel{Beta: Beta{A: l.heads, B: l.tails}, mean: l.peak}.log(p)
}
