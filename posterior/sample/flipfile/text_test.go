package flipfile

import (
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
)

// FuzzSplitter checks that cells survive encoding/csv's writer, wherever the
// first block of text happens to end.
func FuzzSplitter(f *testing.F) {
	for shift := range uint8(40) {
		f.Add("a,\"b\"", " c\nd", shift)
	}
	f.Fuzz(func(t *testing.T, first, second string, shift uint8) {
		if strings.ContainsRune(first+second, '\r') {
			t.Skip("the writer drops CRs")
		}
		rows := [][]string{{strings.Repeat("x", readAhead-int(shift))}, {first, second}, {second, "", first}}
		var text strings.Builder
		w := csv.NewWriter(&text)
		w.UseCRLF = true
		must(t, w.WriteAll(rows))

		s := &splitter{r: strings.NewReader(text.String())}
		s.use(dialect{delimiter: ','})
		line := 1
		for _, want := range rows {
			got, err := s.next()
			must(t, err)
			if got.line != line || !slices.EqualFunc(got.cells, want, func(a, b string) bool { return strings.ReplaceAll(a, "\r", "") == b }) {
				t.Fatalf("got %.40q at line %d, want %.40q at %d", got.cells, got.line, want, line)
			}
			line += 1 + strings.Count(strings.Join(want, ""), "\n")
		}
		if _, err := s.next(); !errors.Is(err, io.EOF) {
			t.Errorf("got %v at the end", err)
		}
	})
}
