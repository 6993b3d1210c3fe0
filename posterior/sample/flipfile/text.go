package flipfile

import (
	"bufio"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// readAhead is how many bytes the delimiter is told from.
const readAhead = 64 << 10

var errNotText = errors.New("this is not text, or is UTF-16 without a byte-order mark; " +
	"for that give --encoding utf-16le")

// listOpening matches what starts a line of a list as JSON, Python or R print
// one: R's index, as in "[1] 0 1", or a bracket.
var listOpening = regexp.MustCompile(`^\s*(\[\d+,?\] +|(c|array|list|tensor)?[(\[{])`)

// openText returns the rows of a text within its Options.Lines.
func openText(content io.Reader, o Options) (source, error) {
	codePage := encoding.Nop
	if o.Encoding != "" {
		codePage, _ = htmlindex.Get(o.Encoding) // Check has tried it
	}
	decoded := transform.NewReader(content, unicode.BOMOverride(codePage.NewDecoder()))
	text := bufio.NewReaderSize(&lineReader{text: decoded}, readAhead)
	skipped := 0
	for ; skipped < o.Lines.First-1; skipped++ {
		if _, err := text.ReadString('\n'); err != nil {
			return source{}, errorAt(skipped+1, "the file ends before --lines starts")
		}
	}
	ahead, err := text.Peek(readAhead)
	if err != nil && !errors.Is(err, io.EOF) {
		return source{}, err
	}
	start := string(ahead)
	if strings.Contains(start, "\x00") {
		return source{}, errNotText
	}
	lines := strings.Split(start, "\n")
	if len(start) == readAhead {
		lines = lines[:len(lines)-1] // it is cut short
	}
	if o.Lines.Last > 0 {
		lines = lines[:min(len(lines), o.Lines.Last-skipped)]
	}
	if len(lines) == 0 || isList(start, newVocabulary(o)) {
		return wholeLines(text, skipped, o.Lines), nil
	}
	delimiter := chooseDelimiter(lines, newVocabulary(o))
	// Excel's own way to name the delimiter is a first line such as sep=;
	if sep, ok := strings.CutPrefix(strings.ToLower(strings.Trim(lines[0], `"`)), "sep="); ok && len(sep) == 1 {
		delimiter, skipped = rune(sep[0]), skipped+1
		if _, err := text.ReadString('\n'); err != nil {
			return source{}, errNoFlips
		}
	}
	return delimited(text, delimiter, lines, skipped, o.Lines), nil
}

// isList tells [1, 0, 1] from a header such as [id],[flip].
func isList(start string, words vocabulary) bool {
	opening := listOpening.FindString(start)
	if opening == "" {
		return false
	}
	items := strings.FieldsFunc(start[len(opening):], isSeparator)
	return len(items) > 0 && (words.isFlips(items[0]) || slices.Contains(items[1:], items[0]))
}

// wholeLines yields each line of a run as one cell. It serves for lists, whose
// brackets and quotes are not CSV, and for lines too long to cut into cells.
func wholeLines(text *bufio.Reader, line int, wanted Lines) source {
	return source{next: func() (record, int, error) {
		content, err := text.ReadString('\n')
		line++
		if wanted.endsBefore(line) {
			return nil, 0, io.EOF
		}
		if errors.Is(err, io.EOF) && content != "" {
			err = nil
		}
		content = strings.TrimFunc(content[len(listOpening.FindString(content)):], isSeparator)
		return record{content}, line, err
	}}
}
