package render

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/recorder"

	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/posterior/sample"
	"github.com/betaplot/betaplot/render/internal/chart"
	"github.com/betaplot/betaplot/render/internal/layout"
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

// said returns the first frame's text, run together.
func said(sheet *Sheet) (all string) {
	for _, text := range texts(func(c vg.Canvas) { sheet.Draw(c, 0) }) {
		all += text.String
	}
	return all
}

// everyStep returns the steps from 0 to 300.
func everyStep() (steps []int) {
	const last = 300
	for n := range last + 1 {
		steps = append(steps, n)
	}
	return steps
}

func groups(all ...posterior.Counts) (s sample.Sample) {
	for k, c := range all {
		s = append(s, sample.Group{Name: string(rune('A' + k)), Flips: counts(c.Heads, c.Flips)[0].Flips})
	}
	return s
}

func TestWhatFiguresSay(t *testing.T) {
	hdi := Options{Questions: posterior.Questions{HDI: true}}
	middle := Options{Questions: posterior.Questions{Range: &posterior.Interval{Low: 0.25, High: 0.75}}}
	sceptic := Options{Priors: append(priors(0.5, 0.5),
		sample.Prior{Name: "Sceptic", Beta: posterior.Beta{A: 20, B: 20}})}
	five := Options{Priors: priors(5, 5)}
	for want, sheet := range map[string]*Sheet{
		"3 heads in 7 flips":            compose(t, Update(), counts(3, 7), Options{}),
		"posterior ∝ likelihood":        compose(t, Update(), counts(3, 7), Options{}),
		"MAP = MLE0.429":                compose(t, Update(), counts(3, 7), Options{}),
		"into Beta(5 + 12, 5 + 8)":      compose(t, Update(), counts(12, 20), five),
		"posterior ≈ scaled likelihood": compose(t, Update(), counts(333_333, 1e6), five),
		"prior mean0.500": compose(t, Update(), counts(3, 7),
			Options{Show: []string{"priormean"}}),
		"log-posterior":           compose(t, Update(), counts(3, 7), Options{Show: []string{"log"}}),
		"± sd0.157":               compose(t, Posterior(), counts(3, 7), Options{Show: []string{"sd"}}),
		"Prior distribution of μ": compose(t, Posterior(), counts(0, 0), Options{}),
		"ETI, no HDI":             compose(t, Posterior(), counts(0, 0), hdi),
		"HDI or ETI":              compose(t, Posterior(), counts(1, 1), hdi, 0, 1),
		"simulated":               compose(t, Posterior(), coins(5, 0.5), Options{}),
		"0.499969":                compose(t, Posterior(), counts(5e8, 1e9), Options{}),
		"1.3×10−12": compose(t, Posterior(), counts(0, 5),
			Options{Priors: priors(0.001, 0.001)}),
		"P(0.25 < μ < 0.75)> 0.999":     compose(t, Posterior(), counts(58, 100), middle),
		"Jeffreys, from Beta(0.5, 0.5)": compose(t, Posterior(), counts(5, 20), sceptic),
		"Sceptic, from Beta(20, 20)":    compose(t, Posterior(), counts(5, 20), sceptic),
		"2 heads in 2 flips":            compose(t, Posterior(), coins(2, 1), Options{Layout: Grid}, 1, 2),
		"N = 20": compose(t, Posterior(), coins(50, 0.4),
			Options{Layout: Overlay}, 0, 20, 50),
		"2.17×10−301029996":        compose(t, Likelihood(), counts(5e8, 1e9), Options{}),
		"BF10 = 2.57":              compose(t, Evidence(), counts(5, 20), Options{Priors: priors(10, 10)}),
		"P(next is heads) = 0.800": compose(t, Predict(), counts(3, 3), Options{}),
		"P(next is heads) > 0.999": compose(t, Predict(), counts(20, 20),
			Options{Priors: priors(1, 0.001)}),
		"prior predictive":                     compose(t, Predict(), counts(0, 0), Options{}),
		"variance Nμ(1−μ) = 1.88":              compose(t, Binomial(), coins(10, 0.25), Options{}),
		"the true μ (square ends): 1 of 2":     compose(t, Intervals(), coins(9, 0, 0.5), Options{}),
		"P(highest)":                           compose(t, Estimates(), coins(9, 0.2, 0.5), Options{}),
		"N, the number of flips (log scale)":   compose(t, Estimates(), coins(1001, 0.2), Options{}),
		"every value of μ is equally likely":   compose(t, Posterior(), coins(9, 0.2), Options{}, 0, 1, 2),
		"heads: multiply the curve by μ, then": compose(t, Posterior(), coins(9, 1), Options{}, 1, 2),
	} {
		if got := said(sheet); !strings.Contains(got, want) {
			t.Errorf("%q is not in %s", want, got)
		}
	}
}

