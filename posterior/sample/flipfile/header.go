package flipfile

import (
	"slices"
	"strconv"
	"strings"
)

// maxTitleRows bounds the rows with numbers in them that may precede a header.
const maxTitleRows = 10

// findHeader takes the titles and the header, if any, off t.head.
func (t *table) findHeader(o Options) error {
	t.profile(o.Trials != "")
	at := t.namedHeader(o)
	start := at + 1
	if at < 0 {
		var err error
		if start, err = t.firstData(); err != nil {
			return err
		}
		if at = t.pickHeader(start); at >= 0 {
			start = at + 1
			t.guessed = !t.surelyHeader(at)
		}
	}
	if at >= 0 {
		t.header = t.head[at]
		if t.lacksRowNames(at) {
			t.header.cells = slices.Insert(t.header.cells, 0, "")
		}
	}
	t.head = slices.DeleteFunc(t.head[start:], func(r row) bool { return isComment(r.cell(0)) })
	return nil
}

// namedHeader returns the row that holds the names given in flags, or -1.
func (t *table) namedHeader(o Options) int {
	holds := func(r row, name string) bool {
		_, isPosition := position(name)
		return name == "" || isPosition || r.has(name)
	}
	holdsAll := func(r row) bool {
		first, last, _ := r.cutRange(o.Column)
		return holds(r, o.Trials) && holds(r, o.By) && holds(r, first) && holds(r, last)
	}
	if holdsAll(row{}) {
		return -1
	}
	// A title may be the same word as a column's name.
	if at := slices.IndexFunc(t.head, func(r row) bool { return r.width() >= t.width && holdsAll(r) }); at >= 0 && !t.isData(at-1) {
		return at
	}
	at := slices.IndexFunc(t.head, holdsAll)
	if at > 0 && t.isData(at-1) && t.isData(at) {
		return -1 // the name is only a value further down
	}
	return at
}

func (t *table) isData(i int) bool { return i >= 0 && t.weigh(i).verdict() == isData }

// firstData returns the first row that is neither a title nor a header.
func (t *table) firstData() (int, error) {
	if len(t.head) == 1 {
		if t.surelyHeader(0) && (t.width == 1 || !t.words.isFlips(normal(t.head[0].cell(0)))) {
			return 1, nil
		}
		return 0, nil
	}
	from := slices.IndexFunc(t.head, func(r row) bool { return r.width() >= t.width })
	for from < min(maxTitleRows, len(t.head)-1) && t.weigh(from).isLabelledValue() {
		from++
	}
	if from > maxTitleRows || t.width < 2 || !t.surelyHeader(from) || t.isData(from) {
		from = 0
	}
	for i := from; i < len(t.head); i++ {
		switch e := t.weigh(i); e.verdict() {
		case isData:
			return i, nil
		case isEither:
			if i > 0 && t.head[i-1].width() >= t.width && t.surelyHeader(i-1) && e.names == 0 {
				return i, nil
			}
			return 0, errorAt(t.head[i].line, "%s could be a column's name or a flip; if it is a name, give it to --column, and if not, add a header", quote(e.outcome))
		}
	}
	return from + 1, nil
}

// pickHeader returns the header among the rows above the data, or -1. Of two
// that could be it, the upper wins unless it looks like a title: the lower may
// be a row with a typo, which has to be reported.
func (t *table) pickHeader(start int) int {
	grid := t.isGrid(t.head[start:])
	at := -1
	for i, r := range t.head[:start] {
		fits := r.width() >= t.width || t.lacksRowNames(i)
		if !grid {
			fits = fits || filled(r.cells) > 1 && !isComment(r.cell(0))
		} else if t.delimiter == ' ' {
			fits = fits && r.width() <= t.width
		}
		if fits && (at < 0 || t.isTitle(at) || t.surelyHeader(i)) {
			at = i
		}
	}
	return at
}

func (t *table) isTitle(i int) bool {
	r := t.head[i]
	if isComment(r.cell(0)) || r.width() < t.width && !t.lacksRowNames(i) {
		return true
	}
	return !t.surelyHeader(i) && (t.head[i+1].line > r.line+1 ||
		filled(r.cells) == 1 && strings.ContainsAny(trim(r.cell(r.width()-1)), " :"))
}

func (t *table) surelyHeader(i int) bool {
	r := t.head[i]
	return t.weigh(i).overNumbers > 0 && filled(r.cells) > 1 ||
		slices.ContainsFunc(r.cells, func(cell string) bool { return isUsualName(normal(cell)) })
}

func isUsualName(name string) bool {
	return isOneOf(name, "outcome", "outcomes", "result", "results", "flip", "flips", "toss", "tosses", "coin", "side",
		"value", "response", "answer", "status", "y", "v1", "исход", "результат", "бросок", "結果", "结果")
}

// lacksRowNames reports whether a row is a header from R's write.table, which
// has no cell above the names of the rows.
func (t *table) lacksRowNames(at int) bool {
	if t.delimiter == 0 || len(t.head[at].cells) != t.width-1 {
		return false
	}
	seen := map[string]bool{}
	for i, r := range t.head[at+1:] {
		name := trim(r.cell(0))
		if isFooter(r) {
			break
		}
		if seen[name] || !t.rowsNamed && name != strconv.Itoa(i+1) {
			return false
		}
		seen[name] = true
	}
	return len(seen) > 1 || t.rowsNamed
}
