package flipfile

import (
	"encoding/binary"
	"errors"
	"io"
	"math/bits"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	maxLine   = 64 << 20 // bytes
	maxCells  = 1 << 20  // in a line
	readAhead = 64 << 10 // bytes
)

// errPartial says that a row runs past the text that has been read so far.
var errPartial = errors.New("longer than the limit of 64 MiB, or a quote is never closed")

// A splitter cuts text into rows of cells. It stands in for encoding/csv, which
// is too slow on ten million quoted rows, has no bound on a line, and refuses
// lone CRs and the quotes in a title.
type splitter struct {
	dialect
	r     io.Reader
	ends  [256]bool // the bytes that end a cell
	text  string    // read but not yet cut; cells are parts of it
	atEOF bool
	lines int // cut so far
	cells []string
	block [readAhead]byte
}

func openText(r io.Reader, o Options) (source, error) {
	s := &splitter{r: transform.NewReader(r, unicode.BOMOverride(transform.Nop))}
	if err := s.fill(); err != nil {
		return source{}, err
	}
	if strings.ContainsFunc(s.text, func(c rune) bool { return c < '\t' }) {
		return source{}, errors.New(`this is neither .xlsx nor text in UTF-8, or UTF-16 with a byte-order mark; save it as "CSV UTF-8"`)
	}
	s.use(sniff(s.text, newVocabulary(o)))
	var err error
	if s.declared {
		_, err = s.next()
	}
	return source{s.next, s.dialect}, err
}

func (s *splitter) use(d dialect) {
	s.dialect = d
	s.ends[d.delimiter], s.ends['\r'], s.ends['\n'] = true, true, true
}

// fill at least doubles the text, so that a long line is scanned few times.
func (s *splitter) fill() error {
	more := min(max(readAhead, len(s.text)), maxLine+len("\r\n")-len(s.text))
	var text strings.Builder
	text.Grow(len(s.text) + more)
	text.WriteString(s.text)
	n, err := io.CopyBuffer(&text, io.LimitReader(s.r, int64(more)), s.block[:])
	s.text, s.atEOF = text.String(), n < int64(more)
	return err
}

func (s *splitter) next() (row, error) {
	for s.text != "" || !s.atEOF {
		line := s.lines + 1
		switch err := s.cutRow(); {
		case err == nil:
			return row{s.cells, line}, nil
		case !errors.Is(err, errPartial) || len(s.text) > maxLine+1:
			return row{}, errorAt(line, "%v", err)
		}
		if err := s.fill(); err != nil {
			return row{}, err
		}
	}
	return row{}, io.EOF
}

// cutRow moves the first row of s.text to s.cells.
func (s *splitter) cutRow() error {
	text, cells, lines := s.text, s.cells[:0], 1
	i := 0
	for ; ; i++ {
		for i < len(text) && text[i] == ' ' {
			i++
		}
		from := i
		if i < len(text) && text[i] == '"' {
			cell, size, breaks, err := s.cutQuoted(text[i:])
			if err != nil {
				return err
			}
			cells, i, lines = append(cells, cell), i+size, lines+breaks
		} else {
			for i = skipPlain(text, i, s.delimiter); i < len(text) && !s.ends[text[i]]; {
				i++
			}
			if i > from || len(cells) > 0 || i < len(text) && text[i] == s.delimiter {
				cells = append(cells, text[from:i])
			}
		}
		if i == len(text) || text[i] != s.delimiter {
			break
		}
		if len(cells) >= maxCells {
			return errors.New("more than a million cells in one line; break it into several")
		}
	}
	if rest := text[i:]; !s.atEOF && (rest == "" || rest == "\r") {
		return errPartial
	} else if strings.HasPrefix(rest, "\r\n") {
		i++
	}
	s.text, s.cells, s.lines = text[min(i+1, len(text)):], cells, s.lines+lines
	return nil
}

// skipPlain advances from i, eight bytes at a time, up to the first delimiter
// or control character, or until fewer than eight are left.
func skipPlain(text string, i int, delimiter byte) int {
	const ones, highs = 0x0101010101010101, 0x8080808080808080
	for ; i+8 <= len(text); i += 8 {
		word := binary.LittleEndian.Uint64([]byte(text[i : i+8]))
		match := word ^ ones*uint64(delimiter)
		// A byte borrows into its high bit just when it is below the subtrahend.
		if found := ((word-ones*' ')&^word | (match-ones)&^match) & highs; found != 0 {
			return i + bits.TrailingZeros64(found)/8
		}
	}
	return i
}

// cutQuoted returns the cell that text opens with a quote, the bytes that it
// takes up and the line breaks in it.
func (s *splitter) cutQuoted(text string) (cell string, size, breaks int, err error) {
	i, doubled := 1, false
	for ; i < len(text); i++ {
		if c := text[i]; c == '"' {
			if i+1 == len(text) || text[i+1] != '"' {
				break
			}
			i, doubled = i+1, true
		} else if c <= '\r' && (c == '\r' || c == '\n' && text[i-1] != '\r') {
			breaks++
		}
	}
	if i == len(text) && !s.atEOF {
		return "", 0, 0, errPartial
	}
	size = i + 1
	for size < len(text) && !s.ends[text[size]] {
		size++
	}
	switch {
	case i < len(text) && (size == i+1 || trim(text[i+1:size]) == ""):
		if cell = text[1:i]; doubled {
			cell = strings.ReplaceAll(cell, `""`, `"`)
		}
		return cell, size, breaks, nil
	case i < len(text) && !strings.ContainsAny(text[:i], "\r\n"+string(rune(s.delimiter))):
		return text[:size], size, 0, nil // such as: "Lucky" coin
	case size == len(text) && !s.atEOF:
		return "", 0, 0, errPartial
	}
	return "", 0, 0, errors.New(`a quote is stray or never closed; a cell that holds one is written "like ""this"""`)
}
