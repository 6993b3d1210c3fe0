package render

import (
	"math"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/recorder"

	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/posterior/sample"
)

func texts(draw func(vg.Canvas)) (all []*recorder.FillString) {
	var recording recorder.Canvas
	draw(&recording)
	for _, action := range recording.Actions {
		if text, ok := action.(*recorder.FillString); ok {
			all = append(all, text)
		}
	}
	return all
}

func TestWhatFiguresSay(t *testing.T) {
	hdi := posterior.Questions{HDI: true}
	for want, sheet := range map[string]*Sheet{
		"posterior = likelihood, scaled to unit area": compose(t, Update(), counts(3, 7), Options{}),
		"MAP = MLE":                               compose(t, Update(), counts(3, 7), Options{}),
		"likelihood = posterior of Beta(1, 1)":    compose(t, Update(), counts(3, 7), Options{Priors: priors(1, 1, 5, 5)}),
		"posterior = prior":                       compose(t, Posterior(), counts(0, 0), Options{}),
		"rises to ∞":                              compose(t, Posterior(), counts(2, 2), Options{Priors: priors(0.5, 0.5)}),
		"(equal-tailed: there is no HDI)":         compose(t, Posterior(), counts(0, 0), Options{Questions: hdi}),
		"(HDI; equal-tailed while there is none)": compose(t, Posterior(), counts(1, 1), Options{Questions: hdi}, 0, 1),
		"m heads in N simulated flips":            compose(t, Posterior(), coins(5, 0.5), Options{}),
		"|[0.499969, 0.500031]|":                  compose(t, Posterior(), counts(5e8, 1e9), Options{}),
		"|2.17×10|−301029996|":                    compose(t, Likelihood(), counts(5e8, 1e9), Options{}),
		"|P(0.25 < μ < 0.75)|> 0.999|":            compose(t, Posterior(), counts(58, 100), Options{Questions: posterior.Questions{Range: &posterior.Interval{Low: 0.25, High: 0.75}}}),
		"|0.389|":                                 compose(t, Evidence(), counts(5, 20), Options{Priors: priors(10, 10)}),
		"μ ~ Beta(10, 10)":                        compose(t, Evidence(), counts(5, 20), Options{Priors: priors(10, 10)}),
		"|0.800|":                                 compose(t, Predict(), counts(3, 3), Options{}),
		"Bernoulli distribution":                  compose(t, Binomial(), coins(1, 0.3), Options{}),
		"|missing the true μ:|1 of 2|":            compose(t, Intervals(), coins(9, 0, 0.5), Options{}),
		"|P(best)|":                               compose(t, Estimates(), coins(9, 0.2, 0.5), Options{}),
		"N, the number of flips (log scale)":      compose(t, Estimates(), coins(1001, 0.2), Options{}),
		"posterior ≈ likelihood":                  compose(t, Update(), counts(333_333, 1e6), Options{Priors: priors(5, 5)}),
		"null μ = 0.5 (off the axis)":             compose(t, Posterior(), counts(6e5, 1e6), Options{Questions: posterior.Questions{Null: new(0.5)}}),
		"|N ≤|":                                   compose(t, Intervals(), append(coins(10, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5), coins(9, 0.5)...), Options{}, 8, 10),
		"|new data|0 of 1|mean|":                  compose(t, Update(), coins(1, 0), Options{Chain: true}),
		"|2 heads in 2 flips|":                    compose(t, Posterior(), coins(2, 1), Options{Layout: Grid}, 1, 2),
	} {
		said := "|"
		for _, text := range texts(func(c vg.Canvas) { sheet.Draw(c, 0) }) {
			said += text.String + "|"
		}
		if !strings.Contains(said, want) {
			t.Errorf("%q is not in %s", want, said)
		}
	}
}

func TestNothingJitters(t *testing.T) {
	steps := []int{0, 1, 9, 10, 99, 100, 1000}
	for _, f := range Figures() {
		sheet := compose(t, f, coins(1000, 0.5), Options{Axes: Fixed}, steps...)
		places := func(frame int) (at []vg.Point) {
			for _, text := range texts(func(c vg.Canvas) { sheet.DrawMoving(c, frame) }) {
				if text.Font.Size == sheet.page.em { // exponents follow their numbers
					at = append(at, text.Point)
				}
			}
			return at
		}
		for frame := range steps {
			if len(places(frame)) == 0 || !slices.Equal(places(frame), places(0)) {
				t.Errorf("%s: numbers at %v in frame %d, and %v in the first", f.Name, places(frame), frame, places(0))
			}
		}
	}
}

