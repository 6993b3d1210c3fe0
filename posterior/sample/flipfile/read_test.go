package flipfile

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/betaplot/betaplot/posterior/sample"
)

// A readCase has "|" for a line break. It wants what show prints or, after
// "!", a part of the message.
type readCase struct{ name, text, flags, want string }

// options reads flags such as "column=y success=W,D", with "_" for a space.
func options(flags string) (o Options) {
	for flag := range strings.FieldsSeq(flags) {
		name, text, _ := strings.Cut(strings.ReplaceAll(flag, "_", " "), "=")
		switch name {
		case "success":
			o.Success = strings.Split(text, ",")
		case "failure":
			o.Failure = strings.Split(text, ",")
		case "weight", "time", "encoding", "rows", "header", "lines", "case":
			*map[string]*string{
				"weight": &o.Weight, "time": &o.Time, "encoding": &o.Encoding, "rows": &o.Rows,
				"header": &o.Header, "lines": &o.Lines, "case": &o.Case,
			}[name] = text
		case "column", "trials", "tails", "by", "sheet":
			list := map[string]*[]string{
				"column": &o.Columns, "trials": &o.Trials, "tails": &o.Tails, "by": &o.By, "sheet": &o.Sheets,
			}[name]
			*list = append(*list, text)
		}
	}
	return o
}

// read reads a file that was saved as a table.
func read(content io.Reader, o Options) (Data, error) {
	return Read(o, File{Name: "flips.csv", Content: content})
}

// show prints groups as name:heads/flips+missing.
func show(d Data, err error) string {
	if err != nil {
		return "!" + err.Error()
	}
	var groups []string
	for _, g := range d.Sample {
		c := g.Flips.(*sample.Record).Counts()
		text := strings.TrimPrefix(fmt.Sprintf("%s:%d/%d+%d", g.Name, c.Heads, c.Flips, g.Missing), ":")
		groups = append(groups, strings.TrimSuffix(text, "+0"))
	}
	return strings.Join(groups, " ")
}

func expect(t *testing.T, got, want string) {
	t.Helper()
	part, isError := strings.CutPrefix(want, "!")
	if got != want && (!isError || got[0] != '!' || !strings.Contains(got, part)) {
		t.Errorf("got %s, want %s", got, want)
	}
}

func (c readCase) content() string { return strings.ReplaceAll(c.text, "|", "\n") }

func TestRead(t *testing.T) {
	for _, c := range readCases() {
		t.Run(c.name, func(t *testing.T) {
			expect(t, show(read(strings.NewReader(c.content()), options(c.flags))), c.want)
		})
	}
}

func TestReadSequence(t *testing.T) {
	for _, c := range []struct{ text, flags, want string }{
		{"HTTH", "", "2/4"},
		{"H T T H", "", "2/4"},
		{"1,0,1,", "", "2/3"},
		{"1,0", "", "1/2"},
		{"10", "", "1/2"},
		{"H H H HT", "", "4/5"},
		{"TTTH", "", "1/4"},
		{"TTTF", "", "3/4"},
		{"heads, tails, NA", "", "1/2+1"},
		{"正反正", "", "2/3"},
		{"ОРРО", "", "2/4"},
		{"WLWWWLWLW", "success=W", "6/9"},
		{"LLL", "success=W", "0/3"},
		{"WLD", "success=W failure=L,D", "1/3"},
		{"1221", "success=2", "2/4"},
		{"win loss win", "success=win", "2/3"},
		{"not cured, cured", "success=cured", "1/2"},
		{"WLD", "success=W", `!"D" is neither`},
		{"LDL", "success=W", `!"D" is neither`},
		{"WLWDW", "success=W", `!"D" is neither`},
		{"WLW", "", "!--success"},
		{"TTT", "", "!tails or true"},
		{"HTXH", "", `!"X" is neither`},
		{"flip H T", "", `!"flip"`},
		{"", "", "!no flips"},
	} {
		t.Run(c.text, func(t *testing.T) { expect(t, show(ReadSequence(c.text, options(c.flags))), c.want) })
	}
}

