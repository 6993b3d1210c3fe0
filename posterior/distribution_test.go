package posterior_test

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/betaplot/betaplot/posterior"
)

// A shape is a density from gonum.
type shape interface {
	Prob(x float64) float64
	CDF(x float64) float64
	Mean() float64
	Variance() float64
}

// A blend is weighted shapes and atoms: a Distribution with no closed forms.
type blend struct {
	parts []part
	atoms []posterior.Atom
	knots []float64
}

type part struct {
	weight float64
	shape  shape
}

func (b blend) sum(ofShape func(shape) float64, ofAtom func(at float64) float64) (total float64) {
	for _, p := range b.parts {
		total += p.weight * ofShape(p.shape)
	}
	for _, atom := range b.atoms {
		total += atom.Prob * ofAtom(atom.At)
	}
	return total
}

func (b blend) LogDensity() func(float64) float64 {
	return func(x float64) float64 {
		return math.Log(b.sum(func(s shape) float64 { return s.Prob(x) }, func(float64) float64 { return 0 }))
	}
}

func (b blend) Below(x float64) float64 {
	return b.sum(func(s shape) float64 { return s.CDF(x) }, func(at float64) float64 {
		if at <= x {
			return 1
		}
		return 0
	})
}

func (b blend) Variance() float64 {
	square := func(x float64) float64 { return (x - b.Mean()) * (x - b.Mean()) }
	return b.sum(func(s shape) float64 { return s.Variance() + square(s.Mean()) }, square)
}

func (b blend) Mean() float64           { return b.sum(shape.Mean, func(at float64) float64 { return at }) }
func (b blend) Above(x float64) float64 { return 1 - b.Below(x) }
func (b blend) Atoms() []posterior.Atom { return b.atoms }
func (b blend) Knots() []float64        { return b.knots }

func triangle(low, peak, high float64) blend {
	return blend{
		parts: []part{{weight: 1, shape: distuv.NewTriangle(low, high, peak, nil)}},
		knots: []float64{low, peak, high},
	}
}

// twoPeaks has peaks at ¼ and ¾, and the given weight under the first.
func twoPeaks(weight float64) blend {
	return blend{
		parts: []part{
			{weight: weight, shape: distuv.NewTriangle(0, 0.5, 0.25, nil)},
			{weight: 1 - weight, shape: distuv.NewTriangle(0.5, 1, 0.75, nil)},
		},
		knots: []float64{0, 0.25, 0.5, 0.75, 1},
	}
}

// withAtom is half an atom and half a triangle that peaks at ½.
func withAtom(at float64) blend {
	b := triangle(0, 0.5, 1)
	b.parts[0].weight = 0.5
	b.atoms = []posterior.Atom{{At: at, Prob: 0.5}}
	return b
}

func nearInterval(t *testing.T, what string, got posterior.Interval, low, high float64) {
	t.Helper()
	near(t, what+" low", got.Low, low, 1e-9)
	near(t, what+" high", got.High, high, 1e-9)
}

func TestTrianglesMeetTheirFormulas(t *testing.T) {
	for _, corners := range [][3]float64{{0, 0.5, 1}, {0, 0.2, 1}, {0, 0, 1}, {0, 1, 1}, {-1, 0.1, 0.4}} {
		low, peak, high := corners[0], corners[1], corners[2]
		d, gonum := triangle(low, peak, high), distuv.NewTriangle(low, high, peak, nil)
		nearInterval(t, "support", posterior.Support(d), low, high)
		near(t, "sd", posterior.SD(d), gonum.StdDev(), 1e-15)
		for _, p := range []float64{0, 1e-6, 0.3, 0.5, 0.99, 1} {
			near(t, "quantile", posterior.QuantileOf(d, p), gonum.Quantile(p), 1e-9)
		}
		if mode, ok := posterior.ModeOf(d); !ok || mode != peak {
			t.Errorf("%v: mode = %v, %v", corners, mode, ok)
		}
		for _, level := range []float64{0.01, 0.5, 0.95, 0.9999} {
			eti := posterior.ETI(d, level)
			nearInterval(t, "ETI", eti, gonum.Quantile((1-level)/2), gonum.Quantile((1+level)/2))
			near(t, "mass of the ETI", posterior.Within(d, eti), level, 1e-12)
			// A level cut leaves out the same share of both sides.
			share := math.Sqrt(1 - level)
			hdi, _ := posterior.HDI(d, level)
			nearInterval(t, "HDI", hdi, low+share*(peak-low), high-share*(high-peak))
		}
	}
}

