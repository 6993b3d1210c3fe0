package posterior

import (
	"math"
	"slices"
	"sort"

	"gonum.org/v1/gonum/floats"

	"github.com/betaplot/betaplot/posterior/internal/search"
)

// ProbBestOf returns, for each of several independent coins, the probability
// that its μ is the highest, or the lowest if bestLow. Coins that tie on an
// atom share it equally. All are NaN if a belief is nil or undefined.
func ProbBestOf(beliefs []Belief, bestLow bool) []float64 {
	betas := make([]Beta, len(beliefs))
	for i, b := range beliefs {
		beta, ok := b.(Beta)
		if !ok {
			return newRanking(beliefs, bestLow).wins
		}
		betas[i] = beta
		if bestLow {
			betas[i] = beta.mirror()
		}
	}
	return ProbBest(betas)
}

// ExpectedLoss returns, for each of several independent coins, the mean distance
// from its μ to the best, which is the highest, or the lowest if bestLow. That
// is what choosing it costs. All are NaN if a belief is nil or undefined.
func ExpectedLoss(beliefs []Belief, bestLow bool) []float64 {
	r := newRanking(beliefs, bestLow)
	if len(r.coins) == 0 {
		return r.wins
	}
	losses := make([]float64, len(beliefs))
	for i, b := range beliefs {
		loss := r.bestOffset + (r.origin - b.Mean())
		if bestLow {
			loss = -loss
		}
		losses[i] = max(0, loss)
	}
	return losses
}

// A ranking is the distribution of the best μ among any beliefs, by coin.
//
// A coin wins at x with the density fᵢ ∏ⱼ≠ᵢ Fⱼ, where F is the probability of
// being worse than x. Across an atom each F rises in a straight line, which is
// the same as breaking ties by lot.
type ranking struct {
	coins   []tabulated
	bestLow bool

	wins       []float64
	origin     float64 // the best of the means
	bestOffset float64 // the mean of the best μ, less the origin
	splits     int
}

// An integrand gives each coin's F and its slope along a stretch or across an atom, and the x there.
type integrand func(at float64, worse, slopes []float64) (x float64)

func newRanking(beliefs []Belief, bestLow bool) *ranking {
	r := &ranking{bestLow: bestLow, wins: make([]float64, len(beliefs))}
	var means, atoms, breaks, edges []float64
	for _, b := range beliefs {
		coin, ok := newTabulated(b, rankScale)
		if !ok {
			return &ranking{wins: slices.Repeat([]float64{math.NaN()}, len(beliefs))}
		}
		r.coins, means = append(r.coins, coin), append(means, b.Mean())
		for _, atom := range coin.atoms.atoms {
			atoms = append(atoms, atom.At)
		}
		if coin.table != nil {
			edges = append(edges, coin.table.edges()...)
			breaks = append(breaks, outlineOf(b).breaks...)
		}
	}
	r.origin = spanOf(means).High
	if bestLow {
		r.origin = spanOf(means).Low
	}
	atoms, edges = ascending(atoms), ascending(edges)
	for _, x := range atoms {
		r.integrate(r.across(x), []float64{0, 1}, 0)
	}
	if len(edges) > 0 {
		// No rule may straddle a jump: one in its very middle would pass the checks.
		breaks = slices.Concat(breaks, atoms, rankScale.bends)
		for i, x := range breaks {
			breaks[i] = rankScale.placeOf(x)
		}
		ends := spanOf(edges).cutAt(breaks)
		for i := 1; i < len(ends); i++ {
			r.integrate(r.along(ends[i-1]), Interval{Low: ends[i-1], High: ends[i]}.cutAt(edges), 0)
		}
	}
	floats.Scale(1/floats.Sum(r.wins), r.wins)
	return r
}

// worseThan returns a coin's F at a place on the scale, given how many of its atoms are passed.
func (r *ranking) worseThan(coin tabulated, place float64, atomsPassed int) float64 {
	if r.bestLow {
		return coin.atoms.onward[atomsPassed] + coin.densityAbove(place)
	}
	return coin.atoms.before[atomsPassed] + coin.densityBelow(place)
}

