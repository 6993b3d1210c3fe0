package flipfile

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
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
		case footer > 0 && filled(r.cells) <= 1 && !t.words.isFlips(normal(label)):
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
		held.line, held.cells = r.line, held.cells[:0]
		for _, cell := range r.cells { // faster than a bulk copy for a few cells
			held.cells = append(held.cells, cell)
		}
	}
	if held.line == 0 {
		return errNoFlips
	}
	if len(t.head) > 1 && c.isSum(held) {
		if t.lacksLabel(held) {
			return nil
		}
		if err := c.checkLast(held, gaps == 1 && lastGap == held.line); err != nil && footer == 0 {
			return err
		}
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

// isFooter reports whether a row is labelled as totals. Totals are numbers, so
// a row with an outcome in words belongs to someone named Sum.
func isFooter(r row) bool {
	return isTotalLabel(r.label()) && !slices.ContainsFunc(r.cells, func(cell string) bool {
		return !isNumber(cell) && vocabulary{}.isFlips(normal(cell))
	})
}

// isTotalLabel runs on every row, so it turns most cells away by their ends.
func isTotalLabel(cell string) bool {
	const total = "total"
	n := len(cell)
	if n < 3 || cell[0] <= '9' {
		return false
	}
	if n > len(total)+1 && cell[n-len(total)-1] == ' ' && strings.EqualFold(cell[n-len(total):], total) {
		return true
	}
	switch cell[:2] {
	case "to", "To", "TO", "su", "Su", "SU", "me", "Me", "ME", "av", "Av", "AV", "и", "И", "в", "В", "с", "С":
	default:
		if cell[0] < 0xe5 { // Chinese starts here
			return false
		}
	}
	word, rest := cell, ""
	if i := strings.IndexAny(cell, " :=："); i > 0 {
		word, rest = cell[:i], cell[i:]
	}
	for _, label := range [...]string{total, "totals", "subtotal", "итого", "всего", "合計", "總計", "合计", "总计", "sum", "mean", "average", "сумма"} {
		if len(word) == len(label) && strings.EqualFold(word, label) {
			// Sum and Mean are also names, so may have no second word.
			return len(label) > len("mean") || !strings.HasPrefix(rest, " ")
		}
	}
	return false
}

// lacksLabel reports whether the last row breaks the pattern of a column that
// the rows above it always fill, as a footer without a known label does.
func (t *table) lacksLabel(last row) bool {
	for column := range t.columns() {
		always := func(holds func(string) bool) bool {
			return !slices.ContainsFunc(t.head, func(r row) bool { return r.line < last.line && !holds(trim(r.cell(column))) })
		}
		switch cell := trim(last.cell(column)); {
		case cell == "" && always(func(cell string) bool { return cell != "" }) && (column == t.by || column < last.width() && last.label() != "" && filled(last.cells[:column]) == 0):
			return true
		case column == 0 && !isNumber(cell) && always(isNumber):
			return true
		}
	}
	return false
}
