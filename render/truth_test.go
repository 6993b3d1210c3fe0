package render

import (
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/recorder"

	"github.com/betaplot/betaplot/internal/words"
	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/posterior/sample"
	"github.com/betaplot/betaplot/render/internal/chart"
	"github.com/betaplot/betaplot/render/internal/layout"
)

func TestWhatPanelsShareIsTrueOfEach(t *testing.T) {
	var batches sample.Record
	batches.Batch(posterior.Counts{Heads: 1, Flips: 10})
	batches.Batch(posterior.Counts{Heads: 17, Flips: 20})
	chain := compose(t, Update(), sample.Sample{{Flips: &batches}}, Options{Chain: true, Layout: Grid}, 10, 30)
	modes := func(all []sample.Prior) *Sheet {
		return compose(t, Posterior(), counts(0, 0), Options{Priors: all, Layout: Grid, Show: []string{"map"}})
	}
	points := func(formula string, l chart.Layout) *Sheet {
		return compose(t, Update(), counts(7, 10), Options{Priors: shaped(t, formula), Layout: l})
	}
	same := posterior.Counts{Heads: 7, Flips: 20}
	twins := compose(t, Update(), groups(same, same), Options{Priors: priors(2, 2), Layout: Grid})
	oneFlat := compose(t, Update(), counts(3, 12), Options{Priors: priors(1, 1, 9, 9), Layout: Grid})
	for _, c := range []struct {
		sheet  *Sheet
		phrase string
		times  int
	}{
		{modes(priors(1, 5, 3, 7, 5, 5)), "mean = MAP", 0},
		{modes(priors(2, 2, 5, 5)), "dot: mean = MAP", 1},
		{oneFlat, "∝", 0},
		{twins, "MAP0.364", 2},
		{twins, "P(", 0},
		{chain, "17 heads in 20 flips, after 1 of 10", 1},
		{chain, "18 heads", 0},
		{points("point(0.25)+point(0.5)+point(0.75)", Grid), "or likelihood scaled to sum to 1", 1},
		{points("2*point(0.25)+point(0.75)", Sequence), "or likelihood scaled to sum to 1", 1},
	} {
		if got := said(c.sheet); strings.Count(got, c.phrase) != c.times {
			t.Errorf("%q should be %d times in %s", c.phrase, c.times, got)
		}
	}
	moving := panels(t, Update(), sample.Sample{{Flips: &batches}}, Options{Chain: true}, 0, 10, 30)[0]
	if got := moving.Headline(2).Full; !strings.HasPrefix(got, "17 heads in 20 flips") {
		t.Errorf("the animation ends with %q", got)
	}
}

func TestSeveralLogLikelihoodsPeakAtZero(t *testing.T) {
	s := groups(posterior.Counts{Heads: 3, Flips: 10}, posterior.Counts{Heads: 300, Flips: 1000})
	for _, l := range []chart.Layout{Sequence, Grid} {
		if y := panels(t, Likelihood(), s, Options{Layout: l}, 1000)[0].Panes[1].Y.At(0); y.Min < -10 || y.Max > 2 {
			t.Errorf("the logarithms run over %v", y)
		}
	}
}

// recorded returns what a plotter draws on two spans.
func recorded(plotter plot.Plotter, xs, ys Span) (strokes []*recorder.Stroke, fills []*recorder.Fill) {
	var recording recorder.Canvas
	p := plot.New()
	p.X.Min, p.X.Max, p.Y.Min, p.Y.Max = xs.Min, xs.Max, ys.Min, ys.Max
	plotter.Plot(draw.NewCanvas(&recording, 500, 300), p)
	for _, action := range recording.Actions {
		switch a := action.(type) {
		case *recorder.Stroke:
			strokes = append(strokes, a)
		case *recorder.Fill:
			fills = append(fills, a)
		}
	}
	return strokes, fills
}