// The numbers are those of the summary's reference values.
func TestWhatFiguresSayOfAnyPrior(t *testing.T) {
	ask := func(q posterior.Questions) Options { return Options{Questions: q} }
	points := shaped(t, "0.1*point(0.2) + 0.25*point(0.5) + 0.65*point(0.8)")
	kasparov := Options{Priors: points, Show: []string{"product"}}
	albert := Options{Priors: shaped(t, "beta(6,14) + beta(14,6)")}
	slab := Options{Priors: shaped(t, "point(0.5) + beta(10,10)")}
	fifth := Options{Priors: priors(4, 6), Questions: posterior.Questions{Range: &posterior.Interval{High: 0.2}}}
	threeOrMore := ask(posterior.Questions{Next: 5, Mark: &posterior.CountRange{Low: 3, High: sample.MaxFlips}})
	ab := groups(posterior.Counts{Heads: 120, Flips: 1000}, posterior.Counts{Heads: 150, Flips: 1000})
	for want, sheet := range map[string]*Sheet{
		"0.617":                  compose(t, Update(), counts(1, 6), kasparov),
		"p(D) = 0.0106":          compose(t, Update(), counts(1, 6), kasparov),
		"0.907 × Beta(21, 9)":    compose(t, Posterior(), counts(7, 10), albert),
		"probability of a point": compose(t, Posterior(), counts(5, 20), slab),
		"0.280":                  compose(t, Posterior(), counts(5, 20), slab),
		"BF10 = 60.0":            compose(t, Evidence(), counts(14, 100), fifth),
		"P(3 or more) = 0.182":   compose(t, Predict(), counts(4, 15), threeOrMore),
		"predictiveinterval":     compose(t, Predict(), counts(4, 15), Options{}),
		"normal approximation":   compose(t, Posterior(), counts(4, 15), Options{Show: []string{"normal"}}),
		"50%89%": compose(t, Posterior(), counts(4, 15),
			ask(posterior.Questions{Level: 0.89, OtherLevels: []float64{0.5}})),
		"95% HDI95% ETI": compose(t, Posterior(), counts(4, 15),
			ask(posterior.Questions{BothIntervals: true})),
		"interval (Wilson)":          compose(t, Intervals(), ab, Options{Show: []string{"confidence"}}),
		"P(higher than A)= 0.975":    compose(t, Difference(), ab, Options{}),
		"P(lower than A) = 0.025":    compose(t, Difference(), ab, ask(posterior.Questions{BestLow: true})),
		"P(higher than B)= 0.025":    compose(t, Difference(), ab, ask(posterior.Questions{Control: "B"})),
		"56.3%":                      compose(t, Difference(), ab, ask(posterior.Questions{Relative: true})),
		"A: 120 of 1,000 · B: 150 o": compose(t, Difference(), ab, Options{}),
	} {
		// A label may break its line at any space.
		if got := said(sheet); !regexp.MustCompile(strings.ReplaceAll(regexp.QuoteMeta(want), " ", " ?")).MatchString(got) {
			t.Errorf("%q is not in %s", want, got)
		}
	}
}

func TestNarrowSecondPeakIsInView(t *testing.T) {
	o := Options{Priors: shaped(t, "beta(2000,8000) + 0.01*beta(90000,10000)")}
	if x := panels(t, Posterior(), counts(0, 0), o, 0)[0].X.At(0); !x.Contains(0.2) || !x.Contains(0.9) {
		t.Errorf("x is %v", x)
	}
}

func TestRunsOfOneCoinHaveNoBest(t *testing.T) {
	if got := said(compose(t, Posterior(), coins(30, 0.5, 0.5), Options{})); strings.Contains(got, "best") {
		t.Error(got)
	}
}

func TestEveryRowIsNamed(t *testing.T) {
	runs := coins(10, slices.Repeat([]float64{0.5}, 40)...)
	for k := range runs {
		runs[k].Name = fmt.Sprintf("<%d>", k)
	}
	got := said(compose(t, Intervals(), runs, Options{}))
	for _, run := range runs {
		if !strings.Contains(got, run.Name) {
			t.Error("no row is named", run.Name)
		}
	}
}

func TestLabelsStandStillAtSpeed(t *testing.T) {
	sheet := compose(t, Posterior(), coins(300, 0.4), Options{}, everyStep()...)
	places := map[vg.Point]int{}
	for frame := 100; frame <= 300; frame++ {
		for _, text := range texts(func(c vg.Canvas) { sheet.DrawMoving(c, frame) }) {
			if text.String == "posterior" {
				places[text.Point]++
			}
		}
	}
	resting := 0
	for _, frames := range places {
		if frames > 10 {
			resting += frames
		}
	}
	if resting < 160 {
		t.Errorf("the posterior's label rests in %d of 201 frames", resting)
	}
}

