package posterior

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"

	"github.com/betaplot/betaplot/internal/cores"
	"github.com/betaplot/betaplot/internal/option"
)

// MaxDraws is the most draws in one run.
const MaxDraws = 1_000_000

// Method is a way to draw from a posterior.
type Method int

// The methods.
const (
	Exact      Method = iota // straight from the posterior
	Rejection                // draw μ from the prior, flip as often as the data did, and keep μ if the heads match
	Metropolis               // a random walk with normal steps
)

// Sampler draws values of μ at random. Its fields fix the draws on any number
// of cores, and a longer run starts with a shorter one's.
type Sampler struct {
	Method   Method
	Draws    int // up to MaxDraws, with those that Rejection throws away
	Seed     uint64
	Proposal float64 // the sd of a step of Metropolis; 0 chooses one that suits the posterior
	Next     int     // how often each draw that is kept is flipped, up to MaxNext
}

// Draw is one turn of a [Sampler].
type Draw struct {
	Mu       float64
	Kept     bool    // it counts as a draw from the posterior; only Rejection throws any away
	Heads    int     // that Rejection got at Mu
	Proposed float64 // by Metropolis; it is Mu if it was accepted
	Next     int     // the heads in the Sampler's Next flips
}

// Run is a sampler's draws in order. None is dropped as burn-in.
type Run struct {
	Draws           []Draw
	Start, Proposal float64 // where Metropolis set out from, and the sd of its steps
}

// Check returns a *render.OptionError for the first field that is out of range, or does not suit the prior.
func (s Sampler) Check(prior Belief) error {
	refuse := func(field, reason string) error { return option.Refuse("Sampler."+field, reason) }
	switch {
	case s.Method < Exact || s.Method > Metropolis:
		return refuse("Method", "it must be Exact, Rejection or Metropolis")
	case s.Draws < 0 || s.Draws > MaxDraws:
		return refuse("Draws", fmt.Sprintf("it must be from 0 to %d, not %d", MaxDraws, s.Draws))
	case s.Next < 0 || s.Next > MaxNext:
		return refuse("Next", fmt.Sprintf("it must be from 0 to %d, not %d", MaxNext, s.Next))
	case !isProbability(s.Proposal):
		return refuse("Proposal", fmt.Sprintf("it must be from 0 to 1, not %v", s.Proposal))
	case s.Proposal != 0 && s.Method != Metropolis:
		return refuse("Proposal", "only the method metropolis proposes steps")
	case s.Method == Metropolis && prior != nil && len(prior.Atoms()) > 0:
		return refuse("Method", "a random walk never lands on a point, and this prior has points; use exact or rejection")
	}
	return nil
}

// Run draws from the posterior of a prior after the flips.
func (s Sampler) Run(prior Belief, c Counts) (Run, error) {
	if err := cmp.Or(s.Check(prior), c.Check(), CheckPossible(prior, c)); err != nil {
		return Run{}, err
	}
	if prior == nil || math.IsNaN(prior.After(c).Mean()) {
		return Run{}, errors.New("the prior and the counts have no posterior")
	}
	run := Run{Draws: make([]Draw, s.Draws)}
	switch s.Method {
	case Exact:
		mu := variateOf(prior.After(c))
		s.each(run.Draws, muStream, func(d *Draw, random *rand.Rand) { d.Mu, d.Kept = mu(random), true })
	case Rejection:
		mu := variateOf(prior)
		s.each(run.Draws, muStream, func(d *Draw, random *rand.Rand) {
			d.Mu = mu(random)
			d.Heads = Binomial{N: c.Flips, Mu: d.Mu}.random(random)
			d.Kept = d.Heads == c.Heads
		})
	case Metropolis:
		after := prior.After(c)
		run.Start, run.Proposal = startOfWalk(after), cmp.Or(s.Proposal, usualProposal(after))
		run.walk(after.LogDensity(), s.source(muStream, 0))
	}
	if s.Next > 0 {
		s.each(run.Draws, nextStream, func(d *Draw, random *rand.Rand) {
			if d.Kept {
				d.Next = Binomial{N: s.Next, Mu: d.Mu}.random(random)
			}
		})
	}
	return run, nil
}

// The streams of a seed. They keep the values of μ the same whatever Next is,
// and apart from the flips that sample.Simulation makes of that seed. Any numbers
// above 0 would do; with these, the default seed has rejection keep some of its first draws.
const (
	muStream = iota + 7
	nextStream
)

func (s Sampler) source(stream uint64, block int) *rand.Rand {
	var key [32]byte
	binary.LittleEndian.PutUint64(key[:], s.Seed)
	binary.LittleEndian.PutUint64(key[16:], stream)
	binary.LittleEndian.PutUint64(key[24:], uint64(block))
	return rand.New(rand.NewChaCha8(key))
}

// each visits the draws on all cores, in blocks that have a source each.
func (s Sampler) each(draws []Draw, stream uint64, visit func(*Draw, *rand.Rand)) {
	const blockSize = 4096
	cores.Map((len(draws)+blockSize-1)/blockSize, func(block int) (done struct{}) {
		random := s.source(stream, block)
		for i := block * blockSize; i < min(len(draws), (block+1)*blockSize); i++ {
			visit(&draws[i], random)
		}
		return done
	})
}

// walk fills in the draws of Metropolis. A step that is refused repeats the value before it.
func (r Run) walk(logDensity func(float64) float64, random *rand.Rand) {
	mu, height := r.Start, logDensity(r.Start)
	for i := range r.Draws {
		proposed := mu + r.Proposal*random.NormFloat64()
		if there := logDensity(proposed); isInner(proposed) && there-height > -random.ExpFloat64() {
			mu, height = proposed, there
		}
		r.Draws[i] = Draw{Mu: mu, Kept: true, Proposed: proposed}
	}
}

// startOfWalk returns a place in the lower of the two tails, so that the walk is seen
// to find the bulk. If both are poles, which it could never leave, that is the mean.
func startOfWalk(d Distribution) float64 {
	const tail = 0.005
	logDensity := d.LogDensity()
	start, lowest := d.Mean(), math.Inf(1)
	for _, x := range []float64{QuantileOf(d, tail), QuantileOf(d, 1-tail), d.Mean()} {
		if height := logDensity(x); isInner(x) && height < lowest && !math.IsInf(height, -1) {
			start, lowest = x, height
		}
	}
	return start
}

// usualProposal returns a step of which about six in ten are accepted, to two digits.
func usualProposal(d Distribution) float64 {
	const spreads = 1.5
	step := spreads * SD(d)
	scale := math.Pow10(1 - int(math.Floor(math.Log10(step))))
	return math.Round(step*scale) / scale
}
