package render_test

import (
	"image/color"
	"io"
	"math"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/recorder"

	"github.com/betaplot/betaplot/internal/misuse"
	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/posterior/sample"
	"github.com/betaplot/betaplot/render"
	"github.com/betaplot/betaplot/render/internal/chart"
	"github.com/betaplot/betaplot/render/layer"
	"github.com/betaplot/betaplot/render/style"
	"github.com/betaplot/betaplot/render/typeset"
)

var nan, inf = math.NaN(), math.Inf(1)

func addPlain(p misuse.Pool) {
	misuse.Add(p, 0, 0.5, -1, 95, 1e-320, 1e300, nan, inf, -inf)
	misuse.Add(p, 0, 7, -1, math.MaxInt, math.MinInt)
	misuse.Add(p, false, true)
	misuse.Add(p, "", "{0} {9} {", "a|b", "\xff\x00")
	misuse.Add(p, nil, []string{""}, []string{"a", "|", "{0}"})
	misuse.Add(p, nil, []bool{true, false})
	misuse.Add[io.Reader](p, nil, strings.NewReader("["))
	misuse.Add[io.Writer](p, nil, io.Discard)
	misuse.Add(p, posterior.Beta{}, posterior.Beta{A: nan, B: inf}, posterior.Beta{A: 2, B: 3})
	misuse.Add(p, posterior.Interval{}, posterior.Interval{Low: nan, High: -inf}, posterior.Interval{Low: 0.2, High: 9})
	misuse.Add[posterior.Distribution](p, nil, posterior.Beta{}, posterior.Beta{A: 0.5, B: 3})
	misuse.Add[posterior.Count](p, nil, posterior.Binomial{N: -1}, posterior.Binomial{N: 9, Mu: 0.5})
}

func addDrawing(p misuse.Pool) {
	canvas := draw.NewCanvas(&recorder.Canvas{}, 100, 100)
	logarithmic := plot.New()
	logarithmic.X.Scale, logarithmic.Y.Scale = plot.LogScale{}, plot.LogScale{}
	logarithmic.X.Min, logarithmic.X.Max, logarithmic.Y.Min, logarithmic.Y.Max = 0.1, 1, 0.1, 1
	plots := []*plot.Plot{nil, {}, plot.New(), logarithmic}
	misuse.Add(p, plots...)
	misuse.Add(p, canvas, draw.Canvas{Canvas: canvas.Canvas})
	misuse.Add(p, &canvas)
	misuse.Add(p, nil, plotter.XYs{{X: nan}}, plotter.XYs{{}, {X: inf, Y: -inf}})

	bad, wild := posterior.Beta{A: -1}, plotter.XYs{{X: nan}, {Y: inf}, {}}
	misuse.Add(p, &layer.Area{}, layer.NewArea(bad, posterior.Interval{Low: nan}))
	misuse.Add(p, &layer.Density{}, layer.NewDensity(bad), layer.NewDensity(posterior.Beta{A: 0.5, B: 0.5}))
	misuse.Add(p, &layer.Mark{}, layer.NewMark(inf, nan))
	misuse.Add(p, &layer.Masses{}, layer.NewMasses(posterior.Binomial{N: -1}, -1),
		layer.NewMasses(posterior.Binomial{N: 5, Mu: 0.5}, math.MaxInt))
	misuse.Add(p, &layer.Rule{}, layer.NewRule(nan))
	misuse.Add(p, &layer.Stems{}, &layer.Stems{Atoms: []posterior.Atom{{At: nan}, {Prob: inf}}})
	misuse.Add(p, &layer.Trace{}, layer.NewTrace(wild))
}

func addStyles(p misuse.Pool) {
	misuse.Add(p, style.Style{}, style.Style{Theme: "none", Lang: "?", Font: "\x00"})
	misuse.Add(p, style.Outcomes{})
	misuse.Add(p, nil, &render.Options{})
}

