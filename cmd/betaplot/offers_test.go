package main

import (
	"encoding/csv"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

var (
	offerLine = regexp.MustCompile(`^  (--\S.*?)  +([\d,]+) of ([\d,]+) in (the first )?[\d,]+ rows?`)
	shellWord = regexp.MustCompile(`(?:'[^']*'|\\'|[\pL\pN_.,:/+-])+`)
)

// pasted splits flags as a shell does, and fails on anything that a shell would interpret.
func pasted(t *testing.T, flags string) []string {
	t.Helper()
	words := shellWord.FindAllString(flags, -1)
	if strings.Join(words, " ") != flags {
		t.Fatalf("%s is not safe to paste", flags)
	}
	for i, word := range words {
		parts := strings.Split(word, `\'`)
		for j, part := range parts {
			parts[j] = strings.ReplaceAll(part, "'", "")
		}
		words[i] = strings.Join(parts, "'")
	}
	return words
}

// followOffers runs each line that a call offers, and returns how many there are.
func followOffers(t *testing.T, stdin string, flags ...string) int {
	t.Helper()
	const summary = "summary --format csv --fields heads,flips"
	asked := call(stdin, summary, flags...)
	_, offers, _ := strings.Cut(asked.stderr, "Add one of:\n")
	for line := range strings.Lines(offers) {
		offer := offerLine.FindStringSubmatch(line)
		if offer == nil {
			t.Fatalf("%q is not in the form of an offer", line)
		}
		r := call(stdin, summary, slices.Concat(flags, pasted(t, offer[1]))...)
		var sums [2]int
		for row := range strings.FieldsSeq(r.stdout) {
			for i, cell := range strings.Split(row, ",") {
				count, _ := strconv.Atoi(cell) // the header adds nothing
				sums[i] += count
			}
		}
		promised := strings.ReplaceAll("["+offer[2]+" "+offer[3]+"]", ",", "")
		if r.status != 0 || offer[4] == "" && fmt.Sprint(sums) != promised {
			t.Errorf("%v offers %sbut that gives %v and %s from %.600q", flags, line, sums, r.stderr, stdin)
		}
	}
	return strings.Count(offers, "\n")
}

// untidyTable returns a table that may raise several questions at once, and flags that leave some open.
func untidyTable(random *rand.Rand) (text string, flags []string) {
	pick := func(texts ...string) string { return texts[random.IntN(len(texts))] }
	arm, outcome := pick("arm", "Arm  name", "плечо"), pick("y", "it's won?", "$(x) `y`", "-a,b", "2")
	weight := pick("count", "age", "n")
	names := strings.Fields(pick("A B", "A a B", "caf\u00e9 cafe\u0301 x", "Total x y"))
	words := strings.Split(pick("0|1", "H|T", "won|not won", "yes|no|None", "Full|None|it's $5", "1|2", "T", "+|-"), "|")
	rows := [][]string{{arm, outcome, weight, "hits", "tries"}}
	var weights, hits, tries int
	isRunning := random.IntN(4) == 0
	for range []int{2, 3, 5, 12, 12, 40, 40, 1500}[random.IntN(8)] {
		w, h := 1+random.IntN(30), random.IntN(9)
		n := h + random.IntN(20)
		if weights, hits, tries = weights+w, hits+h, tries+n; isRunning {
			h, n = hits, tries
		}
		rows = append(rows, []string{pick(names...), pick(words...), fmt.Sprint(w), fmt.Sprint(h), fmt.Sprint(n)})
	}
	if random.IntN(4) == 0 {
		rows[1+random.IntN(len(rows)-1)][1+random.IntN(4)] = pick("?", "", "0.5")
	}
	if random.IntN(2) == 0 {
		total := []string{pick("Total", "", "All sources"), "", fmt.Sprint(weights), fmt.Sprint(hits), fmt.Sprint(tries)}
		rows = slices.Insert(rows, []int{1, len(rows) / 2, len(rows)}[random.IntN(3)], total)
	}
	choices := [][]string{nil, {"--column", outcome}, {"--column", "hits"}, {"--column", "hits", "--trials", "tries"}}
	flags = slices.Concat([]string{"--data", "-"}, choices[random.IntN(4)], [][]string{nil, {"--by", arm}}[random.IntN(2)])
	var out strings.Builder
	writer := csv.NewWriter(&out)
	writer.Comma = rune(pick(",", ";", "\t")[0])
	_ = writer.WriteAll(rows)
	return out.String(), flags
}

func TestEveryOfferGivesTheCountsItPromised(t *testing.T) {
	const tables = 150
	asked := 0
	for seed := range uint64(tables) {
		text, flags := untidyTable(rand.New(rand.NewPCG(seed, 17)))
		asked += min(1, followOffers(t, text, flags...))
	}
	if asked < tables/2 {
		t.Errorf("only %d of %d tables raised a question", asked, tables)
	}
	t.Chdir("testdata/cases")
	cases, _ := csv.NewReader(strings.NewReader(read(t, "cases.csv"))).ReadAll()
	for _, c := range cases[1:] {
		followOffers(t, "", strings.Fields("--data "+c[0]+" "+c[1])...)
	}
}

func TestAQuestionListsItsReadings(t *testing.T) {
	const shop = "source,sales,visits\nAll sources,70,1300\nMail,30,300\nSearch,15,600\nMaps,25,400\n"
	const want = `betaplot: standard input: line 2, "All sources", is the sum of the other rows. Add one of:
  --lines 1,3:    70 of 1,300 in 3 rows
  --lines 1:      140 of 2,600 in 4 rows
`
	if r := call(shop, "summary --data - --column sales --trials visits"); r.stderr != want || r.status != 1 {
		t.Errorf("got status %d and\n%s", r.status, r.stderr)
	}
}

func TestFortyColumnsAreListedWithWholeNames(t *testing.T) {
	var names []string
	for i := range 40 {
		names = append(names, fmt.Sprint("Did you agree with the long statement that has the letter ", string(rune('а'+i)), "?"))
	}
	text := strings.Join(names, ",") + "\n" + strings.Repeat(strings.Repeat("yes,", 39)+"no\n", 5)
	r := call(text, "summary --data -")
	for _, name := range names {
		if !strings.Contains(r.stderr, "\n  --column '"+name+"'  ") {
			t.Fatalf("%s is not in %s", name, r.stderr)
		}
	}
}

func TestOffersOnLongInput(t *testing.T) {
	// The second question comes only at the end.
	late := "a,b\n" + strings.Repeat("H,yes\nT,no\n", 20_000) + "X,no\n"
	if offers := followOffers(t, late, "--data", "-"); offers < 3 {
		t.Errorf("got %d offers", offers)
	}
	note := strings.Repeat("x", 1000)
	pastBuffer := "a,b,note\n" + strings.Repeat("H,yes,1"+note+"\n", 20_000)
	if r := call(pastBuffer, "summary --data -"); !strings.Contains(r.stderr, " in the first 16,") {
		t.Errorf("got %s", r.stderr)
	}
}
