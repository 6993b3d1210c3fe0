package table

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"github.com/betaplot/betaplot/internal/words"
	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/posterior/sample"
)

// A moment is one series at one step. What costs much is worked out only if a column asks.
type moment struct {
	*Table
	sample.Series
	view        *priorView
	group, step int
	counts      posterior.Counts
	belief      posterior.Belief

	knownDecimals              lazy[int]
	knownPredictive            lazy[posterior.Count]
	knownDifference, knownLift lazy[posterior.Distribution]
	knownParts                 lazy[[]posterior.Part]
	knownLikelihoods           lazy[[]float64]
}

// A row is a moment at one level or, in Bayes' table, for one part of the prior.
type row struct {
	*moment
	level float64
	part  int

	knownETI, knownDifferenceETI, knownLiftETI lazy[posterior.Interval]
	knownHDIs                                  lazy[[]posterior.Interval]
	knownCounts                                lazy[posterior.CountRange]
}

// A lazy value is worked out at most once. Unlike sync.OnceValue it costs
// nothing until then, and is for one goroutine.
type lazy[T any] struct {
	value   T
	isKnown bool
}

func (l *lazy[T]) get(workOut func() T) T {
	if !l.isKnown {
		l.value, l.isKnown = workOut(), true
	}
	return l.value
}

func (m *moment) questions() *posterior.Questions { return &m.options.Questions }

func (m *moment) time() string {
	if m.history.Times == nil {
		return ""
	}
	return m.history.Times[m.step]
}

// decimals returns how many an estimate of μ earns.
func (m *moment) decimals() int {
	return m.knownDecimals.get(func() int { return words.Decimals(m.resolution()) })
}

// resolution is the posterior's sd. Atoms can make that 1e-50, so with them it
// is at least what the flips alone can resolve.
func (m *moment) resolution() float64 {
	if len(m.belief.Atoms()) > 0 {
		return max(posterior.SD(m.belief), m.counts.Likelihood().SD())
	}
	return posterior.SD(m.belief)
}

func (r *row) eti() posterior.Interval {
	return r.knownETI.get(func() posterior.Interval { return posterior.ETI(r.belief, r.level) })
}

func (r *row) hdis() []posterior.Interval {
	return r.knownHDIs.get(func() []posterior.Interval { return posterior.HDIs(r.belief, r.level) })
}

// hdi has NaN for its ends unless there is exactly one interval.
func (r *row) hdi() posterior.Interval {
	if all := r.hdis(); len(all) == 1 {
		return all[0]
	}
	return posterior.Interval{Low: math.NaN(), High: math.NaN()}
}

func (m *moment) parts() []posterior.Part {
	return m.knownParts.get(func() []posterior.Part { return posterior.Parts(m.belief) })
}

func (m *moment) weights() []float64 {
	weights := make([]float64, len(m.parts()))
	for i, part := range m.parts() {
		weights[i] = part.Weight
	}
	return weights
}

// logLikelihood returns the log of the flips' probability under the row's part of the prior, on the table's scale.
func (r *row) logLikelihood() float64 {
	return r.knownLikelihoods.get(func() []float64 {
		logs := make([]float64, len(r.view.parts))
		for i, part := range r.view.parts {
			logs[i] = part.Belief.LogEvidence(r.counts)
		}
		if r.options.Binomial {
			floats.AddConst(r.counts.LogOrders(), logs)
		} else if r.options.Scaled {
			floats.AddConst(-floats.LogSumExp(logs), logs)
		}
		return logs
	})[r.part]
}

// probModel returns the posterior probability of the series' prior among all, at even odds.
func (m *moment) probModel() float64 {
	logEvidences := make([]float64, len(m.views))
	for i, view := range m.views {
		logEvidences[i] = view.prior.LogEvidence(m.counts)
	}
	floats.AddConst(-m.view.prior.LogEvidence(m.counts), logEvidences)
	return math.Exp(-floats.LogSumExp(logEvidences))
}

func (m *moment) predictive() posterior.Count {
	return m.knownPredictive.get(func() posterior.Count { return posterior.Predict(m.belief, m.questions().Next) })
}

// predictiveProbs returns the probability of each number of heads in the next flips.
func (m *moment) predictiveProbs() []float64 {
	probs := make([]float64, m.questions().Next+1)
	for heads := range probs {
		probs[heads] = m.probOfCounts(posterior.CountRange{Low: heads, High: heads})
	}
	return probs
}

// probOfCounts keeps the digits of a far tail, which under a prior that is no Beta takes an integral for each count.
func (m *moment) probOfCounts(counts posterior.CountRange) float64 {
	const farTail = 1e-6
	next := m.questions().Next
	prob := posterior.ProbOfCounts(m.predictive(), next, counts)
	if m.view.isBeta() || !(prob < farTail) {
		return prob
	}
	prob = 0
	for heads := counts.Low; heads <= min(counts.High, next); heads++ {
		// Under a flat prior every count is as likely, which gives the number of orders.
		c := posterior.Counts{Heads: heads, Flips: next}
		prob += math.Exp(m.belief.LogEvidence(c)-posterior.Beta{A: 1, B: 1}.LogEvidence(c)) / float64(next+1)
	}
	return prob
}

func (r *row) predictiveInterval() posterior.CountRange {
	return r.knownCounts.get(func() posterior.CountRange {
		return posterior.CountInterval(r.predictive(), r.questions().Next, r.level)
	})
}

// controlBelief is nil in the control's own row, which makes every comparison NaN.
func (m *moment) controlBelief() posterior.Belief {
	if m.group == m.control {
		return nil
	}
	return m.view.prior.After(m.history.Tracks[m.control].States[m.step].Counts)
}

func (m *moment) difference() posterior.Distribution {
	return m.knownDifference.get(func() posterior.Distribution {
		return posterior.Difference(m.belief, m.controlBelief())
	})
}

func (m *moment) lift() posterior.Distribution {
	return m.knownLift.get(func() posterior.Distribution { return posterior.Lift(m.belief, m.controlBelief()) })
}

func (r *row) differenceETI() posterior.Interval {
	return r.knownDifferenceETI.get(func() posterior.Interval { return posterior.ETI(r.difference(), r.level) })
}

func (r *row) liftETI() posterior.Interval {
	return r.knownLiftETI.get(func() posterior.Interval { return posterior.ETI(r.lift(), r.level) })
}

// liftDecimals returns how many a lift earns.
func (r *row) liftDecimals() int {
	const deviationsInInterval = 4
	return words.Decimals((r.liftETI().High - r.liftETI().Low) / deviationsInInterval)
}

// asBeta returns a Beta whose every number is NaN if the belief is of another kind.
func asBeta(belief posterior.Belief) posterior.Beta {
	if beta, ok := belief.(posterior.Beta); ok {
		return beta
	}
	return posterior.Beta{A: math.NaN(), B: math.NaN()}
}