func addFigures(t *testing.T, p misuse.Pool) {
	t.Helper()
	coins := sample.Sample{
		{Name: "A", Flips: sample.Simulation{Mu: 0.5, Flips: 3}},
		{Name: "B", Flips: &sample.Record{}},
	}
	history, err := coins[:1].History([]int{0, 3}, sample.LengthsOnly)
	if err != nil {
		t.Fatal(err)
	}
	misuse.Add(p, nil, sample.Of([]bool{true}))
	misuse.Add(p, sample.History{}, sample.History{Steps: []int{0}, Tracks: []sample.Track{{}}}, history)
	misuse.Add(
		p,
		render.Figure{},
		render.Posterior(),
		render.Estimates(),
		render.Difference(),
		render.Draws(),
		render.Figure{Plan: func(*render.Plan) render.Scene { return render.Scene{} }},
		render.Figure{
			Plan:   func(*render.Plan) render.Scene { return render.Scene{Panes: make([]render.Pane, 1)} },
			Detail: -1,
		},
	)
	misuse.Add(p, []render.Options{
		{Steps: []int{5, 1}}, {Steps: []int{-1}}, {Sampler: posterior.Sampler{Draws: -1}},
		{}, {Questions: posterior.Questions{Level: 95}}, {Priors: []sample.Prior{{}}},
		{Layout: -1}, {Axes: 9}, {Columns: -1},
		{Size: render.Size{Width: nan}}, {Size: render.Size{Width: 1, Height: 1}}, {FontSize: vg.Length(nan)},
		{XLim: &render.Span{}}, {YLim: &render.Span{Min: nan, Max: inf}}, {Show: []string{""}},
		{Theme: render.Theme{Series: []color.NRGBA{{A: 255}}}}, {Fonts: &typeset.Fonts{}},
	}...)
}

func TestNoEntryPointPanicsOrHangs(t *testing.T) {
	p := misuse.Pool{}
	addPlain(p)
	addDrawing(p)
	addStyles(p)
	addFigures(t, p)
	functions := misuse.Named(
		render.Binomial, render.Difference, render.Draws, render.Estimates, render.Evidence, render.Intervals, render.Likelihood,
		render.Posterior, render.Predict, render.Update, render.Figures, render.Compose, render.NewPlot,
		render.Light, render.Dark, render.Print,
		layer.NewArea, layer.NewDensity, layer.NewMark,
		layer.NewMasses, layer.NewRule, layer.NewStems, layer.NewTrace,
		typeset.New, style.Themes, style.OutcomesOf, style.Load, style.Read,
	)
	p.Run(t, functions, ".", "layer", "typeset", "style")
}

func TestErrorsNameTheField(t *testing.T) {
	history, err := sample.Of([]bool{true}).History([]int{1}, sample.WithCounts)
	if err != nil {
		t.Fatal(err)
	}
	compose := func(f render.Figure, h sample.History, o render.Options) error {
		_, err := render.Compose(f, h, o)
		return err
	}
	figure := render.Posterior()
	misused := render.Figure{
		Plan: func(*render.Plan) render.Scene { return render.Scene{X: chart.FrameCurves(nil, nil)} },
	}
	for want, err := range map[string]error{
		"Questions.Level": compose(figure, history, render.Options{Questions: posterior.Questions{Level: 95}}),
		"History.Steps":   compose(figure, sample.History{}, render.Options{}),
		"Figure.Plan":     compose(render.Figure{}, history, render.Options{}),
		"Priors":          compose(figure, history, render.Options{Priors: []sample.Prior{{}}}),
		"Show":            compose(figure, history, render.Options{Show: []string{"truth"}}),
		"panic at":        compose(misused, history, render.Options{}),
	} {
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "--") {
			t.Errorf("got %v, want %q and no flag", err, want)
		}
	}
}

func TestThemeOfOneColourHasText(t *testing.T) {
	red := color.NRGBA{R: 200, A: 255}
	sheet, err := render.Update().Animate([]bool{true}, render.Options{Theme: render.Theme{Series: []color.NRGBA{red}}})
	if err != nil {
		t.Fatal(err)
	}
	if !slices.Contains(sheet.Inks, red) || sheet.Inks[0] != render.Light().Text ||
		sheet.Background != render.Light().Background {
		t.Errorf("the inks are %v on %v", sheet.Inks, sheet.Background)
	}
}
