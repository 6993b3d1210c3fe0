package main

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"math"
	"strconv"
	"strings"
	"testing"
)

// references returns the rows of a table of values from mpmath, by column name.
func references(t *testing.T, path string) (rows []map[string]string) {
	t.Helper()
	table, err := csv.NewReader(strings.NewReader(read(t, path))).ReadAll()
	if err != nil || len(table) < 2 {
		t.Fatalf("%s: %v", path, err)
	}
	for _, cells := range table[1:] {
		row := map[string]string{}
		for i, key := range table[0] {
			row[key] = cells[i]
		}
		rows = append(rows, row)
	}
	return rows
}

// meets checks a number against one written out, to the sum of two tolerances.
func meets(t *testing.T, what string, got float64, written string, absolute, relative float64) {
	t.Helper()
	want, err := strconv.ParseFloat(written, 64)
	if err != nil || !(math.Abs(got-want) <= absolute+relative*math.Abs(want)) {
		t.Errorf("%s = %.15g, want %s", what, got, written)
	}
}

func TestSummaryMeetsTheExactValuesOfAnyPrior(t *testing.T) {
	for _, row := range references(t, "testdata/priors.csv") {
		prior := strings.ReplaceAll(row["prior"], " ", "")
		flags := fmt.Sprintf("--prior %s --counts %s/%s", prior, row["heads"], row["flips"])
		got := records(t, flags)[0]
		for _, key := range []string{"mean", "sd", "median", "eti_low", "eti_high"} {
			meets(t, flags+": "+key, got.number(key), row[key], 1e-9*got.number("sd"), 2e-13)
		}
		meets(t, flags+": log_evidence", got.number("log_evidence"), row["log_evidence"], 1e-9, 1e-12)
		want := strings.Fields(row["weights"])
		if len(want) == 0 {
			continue
		}
		var weights []float64
		if err := json.Unmarshal(got["weights"], &weights); err != nil || len(weights) != len(want) {
			t.Fatalf("%s: weights %s", flags, got["weights"])
		}
		for i, weight := range weights {
			meets(t, flags+": a weight", weight, want[i], 1e-10, 0)
		}
	}
}

func TestSummaryMeetsTheExactDifferences(t *testing.T) {
	for _, row := range references(t, "testdata/differences.csv") {
		for _, flat := range []string{"1,1", "density(1)"} {
			flags := fmt.Sprintf("--prior %s --counts B:%s --counts A:%s", flat, row["other"], row["control"])
			both := records(t, flags+" --control A")
			got, control := both[0], both[1]
			for _, key := range []string{
				"diff_mean", "diff_low", "diff_high", "lift_low", "lift_high", "prob_beats_control",
			} {
				meets(t, flags+": "+key, got.number(key), row[key], 1e-10, 1e-9)
				if string(control[key]) != "null" {
					t.Errorf("%s: the control's %s is %s", flags, key, control[key])
				}
			}
			meets(t, flags+": expected_loss", got.number("expected_loss"), row["expected_loss"], 1e-10, 0)
		}
	}
}

func TestSummaryMeetsSciPy(t *testing.T) {
	for _, c := range []struct{ flags, key, want string }{
		{"--prior 4,6 --counts 14/100 --range 0,0.2", "range_bf", "60.02232"},
		{"--prior density(1) --counts 0/99 --next 99 --mark 99", "prob_marked", "2.208761e-59"},
		{"--counts 4/15 --next 5 --mark 3:", "prob_marked", "0.1816305"},
		{"--prior 3.5,8.5 --prior 8.5,3.5 --counts 6/9", "prob_model", "0.1759554"},
	} {
		meets(t, c.flags, records(t, c.flags)[0].number(c.key), c.want, 0, 4e-7)
	}
}

func TestJSONOfOtherPriors(t *testing.T) {
	for flags, want := range map[string]string{
		"--prior grid(5) --counts 3/4 --fields a,prior_b,map,hdi": `"a": null, "prior_b": null, "map": 0.75, ` +
			`"hdi": [[0.25, 0.75]]`,
		"--prior point(0.2)+point(0.8)+0*point(0.5) --flips 0 --fields hdi_low,hdi": `"hdi_low": null, ` +
			`"hdi": [[0.2, 0.2], [0.8, 0.8]]`,
		"--prior point(0.5)+uniform --flips 0 --fields label,map,weights": `"label": "point(0.5)+uniform", ` +
			`"map": null, "weights": [0.5, 0.5]`,
		"--prior Step:density(x<0.5?0:1) --flips 0 --fields label,hdi": `"label": "Step", "hdi": null`,
		"--prior 2*beta(6,14) --flips 0 --fields label,a":              `"label": "Beta(6, 14)", "a": 6`,
		"--counts 1/2 --null 0 --fields prob_above_null,log_bf10":      `"prob_above_null": 1, "log_bf10": null`,
	} {
		if got := succeed(t, "summary --format json "+flags); got != "[\n  {"+want+"}\n]\n" {
			t.Errorf("%s: got %s, want %s", flags, got, want)
		}
	}
}

