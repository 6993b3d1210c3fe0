package posterior_test

import (
	"io"
	"math"
	"reflect"
	"strings"
	"testing"

	"github.com/betaplot/betaplot/internal/misuse"
	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/posterior/expression"
	"github.com/betaplot/betaplot/posterior/sample"
	"github.com/betaplot/betaplot/posterior/sample/flipfile"
)

func addPosterior(p misuse.Pool) {
	nan, inf := math.NaN(), math.Inf(1)
	misuse.Add(p, 0, 0.5, 1, -1, 95, 1e-320, 1e300, nan, inf, -inf)
	misuse.Add(p, 0, 1, 7, -1, math.MaxInt, math.MinInt)
	misuse.Add(p, false, true)
	good := posterior.Beta{A: 2, B: 3}
	betas := []posterior.Beta{
		{}, good, {A: -1, B: 2}, {A: nan, B: 1}, {A: 1, B: inf}, {A: 1e300, B: 1e300}, {A: 1e-320, B: 1},
		{A: 1e-100, B: 1e-100}, {A: 1e-100, B: 1e12}, {A: 1e12, B: 1e12},
	}
	misuse.Add(p, betas...)
	misuse.Add[posterior.Continuous](p, nil, good, posterior.Beta{})
	misuse.Add(p, nil, []posterior.Beta{}, betas)
	misuse.Add[posterior.Distribution](p, nil, blend{}, blend{knots: []float64{nan, inf}}, triangle(0, 0.5, 1), withAtom(nan))
	for _, d := range betas {
		misuse.Add(p, []posterior.Beta{d}, []posterior.Beta{d, d}, []posterior.Beta{good, d})
		misuse.Add[posterior.Distribution](p, d)
		misuse.Add(p, []posterior.BetaBinomial{{N: -1, Belief: d}, {N: 7, Belief: d}, {N: math.MaxInt, Belief: d}}...)
	}
	misuse.Add(p, []posterior.Counts{
		{}, {Heads: 1, Flips: 3}, {Heads: 3, Flips: 2}, {Heads: -1}, {Flips: -1}, {Flips: math.MaxInt},
	}...)
	misuse.Add(p, []posterior.Interval{{}, {High: 1}, {Low: 1}, {Low: nan, High: nan}, {Low: -inf, High: inf}}...)
	misuse.Add(p, []posterior.Quantile{{}, {P: 0.5, X: 0.3}, {P: 90, X: 50}, {P: nan, X: 0.5}, {P: 0.9, X: nan}}...)
	misuse.Add(p, []posterior.Binomial{{}, {N: -1}, {N: 7, Mu: nan}, {N: 7, Mu: 2}, {N: math.MaxInt, Mu: 0.5}}...)
	misuse.Add(p, []posterior.Questions{
		{}, {Level: 95}, {Level: nan, HDI: true}, {Level: -1, HDI: true}, {Null: &nan}, {Next: -1},
		{Range: &posterior.Interval{}}, {OtherLevels: []float64{nan}}, {Mark: &posterior.CountRange{Low: -1}},
	}...)
}

func addBeliefs(t *testing.T, p misuse.Pool) {
	nan := math.NaN()
	good, mixed := posterior.Beta{A: 2, B: 3}, parse(t, "point(0) + triangle(1)")
	ruledOut := parse(t, "point(0)").After(posterior.Counts{Heads: 1, Flips: 1})
	misuse.Add(p, nil, []posterior.Belief{}, []posterior.Belief{nil}, []posterior.Belief{good, posterior.Beta{}})
	misuse.Add(p, nil, []posterior.Part{{}}, []posterior.Part{{Belief: good, Weight: nan}}, []posterior.Part{{Belief: good}})
	misuse.Add[posterior.Count](p, nil, posterior.Binomial{N: -1}, posterior.Binomial{N: math.MaxInt, Mu: 0.5})
	for _, b := range []posterior.Belief{
		nil, posterior.Beta{}, good, posterior.Beta{A: 1e-100, B: 1e12}, mixed, ruledOut, parse(t, "grid(3)"),
	} {
		misuse.Add(p, b)
		misuse.Add[posterior.Distribution](p, b, posterior.Difference(b, mixed), posterior.Lift(good, b))
		misuse.Add(p, []posterior.Belief{b, b}, []posterior.Belief{mixed, b})
		misuse.Add(p, []posterior.Part{{Belief: b, Weight: 1}})
		misuse.Add(p, posterior.Predict(b, 7), posterior.Predict(b, -1))
	}
	misuse.Add(p, []posterior.Sampler{
		{}, {Draws: -1}, {Method: 9}, {Draws: 9, Next: 40}, {Draws: 9, Method: posterior.Rejection},
		{Draws: 9, Method: posterior.Metropolis}, {Method: posterior.Metropolis, Proposal: nan},
	}...)
	misuse.Add(p, []posterior.CountRange{{}, {Low: 3, High: 1}, {Low: math.MinInt, High: math.MaxInt}}...)
	misuse.Add(p, nil, []float64{0}, []float64{1, 0, 2}, []float64{nan, -1, math.Inf(1)})
	misuse.Add(p, nil, math.Log, math.Tan, func(float64) float64 { return nan }, func(x float64) float64 { return 1 / x })
	misuse.Add(p, [][]posterior.Counts{
		nil, {{Heads: -1}}, {{Heads: 1, Flips: math.MaxInt}, {Heads: 1, Flips: math.MaxInt}},
		{{Heads: 1, Flips: 9}, {Heads: 8, Flips: 9}},
	}...)
}

