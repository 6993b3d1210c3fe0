package flipfile

import (
	"bufio"
	"cmp"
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

// sniffedBytes is how many bytes the delimiter is told from.
const sniffedBytes = 64 << 10

// askEncoding offers the common code pages in which a sample of the text makes letters.
func askEncoding(sample string) error {
	q := &question{
		cause:  "the text is not in UTF-8",
		advice: "name its code page, as in --encoding windows-1251, --encoding gbk or --encoding big5",
	}
	for _, r := range answers("encoding", "windows-1251", "gbk", "big5", "shift_jis", "windows-1252") {
		codePage, _ := htmlindex.Get(r.flags[0].value)
		if text, _ := codePage.NewDecoder().String(sample); !strings.Contains(text, "\uFFFD") {
			r.note = ", with the text " + quote(text)
			q.readings = append(q.readings, r)
		}
	}
	return q
}

// listOpening matches what starts a line of a list as JSON, Python or R print
// one: R's index, as in "[1] 0 1", or a bracket.
var listOpening = regexp.MustCompile(`^\s*(\[\d+,?\] +|(c|array|list|tensor)?[(\[{])`)

// openText returns the rows of a text that --lines names.
func openText(content io.Reader, o settings) (source, error) {
	codePage := encoding.Nop
	if o.Encoding != "" {
		codePage, _ = htmlindex.Get(o.Encoding) // Check has tried it
	}
	decoded := transform.NewReader(content, unicode.BOMOverride(codePage.NewDecoder()))
	filter := &lineReader{text: decoded, wanted: o.lines, line: 1}
	text := bufio.NewReaderSize(filter, sniffedBytes)
	skipped, err := text.Discard(o.lines[0].first - 1) // these lines have been emptied
	if err != nil {
		return source{}, errorAt(skipped+1, "the file ends before --lines starts")
	}
	ahead, err := text.Peek(sniffedBytes)
	if unlessEOF(err) != nil {
		return source{}, err
	}
	start := string(ahead)
	if strings.Contains(start, "\x00") {
		return source{}, errors.New("this is not text, or is UTF-16 without a byte-order mark, which needs --encoding utf-16le")
	}
	lines := strings.Split(start, "\n")
	if len(start) == sniffedBytes {
		lines = lines[:len(lines)-1] // it is cut short
	}
	if len(lines) == 0 || isList(start, o.words) {
		return wholeLines(text, skipped), nil
	}
	delimiter := chooseDelimiter(lines, o.words)
	filter.delimiter = []byte{byte(delimiter)}
	return delimited(text, delimiter, lines, skipped), nil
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
func wholeLines(text *bufio.Reader, skipped int) source {
	return source{each: func(visit visitor) (err error) {
		for line := skipped + 1; err == nil; line++ {
			var run string
			if run, err = text.ReadString('\n'); unlessEOF(err) == nil {
				run = strings.TrimFunc(run[len(listOpening.FindString(run)):], isSeparator)
				err = cmp.Or(visit(record{run}, line), err)
			}
		}
		return unlessEOF(err)
	}}
}
