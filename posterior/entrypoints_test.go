package posterior_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"math"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/posterior/expression"
	"github.com/betaplot/betaplot/posterior/sample"
	"github.com/betaplot/betaplot/posterior/sample/flipfile"
)

// A pool holds the values to try for each type: zero, wrong, and a few right.
type pool map[reflect.Type][]reflect.Value

func add[T any](p pool, values ...T) {
	for _, value := range values {
		p[reflect.TypeFor[T]()] = append(p[reflect.TypeFor[T]()], reflect.ValueOf(&value).Elem())
	}
}

func (p pool) addPosterior() {
	nan, inf := math.NaN(), math.Inf(1)
	add(p, 0, 0.5, 1, -1, 95, 1e-320, 1e300, nan, inf, -inf)
	add(p, 0, 1, 7, -1, math.MaxInt, math.MinInt)
	add(p, false, true)
	good := posterior.Beta{A: 2, B: 3}
	betas := []posterior.Beta{
		{}, good, {A: -1, B: 2}, {A: nan, B: 1}, {A: 1, B: inf}, {A: 1e300, B: 1e300}, {A: 1e-320, B: 1},
		{A: 1e-100, B: 1e-100}, {A: 1e-100, B: 1e12}, {A: 1e12, B: 1e12},
	}
	add(p, betas...)
	add(p, nil, []posterior.Beta{}, betas)
	add[posterior.Distribution](p, nil, blend{}, blend{knots: []float64{nan, inf}}, triangle(0, 0.5, 1), withAtom(nan))
	for _, d := range betas {
		add(p, []posterior.Beta{d}, []posterior.Beta{d, d}, []posterior.Beta{good, d})
		add[posterior.Distribution](p, d)
		add(p, []posterior.BetaBinomial{{N: -1, Belief: d}, {N: 7, Belief: d}, {N: math.MaxInt, Belief: d}}...)
	}
	add(p, []posterior.Counts{
		{}, {Heads: 1, Flips: 3}, {Heads: 3, Flips: 2}, {Heads: -1}, {Flips: -1}, {Flips: math.MaxInt},
	}...)
	add(p, []posterior.Interval{{}, {High: 1}, {Low: 1}, {Low: nan, High: nan}, {Low: -inf, High: inf}}...)
	add(p, []posterior.Quantile{{}, {P: 0.5, X: 0.3}, {P: 90, X: 50}, {P: nan, X: 0.5}, {P: 0.9, X: nan}}...)
	add(p, []posterior.Binomial{{}, {N: -1}, {N: 7, Mu: nan}, {N: 7, Mu: 2}, {N: math.MaxInt, Mu: 0.5}}...)
	add(p, []posterior.Questions{
		{}, {Level: 95}, {Level: nan, HDI: true}, {Level: -1, HDI: true}, {Null: &nan}, {Next: -1},
		{Range: &posterior.Interval{}}, {OtherLevels: []float64{nan}}, {Mark: &posterior.CountRange{Low: -1}},
	}...)
}

func (p pool) addBeliefs(t *testing.T) {
	nan := math.NaN()
	good, mixed := posterior.Beta{A: 2, B: 3}, parse(t, "point(0) + triangle(1)")
	ruledOut := parse(t, "point(0)").After(posterior.Counts{Heads: 1, Flips: 1})
	add(p, nil, []posterior.Belief{}, []posterior.Belief{nil}, []posterior.Belief{good, posterior.Beta{}})
	add(p, nil, []posterior.Part{{}}, []posterior.Part{{Belief: good, Weight: nan}}, []posterior.Part{{Belief: good}})
	add[posterior.Count](p, nil, posterior.Binomial{N: -1}, posterior.Binomial{N: math.MaxInt, Mu: 0.5})
	for _, b := range []posterior.Belief{
		nil, posterior.Beta{}, good, posterior.Beta{A: 1e-100, B: 1e12}, mixed, ruledOut, parse(t, "grid(3)"),
	} {
		add(p, b)
		add[posterior.Distribution](p, b, posterior.Difference(b, mixed), posterior.Lift(good, b))
		add(p, []posterior.Belief{b, b}, []posterior.Belief{mixed, b})
		add(p, []posterior.Part{{Belief: b, Weight: 1}})
		add(p, posterior.Predict(b, 7), posterior.Predict(b, -1))
	}
	add(p, []posterior.CountRange{{}, {Low: 3, High: 1}, {Low: math.MinInt, High: math.MaxInt}}...)
	add(p, nil, []float64{0}, []float64{1, 0, 2}, []float64{nan, -1, math.Inf(1)})
	add(p, nil, math.Log, math.Tan, func(float64) float64 { return nan }, func(x float64) float64 { return 1 / x })
	add(p, [][]posterior.Counts{
		nil, {{Heads: -1}}, {{Heads: 1, Flips: math.MaxInt}, {Heads: 1, Flips: math.MaxInt}},
		{{Heads: 1, Flips: 9}, {Heads: 8, Flips: 9}},
	}...)
}

