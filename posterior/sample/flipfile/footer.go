package flipfile

import (
	"slices"
	"strings"
)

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
	case "to", "To", "TO", "su", "Su", "SU", "и", "И", "в", "В", "с", "С":
	default:
		if cell[0] < 0xe5 { // Chinese starts here
			return false
		}
	}
	word, rest := cell, ""
	if i := strings.IndexAny(cell, " :=："); i > 0 {
		word, rest = cell[:i], cell[i:]
	}
	for _, label := range [...]string{total, "totals", "subtotal", "итого", "всего", "合計", "總計", "合计", "总计", "sum", "сумма"} {
		if len(word) == len(label) && strings.EqualFold(word, label) {
			// Sum is also a name, so may have no second word.
			return label != "sum" || !strings.HasPrefix(rest, " ")
		}
	}
	return false
}

// endsInFooter judges a last row that is not plainly labelled as totals. One
// that is set apart has the table's only empty row above it.
func (t *table) endsInFooter(c consumer, last row, setApart, totalsFollow bool) (bool, error) {
	label := last.label()
	statistic := isStatistic(label) && isNumber(last.cell(last.width()-1)) &&
		!slices.ContainsFunc(t.head, func(r row) bool {
			above := r.label()
			return r.line < last.line && (above == label || isKnown(normal(above)))
		})
	switch sum := c.isSum(last); {
	case len(t.head) < 2:
	case sum && (statistic || t.lacksLabel(last) || slices.ContainsFunc(last.cells, func(cell string) bool { return isTotalLabel(trim(cell)) })):
		return true, nil
	case totalsFollow:
	case sum:
		return false, c.checkLast(last, setApart)
	case statistic:
		return false, errorAt(last.line, quote(label)+" may label a footer; if it does, remove the row, and if not, add a Total row below it")
	}
	return false, nil
}

// isStatistic knows labels that mark a footer at the end of a table, but that
// may also be names of groups.
func isStatistic(label string) bool {
	return slices.Contains([]string{"mean", "average", "count", "proportion", "sd", "all", "overall", "heads", "successes"}, strings.TrimSuffix(normal(label), ":"))
}

// lacksLabel reports whether the last row breaks the pattern of a column that
// the rows above it always fill, as a footer without a known label does.
func (t *table) lacksLabel(last row) bool {
	for column := range t.columns() {
		always := func(holds func(string) bool) bool {
			return !slices.ContainsFunc(t.head, func(r row) bool { return r.line < last.line && !holds(trim(r.cell(column))) })
		}
		switch cell := trim(last.cell(column)); {
		case cell == "" && always(func(cell string) bool { return cell != "" }) && (column == t.by || column < last.width() && filled(last.cells[:column]) == 0):
			return true
		case column == 0 && !isNumber(cell) && always(isNumber):
			return true
		}
	}
	return false
}
