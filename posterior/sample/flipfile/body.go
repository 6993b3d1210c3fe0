package flipfile

import (
	"errors"
	"fmt"
	"io"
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
			return errorAt(r.line, fmt.Sprintf("there are %d cells where %d are expected; quote any cell that holds a %q", r.width(), cells, t.delimiter))
		}
		group, err := t.group(r)
		if err != nil {
			return err
		}
		return c.add(r, group)
	}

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
		case isTotalLabel(label) && isFooter(r) || t.by > 0 && isTotalLabel(trim(r.cell(t.by))):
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

// label returns the first cell that is filled.
func (r row) label() string {
	for _, cell := range r.cells {
		if cell = trim(cell); cell != "" {
			return cell
		}
	}
	return ""
}
