package main

import (
	"os"
	"strings"
	"testing"
)

func TestRerunKeepsStillsThatOnlyFitItsPattern(t *testing.T) {
	for _, extension := range []string{".png", ".svg", ".pdf", ".tex"} {
		t.Chdir(t.TempDir())
		names := func(list string) string { return strings.ReplaceAll(list, "@", extension) }
		succeed(t, names("posterior --flips 2 -o f-%d@ -o f-3@"))
		succeed(t, names("posterior --flips 0 -o f-1%d@"))
		write(t, names("f-4@"), read(t, names("f-2@")))
		r := call("", names("posterior --flips 0 -o f-%d@"))
		if got := listing(t); got != names("f-0@ f-10@ f-3@ f-4@") {
			t.Error(got)
		}
		if r.status != 0 || !strings.Contains(r.stderr, names("kept f-10@ and 2 more")) {
			t.Errorf("%+v", r)
		}
	}
}

func TestRerunKeepsASeriesWithOtherPadding(t *testing.T) {
	t.Chdir(t.TempDir())
	succeed(t, "posterior --flips 10 -o f-%02d.svg")
	before := listing(t)
	succeed(t, "posterior --flips 0 -o f-%d.svg")
	if got := listing(t); got != "f-0.svg "+before {
		t.Error(got)
	}
}

func TestRerunKeepsALeftoverThatItAlsoWrites(t *testing.T) {
	t.Chdir(t.TempDir())
	succeed(t, "posterior --flips 3 -o f-%d.png")
	for range 2 {
		r := call("", "posterior --flips 0 -o f-%d.png -o f-2.png")
		if got := listing(t); got != "f-0.png f-2.png" || r != (result{}) {
			t.Errorf("%+v left %s", r, got)
		}
	}
}

func TestReadOnlyFileStopsTheWholeRun(t *testing.T) {
	t.Chdir(t.TempDir())
	succeed(t, "posterior --flips 1 -o f-%d.tex")
	before := read(t, "f-0.tex") + read(t, "f-1.tex")
	if err := os.Chmod("f-1.tex", 0o444); err != nil {
		t.Fatal(err)
	}
	for _, line := range []string{
		"update -o f-0.tex -o f-1.tex",
		"update --flips 0 -o f-%d.tex",
		"update --format png -o - -o f-1.tex",
		"summary -o - -o f-1.tex",
	} {
		call("", line).fails(t, 1, "f-1.tex: it is read-only")
	}
	if listing(t) != "f-0.tex f-1.tex" || read(t, "f-0.tex")+read(t, "f-1.tex") != before {
		t.Error("a refusal changed files:", listing(t))
	}
}

func TestStandardOutputGetsWhatAFileWould(t *testing.T) {
	for command, formats := range map[string][]string{
		"posterior": {"gif", "html", "png", "svg", "pdf", "tex"},
		"summary":   {"json", "csv"},
	} {
		for _, format := range formats {
			t.Chdir(t.TempDir())
			printed := succeed(t, command+" --flips 2 -o - -o a."+format+" --format "+format)
			if printed != read(t, "a."+format) || listing(t) != "a."+format {
				t.Errorf("%s printed %d bytes of %s, and left %s", command, len(printed), format, listing(t))
			}
		}
	}
	if succeed(t, "summary -o -") != succeed(t, "summary") {
		t.Error("summary -o - is not summary")
	}
}

func TestPDFPageLimitHoldsForSizesInPixels(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"a.pdf", "a-%d.pdf", "a.tex"} {
		call("", "posterior --size 8192x4000 --dpi 36 -o "+name).fails(t, 2, "200 in")
		call("", "posterior --size 300x180 --dpi 4800 -o "+name).fails(t, 2, "3 pt")
	}
	succeed(t, "posterior --size 7200x4000 --dpi 36 -o a.pdf")
	if !strings.Contains(read(t, "a.pdf"), "/MediaBox[0 0 14400 8000]") {
		t.Error("the page is not 200 in wide")
	}
}

func TestOutputsThatWereNotMeantAreRefused(t *testing.T) {
	t.Chdir(t.TempDir())
	for line, words := range map[string]string{
		"posterior -o -":                   "needs --format",
		"posterior -o - -o - --format png": "twice",
		"summary -o - -o -":                "twice",
		"posterior -o - --format json":     "one of gif",
		"summary --format png":             "one of text",
		"posterior -o a.gif --format png":  "--format",
		"posterior -o 100%done.png":        `"%done"`,
	} {
		call("", line).fails(t, 2, words)
	}
	call("", "posterior -o - --format pdf --title", "\U000FFFFD").fails(t, 1, "U+FFFFD")
	if left := listing(t); left != "" {
		t.Error("left", left)
	}
}

func TestDefaultGIFIsSmallAndItsPageNoLarger(t *testing.T) {
	t.Chdir(t.TempDir())
	succeed(t, "posterior -o a.gif -o a.html")
	if gif, page := len(read(t, "a.gif")), len(read(t, "a.html")); gif > 1_500_000 || page > gif {
		t.Errorf("the GIF has %d bytes, and the page %d", gif, page)
	}
}
