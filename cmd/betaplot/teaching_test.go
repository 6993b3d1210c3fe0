package main

import (
	"fmt"
	"strings"
	"testing"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/recorder"

	"github.com/betaplot/betaplot/internal/typeset"
	"github.com/betaplot/betaplot/render"
)

func sheetOf(t *testing.T, line string) *render.Sheet {
	t.Helper()
	o, err := composed(strings.Fields(line))
	if err != nil {
		t.Fatal(line, err)
	}
	return o.sheet
}

// lettering returns all the text of a drawing, without its spaces.
func lettering(drawing func(vg.Canvas)) string {
	var c recorder.Canvas
	drawing(&c)
	var all strings.Builder
	for _, action := range c.Actions {
		if text, ok := action.(*recorder.FillString); ok {
			all.WriteString(text.String)
		}
	}
	return strings.ReplaceAll(typeset.Plain(all.String()), " ", "")
}

func TestLastFrameStatesExactLikelihoodsAndOdds(t *testing.T) {
	for line, phrases := range map[string][]string{
		"likelihood --counts 12/20 --likelihood binomial":                   {"max L = 0.180", "max ln L = −1.72"},
		"likelihood --counts 12/20 --likelihood sequence":                   {"max L = 1.43×10⁻⁶", "max ln L = −13.46"},
		"likelihood --counts 5000/10000 --likelihood sequence":              {"max L = 5.01×10⁻³⁰¹¹"},
		"likelihood --counts 5000/10000 --likelihood binomial":              {"max L = 0.00798"},
		"update --counts 12/20 --likelihood binomial --show product":        {"max L = 0.180", "p(D) = 0.0476"},
		"update --counts 12/20 --likelihood binomial --layout grid":         {"max L = 0.180", "C(20, 12)"},
		"update --counts 1/10 --counts 12/20 --chain --likelihood binomial": {"max L = 0.180"},
		"update --counts A:12/20 --counts B:1/2 --likelihood binomial":      {"max L = 0.180", "max L = 0.500"},
		"posterior --prior 4,6 --counts 14/100 --range 0,0.2 --show odds": {
			"odds of 0 < μ < 0.2 against any other μ: prior 0.09366, posterior 5.622, ratio 60.02",
		},
		"update --counts A:1/1 --counts B:0/2 --range 0,0.5 --show odds": {
			"A: prior 1.000, posterior 0.3333, ratio 0.3333", "B: prior 1.000, posterior 7.000, ratio 7.000",
		},
		"posterior --counts A:1/1 --counts B:0/2 --counts C:0/3 --range 0,0.5 --show odds": {"0.3333", "7.000", "15.00"},
	} {
		said := sheetOf(t, line+" -o a.svg").Describe(0)
		for _, phrase := range phrases {
			if !strings.Contains(said, phrase) {
				t.Errorf("%s: no %q in %q", line, phrase, said)
			}
		}
	}
}

func TestOddsAreAwayUntilThePosteriorStands(t *testing.T) {
	sheet := sheetOf(t, "posterior --sequence HT --range 0,0.5 --show odds -o a.gif")
	for i := range sheet.Glides(1) + 1 {
		hasOdds := strings.Contains(lettering(func(c vg.Canvas) { sheet.DrawGlide(c, 1, i) }), "ratio0.3333")
		if hasOdds != (i == sheet.Glides(1)) {
			t.Errorf("picture %d of %d has the odds: %v", i, sheet.Glides(1), hasOdds)
		}
	}
}

func TestRevealBringsEachPaneInItsStage(t *testing.T) {
	for line, arrivals := range map[string]map[string]int{
		"--prior 5,5 --likelihood binomial --show log,product,odds": {
			"max L": 1, "MLE": 1, "log-likelihood": 1, "log-posterior": 2, "p(D)": 2, "ratio": 2,
		},
		"--prior grid(5)": {"P(0 < μ < 0.5)": 2},
	} {
		sheet := sheetOf(t, "update --counts 12/20 --range 0,0.5 --reveal --size 800x800 -o a.pdf "+line)
		for phrase, first := range arrivals {
			for stage := range 3 {
				if said := sheet.Describe(stage); strings.Contains(said, phrase) != (stage >= first) {
					t.Errorf("%q is due at stage %d, and stage %d says %q", phrase, first, stage, said)
				}
			}
		}
	}
}

func TestBayesTableTakesEachScale(t *testing.T) {
	for scale, want := range map[string]string{
		"sequence": "0.250 0.1250 0.188 0.0938",
		"binomial": "0.500 0.250 0.375 0.188",
		"scaled":   "0.571 0.286 0.429 0.214",
	} {
		got := succeed(t, "summary --prior point(0.5)+point(0.75) --counts 1/2 --parts --fields likelihood,product --likelihood "+scale)
		if got = strings.Join(strings.Fields(got)[2:], " "); got != want {
			t.Errorf("%s: got %s, want %s", scale, got, want)
		}
	}
}

func TestSheetsAndAnswersHaveTheSameFlips(t *testing.T) {
	if got := succeed(t, "summary --sequence HTTH --steps 2,4 --fields sequence"); got != "sequence\nHT\nHTTH\n" {
		t.Errorf("got %q", got)
	}
	if got := succeed(t, "summary --sequence HTTH --format json"); strings.Contains(got, "sequence") {
		t.Errorf("unasked, got %s", got)
	}
	answers := sheetOf(t, "posterior --runs 5 --flips 20 --series pages -o a.pdf")
	for run, flips := range strings.Fields(succeed(t, "summary --runs 5 --flips 20 --fields sequence"))[1:] {
		want := fmt.Sprintf("run %d: %d heads in %d flips", run+1, strings.Count(flips, "H"), len(flips))
		if got := answers.Caption(run); got != want {
			t.Errorf("%s has the answer %q", flips, got)
		}
	}
}

func TestTeachingFlagsRefuseWhatTheyCannotShow(t *testing.T) {
	t.Chdir(t.TempDir())
	for line, words := range map[string]string{
		"summary --counts 3/5 --fields sequence":                   "counts have none",
		"summary --flips 10001 --fields sequence":                  "up to 10,000",
		"summary --likelihood binomial":                            "--parts",
		"update --likelihood binomial --hide likelihood -o a.png":  "--likelihood",
		"posterior --show odds -o a.png":                           "--range",
		"posterior --show odds --range 0,1 -o a.png":               "already certain",
		"posterior --show odds --range 0,0.5 --steps 1,2 -o a.png": "pages",
		"posterior --runs 9 --flips 5 --reveal -o a.pdf":           "--reveal",
	} {
		call("", line).fails(t, 2, words)
	}
}