func TestALikelihoodIsInViewOrAnArrow(t *testing.T) {
	o := Options{Priors: shaped(t, "uniform(0.5,1)")}
	if x := panels(t, Update(), counts(20, 100), o, 100)[0].X.At(0); !x.Contains(0.2) {
		t.Errorf("the axis is %v", x)
	}
	far := panels(t, Update(), counts(200, 1000), o, 1000)[0]
	pane := far.Panes[0]
	curve := pane.Layers[slices.IndexFunc(pane.Layers, func(l Layer) bool { return l.Part == chart.Likelihood })]
	if strokes, fills := recorded(curve.At(0), far.X.At(0), pane.Y.At(0)); len(strokes) != 0 || len(fills) != 1 {
		t.Errorf("it is %d lines and %d arrows", len(strokes), len(fills))
	}
	if got := said(compose(t, Update(), counts(200, 1000), o)); !strings.Contains(got, "scaled to unit area") {
		t.Errorf("the arrow has no name in %s", got)
	}
}

func TestBarsGlideWithOnePeakAndStayInView(t *testing.T) {
	headsThenTails := sample.Of([]bool{true, false, false, false})
	for _, panel := range []layout.Panel{
		panels(t, Predict(), headsThenTails, Options{}, 0, 1, 2, 3, 4)[0],
		panels(t, Binomial(), coins(30, 0.8), Options{}, 0, 1, 15, 30)[0],
	} {
		pane := panel.Panes[0]
		for _, l := range pane.Layers {
			for step := 1; step <= 3; step++ {
				tops, _ := recorded(l.Glide(step, 0.5), panel.X.At(step), Span{Max: 1})
				var hasFallen bool
				for i := 1; i < len(tops); i++ {
					rise := tops[i].Path[0].Pos.Y - tops[i-1].Path[0].Pos.Y
					if hasFallen = hasFallen || rise < -1e-9; hasFallen && rise > 1e-9 {
						t.Errorf("%s has two peaks on the way to step %d", l.Part, step)
					}
				}
			}
		}
	}
	if y := panels(t, Predict(), headsThenTails, Options{}, 0, 1, 2, 3, 4)[0].Panes[0].Y; y.At(1).Max < 1 || y.At(4).Max > 0.5 {
		t.Errorf("the axis is %v", y.Spans)
	}
}

func TestAnAxisOfCountsEndsWithItsBars(t *testing.T) {
	if x := panels(t, Binomial(), coins(1000, 0.01), Options{}, 1000)[0].X.At(0); x.Max < 23 || x.Max > 32 {
		t.Errorf("the axis is %v, and the last bar to be seen is 23", x)
	}
}

func TestBarsKeepHalfOfTheHeight(t *testing.T) {
	russian, err := words.In("ru")
	if err != nil {
		t.Fatal(err)
	}
	for _, o := range []Options{{}, {Theme: Print(), Words: russian}} {
		for _, height := range []float64{5, 7, 8, 10} {
			o.Size = Size{Width: float64(12 * vg.Centimeter), Height: height * float64(vg.Centimeter), Physical: true}
			var share float64
			f := Predict()
			f.Plan = func(p *Plan) Scene {
				scene := planPredict(p)
				ruler := chart.PlotFunc(func(c draw.Canvas, _ *plot.Plot) { share = float64(c.Size().Y / o.Size.Extent().Y) })
				scene.Panes[0].Layers = append(scene.Panes[0].Layers, Layer{At: func(int) plot.Plotter { return ruler }})
				return scene
			}
			sheet := compose(t, f, counts(4, 15), o)
			hasMoments := strings.Contains(said(sheet), o.withDefaults().Words.Amount(50.0/17))
			if isSaid := slices.Contains(sheet.LeftOut, "the forecasts' means and standard deviations"); share < 0.5 || hasMoments == isSaid {
				t.Errorf("at %v cm the bars have %.2f of the height, and %q are left out", height, share, sheet.LeftOut)
			}
		}
	}
}

func TestEverySeriesHasItsMarkedProbability(t *testing.T) {
	o := Options{Questions: posterior.Questions{Mark: &posterior.CountRange{Low: 12, High: 20}}}
	s := coins(20, 0.2, 0.5, 0.8)
	var values []string
	for _, l := range panels(t, Binomial(), s, o, 20)[0].Panes[0].Layers {
		if l.Label.Text != nil {
			_, value := l.Label.Text(0)
			values = append(values, l.Series+value[strings.LastIndex(value, ")")+1:])
		}
	}
	if want := []string{"A < 0.001", "B = 0.252", "C = 0.990"}; !slices.Equal(values, want) {
		t.Errorf("got %q, want %q", values, want)
	}
}