func (p pool) addSample() {
	coin := sample.Simulation{Mu: 0.5, Flips: 7}
	var batched, spoilt sample.Record
	batched.Batch(posterior.Counts{Heads: 2, Flips: 7})
	spoilt.Batch(posterior.Counts{Heads: -3, Flips: -2})
	var backward, nameless sample.Timeline
	backward.Add(-1, 7)
	nameless.Add(3, 7)
	nameless.Times = []string{}
	add(p, nil, new(sample.Record))
	add(p, nil, new(sample.Timeline))
	add(p, []sample.Simulation{{}, {Mu: math.NaN(), Flips: -1}}...)
	add(p, sample.WithCounts, sample.WithTrace, sample.LengthsOnly, -1, 9)
	add(p, nil, []int{0}, []int{0, 7}, []int{7, 0}, []int{-1, 3}, []int{3, 3}, []int{math.MaxInt})
	add[sample.Sample](p, nil)
	for _, g := range []sample.Group{
		{}, {Flips: (*sample.Record)(nil)}, {Flips: (*sample.Simulation)(nil)}, {Flips: new(sample.Record)},
		{Flips: coin}, {Flips: &coin}, {Flips: &batched}, {Flips: &spoilt},
		{Flips: sample.Simulation{Mu: math.NaN(), Flips: 9}},
		{Flips: sample.Simulation{Flips: -1}}, {Flips: sample.Simulation{Flips: math.MaxInt}},
		{Flips: coin, Timeline: &backward}, {Flips: coin, Timeline: &nameless},
		{Flips: coin, Timeline: &sample.Timeline{Times: []string{}}},
	} {
		add(p, g)
		add(p, sample.Sample{g}, sample.Sample{g, g}, sample.Sample{g, {Flips: &batched}})
	}
	wrong := sample.Track{States: []sample.State{{Counts: posterior.Counts{Heads: 3}}}}
	add(p, []sample.History{
		{}, {Steps: []int{0}}, {Tracks: []sample.Track{{}}}, {Steps: []int{0, 7}, Tracks: []sample.Track{{}}},
		{Steps: []int{0}, Times: []string{}, Tracks: []sample.Track{wrong}},
		{Steps: []int{0}, Tracks: []sample.Track{{Group: sample.Group{Flips: coin}, States: []sample.State{{}}}}},
	}...)
	add(p, nil, []sample.Prior{{}})
	add(p, sample.Prior{})
	add(p, nil, &wrong)
	add(p, sample.Series{}, sample.Series{Track: &wrong})
	add(p, nil, []bool{true})
}

func (p pool) addFlipfile() {
	add(p, "", "HT", "-1", "NaN", "Inf", "1e999", ",;", "\xff\x00")
	add(p, []flipfile.Options{
		{}, {Header: "maybe"}, {Rows: "some"}, {Encoding: "none"}, {Encoding: "replacement"}, {Success: []string{""}},
		{Lines: flipfile.Lines{First: -1}}, {Lines: flipfile.Lines{First: math.MaxInt}}, {Sheets: []string{""}},
		{Columns: []string{""}}, {Columns: []string{"0", "-1"}}, {Columns: []string{":"}}, {Columns: []string{"2:1"}},
		{Columns: []string{"1"}, Trials: []string{""}}, {Columns: []string{"1"}, Tails: []string{"1"}},
		{Trials: []string{"2"}}, {By: []string{""}}, {Weight: "99"}, {Time: "-1"},
	}...)
	add(p, "a,b\n1,2\n0,3\n", "PK\x03\x04")
}

// readEveryWay makes its files for each call, since a reader can be used only once.
func readEveryWay(o flipfile.Options, content string) {
	var broken *strings.Reader
	long := strings.NewReader(strings.Repeat(content+"\n", 10_000)) // to be read ahead
	for _, files := range [][]flipfile.File{
		nil, {{}}, {{Content: broken}}, {{Content: io.MultiReader(long, broken)}},
		{{Content: strings.NewReader(content)}},
		{{Content: strings.NewReader(content)}, {Content: strings.NewReader(content)}},
	} {
		_, _ = flipfile.Read(o, files...)
	}
}

