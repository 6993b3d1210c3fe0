package main

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// A record is one object of the JSON summary.
type record map[string]json.RawMessage

// number returns NaN for null.
func (r record) number(key string) float64 {
	v, err := strconv.ParseFloat(string(r[key]), 64)
	if err != nil {
		return math.NaN()
	}
	return v
}

func records(t *testing.T, flags string) []record {
	t.Helper()
	var all []record
	if err := json.Unmarshal([]byte(succeed(t, "summary --format json "+flags)), &all); err != nil {
		t.Fatal(err)
	}
	return all
}

// The table holds values from mpmath at 40 digits.
func TestSummaryMeetsTheExactValues(t *testing.T) {
	table, err := csv.NewReader(strings.NewReader(read(t, "testdata/posteriors.csv"))).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range table[1:] {
		flags := fmt.Sprintf("--prior %s,%s --counts %s/%s --level %s --null %s",
			row[0], row[1], row[2], row[3], row[4], row[5])
		got := records(t, flags)[0]
		for i, key := range table[0] {
			want, _ := strconv.ParseFloat(row[i], 64)
			tolerance := 1e-6 * got.number("sd")
			switch key {
			case "variance", "prob_above_null":
				tolerance = 1e-6 * want
			case "log_bf10":
				tolerance = 1e-5
			}
			if row[i] == "" && string(got[key]) != "null" ||
				row[i] != "" && !(math.Abs(got.number(key)-want) <= tolerance) {
				t.Errorf("%s: %s = %s, want %q", flags, key, got[key], row[i])
			}
		}
	}
}

func TestKeysAppearOnlyWhenAskedFor(t *testing.T) {
	const always = "label,flips,heads,missing,prior_a,prior_b,a,b,mle,map,mean,median,variance,sd," +
		"level,eti_low,eti_high,hdi_low,hdi_high"
	for flags, more := range map[string]string{
		"":                ",log_evidence",
		"--null 0.5":      ",null,prob_above_null,log_bf10,log_evidence",
		"--range 1/4,75%": ",prob_in_range,log_evidence,range_bf",
		"--next 3":        ",predictive_mean,predictive_sd,log_evidence,predictive_low,predictive_high",
		"--runs 2":        ",prob_best,log_evidence,expected_loss",

		"--prior 1,1 --prior grid(3)": ",log_evidence,prob_model",
		"--next 3 --mark 2": ",predictive_mean,predictive_sd,log_evidence,predictive_low,predictive_high," +
			"prob_marked",
		"--mu A:0.1 --mu B:0.2 --control B": ",prob_best,log_evidence,expected_loss,diff_mean,diff_low,diff_high," +
			"lift_low,lift_high,prob_beats_control,lift_median",
	} {
		if header, _, _ := strings.Cut(succeed(t, "summary --format csv "+flags), "\n"); header != always+more {
			t.Errorf("%s: %s", flags, header)
		}
	}
	var predictive []float64
	err := json.Unmarshal(records(t, "--counts 3/3 --next 1")[0]["predictive"], &predictive)
	if err != nil || len(predictive) != 2 || math.Abs(predictive[1]-0.8) > 1e-14 {
		t.Errorf("predictive = %v, %v", predictive, err)
	}
}

func TestPrintedValues(t *testing.T) {
	for flags, want := range map[string]string{
		"--prior 5,5 --counts 12/20 --fields map":                              "0.571",
		"--counts 900/1000 --null 0.5 --fields prob_above_null":                "> 0.999999",
		"--prior Beta(2,3) --flips 0 --fields b":                               "3",
		"--flips 0 --fields mle":                                               "none",
		"--counts 10/1e9 --fields mean":                                        "1.10e-8",
		"--counts 9/208 --null 0.5 --fields prob_above_null":                   "2.24e-48",
		"--prior 2,2 --counts 58/100 --range 0.25,0.75 --fields prob_in_range": "0.999936",
		"--counts 1,629/53,770 --fields heads,flips":                           "heads  1629\nflips  53770",
		"--flips 1e6 --fields flips":                                           "1000000",
		"--counts 12/20 --fields mle --format latex --lang ru":                 "0,600",
		"--sequence HHTH --flips 2 --fields heads":                             "2",
		"--sequence WLWWWLWLW --success W --fields heads":                      "6",
		"--prior jeffreys --flips 0 --fields a":                                "0.5",
		"--prior mean=0.4,sd=0.1 --flips 0 --fields a,b":                       "a  9.2\nb  13.8",
		"--prior n=20,mean=30% --flips 0 --fields a,b":                         "a  6\nb  14",
		"--prior mode=0.3,n=20 --flips 0 --fields a,b":                         "a  6.4\nb  13.6",
		"--prior q50=0.2,q75=0.28 --flips 0 --fields a,b":                      "a  2.949\nb  10.83",

		"--counts 1/2 --counts 3/4 --steps all --fields flips,heads": "" +
			"flips  heads\n0      0\n2      1\n6      4",
		"--counts A:120/1000 --counts B:150/1000 --fields label,prob_best": "" +
			"label  prob_best\nA      0.025\nB      0.975",
		"--counts 1/4 --fields mle,eti_low --format markdown": "" +
			"| MLE | 95% from |\n|--:|--:|\n| 0.250 | 0.053 |",
		"--counts 1/4 --fields mle,eti_low --format latex": "" +
			"\\begin{tabular}{rr}\n\\hline\nMLE & 95\\% from \\\\\n\\hline\n0.250 & 0.053 \\\\\n\\hline\n\\end{tabular}",
	} {
		if got := succeed(t, "summary "+flags); got != want+"\n" {
			t.Errorf("%s: got %q, want %q", flags, got, want)
		}
	}
}