// panels returns a figure's scenes, before they are laid out.
func panels(t *testing.T, f Figure, s sample.Sample, o Options, steps ...int) []layout.Panel {
	t.Helper()
	history, err := s.History(steps, f.Detail)
	if err != nil {
		t.Fatal(err)
	}
	contents, err := f.contents(history, o.withDefaults())
	if err != nil {
		t.Fatal(err)
	}
	return contents[0].Panels
}

func TestDensityAxisGrowsInStagesAndNeverShrinks(t *testing.T) {
	s := coins(300, 1.0/3)
	y := panels(t, Posterior(), s, Options{}, everyStep()...)[0].Panes[0].Y
	zooms := map[Span]int{}
	for step := range 301 {
		if zooms[y.At(step)]++; y.At(step).Max < y.At(step-1).Max {
			t.Errorf("it shrinks at step %d", step)
		}
	}
	maps.DeleteFunc(zooms, func(_ Span, steps int) bool { return steps < 3 })
	if len(zooms) < 3 || len(zooms) > 4 || y.At(3).Max > 7 {
		t.Errorf("the zooms are %v", zooms)
	}
	if y := panels(t, Posterior(), s, Options{Axes: Fixed}, everyStep()...)[0].Panes[0].Y; y.Moves() {
		t.Error("a fixed axis moves")
	}
}

func TestAxesFollowOnlyASpike(t *testing.T) {
	for last, moves := range map[int]bool{300: false, 1e6: true} {
		x := panels(t, Posterior(), coins(last, 0.4), Options{}, 0, 20, last)[0].X
		if x.Moves() != moves || x.At(0) != chart.Unit() {
			t.Errorf("to %d flips, x is %v", last, x.Spans)
		}
	}
}

func TestTraceGrowsByStages(t *testing.T) {
	x := panels(t, Estimates(), coins(300, 0.4), Options{}, everyStep()...)[0].X
	if x.At(0) != x.At(12) || x.At(12).Max != 12 || x.At(200) != (Span{Max: 300}) {
		t.Errorf("x is %v, %v and %v", x.At(0), x.At(12), x.At(200))
	}
}

func TestSmallRatesLeaveTheFloor(t *testing.T) {
	if y := panels(t, Estimates(), coins(5000, 0.03, 0.035), Options{}, 5000)[0].Panes[0].Y.At(0); y.Max > 0.08 {
		t.Errorf("y is %v", y)
	}
}

func TestSeriesInPanelsShareTheirScales(t *testing.T) {
	all := panels(t, Binomial(), coins(6, 0.2, 0.5), Options{Layout: Grid}, 6)
	if len(all) != 2 || all[0].X.At(0) != all[1].X.At(0) || all[0].Panes[0].Y.At(0) != all[1].Panes[0].Y.At(0) {
		t.Errorf("%d panels, of %v and %v", len(all), all[0].Panes[0].Y, all[len(all)-1].Panes[0].Y)
	}
}

func TestIntervalsTakeInTheirMarks(t *testing.T) {
	s := groups(posterior.Counts{Heads: 4, Flips: 10}, posterior.Counts{Flips: 10})
	x := panels(t, Intervals(), s, Options{Priors: priors(101.4, 287.3), Show: []string{"mle"}}, 10)[0].X.At(0)
	if !x.Contains(0) || !x.Contains(0.4) {
		t.Errorf("x is %v", x)
	}
}

func TestDistantSpikesFreeTheYAxis(t *testing.T) {
	if y := panels(t, Posterior(), coins(1e6, 0.1, 0.6), Options{}, 0, 90, 1e6)[0].Panes[0].Y; y.At(1).Max > 30 {
		t.Errorf("at 90 flips y is %v", y.At(1))
	}
}

func TestChainTakesThePreviousPosteriorAndTheNewFlips(t *testing.T) {
	s := counts(3, 5)
	s[0].Flips.(*sample.Record).Batch(posterior.Counts{Heads: 9, Flips: 15})
	got := compose(t, Update(), s, Options{Chain: true, Priors: priors(5, 5)}, 5, 20).Describe(1)
	for _, want := range []string{"prior Beta(8, 7)", "9 heads in 15 flips, after 3 of 5", "new MLE 0.600", "Beta(17, 13)"} {
		if !strings.Contains(got, want) {
			t.Errorf("%q is not in %s", want, got)
		}
	}
}

func TestRowsOfLiftsDrawTheirMedians(t *testing.T) {
	s := groups(posterior.Counts{Heads: 20, Flips: 500}, posterior.Counts{Heads: 23, Flips: 500},
		posterior.Counts{Heads: 19, Flips: 500}, posterior.Counts{Heads: 26, Flips: 500})
	o := Options{Questions: posterior.Questions{Relative: true}}
	unasked := len(panels(t, Difference(), s, o, 500)[0].Panes[0].Layers)
	o.Hide = []string{"mean"}
	if dots := unasked - len(panels(t, Difference(), s, o, 500)[0].Panes[0].Layers); dots != 3 {
		t.Errorf("three rows have %d dots", dots)
	}
}