func addSample(p misuse.Pool) {
	coin := sample.Simulation{Mu: 0.5, Flips: 7}
	var batched, spoilt sample.Record
	batched.Batch(posterior.Counts{Heads: 2, Flips: 7})
	spoilt.Batch(posterior.Counts{Heads: -3, Flips: -2})
	var backward, nameless sample.Timeline
	backward.Add(-1, 7)
	nameless.Add(3, 7)
	nameless.Times = []string{}
	misuse.Add(p, nil, new(sample.Record))
	misuse.Add(p, nil, new(sample.Timeline))
	misuse.Add(p, []sample.Simulation{{}, {Mu: math.NaN(), Flips: -1}}...)
	misuse.Add(p, sample.WithCounts, sample.WithTrace, sample.LengthsOnly, -1, 9)
	misuse.Add(p, nil, []int{0}, []int{0, 7}, []int{7, 0}, []int{-1, 3}, []int{3, 3}, []int{math.MaxInt})
	misuse.Add[sample.Sample](p, nil)
	for _, g := range []sample.Group{
		{}, {Flips: (*sample.Record)(nil)}, {Flips: (*sample.Simulation)(nil)}, {Flips: new(sample.Record)},
		{Flips: coin}, {Flips: &coin}, {Flips: &batched}, {Flips: &spoilt},
		{Flips: sample.Simulation{Mu: math.NaN(), Flips: 9}},
		{Flips: sample.Simulation{Flips: -1}}, {Flips: sample.Simulation{Flips: math.MaxInt}},
		{Flips: coin, Timeline: &backward}, {Flips: coin, Timeline: &nameless},
		{Flips: coin, Timeline: &sample.Timeline{Times: []string{}}},
	} {
		misuse.Add(p, g)
		misuse.Add(p, sample.Sample{g}, sample.Sample{g, g}, sample.Sample{g, {Flips: &batched}})
	}
	wrong := sample.Track{States: []sample.State{{Counts: posterior.Counts{Heads: 3}}}}
	misuse.Add(p, []sample.History{
		{}, {Steps: []int{0}}, {Tracks: []sample.Track{{}}}, {Steps: []int{0, 7}, Tracks: []sample.Track{{}}},
		{Steps: []int{0}, Times: []string{}, Tracks: []sample.Track{wrong}},
		{Steps: []int{0}, Tracks: []sample.Track{{Group: sample.Group{Flips: coin}, States: []sample.State{{}}}}},
	}...)
	misuse.Add(p, nil, []sample.Prior{{}})
	misuse.Add(p, sample.Prior{})
	misuse.Add(p, nil, &wrong)
	misuse.Add(p, sample.Series{}, sample.Series{Track: &wrong})
	misuse.Add(p, nil, []bool{true})
}

func addFlipfile(p misuse.Pool) {
	misuse.Add(p, "", "HT", "-1", "NaN", "Inf", "1e999", ",;", "\xff\x00")
	misuse.Add(p, []flipfile.Options{
		{}, {Header: "maybe"}, {Rows: "some"}, {Encoding: "none"}, {Encoding: "replacement"}, {Success: []string{""}},
		{Lines: "-1:"}, {Lines: "9223372036854775807:"}, {Sheets: []string{""}},
		{Columns: []string{""}}, {Columns: []string{"0", "-1"}}, {Columns: []string{":"}}, {Columns: []string{"2:1"}},
		{Columns: []string{"1"}, Trials: []string{""}}, {Columns: []string{"1"}, Tails: []string{"1"}},
		{Trials: []string{"2"}}, {By: []string{""}}, {Weight: "99"}, {Time: "-1"},
	}...)
	misuse.Add(p, &flipfile.Error{})
	misuse.Add(p, "a,b\n1,2\n0,3\n", "PK\x03\x04")
}

// readEveryWay makes its files for each call, since a reader can be used only once.
func readEveryWay(o flipfile.Options, content string) {
	var broken *strings.Reader
	long := strings.NewReader(strings.Repeat(content+"\n", 10_000)) // to outlast the head
	for _, files := range [][]flipfile.File{
		nil, {{}}, {{Content: broken}}, {{Content: io.MultiReader(long, broken)}},
		{{Content: strings.NewReader(content)}},
		{{Content: strings.NewReader(content)}, {Content: strings.NewReader(content)}},
	} {
		_, _ = flipfile.Read(o, files...)
	}
}

func TestNoEntryPointPanicsOrHangs(t *testing.T) {
	p := misuse.Pool{}
	addPosterior(p)
	addBeliefs(t, p)
	addSample(p)
	addFlipfile(p)
	functions := misuse.Named(
		sample.Of, posterior.ProbBest, posterior.Support, posterior.SD, posterior.Within, posterior.QuantileOf,
		posterior.ModeOf, posterior.ETI, posterior.HDI, posterior.NewPrior, posterior.PriorFromMeanSize,
		posterior.PriorFromMeanSD, posterior.PriorFromModeSize, posterior.PriorFromQuantiles, posterior.HDIs,
		posterior.Parts, posterior.NewMixture, posterior.NewPoint, posterior.NewGrid, posterior.NewUniform,
		posterior.NewTriangle, posterior.NewHistogram, posterior.NewDensity, posterior.Truncate,
		posterior.CheckPossible, posterior.CrossChecked, posterior.LogOdds, posterior.LogRangeBF, posterior.Predict, posterior.ProbOfCounts,
		posterior.CountInterval, posterior.Wilson, posterior.NormalAtMode, posterior.Difference, posterior.Lift,
		posterior.ProbBestOf, posterior.ExpectedLoss, posterior.ProbBetter, posterior.Fit, expression.Parse,
		posterior.FromGonum, flipfile.ReadSequence,
	)
	functions["flipfile.Read"] = reflect.ValueOf(readEveryWay)
	p.Run(t, functions, ".", "expression", "sample", "sample/flipfile")
}
