package main

import (
	"encoding/csv"
	"fmt"
	"strings"
	"testing"
)

// Each row of cases.csv is a file, its flags, and the counts of its groups or
// "asks", with the flag that the refusal must name.
func TestCases(t *testing.T) {
	t.Chdir("testdata/cases")
	table, err := csv.NewReader(strings.NewReader(read(t, "cases.csv"))).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range table[1:] {
		line := "summary --format csv --fields heads,flips --data " + c[0] + " " + c[1]
		counts, flag, mayAsk := strings.Cut(c[2], "asks")
		r := call("", line)
		got := strings.ReplaceAll(strings.Join(strings.Fields(r.stdout)[min(1, len(r.stdout)):], " "), ",", "/")
		isRight := r.status == 0 && got == strings.TrimSuffix(counts, " or ")
		asked := mayAsk && r.status == 1 && strings.Contains(r.stderr, strings.TrimSpace(flag))
		notes := strings.Count(r.stderr, "\n") - strings.Count(r.stderr, "\n  --")
		if !isRight && !asked || notes != strings.Count(line, "--data") {
			t.Errorf("%s: got %q and %q, want %s", line, got, r.stderr, c[2])
		}
	}
	got := succeed(t, "summary --data long_dates.xlsx --by day --fields label")
	if got != "label\n2024-03-01\n2024-03-02\n" {
		t.Errorf("the groups are %q", got)
	}
}

// The file is an A/A test with a 90/10 split, whose rate falls after four days.
func TestUnequalTrafficInventsNoWinner(t *testing.T) {
	const flags = "--data testdata/cases/unequal_traffic.csv --column conversions --trials visitors " +
		"--by variant --steps all"
	for _, clock := range []string{"", " --time date"} {
		rows := records(t, flags+clock)
		for _, r := range rows {
			best := r.number("prob_best")
			if best < 0.09 || best > 0.91 || r.number("flips") == 0 && fmt.Sprintf("%.6f", best) != "0.500000" {
				t.Errorf("%s: P(best) is %v at %s flips", clock, best, r["flips"])
			}
		}
		if len(rows) != 44 || clock != "" &&
			(string(rows[0]["time"]) != "null" || string(rows[24]["time"]) != `"2026-03-03"`) {
			t.Errorf("%s: got %d rows, with times %s and %s", clock, len(rows), rows[0]["time"], rows[24]["time"])
		}
	}
}

func TestGroupsWithoutAClockAskForTime(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "ab.csv", "arm,y\nA,1\nA,0\nA,0\nA,1\nB,1\nB,0\n")
	for _, line := range []string{
		"posterior -o a.gif", "estimates -o a.png", "summary --steps all", "summary --flips 2",
	} {
		call("", line+" --data ab.csv --by arm").fails(t, 2, "--time")
	}
	succeed(t, "update --data ab.csv --by arm -o a.png")
}
