package main

import (
	"encoding/json"
	goflag "flag"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// The table holds values from a long-double quadrature over the log odds.
func TestHardPriorsAreRightOrRefused(t *testing.T) {
	for _, row := range references(t, "testdata/hard.csv") {
		flags := strings.NewReplacer(" + ", "+", "'", "").Replace(row["flags"])
		if r := call("", "summary "+flags); r.status != 0 && row["may_refuse"] == "yes" {
			r.fails(t, 2, "a subtraction cancels")
			continue
		}
		rows, key := records(t, flags), row["field"]
		if group, field, ok := strings.Cut(key, "."); ok {
			rows = slices.DeleteFunc(rows, func(r record) bool { return !strings.HasPrefix(string(r["label"]), `"`+group) })
			key = field
		}
		tolerance, _ := strconv.ParseFloat(row["tolerance"], 64)
		meets(t, flags+": "+row["field"], rows[0].number(key), row["value"], tolerance, 0)
	}
}

var mirrorCalls = goflag.Int("mirror", 30, "the number of random priors to mirror")

// mirroredPart returns a random part of a prior, and the same for 1 − μ.
func mirroredPart(r *rand.Rand) (part, mirror string) {
	parameter := func() float64 { return 0.002 * math.Pow(1e4, r.Float64()) }
	a, b, x := parameter(), parameter(), float64(1+r.IntN(15))/32
	formula := func(text string) [2]string {
		return [2]string{
			"density(" + strings.NewReplacer("X", "x", "Y", "(1-x)").Replace(text) + ")",
			"density(" + strings.NewReplacer("X", "(1-x)", "Y", "x").Replace(text) + ")",
		}
	}
	f := fmt.Sprintf
	kinds := [][2]string{
		{f("beta(%g,%g)", a, b), f("beta(%g,%g)", b, a)},
		{f("beta(%g,%g)", a/10+0.001, b/10+0.001), f("beta(%g,%g)", b/10+0.001, a/10+0.001)},
		{f("point(%g)", x), f("point(%g)", 1-x)},
		{"point(0)+uniform", "point(1)+uniform"},
		{f("grid(9,triangle(%g))", x), f("grid(9,triangle(%g))", 1-x)},
		{f("truncate(beta(%g,%g),%g,1)", a, b, x), f("truncate(beta(%g,%g),0,%g)", b, a, 1-x)},
		{f("histogram(%g,0,%g,1)", a, b), f("histogram(1,%g,0,%g)", b, a)},
		formula(f("X^(%g-1)*Y^(%g-1)", a, b)),
		formula(f("(X-%g)^2*X^600*Y^700", x)),
		formula(f("max(0,exp(-(X-%g)^2/1e-4))", x)),
	}
	pair := kinds[r.IntN(len(kinds))]
	return pair[0], pair[1]
}

func TestMirroringAPriorAndItsDataMirrorsEveryNumber(t *testing.T) {
	r := rand.New(rand.NewPCG(17, 71))
	for range *mirrorCalls {
		prior, mirror := mirroredPart(r)
		for r.IntN(2) == 0 {
			part, other := mirroredPart(r)
			prior, mirror = prior+"+"+part, mirror+"+"+other
		}
		const shared = " --control A --next 3 --level 0.9"
		flags := "--prior P:" + prior + shared + " --null 0.26 --range 0.1,0.6"
		mirrored := "--prior P:" + mirror + shared + " --null 0.74 --range 0.4,0.9 --best low"
		for _, group := range []string{"A", "B", "C"}[:2+r.IntN(2)] {
			flips := int(math.Pow([]float64{30, 1e9}[r.IntN(2)], r.Float64())) - 1
			heads := []int{0, flips, flips, r.IntN(flips + 1)}[r.IntN(4)]
			flags += fmt.Sprintf(" --counts %s:%d/%d", group, heads, flips)
			mirrored += fmt.Sprintf(" --counts %s:%d/%d", group, flips-heads, flips)
		}
		others := records(t, mirrored)
		for i, row := range records(t, flags) {
			checkMirrored(t, row, others[i])
		}
		if t.Failed() {
			t.Fatalf("with %s\nand %s", flags, mirrored)
		}
	}
}

func checkMirrored(t *testing.T, row, mirror record) {
	t.Helper()
	check := func(key string, want, tolerance float64) {
		t.Helper()
		got := row.number(key)
		if !(math.Abs(got-want) <= tolerance) && !(math.IsNaN(got) && math.IsNaN(want)) {
			t.Errorf("%s of %s is %v, and its mirror image gives %v", key, row["label"], got, want)
		}
	}
	const floatsNearOne = 1e-15
	ofEstimate := 1e-6*row.number("sd") + floatsNearOne
	for key, other := range map[string]string{
		"mean": "mean", "median": "median", "mle": "mle", "eti_low": "eti_high", "eti_high": "eti_low",
	} {
		check(key, 1-mirror.number(other), ofEstimate)
	}
	check("sd", mirror.number("sd"), ofEstimate)
	check("prob_above_null", 1-mirror.number("prob_above_null"), 1e-9)
	for _, key := range []string{"prob_in_range", "prob_best", "prob_beats_control"} {
		check(key, mirror.number(key), 1e-9)
	}
	for _, key := range []string{"log_evidence", "log_bf10"} {
		check(key, mirror.number(key), 1e-9+1e-12*math.Abs(row.number("log_evidence")-row.number("log_bf10")))
	}
	check("expected_loss", mirror.number("expected_loss"), 1e-10)
	check("predictive_sd", mirror.number("predictive_sd"), 1e-7) // the root of a difference near 1
	check("predictive_mean", 3-mirror.number("predictive_mean"), 1e-9)
	for key, other := range map[string]string{"diff_mean": "diff_mean", "diff_low": "diff_high", "diff_high": "diff_low"} {
		check(key, -mirror.number(other), 1e-8)
	}
	var hdi, other [][2]float64
	if json.Unmarshal(row["hdi"], &hdi) != nil || json.Unmarshal(mirror["hdi"], &other) != nil || len(hdi) != len(other) {
		t.Errorf("the HDI is %s, and that of the mirror image %s", row["hdi"], mirror["hdi"])
		return
	}
	for i, in := range slices.Backward(other) {
		if ends := hdi[len(hdi)-1-i]; math.Abs(ends[0]+in[1]-1)+math.Abs(ends[1]+in[0]-1) > 10*ofEstimate {
			t.Errorf("the HDI is %s, and that of the mirror image %s", row["hdi"], mirror["hdi"])
		}
	}
}