// along returns the integrand from a place to the next atom or break of any coin.
func (r *ranking) along(start float64) integrand {
	passed := make([]int, len(r.coins))
	for i, coin := range r.coins {
		passed[i] = sort.SearchFloat64s(coin.places, search.Next(start))
	}
	return func(place float64, worse, slopes []float64) float64 {
		for i, coin := range r.coins {
			worse[i], slopes[i] = r.worseThan(coin, place, passed[i]), coin.density(place)
		}
		return rankScale.point(place).x
	}
}

// across returns the integrand over the atoms at x, from 0 to 1.
func (r *ranking) across(x float64) integrand {
	before, after := make([]float64, len(r.coins)), make([]float64, len(r.coins))
	place := rankScale.placeOf(x)
	for i, coin := range r.coins {
		passed := coin.atoms.countUpTo(x)
		after[i] = r.worseThan(coin, place, passed)
		before[i] = after[i]
		if passed > 0 && coin.atoms.atoms[passed-1].At == x {
			before[i] = r.worseThan(coin, place, passed-1)
		}
	}
	return func(share float64, worse, slopes []float64) float64 {
		for i := range worse {
			worse[i], slopes[i] = before[i]+share*(after[i]-before[i]), math.Abs(after[i]-before[i])
		}
		return x
	}
}

// integrate adds the wins between the first and last of the edges. If one rule
// cannot do the stretch, it is cut at its middle edge.
func (r *ranking) integrate(f integrand, edges []float64, depth int) {
	const maxHalvings = 12 // of a stretch with no edges left
	in := Interval{Low: edges[0], High: edges[len(edges)-1]}
	t := r.applyRule(f, in)
	// Over many panels of each coin, the checks might pass by chance.
	isShort := len(edges) <= len(r.coins)+1
	switch {
	case t.wins == nil:
	case (!t.isSettled || !isShort) && len(edges) > 2:
		r.integrate(f, edges[:len(edges)/2+1], depth)
		r.integrate(f, edges[len(edges)/2:], depth)
	case !t.isSettled && depth < maxHalvings && r.splits < maxSplits:
		r.splits++
		r.integrate(f, []float64{in.Low, in.middle()}, depth+1)
		r.integrate(f, []float64{in.middle(), in.High}, depth+1)
	case floats.Sum(t.wins) > 0:
		scale := t.change / floats.Sum(t.wins) // makes up for a pole
		floats.AddScaled(r.wins, scale, t.wins)
		r.bestOffset += scale * t.bestOffset
	}
}

// An integral is the wins over an interval, by one Gauss–Legendre rule.
type integral struct {
	wins       []float64 // nil if they are negligible
	bestOffset float64
	change     float64 // in ∏F, which the wins should sum to
	// isSettled says that they do, and that each coin's slopes sum to its own
	// change, so no narrow peak slipped between the nodes.
	isSettled bool
}

func (r *ranking) applyRule(f integrand, in Interval) integral {
	const (
		negligible   = 1e-16
		tolerance    = 1e-10
		errorPerCoin = 5e-15 // that rounding leaves in ∏F
	)
	each := func() []float64 { return make([]float64, len(r.coins)) }
	first, last, slopes := each(), each(), each()
	f(in.Low, first, slopes)
	f(in.High, last, slopes)
	t := integral{change: math.Abs(floats.Prod(last) - floats.Prod(first))}
	if !(t.change > negligible) {
		return integral{}
	}
	worse, rises := each(), each()
	t.wins = each()
	for k, node := range longRule.nodes {
		x, weight := f(in.Low+node*in.width(), worse, slopes), longRule.weights[k]*in.width()
		floats.AddScaled(rises, weight, slopes)
		all := floats.Prod(worse)
		for i := 0; i < len(worse) && all > 0; i++ {
			win := weight * all / worse[i] * slopes[i]
			t.wins[i] += win
			t.bestOffset += win * (x - r.origin)
		}
	}
	miss, highest := math.Abs(floats.Sum(t.wins)-t.change), max(floats.Prod(first), floats.Prod(last))
	for i, rise := range rises {
		miss = max(miss, math.Abs(rise-math.Abs(last[i]-first[i]))*highest/max(first[i], last[i]))
	}
	t.isSettled = miss < tolerance*t.change+errorPerCoin*float64(len(r.coins))
	return t
}
