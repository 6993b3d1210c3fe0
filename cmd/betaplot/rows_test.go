package main

import (
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/plot/vg/recorder"

	"github.com/betaplot/betaplot/internal/drawn"
	"github.com/betaplot/betaplot/internal/typeset"
	"github.com/betaplot/betaplot/render"
)

const threeGroups = " --counts g10:3/10 --counts G9:8/10 --counts a:1/10 "

func sheetFrom(t *testing.T, line string) *render.Sheet {
	t.Helper()
	o, err := composed(strings.Fields(line))
	if err != nil {
		t.Fatal(line, err)
	}
	return o.sheet
}

// cellListener keeps the labels of a table's cells that state a value.
type cellListener struct {
	recorder.Canvas
	cells []drawn.Label
}

func (*cellListener) BeginMark(drawn.Mark) {}
func (*cellListener) End()                 {}
func (l *cellListener) BeginLabel(label drawn.Label) {
	if label.Layer < 0 && label.Value != "" {
		l.cells = append(l.cells, label)
	}
}

func TestRowsAndGapsStateTheirNumbers(t *testing.T) {
	const ab = "difference --counts old:120/1000 --counts new:150/1000 "
	for line, phrases := range map[string][]string{
		"posterior" + threeGroups:                                 {"g10: 3 of 10, mean 0.333, 95% interval [0.109, 0.610]", "G9: 8 of 10, mean 0.750"},
		"intervals --prior jeffreys --counts A:0/12":              {"[0.000, 0.185]"},
		"posterior --sort mean" + threeGroups:                     {"G9: 8", "g10: 3", "a: 1"},
		"intervals --sort name" + threeGroups:                     {"a: 1", "G9: 8", "g10: 3"},
		"posterior --counts b:3e4/1e5" + threeGroups:              {"each curve is scaled"},
		"posterior --sequence HHT --layout ridges --steps 1,3":    {"1 flip: 1 head, mean 0.667", "3 flips: 2 heads, mean 0.600"},
		"intervals --counts A:3/40 --counts B:21/310 --null 0.05": {"A: 3 of 40, mean 0.095", "P(μ > 0.05) 0.853"},
		ab + "--series rows --best low":                           {"Against old, 120 of 1,000", "new: 150 of 1,000, mean +0.030", "P(lower) 0.025"},
		ab:                                                        {"P(higher than old) = 0.975", "[0.000, +0.060]"},
		ab + "--percent --range -1%,1% --null 2%": {
			"P(−1 < difference < +1 points) = 9.1%", "P(difference > +2 points) = 74.2%", "mean +3.0 points",
		},
		ab + "--relative --null -0.1":                                            {"P(lift > −10%) = 99.8%"},
		"difference --counts A:5/50 --counts B:5/50 --relative":                  {"median 0.0%"},
		"difference --counts A:0/50 --counts B:5/50 --relative --prior grid(11)": {"P(lift = ∞) = 99.5%"},
	} {
		sheet := sheetFrom(t, line+" -o x.png")
		rest := sheet.Describe(0)
		for _, phrase := range phrases {
			var isFound bool
			if _, rest, isFound = strings.Cut(rest, phrase); !isFound {
				t.Errorf("%s: %q is missing or out of order in %q", line, phrase, sheet.Describe(0))
				break
			}
		}
		if len(sheet.LeftOut) > 0 {
			t.Errorf("%s leaves out %q", line, sheet.LeftOut)
		}
	}
}

func TestCellsAreAwayInAGlideAndNamedWhenLeftOut(t *testing.T) {
	sheet := sheetFrom(t, "posterior --runs 3 --flips 5 -o x.gif")
	var glide, step cellListener
	sheet.DrawGlide(&glide, 2, 0)
	sheet.DrawMoving(&step, 2)
	if len(glide.cells) > 0 || len(step.cells) != 6 {
		t.Fatalf("%d cells in a glide, and %d at a step", len(glide.cells), len(step.cells))
	}
	if mean := step.cells[4]; mean.Series != "run 3" || typeset.Plain(mean.Value) != sheet.Words.Fixed(mean.X, 3) {
		t.Errorf("the last mean is %+v", mean)
	}
	low := sheetFrom(t, "posterior --runs 100 --flips 5 --size 800x300 -o x.png")
	if !slices.Contains(low.LeftOut, "some rows' names") || !slices.Contains(low.LeftOut, "the value of mean") {
		t.Errorf("a low sheet leaves out %q", low.LeftOut)
	}
	if grown := sheetFrom(t, "posterior --runs 100 --flips 5 -o x.png"); len(grown.LeftOut) > 0 {
		t.Errorf("a sheet of no given size leaves out %q", grown.LeftOut)
	}
}

func TestEachSeriesGetsAPage(t *testing.T) {
	sheet := sheetFrom(t, "posterior --series pages --sort mean -o x.pdf"+threeGroups)
	var captions []string
	for frame := range sheet.Frames() {
		captions = append(captions, sheet.Caption(frame))
	}
	if want := []string{"G9: 8 heads in 10 flips", "g10: 3 heads in 10 flips", "a: 1 head in 10 flips"}; !slices.Equal(captions, want) {
		t.Errorf("the pages are %q", captions)
	}
}

func TestSeriesAndGapsRefuseWhatHasNoEffect(t *testing.T) {
	for line, flag := range map[string]string{
		"posterior --series pages -o x.png":                "--series",
		"posterior --series rows --layout ridges -o x.png": "--series",
		"update --series rows -o x.png":                    "--series",
		"posterior --series overlay --sort mean -o x.png":  "--sort",
		"posterior --null -0.1 -o x.png":                   "--null",
		"difference --null 2 -o x.png":                     "--null",
		"difference --relative --range -2,1 -o x.png":      "--range",
	} {
		if r := call("", line+threeGroups); r.status != statusWrongCall || !strings.Contains(r.stderr, flag) {
			t.Errorf("%s: status %d: %s", line, r.status, r.stderr)
		}
	}
}

func TestRankingNeedsSomethingToRank(t *testing.T) {
	t.Chdir(t.TempDir())
	const one, two = " --counts 3/5", " --counts A:3/5 --counts B:4/6"
	for line, message := range map[string]string{
		"posterior --best low" + one:                             "--best: it needs groups",
		"estimates --best low --prior 1,1 --prior 2,2" + one:     "--best: it needs groups",
		"update --show best" + one:                               "--show: for best, it needs groups",
		"intervals --sort mean" + one:                            "--sort: it needs several",
		"intervals --best low --runs 3":                          "--best: no chance",
		"posterior --best low --hide best" + two:                 "--best: no chance",
		"posterior --best low --hide numbers" + two:              "--best: no chance",
		"posterior --best low --series pages" + two:              "--best: no chance",
		"posterior --best low --layout grid" + two:               "--best: no chance",
		"posterior --best low --layout ridges --show best" + two: "--best: no chance",
	} {
		call("", line+" -o x.pdf").fails(t, statusWrongCall, message)
	}
	for _, line := range []string{
		"posterior" + two, "intervals --runs 3 --show best", "posterior --mu 0.2 --mu 0.4",
		"posterior --series pages --show best" + two, "posterior --layout grid --show best" + two,
		"difference --hide numbers" + two,
	} {
		line += " --format pdf -o -"
		if succeed(t, line) == succeed(t, line+" --best low") {
			t.Errorf("%s: --best low changes nothing", line)
		}
	}
}
