package posterior

import (
	"math"
	"sort"
)

// Count is a distribution of the number of heads in some flips.
type Count interface {
	Prob(heads int) float64
	Mean() float64
	Variance() float64
}

// CountRange is the numbers of heads from Low to High, both included.
type CountRange struct {
	Low, High int
}

// Contains reports whether so many heads lie in the range.
func (r CountRange) Contains(heads int) bool { return r.Low <= heads && heads <= r.High }

// maxSummed is the most probabilities that are added one by one.
const maxSummed = 100 * MaxNext

// ProbOfCounts returns the probability that the heads in most flips lie in the
// range. It is NaN for more than a million counts, unless c is a [Binomial].
func ProbOfCounts(c Count, most int, r CountRange) float64 {
	r = CountRange{Low: max(r.Low, 0), High: min(r.High, most)}
	binomial, isBinomial := c.(Binomial)
	switch {
	case c == nil || math.IsNaN(c.Mean()):
		return math.NaN()
	case r.Low > r.High:
		return 0
	case isBinomial && float64(r.Low) > c.Mean(): // the smaller tails keep their digits
		return max(0, binomial.above(r.Low-1)-binomial.above(r.High))
	case isBinomial:
		return max(0, binomial.below(r.High)-binomial.below(r.Low-1))
	case r.High-r.Low >= maxSummed:
		return math.NaN()
	}
	var sum float64
	for i := range r.High - r.Low + 1 {
		sum += c.Prob(r.Low + i)
	}
	return min(sum, 1)
}

// CountInterval returns the equal-tailed interval of the heads in most flips,
// which holds at least the mass level. It is all the counts unless 0 < level < 1,
// and wherever [ProbOfCounts] is NaN.
func CountInterval(c Count, most int, level float64) CountRange {
	whole := CountRange{High: most}
	if c == nil || !isInner(level) || math.IsNaN(c.Mean()) {
		return whole
	}
	tail := (1 - level) / 2
	reaches := func(below float64) bool { return !(below < tail*(1-rounding)) }
	leaves := func(above float64) bool { return above <= tail*(1+rounding) }
	if binomial, ok := c.(Binomial); ok {
		return CountRange{
			Low:  sort.Search(most, func(heads int) bool { return reaches(binomial.below(heads)) }),
			High: sort.Search(most, func(heads int) bool { return leaves(binomial.above(heads)) }),
		}
	}
	if most >= maxSummed {
		return whole
	}
	in := whole
	for below := c.Prob(0); in.Low < most && !reaches(below); below += c.Prob(in.Low) {
		in.Low++
	}
	for above := c.Prob(most); in.High > in.Low && leaves(above); above += c.Prob(in.High) {
		in.High--
	}
	return in
}

// below returns the probability of so many heads or fewer.
func (d Binomial) below(heads int) float64 {
	switch {
	case heads < 0:
		return 0
	case heads >= d.N:
		return 1
	}
	return d.nextHeadAt(heads).Above(d.Mu)
}

// above returns the probability of more heads.
func (d Binomial) above(heads int) float64 {
	if heads < 0 || heads >= d.N {
		return 1 - d.below(heads)
	}
	return d.nextHeadAt(heads).Below(d.Mu)
}

// nextHeadAt is the distribution of the least μ at which N uniform draws give more than so many heads.
func (d Binomial) nextHeadAt(heads int) Beta {
	return Beta{A: float64(heads) + 1, B: float64(d.N - heads)}
}