func TestAutoAxes(t *testing.T) {
	for _, c := range []struct {
		what           string
		last           int
		layout         Layout
		xMoves, yMoves bool
	}{
		{"an animation", 300, Sequence, false, false},
		{"a grid", 300, Grid, false, true},
		{"a spike", 1e6, Sequence, true, true},
	} {
		a := compose(t, Posterior(), coins(c.last, 0.4), Options{Layout: c.layout}, 0, 20, c.last).page.areas[0]
		if a.x.moves() != c.xMoves || a.y.moves() != c.yMoves || a.x.at(0) != unit() {
			t.Errorf("%s: x is %v and y is %v", c.what, a.x.Spans, a.y.Spans)
		}
	}
}

func TestFollowedTraceGrowsByStages(t *testing.T) {
	a := compose(t, Estimates(), coins(50, 0.4), Options{Axes: Follow}, 0, 11, 15, 20, 21, 50).page.areas[0]
	if want := []Span{{0, 10}, {0, 20}, {0, 20}, {0, 20}, {0, 40}, {0, 50}}; !slices.Equal(a.x.Spans, want) || a.y.at(1) != a.y.at(3) {
		t.Errorf("x is %v and y is %v", a.x.Spans, a.y.Spans)
	}
}

func TestSeriesInPanelsShareTheirXAxis(t *testing.T) {
	areas := compose(t, Posterior(), append(counts(12, 100), counts(1500, 10_000)...), Options{Layout: Grid}).page.areas
	if len(areas) != 2 || areas[0].x.at(0) != areas[1].x.at(0) {
		t.Errorf("%d panels, from %v to %v", len(areas), areas[0].x.Spans, areas[len(areas)-1].x.Spans)
	}
}

func TestDistantSpikesFreeTheYAxis(t *testing.T) {
	if a := compose(t, Posterior(), coins(1e6, 0.1, 0.6), Options{}, 0, 90, 1e6).page.areas[0]; a.y.at(1).Max > 30 {
		t.Errorf("at 90 flips y is %v", a.y.at(1))
	}
}

func TestChainTakesThePreviousPosteriorAndTheNewFlips(t *testing.T) {
	s := counts(3, 5)
	s[0].Flips.(*sample.Record).Batch(posterior.Counts{Heads: 9, Flips: 15})
	history, err := s.History([]int{5, 20}, sample.WithCounts)
	if err != nil {
		t.Fatal(err)
	}
	p := Plan{Options: Options{Chain: true}}
	prior, flips := p.link(history.Series(priors(5, 5))[0], 1)
	if prior != (posterior.Beta{A: 8, B: 7}) || flips != (posterior.Counts{Heads: 9, Flips: 15}) {
		t.Errorf("prior %v, flips %v", prior, flips)
	}
}

func TestTickLabelsAreExact(t *testing.T) {
	for want, c := range map[string]struct {
		Axis
		Span
	}{
		"0.99999990 0.99999995 1":     {Axis{}, Span{0.9999999, 1}},
		"0.4622 0.4624 0.4626 0.4628": {Axis{}, Span{0.4621, 0.4629}},
		"0 1×10⁻⁸ 2×10⁻⁸ 3×10⁻⁸":      {Axis{}, Span{0, 3e-8}},
		"0 1":                         {Axis{Whole: true}, Span{-0.6, 1.6}},
		"1/10 1 10 100":               {Axis{Log: true}, Span{-1.2, 2.2}},
		"1 10²⁰⁰ 10⁴⁰⁰":               {Axis{Log: true}, Span{-20, 500}},
		"2 3 4 5":                     {Axis{Log: true}, Span{math.Log10(2), math.Log10(5)}},
		"−636,514,170 −636,514,160":   {Axis{}, Span{-636514176, -636514152}},
	} {
		var labels []string
		for _, tick := range (ticker{Axis: c.Axis, length: 12}).Ticks(c.Min, c.Max) {
			labels = append(labels, tick.Label)
		}
		if got := strings.Join(labels, " "); got != want {
			t.Errorf("%v: got %s, want %s", c.Span, got, want)
		}
	}
}
