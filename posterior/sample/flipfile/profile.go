package flipfile

import "slices"

// A kind is what most of a column holds.
type kind uint8

const (
	ofText kind = iota
	ofNumbers
	ofFlips
)

// profile sets t.width and t.kinds from the lower half of the head, which is
// clear of titles, without its footer.
func (t *table) profile(counts bool) {
	rows := slices.DeleteFunc(slices.Clone(t.head), func(r row) bool { return isComment(r.cell(0)) || r.width() == 0 })
	if end := slices.IndexFunc(rows, isFooter); end > 1 {
		rows = rows[:end]
	}
	for len(rows) > 2 && isStatisticRow(rows[len(rows)-1]) {
		rows = rows[:len(rows)-1]
	}
	rows = rows[len(rows)/2:]
	widths, widest := map[int]int{}, 0
	for _, r := range rows {
		w := r.width()
		if widths[w]++; widths[w] > widths[t.width] || widths[w] == widths[t.width] && w > t.width {
			t.width = w
		}
		widest = max(widest, w)
	}
	t.kinds = make([]kind, widest)
	for column := range t.kinds {
		var cells, numbers, flips int
		listed := false
		for _, r := range rows {
			value := normal(r.cell(column))
			if isMissing(value) {
				continue
			}
			cells++
			listed = listed || t.words.listed(value)
			if isNumber(value) {
				numbers++
			}
			if !counts && t.words.isFlips(value) {
				flips++
			}
		}
		switch {
		case 2*flips > cells || flips > numbers && 2*flips == cells || listed && numbers < cells:
			t.kinds[column] = ofFlips
		case numbers > 0 && 2*numbers >= cells:
			t.kinds[column] = ofNumbers
		}
	}
}