func TestQuantilesLandExactlyOnAnAtom(t *testing.T) {
	for _, at := range []float64{0, 1e-9, 0.3, 1} {
		d := withAtom(at)
		for _, p := range []float64{d.Below(at) - 0.49, d.Below(at)} {
			if got := posterior.QuantileOf(d, p); got != at {
				t.Errorf("the quantile at %v is %v, want %v", p, got, at)
			}
		}
	}
}

func TestAnIntervalHoldsTheAtomsAtItsEnds(t *testing.T) {
	d := withAtom(0)
	near(t, "the support", posterior.Within(d, posterior.Support(d)), 1, 1e-15)
	near(t, "the atom", posterior.Within(d, posterior.Interval{}), 0.5, 1e-15)
	near(t, "the ETI", posterior.Within(d, posterior.ETI(d, 0.9)), 0.95, 1e-15)
	near(t, "the upper half", posterior.Within(withAtom(1), posterior.Interval{Low: 0.5, High: 1}), 0.75, 1e-15)
	near(t, "a reversed interval", posterior.Within(withAtom(1), posterior.Interval{Low: 1, High: 0.5}), 0, 0)
}

func TestModeOfAtomsIsTheHeaviest(t *testing.T) {
	d := blend{atoms: []posterior.Atom{{At: 0.2, Prob: 0.1}, {At: 0.5, Prob: 0.7}, {At: 0.9, Prob: 0.2}}}
	if mode, ok := posterior.ModeOf(d); !ok || mode != 0.5 {
		t.Errorf("mode = %v, %v", mode, ok)
	}
	hdi, _ := posterior.HDI(d, 0.9)
	nearInterval(t, "HDI", hdi, 0.5, 0.9)
}

func TestSomeShapesHaveNoMode(t *testing.T) {
	for name, d := range map[string]blend{
		"an atom and a density": withAtom(0.3),
		"equal atoms":           {atoms: []posterior.Atom{{At: 0.2, Prob: 0.5}, {At: 0.8, Prob: 0.5}}},
		"equal peaks":           twoPeaks(0.5),
		"a flat top": {
			parts: []part{
				{weight: 0.2, shape: distuv.Uniform{Min: 0, Max: math.Nextafter(0.5, 0)}},
				{weight: 0.8, shape: distuv.Uniform{Min: 0.5, Max: 1}},
			},
			knots: []float64{0, 0.5, 1},
		},
	} {
		if mode, ok := posterior.ModeOf(d); ok {
			t.Errorf("%s: mode %v", name, mode)
		}
	}
}

func TestHDIOfTwoPeaksExistsOnlyAboveTheLowerOne(t *testing.T) {
	d := twoPeaks(0.2)
	hdi, _ := posterior.HDI(d, 0.6) // three quarters of the higher peak
	nearInterval(t, "HDI", hdi, 0.625, 0.875)
	for _, level := range []float64{0.79, 0.95} {
		if hdi, ok := posterior.HDI(d, level); ok {
			t.Errorf("HDI at %v = %v", level, hdi)
		}
	}
}

func TestSupportMayBeUnbounded(t *testing.T) {
	normal := distuv.Normal{Mu: -3, Sigma: 2}
	d := blend{parts: []part{{weight: 1, shape: normal}}, knots: []float64{math.Inf(-1), -3, math.Inf(1)}}
	hdi, _ := posterior.HDI(d, 0.95)
	nearInterval(t, "HDI", hdi, normal.Quantile(0.025), normal.Quantile(0.975))
}
