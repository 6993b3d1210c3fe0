package flipfile

import (
	"slices"
	"strings"
	"unicode/utf8"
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
	if len(cell) < len("sum") {
		return false
	}
	// Spreadsheets label a subtotal with its group: "7a Total".
	if end := cell[len(cell)-1]; end == 'l' || end == 'L' || end >= utf8.RuneSelf {
		if i := strings.LastIndexByte(cell, ' '); i > 0 && isOneOf(cell[i+1:], "total", "subtotal", "итог", "合計", "小計", "汇总") {
			return true
		}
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
	if isOneOf(word, "sum") {
		return !strings.HasPrefix(rest, " ") // Sum is also a name
	}
	return isOneOf(word, "total", "totals", "subtotal", "итог", "итого", "всего", "сумма", "合計", "總計", "小計", "總和", "合计", "总计", "小计")
}

// endsInFooter judges a last row that is not plainly labelled as totals. One
// that is set apart has the table's only empty row above it.
func (t *table) endsInFooter(c consumer, last row, setApart, totalsFollow bool) (bool, error) {
	label := last.label()
	statistic := isStatisticRow(last) && !t.anyAbove(last, func(r row) bool {
		above := r.label()
		return above == label || isKnown(normal(above)) && !isNumber(above)
	})
	switch sum := c.isSum(last); {
	case len(t.head) < 2:
	case sum && !statistic && t.lacksLabel(last) && t.mayBeFlip(last):
		return false, errorAt(last.line, "this row has no label, and may be a flip or the total of those above; fill in its name, or label it Total")
	case sum && (statistic || t.lacksLabel(last) || slices.ContainsFunc(last.cells, func(cell string) bool { return isTotalLabel(trim(cell)) })):
		return true, nil
	case totalsFollow:
	case sum:
		return false, c.checkLast(last, setApart)
	case statistic:
		return false, errorAt(last.line, "%s may label a footer; if it does, remove the row, and if not, add a Total row below it", quote(label))
	}
	return false, nil
}

// isStatistic knows labels that mark a footer at the end of a table, but that
// may also be names of groups.
func isStatistic(label string) bool {
	label = strings.TrimPrefix(strings.TrimSuffix(normal(label), ":"), "number of ")
	return isOneOf(label, "mean", "average", "count", "proportion", "share", "expected", "sd", "all", "overall",
		"heads", "tails", "flips", "successes", "среднее", "доля", "平均", "比例")
}

func isStatisticRow(r row) bool { return isStatistic(r.label()) && isNumber(r.cell(r.width()-1)) }

// anyAbove reports whether a row of the head that is above last matches.
func (t *table) anyAbove(last row, match func(row) bool) bool {
	return slices.ContainsFunc(t.head, func(r row) bool { return r.line < last.line && match(r) })
}

// mayBeFlip reports whether a total is a single 0 or 1 under a column of them,
// with no break in the numbering of the rows to give it away.
func (t *table) mayBeFlip(last row) bool {
	if isNumber(t.head[0].cell(0)) && !isNumber(last.cell(0)) {
		return false
	}
	flips := 0
	for column, k := range t.kinds {
		if k == ofFlips && isKnown(normal(last.cell(column))) && t.anyAbove(last, func(r row) bool { return isNumber(r.cell(column)) }) {
			flips++
		}
	}
	return flips == 1
}

// lacksLabel reports whether the last row breaks the pattern of a column that
// the rows above it always fill, as a footer without a known label does.
func (t *table) lacksLabel(last row) bool {
	for column := range t.columns() {
		always := func(holds func(string) bool) bool {
			return !t.anyAbove(last, func(r row) bool { return !holds(trim(r.cell(column))) })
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
