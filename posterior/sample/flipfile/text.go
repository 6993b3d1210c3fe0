package flipfile

import (
	"bufio"
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	maxLine   = 64 << 20 // bytes
	maxCells  = 1 << 20  // in a line, for each costs encoding/csv 40 bytes
	readAhead = 64 << 10 // bytes
)

var (
	errLongLine  = errors.New("longer than the limit of 64 MiB, or a quote is never closed")
	errManyCells = errors.New("more than a million cells in one line; break it into several")
)

func openText(r io.Reader, o Options) (source, error) {
	text := bufio.NewReaderSize(transform.NewReader(r, unicode.BOMOverride(transform.Nop)), readAhead)
	start, err := text.Peek(readAhead)
	if err != nil && !errors.Is(err, io.EOF) {
		return source{}, err
	}
	if bytes.ContainsFunc(start, func(c rune) bool { return c < '\t' }) {
		return source{}, errors.New(`this is neither .xlsx nor text in UTF-8, or UTF-16 with a byte-order mark; save it as "CSV UTF-8"`)
	}
	d := sniff(string(start), newVocabulary(o))
	lines := &lineGuard{text: text, delimiter: byte(d.delimiter)}
	records := d.reader(bufio.NewReaderSize(lines, readAhead))
	records.ReuseRecord = true
	next := func() (row, error) {
		lines.bytes, lines.cells = 0, 0
		cells, err := records.Read()
		if err != nil {
			return row{}, lines.explain(err)
		}
		line, _ := records.FieldPos(0)
		if line == 1 && d.declared {
			cells = nil
		}
		return row{cells, line}, nil
	}
	return source{next, d}, nil
}

func (d dialect) reader(r io.Reader) *csv.Reader {
	records := csv.NewReader(r)
	records.Comma = d.delimiter
	records.FieldsPerRecord = -1
	// Trimming would swallow the empty cells between tabs.
	records.TrimLeadingSpace = d.delimiter == ' ' || d.quoted && d.delimiter != '\t'
	return records
}

// A lineGuard gives encoding/csv what it lacks: a bound on the size of a
// record, and lines that end in a lone CR.
type lineGuard struct {
	text         *bufio.Reader
	delimiter    byte
	lines        int // ended so far
	bytes, cells int // since the record began, give or take readAhead
}

func (g *lineGuard) Read(p []byte) (int, error) {
	switch {
	case g.bytes > maxLine+1:
		return 0, errLongLine
	case g.cells > maxCells:
		return 0, errManyCells
	}
	n, err := g.text.Read(p)
	p = p[:n]
	for rest := p; ; {
		i := bytes.IndexByte(rest, '\r')
		if i < 0 {
			break
		}
		after := rest[i+1:]
		if len(after) == 0 && err == nil {
			after, err = g.text.Peek(1)
		}
		if len(after) == 0 || after[0] != '\n' {
			rest[i] = '\n'
		}
		rest = rest[i+1:]
	}
	g.lines += bytes.Count(p, []byte{'\n'})
	g.cells += bytes.Count(p, []byte{g.delimiter})
	g.bytes += n
	return n, err
}

func (g *lineGuard) explain(err error) error {
	if parse, ok := errors.AsType[*csv.ParseError](err); ok {
		return errorAt(parse.StartLine, `a quote is stray or never closed; a cell that holds one is written "like ""this"""`)
	}
	if errors.Is(err, errLongLine) || errors.Is(err, errManyCells) {
		return errorAt(g.lines+1, err.Error())
	}
	return err
}

// trim removes what cannot be seen from the ends of a cell.
func trim(cell string) string {
	if n := len(cell); n == 0 || isGraphic(cell[0]) && isGraphic(cell[n-1]) {
		return cell
	}
	return strings.TrimSpace(strings.Trim(strings.TrimSpace(cell), "\ufeff\u200b\x1a"))
}

func isGraphic(b byte) bool { return ' ' < b && b <= '~' }