func TestPrintedValuesOfNewQuestions(t *testing.T) {
	const arms = "--counts A:120/1000 --counts B:150/1000 "
	for flags, want := range map[string]string{
		"--prior 0.1*point(0.2)+0.25*point(0.5)+0.65*point(0.8) --counts 1/6 --parts": "" +
			"part        prior  likelihood  product   posterior\n" +
			"point(0.2)  0.100  0.065536    0.006554  0.617\n" +
			"point(0.5)  0.250  0.015625    0.003906  0.368\n" +
			"point(0.8)  0.650  0.000256    0.000166  0.016",
		"--prior point(0.5) --counts 5000/10000 --parts --fields likelihood":              "5.01e-3011",
		"--prior density(abs(x-0.5)) --flips 0 --level 0.75 --fields hdi":                 "[0.000, 0.250] U [0.750, 1.000]",
		"--prior 0.001,0.001 --counts A:0/9 --counts B:0/9 --relative --fields lift_high": "lift_high\nnone\n> 1e306",
		"--counts A:0/99 --counts B:99/99 --fields expected_loss":                         "expected_loss\n0.9802\n< 0.0001",
		"--counts 3/3 --null 1 --fields log_bf10":                                         "-1.386",
		"--counts 3/3 --null 0 --fields log_bf10":                                         "inf",
		"--prior grid(3) --counts 5e8/1e9 --fields mean,sd":                               "mean  0.500000\nsd    0",
		"--flips 0 --next 9 --mark :2 --fields prob_marked":                               "0.300",

		"--flips 0 --level 0.9,0.5 --fields level,eti_low": "" +
			"level  eti_low\n0.5    0.250\n0.9    0.050",
		arms + "--best low --control A --fields prob_best,expected_loss,prob_beats_control": "" +
			"prob_best  expected_loss  prob_beats_control\n" +
			"0.975      0.000144       none\n" +
			"0.025      0.030084       0.025",
		arms + "--relative --fields lift_high --format markdown": "| 95% lift to |\n|--:|\n| – |\n| 0.563 |",
		"--flips 0 --next 9 --mark 7: --fields prob_marked,predictive_high --format markdown": "" +
			"| P(m ≥ 7) | 95% prediction to |\n|--:|--:|\n| 0.300 | 9 |",
	} {
		if got := succeed(t, "summary "+flags); got != want+"\n" {
			t.Errorf("%s: got %q, want %q", flags, got, want)
		}
	}
	if got := succeed(t, "summary --prior jeffreys --flips 0"); !strings.Contains(got, "[0.000, 0.461] U [0.539, 1.000]") {
		t.Errorf("an HDI of two pieces: %s", got)
	}
	header, _, _ := strings.Cut(succeed(t, "summary --steps 1,2 --interval hdi,eti"), "\n")
	if !strings.Contains(header, "eti_low") || !strings.Contains(header, "hdi_low") {
		t.Errorf("both intervals: %s", header)
	}
}

func TestDifferencesOfPolesAreDrawn(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, prior := range []string{"0.001,0.001", "point(0.5)+beta(0.01,0.01)"} {
		for _, rest := range []string{"--counts A:0/20 --counts B:0/20", "--counts A:9/9 --counts B:9/9 --relative"} {
			succeed(t, "difference -o a.svg --prior "+prior+" "+rest)
		}
	}
}

func TestFitIsTheSameBetaForEveryGroup(t *testing.T) {
	// The values are SciPy's root of the evidence's gradient.
	rows := records(t, "--prior fit --counts A:0/20 --counts B:3/19 --counts C:9/24 --counts D:2/50 --counts E:14/48")
	for _, r := range rows {
		meets(t, "prior_a", r.number("prior_a"), "1.0355673", 0, 1e-5)
		meets(t, "prior_b", r.number("prior_b"), "5.0599802", 0, 1e-5)
	}
}

func TestWrongPriorsAndQuestionsAreExplained(t *testing.T) {
	t.Chdir(t.TempDir())
	for line, want := range map[string]string{
		"summary --prior density(x-0.5)":                                                    "negative",
		"summary --prior density(1/x)":                                                      "not integrable",
		"summary --prior beta(mean=2,n=3)":                                                  "no Beta fits",
		"summary --prior density(1-tanh(50*(x-0.3))) --counts 5/10 --range 0.66,1":          "cancels",
		"summary --prior density(1-tanh(50*(x-0.3))) --counts 5/10 --next 1000 --mark 900:": "cancels",
		"summary --prior flat":                                                              "expression",
		"summary --prior point(0)+point(1) --counts 1/2":                                    "rules out the data",
		"posterior --prior point(0) --counts 1/2 -o a.png":                                  "rules out the data",
		"summary --prior fit --counts 3/9":                                                  "no finite maximum",
		"intervals --prior fit --counts A:3/9 --counts B:3/9 -o a.png":                      "no finite maximum",
		"summary --mark 3":                                                                  "--next",
		"summary --next 2 --mark 3:":                                                        "so many heads",
		"summary --next 9 --mark 5:3":                                                       "lower first",
		"summary --best low":                                                                "groups",
		"summary --runs 2 --control C":                                                      `there is no group "C"`,
		"summary --parts --null 0.5":                                                        "--parts",
		"summary --parts --fields mean":                                                     "likelihood",
		"summary --fields prob_model":                                                       "several --prior",
		"summary --fields weights --format json":                                            "several parts",
		"summary --level 0.5,":                                                              "--level",
		"summary --interval eti,both":                                                       "eti, hdi",
		"summary --prior grid(10000) --parts --steps all":                                   "1,000,000",
		"summary --prior triangle(0.5) --next 10000 --steps all":                            "1e6",
	} {
		call("", line).fails(t, 2, want)
	}
}
