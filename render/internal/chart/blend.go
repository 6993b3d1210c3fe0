package chart

import (
	"github.com/betaplot/betaplot/posterior"
)

// A blend is bars on their way from one distribution to another.
type blend struct {
	from, to posterior.Count
	share    float64
}

func (b blend) mix(from, to float64) float64 { return (1-b.share)*from + b.share*to }

func (b blend) Prob(heads int) float64 { return b.mix(b.from.Prob(heads), b.to.Prob(heads)) }

func (b blend) Mean() float64 { return b.mix(b.from.Mean(), b.to.Mean()) }

func (b blend) Variance() float64 { return b.mix(b.from.Variance(), b.to.Variance()) }
