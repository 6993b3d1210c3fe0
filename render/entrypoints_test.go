package render_test

import (
	"image/color"
	"io"
	"math"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font/sfnt"
	"gonum.org/v1/plot"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/recorder"

	"github.com/betaplot/betaplot/internal/guard"
	"github.com/betaplot/betaplot/internal/misuse"
	"github.com/betaplot/betaplot/internal/option"
	"github.com/betaplot/betaplot/internal/paper"
	"github.com/betaplot/betaplot/internal/pen"
	"github.com/betaplot/betaplot/internal/theme"
	"github.com/betaplot/betaplot/internal/typeset"
	"github.com/betaplot/betaplot/internal/words"
	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/posterior/sample"
	"github.com/betaplot/betaplot/render"
	"github.com/betaplot/betaplot/render/internal/chart"
	"github.com/betaplot/betaplot/render/internal/layout"
	"github.com/betaplot/betaplot/render/layer"
	"github.com/betaplot/betaplot/render/style"
)

var nan, inf = math.NaN(), math.Inf(1)

func addPlain(p misuse.Pool) {
	misuse.Add(p, 0, 0.5, -1, 95, 1e-320, 1e300, nan, inf, -inf)
	misuse.Add(p, 0, 7, -1, math.MaxInt, math.MinInt)
	misuse.Add[int64](p, 0, math.MinInt64)
	misuse.Add(p, false, true)
	misuse.Add(p, 0, 'm', -1)
	misuse.Add(p, "", "{0} {9} {", "a|b", "\xff\x00")
	misuse.Add(p, nil, []string{""}, []string{"a", "|", "{0}"})
	misuse.Add(p, nil, [][]string{nil, {""}})
	misuse.Add(p, nil, map[string]string{"": "", "prior": "{7}"})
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
	for _, scales := range plots {
		misuse.Add(p, pen.New(canvas, scales))
	}
	misuse.Add(p, canvas, draw.Canvas{Canvas: canvas.Canvas}, draw.Canvas{})
	misuse.Add(p, nil, &canvas, &draw.Canvas{})
	misuse.Add[vg.Canvas](p, nil, canvas.Canvas)
	misuse.Add[vg.Length](p, 0, 9, -1, vg.Length(nan))
	misuse.Add(p, vg.Point{}, vg.Point{X: vg.Length(nan), Y: vg.Length(inf)})
	misuse.Add(p, nil, []vg.Point{{}}, []vg.Point{{}, {X: vg.Length(nan)}, {Y: 1e300}})
	misuse.Add(p, vg.Rectangle{})
	misuse.Add(p, draw.LineStyle{}, draw.LineStyle{Width: 1, Dashes: []vg.Length{0, -1}})
	misuse.Add(p, draw.GlyphStyle{}, draw.GlyphStyle{Radius: -1, Shape: pen.Dot})
	misuse.Add[color.Color](p, nil, color.Black)
	misuse.Add(p, color.NRGBA{}, color.NRGBA{R: 9, A: 255})
	misuse.Add(p, pen.NoMarker, pen.Ring, -1)
	spans := []pen.Span{{}, {Max: 1}, {Min: nan, Max: inf}, {Min: 1}}
	misuse.Add(p, spans...)
	misuse.Add(p, nil, spans)
	misuse.Add(p, pen.Hump{}, pen.Hump{At: math.Log, Spread: nan, Knots: []float64{nan, inf}})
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

func addText(t *testing.T, p misuse.Pool) {
	t.Helper()
	russian, err := words.In("ru")
	if err != nil {
		t.Fatal(err)
	}
	fonts, err := typeset.New("")
	if err != nil {
		t.Fatal(err)
	}
	misuse.Add(
		p,
		words.Words{},
		russian,
		words.Words{Heads: "|", Trials: "|", Symbol: "\xff", InPercent: true, Italic: true},
	)
	misuse.Add(p, theme.Theme{}, theme.Theme{Series: []color.NRGBA{{}}, Wash: nan}, theme.Print())
	misuse.Add(p, theme.Ink{}, theme.Ink{Width: nan, Marker: -1})
	misuse.Add(p, fonts, &typeset.Fonts{})
	misuse.Add[*sfnt.Font](p, nil, &sfnt.Font{})
	misuse.Add(p, font.Font{}, font.Font{Size: -1})
	misuse.Add(p, text.Style{})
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
	misuse.Add(p, sample.History{}, sample.History{Steps: []int{0}, Tracks: []sample.Track{{}}}, history)
	misuse.Add(
		p,
		render.Figure{},
		render.Posterior(),
		render.Estimates(),
		render.Difference(),
		render.Figure{Plan: func(*render.Plan) render.Scene { return render.Scene{} }},
		render.Figure{
			Plan:   func(*render.Plan) render.Scene { return render.Scene{Panes: make([]render.Pane, 1)} },
			Detail: -1,
		},
	)
	misuse.Add(p, []render.Options{
		{}, {Questions: posterior.Questions{Level: 95}}, {Priors: []sample.Prior{{}}},
		{Layout: -1}, {Axes: 9}, {Columns: -1},
		{Size: render.Size{Width: nan}}, {Size: render.Size{Width: 1, Height: 1}}, {FontSize: vg.Length(nan)},
		{XLim: &render.Span{}}, {YLim: &render.Span{Min: nan, Max: inf}}, {Show: []string{""}},
		{Theme: render.Theme{Series: []color.NRGBA{{A: 255}}}}, {Fonts: &typeset.Fonts{}},
	}...)
	sheet, err := render.Posterior().Animate([]bool{true}, render.Options{})
	if err != nil {
		t.Fatal(err)
	}
	misuse.Add(p, &layout.Sheet{}, sheet)
	empty := &layout.Scene{
		Panes: []layout.Pane{{Layers: []layout.Layer{{}}, Lane: layout.Lane{Rows: 2, Pitch: nan}, Share: nan}},
	}
	misuse.Add(
		p,
		layout.Content{},
		layout.Content{Steps: []int{0}, Panels: []layout.Panel{{}}},
		layout.Content{
			Steps:  []int{0, 1},
			Panels: []layout.Panel{{Scene: empty, Step: layout.EveryStep}},
			Header: empty,
		},
	)
	misuse.Add(p, paper.Size{}, paper.Size{Width: nan, Height: -1, DPI: inf})
	misuse.Add(p, layout.Axis{})
	misuse.Add(p, layout.Text{})
	misuse.Add(p, &option.Error{})
	misuse.Add[func() error](p, nil, func() error { panic("spilt ink") })
}

func TestNoEntryPointPanicsOrHangs(t *testing.T) {
	p := misuse.Pool{}
	addPlain(p)
	addDrawing(p)
	addText(t, p)
	addFigures(t, p)
	functions := misuse.Named(
		render.Binomial, render.Difference, render.Estimates, render.Evidence, render.Intervals, render.Likelihood,
		render.Posterior, render.Predict, render.Update, render.Figures, render.Compose,
		render.Light, render.Dark, render.Print,
		layout.Ease, guard.Call, layout.RoomFor, layout.Arrange, layout.Between,
		layer.NewArea, layer.NewDensity, layer.NewMark,
		layer.NewMasses, layer.NewRule, layer.NewStems, layer.NewTrace,
		pen.New, pen.Nowhere, pen.Only, pen.UnionOf,
		theme.Chained, theme.Dashed, theme.Dotted, theme.Contrast, theme.Mix, theme.Light, theme.Dark, theme.Print,
		words.Check, words.CheckForms, words.Decimals, words.IsTerm, words.Keys, words.Languages, words.Letters,
		words.PowerOfTen, words.SameLanguage, words.In, words.New,
		typeset.Advance, typeset.IsFile, typeset.Italic, typeset.Outline, typeset.Plain, typeset.Unwrap,
		typeset.Upright, typeset.New, typeset.NewFor,
		style.Themes, style.OutcomesOf, style.Load, style.Read,
	)
	p.Run(t, functions, ".", "layout", "layer", "pen", "theme", "words", "typeset", "style")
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