// entryPoints returns the exported functions, and the methods of the pool's
// types as functions whose first argument is the receiver.
func (p pool) entryPoints() map[string]reflect.Value {
	all := map[string]reflect.Value{
		"Of":                 reflect.ValueOf(sample.Of),
		"ProbBest":           reflect.ValueOf(posterior.ProbBest),
		"Support":            reflect.ValueOf(posterior.Support),
		"SD":                 reflect.ValueOf(posterior.SD),
		"Within":             reflect.ValueOf(posterior.Within),
		"QuantileOf":         reflect.ValueOf(posterior.QuantileOf),
		"ModeOf":             reflect.ValueOf(posterior.ModeOf),
		"ETI":                reflect.ValueOf(posterior.ETI),
		"HDI":                reflect.ValueOf(posterior.HDI),
		"NewPrior":           reflect.ValueOf(posterior.NewPrior),
		"PriorFromMeanSize":  reflect.ValueOf(posterior.PriorFromMeanSize),
		"PriorFromMeanSD":    reflect.ValueOf(posterior.PriorFromMeanSD),
		"PriorFromModeSize":  reflect.ValueOf(posterior.PriorFromModeSize),
		"PriorFromQuantiles": reflect.ValueOf(posterior.PriorFromQuantiles),
		"HDIs":               reflect.ValueOf(posterior.HDIs),
		"Parts":              reflect.ValueOf(posterior.Parts),
		"NewMixture":         reflect.ValueOf(posterior.NewMixture),
		"NewPoint":           reflect.ValueOf(posterior.NewPoint),
		"NewGrid":            reflect.ValueOf(posterior.NewGrid),
		"NewUniform":         reflect.ValueOf(posterior.NewUniform),
		"NewTriangle":        reflect.ValueOf(posterior.NewTriangle),
		"NewHistogram":       reflect.ValueOf(posterior.NewHistogram),
		"NewDensity":         reflect.ValueOf(posterior.NewDensity),
		"Truncate":           reflect.ValueOf(posterior.Truncate),
		"CheckPossible":      reflect.ValueOf(posterior.CheckPossible),
		"LogRangeBF":         reflect.ValueOf(posterior.LogRangeBF),
		"Predict":            reflect.ValueOf(posterior.Predict),
		"ProbOfCounts":       reflect.ValueOf(posterior.ProbOfCounts),
		"CountInterval":      reflect.ValueOf(posterior.CountInterval),
		"Wilson":             reflect.ValueOf(posterior.Wilson),
		"NormalAtMode":       reflect.ValueOf(posterior.NormalAtMode),
		"Difference":         reflect.ValueOf(posterior.Difference),
		"Lift":               reflect.ValueOf(posterior.Lift),
		"ProbBestOf":         reflect.ValueOf(posterior.ProbBestOf),
		"ExpectedLoss":       reflect.ValueOf(posterior.ExpectedLoss),
		"ProbBetter":         reflect.ValueOf(posterior.ProbBetter),
		"Fit":                reflect.ValueOf(posterior.Fit),
		"Parse":              reflect.ValueOf(expression.Parse),
		"ParseCount":         reflect.ValueOf(flipfile.ParseCount),
		"Read":               reflect.ValueOf(readEveryWay),
		"ReadSequence":       reflect.ValueOf(flipfile.ReadSequence),
	}
	for receiver := range p {
		if receiver.Kind() == reflect.Interface {
			continue
		}
		_, name, _ := strings.Cut(receiver.String(), ".")
		for method := range receiver.Methods() {
			all[name+"."+method.Name] = method.Func
		}
	}
	return all
}

// callWithAll calls a function with every combination of the arguments that it still lacks.
func (p pool) callWithAll(t *testing.T, function reflect.Value, args []reflect.Value) {
	if signature := function.Type(); len(args) < signature.NumIn() {
		values := p[signature.In(len(args))]
		if len(values) == 0 {
			t.Fatalf("the pool has no %v", signature.In(len(args)))
		}
		for _, value := range values {
			p.callWithAll(t, function, append(args, value))
		}
		return
	}
	defer func() {
		if cause := recover(); cause != nil {
			t.Fatalf("%+v: %v", args, cause)
		}
	}()
	function.Call(args)
}

// exported returns the names of the exported functions and methods in a folder's source.
func exported(t *testing.T, folder string) (names []string) {
	t.Helper()
	paths, _ := filepath.Glob(folder + "/*.go")
	for _, path := range paths {
		if strings.HasSuffix(path, "_test.go") {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for _, declaration := range file.Decls {
			function, ok := declaration.(*ast.FuncDecl)
			if !ok || !function.Name.IsExported() {
				continue
			}
			name := function.Name.Name
			if function.Recv != nil {
				name = strings.TrimPrefix(types.ExprString(function.Recv.List[0].Type), "*") + "." + name
			}
			if ast.IsExported(name) {
				names = append(names, name)
			}
		}
	}
	return names
}

// A panic on another goroutine ends the test binary, and a hang meets its timeout.
func TestNoEntryPointPanicsOrHangs(t *testing.T) {
	p := pool{}
	p.addPosterior()
	p.addBeliefs(t)
	p.addSample()
	p.addFlipfile()
	functions := p.entryPoints()
	var names []string
	for _, folder := range []string{".", "expression", "sample", "sample/flipfile"} {
		names = append(names, exported(t, folder)...)
	}
	for _, name := range names {
		t.Run(name, func(t *testing.T) {
			function, ok := functions[name]
			if !ok {
				t.Fatal("add the function to entryPoints, or its receiver's type to the pool")
			}
			p.callWithAll(t, function, nil)
		})
	}
}
