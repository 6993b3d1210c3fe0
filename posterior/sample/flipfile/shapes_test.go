package flipfile

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/betaplot/betaplot/posterior"
)

// A draft is a file being written, with what is true of it.
type draft struct {
	header  []string
	body    [][]string
	sums    []string // the footer's cells
	columns []string // flags that name columns, as flag=name
	rows    string   // the answer to --rows
	truth   posterior.Counts
}

func randomBatches(random *rand.Rand) (batches []posterior.Counts, sum posterior.Counts) {
	size, mu := []int{1, 3, 12, 500}[random.IntN(4)], random.Float64()
	for range 1 + random.IntN([]int{3, 8, 40}[random.IntN(3)]) {
		var batch posterior.Counts
		for range 1 + random.IntN(size) {
			batch.Flips++
			if random.Float64() < mu {
				batch.Heads++
			}
		}
		batches, sum = append(batches, batch), sum.Plus(batch)
	}
	return batches, sum
}

func randomDraft(random *rand.Rand) draft {
	batches, truth := randomBatches(random)
	words := [][]string{{"0", "1"}, {"T", "H"}, {"no", "yes"}, {"False", "True"}, {"tails", "heads"}}[random.IntN(5)]
	number := strconv.Itoa
	d := draft{truth: truth}
	switch shape := []string{"flips", "frequencies", "batches", "totals", "newest first"}[random.IntN(5)]; shape {
	case "flips":
		d.header, d.columns, d.rows = []string{"flip"}, []string{"column=flip"}, "flips"
		d.truth = posterior.Counts{}
		for _, batch := range batches {
			side := min(1, 2*batch.Heads/batch.Flips)
			d.body = append(d.body, []string{words[side]})
			d.truth = d.truth.Plus(posterior.Counts{Heads: side, Flips: 1})
		}
		d.sums = []string{number(d.truth.Heads)}
	case "frequencies":
		d.header, d.columns = []string{"side", "count"}, []string{"column=side", "weight=count"}
		d.body = [][]string{{words[1], number(truth.Heads)}, {words[0], number(truth.Tails())}}
		random.Shuffle(2, func(i, j int) { d.body[i], d.body[j] = d.body[j], d.body[i] })
		d.sums = []string{"", number(truth.Flips)}
	default:
		d.header, d.columns, d.rows = []string{"hits", "tries"}, []string{"column=hits", "trials=tries"}, "totals"
		var running, sum posterior.Counts
		for _, batch := range batches {
			if running = running.Plus(batch); shape == "batches" {
				running, d.rows = batch, "batches"
			}
			for repeat := true; repeat; repeat = shape != "batches" && random.IntN(5) == 0 {
				d.body, sum = append(d.body, []string{number(running.Heads), number(running.Flips)}), sum.Plus(running)
			}
		}
		if shape == "newest first" {
			slices.Reverse(d.body)
		}
		d.sums = []string{number(sum.Heads), number(sum.Flips)}
	}
	return d
}

// write returns the file, and the answer to each flag that may be asked for.
func (d draft) write(random *rand.Rand) (text string, answers map[string]string) {
	rows := slices.Concat([][]string{d.header}, d.body)
	hasIndex, hasHeader, hasFooter := random.IntN(2) == 0, random.IntN(3) > 0, random.IntN(3) == 0
	hasIndex = hasIndex && (hasHeader || len(d.body) > 1) // a bare "0,1" is a run
	if hasIndex {
		rows = indexed(rows, random.IntN(2), []string{"", "id"}[random.IntN(2)])
	}
	answers = map[string]string{"--header": "header=yes"}
	for _, flag := range d.columns {
		name, column, _ := strings.Cut(flag, "=")
		if !hasHeader {
			column = strconv.Itoa(slices.Index(rows[0], column) + 1)
		}
		answers["--"+name] = name + "=" + column
	}
	if !hasHeader {
		rows, answers["--header"] = rows[1:], "header=no"
	}
	answers["--lines"] = fmt.Sprint("lines=:", len(rows))
	if d.rows != "" {
		answers["--rows"] = "rows=" + d.rows
	}
	if d.truth.Heads == 0 && slices.Contains(slices.Concat(d.body...), "T") {
		answers["--success"] = "success=H"
	}
	switch label := []string{"Total", "", "Sum"}[random.IntN(3)]; {
	case !hasFooter:
	case hasIndex:
		rows = append(rows, slices.Concat([]string{label}, d.sums))
	case d.sums[0] == "":
		rows = append(rows, []string{"Total", d.sums[1]})
	case len(d.sums) > 1 && len(d.body) > 1 || d.truth.Heads > 1 && len(d.sums) == 1:
		rows = append(rows, d.sums) // a bare 0 or 1, or a lone row twice, cannot be told from data
	}
	return join(rows, []string{",", ";", "\t"}[random.IntN(3)], "\n"), answers
}

func TestEveryShapeGivesTrueCountsOrAQuestion(t *testing.T) {
	const files = 4000
	unasked := 0
	for seed := range uint64(files) {
		random := rand.New(rand.NewPCG(seed, 9))
		d := randomDraft(random)
		text, answers := d.write(random)
		// Counts cannot be read without their columns, so those are always named.
		var flags []string
		if answers["--trials"] != "" {
			flags = []string{answers["--column"], answers["--trials"]}
		} else if random.IntN(2) == 0 {
			flags = []string{answers["--column"]}
		}
		for round := 0; ; round++ {
			got := show(read(strings.NewReader(text), options(strings.Join(flags, " "))))
			if counts, _, _ := strings.Cut(got, "+"); counts == fmt.Sprint(d.truth.Heads, "/", d.truth.Flips) {
				unasked += 1 - min(round, 1)
				break
			}
			before := len(flags)
			for flag, answer := range answers {
				if strings.HasPrefix(got, "!") && strings.Contains(got, flag) && !slices.Contains(flags, answer) {
					flags = append(flags, answer)
				}
			}
			if len(flags) == before {
				t.Errorf("seed %d with %v: got %s, want %v from %q", seed, flags, got, d.truth, text)
				break
			}
		}
	}
	if unasked < files/4 {
		t.Errorf("only %d of %d files were read without a question", unasked, files)
	}
}
