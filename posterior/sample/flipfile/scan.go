package flipfile

import (
	"errors"
	"io"
	"math"
)

// A consumer takes the rows of data.
type consumer interface {
	add(r row, group int) error
	// isSum reports whether a row holds the totals of those added.
	isSum(r row) bool
	// checkLast is called before adding a last row that isSum, but that
	// nothing else marks as a footer.
	checkLast(r row, setApart bool) error
}

// scan gives c every row of data, leaving out comments and the footer. Rows
// may have up to so many cells.
func (t *table) scan(c consumer, cells int) error {
	add := func(r row) error {
		if len(r.cells) > cells && r.width() > cells {
			return errorAt(r.line, "there are %d cells where %d are expected; quote any cell that holds a %q", r.width(), cells, t.delimiter)
		}
		group, err := t.group(r)
		if err != nil {
			return err
		}
		return c.add(r, group)
	}

	// Under numbered rows, a label such as Mean cannot be anyone's name.
	numbered := len(t.head) > 3 && isIndexed(t.head[:3])
	var held row // one row is held back, because the last may be a footer
	var footer, gaps, lastGap int
	for i := 0; ; i++ {
		var r row
		var err error
		if i < len(t.head) {
			r = t.head[i]
		} else if r, err = t.next(); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return err
		}
		label := r.label()
		switch {
		case label == "" && (!isQuotedBlank(r) || t.width > 1) || isComment(label):
			continue
		case isTotalLabel(label) && isFooter(r) || t.by > 0 && isTotalLabel(trim(r.cell(t.by))),
			numbered && r.cell(0) != "" && label[0] > '9' && isStatisticRow(r):
			footer = r.line
			continue
		case footer > 0 && (isStatistic(label) || filled(r.cells) <= 1 && !t.words.isFlips(normal(label))):
			continue
		case footer > 0:
			return errorAt(footer, "this looks like a row of totals, but more rows follow; remove or rename it")
		}
		if held.line > 0 {
			if err := add(held); err != nil {
				return err
			}
			if r.line > held.line+1 {
				gaps, lastGap = gaps+1, r.line
			}
		}
		held = row{append(held.cells[:0], r.cells...), r.line}
	}
	if held.line == 0 {
		return errNoFlips
	}
	if skip, err := t.endsInFooter(c, held, gaps == 1 && lastGap == held.line, footer > 0); skip || err != nil {
		return err
	}
	return add(held)
}

// cellLimit returns how many cells a row may have. One more means that a cell
// was cut in two, and that those after it have moved.
func (t *table) cellLimit() int {
	switch {
	case t.delimiter == 0:
		return math.MaxInt
	case t.header.cells != nil:
		return len(t.header.cells)
	case len(t.head) > 0:
		return max(t.width, len(t.head[0].cells))
	}
	return t.width
}