func TestNumbersThatAreReadTogetherLookAlike(t *testing.T) {
	const ab = "--counts new:150/1000 --counts old:120/1000 --control old "
	for flags, want := range map[string]string{
		"--counts A:1/4 --counts B:5000/10000 --fields mle":                   "mle 0.2500 0.5000",
		"--counts 10/1e9 --fields mean,eti_low":                               "mean 1.10e-8 eti_low 0.55e-8",
		"--counts 0/30 --prior jeffreys --fields eti_low,eti_high":            "eti_low < 0.001 eti_high 0.080",
		"--counts 0/30 --prior jeffreys --fields eti_low":                     "1.6e-5",
		"--counts 1/2 --prior 1,1 --prior jeffreys --fields a":                "a 2.0 1.5",
		"--counts A:1/2 --counts B:9/208 --null 0.5 --fields prob_above_null": "prob_above_null 0.500000 < 0.000001",
		"--counts A:0/1 --counts B:0/1e6 --fields sd":                         "sd 2.36e-1 1.00e-6",
		ab + "--percent --fields diff_mean":                                   "diff_mean 3.0 points none",
		ab + "--percent --fields lift_median,lift_high":                       "lift_median lift_high 24.9% 56.3% none none",
	} {
		if got := strings.Join(strings.Fields(succeed(t, "summary "+flags)), " "); got != want {
			t.Errorf("%s: got %q, want %q", flags, got, want)
		}
	}
}

func TestTablesNameTheControl(t *testing.T) {
	const groups = "summary --counts new:150/1000 --counts CONTROL:120/1000 --relative "
	includes(t, succeed(t, groups), "prob_beats_control  control\n", "0.975               CONTROL\n")
	includes(t, succeed(t, groups+"--format markdown --outcomes sales,,visits"),
		"| visits | sales |", "P(highest)", "median lift vs CONTROL", "P(higher than CONTROL)")
	includes(t, succeed(t, groups+"--format latex --best low --control new"), "P(lowest)", "P(lower than new)")
}

// The ratio of two uniform numbers has the median 1, and that of Beta(2, 1) to a uniform one 4/3.
func TestLiftMedian(t *testing.T) {
	rows := records(t, "--counts A:0/0 --counts B:0/0 --counts C:1/1 --control A")
	for i, want := range map[int]float64{1: 0, 2: 1.0 / 3} {
		if got := rows[i].number("lift_median"); !(math.Abs(got-want) < 1e-9) {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

func TestSeriesArePriorsByGroupsAndBestIsWithinEachPrior(t *testing.T) {
	var labels []string
	var best float64
	for _, r := range records(t, "--prior Sceptic:20,20 --prior 1,1 --mu A:0.1 --mu B:0.2") {
		labels, best = append(labels, string(r["label"])), best+r.number("prob_best")
	}
	want := []string{`"A, Sceptic"`, `"B, Sceptic"`, `"A, Beta(1, 1)"`, `"B, Beta(1, 1)"`}
	if !slices.Equal(labels, want) || math.Abs(best-2) > 1e-12 {
		t.Errorf("labels %v, and prob_best sums to %v", labels, best)
	}
}

func TestOneSeedGivesTheSameFlipsEverywhere(t *testing.T) {
	t.Chdir(t.TempDir())
	want := records(t, "--seed 8 --flips 77")[0].number("heads")
	for _, flags := range []string{"--flips 5000 --steps 77,4000", "--steps 77", "--flips 77 --runs 3"} {
		if got := records(t, "--seed 8 "+flags)[0].number("heads"); got != want {
			t.Errorf("%s: %v heads, want %v", flags, got, want)
		}
	}
	succeed(t, "estimates --seed 8 --flips 77 -o a.svg")
	if !strings.Contains(read(t, "a.svg"), fmt.Sprintf("%v heads in 77 flips", want)) {
		t.Error("the figure has other flips")
	}
}

func TestMissingValuesAreCountedAndReported(t *testing.T) {
	const file = "id,flip\n1,H\n2,NA\n3,T\n"
	r := call(file, "summary --data - --fields missing")
	if r.stdout != "1\n" || !strings.Contains(r.stderr, `standard input: column "flip", 1 H and 1 T, 1 empty`) {
		t.Errorf("%+v", r)
	}
	if r := call(file, "summary --data - --fields missing --quiet"); r.stdout != "1\n" || r.stderr != "" {
		t.Errorf("%+v", r)
	}
}

func TestUsersTextStaysText(t *testing.T) {
	t.Chdir(t.TempDir())
	const text = `=95% <b> & $x_1$ \input | {{gif}}`
	for format, want := range map[string]string{
		"text":     text,
		"csv":      "'" + text,
		"markdown": `=95% \<b\> \& \$x\_1\$ \\input \| \{\{gif\}\}`,
		"latex":    `\& \$x\_1\$ \textbackslash{}input`,
	} {
		if got := succeed(t, "summary --format "+format+" --counts", text+":1/2"); !strings.Contains(got, want) {
			t.Errorf("%s: %s", format, got)
		}
	}
	succeed(t, "posterior --flips 2 -o a.svg -o a.html --title", text)
	for _, name := range []string{"a.svg", "a.html"} {
		page := read(t, name)
		if strings.Contains(page, "<b>") ||
			!strings.Contains(page, `&lt;b&gt; &amp; $x_1$ \input | {{gif}}</title>`) {
			t.Errorf("%s does not hold the title as text", name)
		}
	}
}