func TestOwnWords(t *testing.T) {
	for _, c := range []struct{ text, flags, want string }{
		{"H T", "", ","},
		{"H T", "success=H", ","},
		{"TRUE false", "", ","},
		{"No YES yes", "", "YES,No"},
		{"H T", "success=T", "T,H"},
		{"Win Loss Draw", "success=win failure=draw,loss", "Win,Loss/Draw"},
		{"Hungry", "success=hungry", "Hungry,"},
	} {
		d, err := ReadSequence(c.text, options(c.flags))
		if got := d.Success + "," + d.Failure; err != nil || got != c.want {
			t.Errorf("%s with %s: got %s, %v; want %s", c.text, c.flags, got, err, c.want)
		}
	}
}

func TestOrderSurvivesWaitingForT(t *testing.T) {
	d, err := read(strings.NewReader("flip\nT\nT\nH\nT\n"), Options{})
	if err != nil {
		t.Fatal(err)
	}
	var want sample.Record
	for _, flip := range "TTHT" {
		want.Flip(flip == 'H')
	}
	if got := d.Sample[0].Flips; fmt.Sprint(got) != fmt.Sprint(&want) {
		t.Errorf("got %v, want %v", got, &want)
	}
}

func TestLimits(t *testing.T) {
	var groups strings.Builder
	for i := range sample.MaxGroups + 1 {
		fmt.Fprintf(&groups, "G%d,H\n", i)
	}
	for _, c := range []readCase{
		{"groups", groups.String(), "by=1", "!line 10001: there are more groups than the limit of 10000"},
		{"line", "H\n" + strings.Repeat("H", maxLine+2), "", "!longer than the limit of 64 MiB"},
		{"cells", "a,b\n1," + strings.Repeat(",", 2*maxLineCells), "", "!a million cells"},
		{"one long run", strings.Repeat("H,T,", (1 << 20)), "", fmt.Sprint((1 << 20), "/", 2*(1<<20))},
		{"flips", "m,n\n1,900000000\n0,900000000\n", "column=m trials=n", "!line 3: a group has more than the limit"},
	} {
		t.Run(c.name, func(t *testing.T) { expect(t, show(read(strings.NewReader(c.text), options(c.flags))), c.want) })
	}
}

func FuzzRead(f *testing.F) {
	for _, c := range readCases() {
		f.Add(c.content(), c.flags)
	}
	f.Add(string(saveWorkbook(f, map[string][][]string{"Sheet1": {{"flip"}, {"H"}}})), "")
	f.Fuzz(func(t *testing.T, text, flags string) {
		o := options(flags)
		d, err := read(strings.NewReader(text), o)
		checkSound(t, d, err)
	})
}

func FuzzReadSequence(f *testing.F) {
	f.Add("HTTH", "")
	f.Add("1, 0,,1", "")
	f.Add("WLW wl", "W")
	f.Fuzz(func(t *testing.T, text, success string) {
		d, err := ReadSequence(text, Options{Success: strings.Fields(success)})
		checkSound(t, d, err)
		if d.Sample.Len() > len(text) {
			t.Errorf("%d flips from %d bytes", d.Sample.Len(), len(text))
		}
	})
}

func checkSound(t *testing.T, d Data, err error) {
	t.Helper()
	if err != nil {
		refusal, _ := errors.AsType[*Error](err)
		if message := refusal.Cause; strings.ContainsAny(message, "\r\n") || len(message) > 6000 {
			t.Errorf("the message is not one short line: %q", message)
		}
		return
	}
	if d.Sample.Len() == 0 {
		t.Error("no flips and no error")
	}
	for _, g := range d.Sample {
		if !utf8.ValidString(g.Name) {
			t.Errorf("garbled name %q", g.Name)
		}
	}
}

func BenchmarkRead(b *testing.B) {
	const rows = 100_000
	for _, c := range []readCase{
		{name: "one column", text: "%[2]d", flags: "header=no"},
		{name: "named column", text: "%d,control,2024-03-01,%d,19.99", flags: "column=4"},
		{name: "found column", text: "%d,2024-03-01,%d"},
		{name: "groups", text: "%d,control,2024-03-01,%d,19.99", flags: "by=2 column=4"},
		{name: "runs", text: "S%d,0110%d01101"},
		{name: "counts", text: "%d,1%d,20", flags: "column=2 trials=3 rows=batches"},
	} {
		var text strings.Builder
		for i := range rows {
			fmt.Fprintf(&text, c.text+"\n", i, i*i/7%2)
		}
		b.Run(c.name, func(b *testing.B) {
			b.SetBytes(int64(text.Len()))
			for b.Loop() {
				if _, err := read(strings.NewReader(text.String()), options(c.flags)); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
