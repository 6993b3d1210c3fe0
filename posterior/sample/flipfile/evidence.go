package flipfile

import (
	"slices"
	"strconv"
	"strings"
)

// evidence is how the cells of a row compare with the columns below them.
type evidence struct {
	heading     bool   // a comment, or columns numbered 1, 2, 3
	corner      bool   // empty above an index, as R and pandas leave it
	flips       int    // outcomes in their place
	names       int    // the same, but also usual as names: y, heads, success
	outcome     string // the last of those two
	alike       int    // numbers, NA, and labels that recur
	overNumbers int    // words above numbers
	overFlips   int    // words above flips
	unique      int    // words unlike the text below them, though not labels such as S01
}

type verdict uint8

const (
	isHeading verdict = iota
	isData
	isEither
)

func (e evidence) verdict() verdict {
	switch {
	case e.heading:
		return isHeading
	case e.flips > 0 && e.overNumbers > 0 && e.alike == 0:
		return isEither
	case e.flips > 0 || e.alike > 0:
		return isData
	case e.names == 0 || e.corner || e.overNumbers+e.overFlips > 0:
		return isHeading
	case e.unique > 0:
		return isEither
	}
	return isData
}

// isLabelledValue reports whether a row could be a title such as Class,1.
func (e evidence) isLabelledValue() bool { return e.overNumbers > 0 && e.flips+e.alike > 0 }

func (t *table) weigh(i int) evidence {
	r, below := t.head[i], t.head[i+1:]
	e := evidence{corner: trim(r.cell(0)) == "" && len(below) > 0 && trim(below[0].cell(0)) != ""}
	if e.heading = isComment(r.cell(0)) || t.numbersColumns(r, e.corner); e.heading {
		return e
	}
	for column, k := range t.kinds[:min(len(t.kinds), len(r.cells))] {
		cell := trim(r.cells[column])
		value := normal(cell)
		occurs := func(match func(cell string) bool) bool {
			return slices.ContainsFunc(below, func(r row) bool { return match(trim(r.cell(column))) })
		}
		recurs := occurs(func(other string) bool { return normal(other) == value })
		switch {
		case value == "":
		case isMissing(value) || k != ofText && isNumber(value) && cell != "0":
			e.alike++
		case k == ofText && (recurs || t.words.listed(value)):
			e.alike++
		case k == ofText && !strings.ContainsAny(value, "0123456789"):
			e.unique++
		case k == ofText:
		case cell == "0" && k == ofFlips && column == r.width()-1 && column < 2:
			// pandas names an unnamed column 0.
			if len(below) == 0 || occurs(isDigits) || t.words.given() {
				e.flips, e.outcome = e.flips+1, cell
			}
		case cell == "0":
			e.alike++
		case k == ofNumbers:
			e.overNumbers++
		case isOutcomeName(value) && (len(below) == 0 || t.words.listed(value) || occurs(func(other string) bool { return spelledAlike(value, other) })):
			e.names, e.outcome = e.names+1, cell
			if caseDiffers(cell, below, column) {
				e.unique++
			}
		case !isOutcomeName(value) && (recurs || t.belongs(value, occurs)):
			e.flips, e.outcome = e.flips+1, cell
		default:
			e.overFlips++
		}
	}
	// The number in a short title above a run, such as "Day 1", is no flip.
	e.heading = e.flips == 0 && e.overFlips > 0 && r.width() < t.width && t.kinds[0] == ofFlips && !isNumber(r.cell(0)) && !t.words.isFlips(normal(r.cell(0)))
	return e
}

// belongs reports whether a value could be flips of the column below it.
func (t *table) belongs(value string, occurs func(func(string) bool) bool) bool {
	f, _ := known(value)
	if f == 0 || t.words.listed(value) {
		// A labelled run such as "Monday: HTTH" is no title, but a form's
		// question may give one as an example.
		text, _, _ := strings.Cut(value, "(")
		text, _, _ = strings.Cut(text, "e.g")
		return t.words.isFlips(value) || slices.ContainsFunc(strings.Fields(text), func(part string) bool {
			return len(part) > 4 && t.words.isRun(part) || len(part) == 4 && strings.Trim(part, "ht") == ""
		})
	}
	// Only a column of some other pair rules a known word out.
	shares := func(want bool) bool {
		return occurs(func(other string) bool {
			g, _ := known(normal(other))
			return g != 0 && (f&g != 0) == want
		})
	}
	return shares(true) || !shares(false)
}

func isOutcomeName(value string) bool { return value == "y" || value == "heads" || value == "success" }

// spelledAlike reports whether a cell is the outcome name or its opposite, as
// no and H are not for y and heads.
func spelledAlike(name, cell string) bool {
	f, _ := known(name)
	g, _ := known(normal(cell))
	return f == g && (len(name) == 1) == (len(cell) == 1) && isGraphic(cell[0])
}

// caseDiffers reports whether a column keeps to a letter case that a cell lacks.
func caseDiffers(cell string, below []row, column int) bool {
	style := func(text string) [2]bool {
		return [2]bool{text == strings.ToLower(text), text == strings.ToUpper(text)}
	}
	styles := map[[2]bool]bool{}
	for _, r := range below {
		if isKnown(normal(r.cell(column))) {
			styles[style(r.cell(column))] = true
		}
	}
	return len(styles) == 1 && !styles[style(cell)]
}

// numbersColumns reports whether a row is a header such as student,1,2,3 or
// pandas' ,0,1.
func (t *table) numbersColumns(r row, corner bool) bool {
	cells := r.cells[:r.width()]
	from := slices.IndexFunc(cells, func(cell string) bool { return isDigits(trim(cell)) })
	if from < 0 {
		return false
	}
	first, _ := strconv.Atoi(trim(cells[from]))
	for i, cell := range cells[from:] {
		if trim(cell) != strconv.Itoa(first+i) {
			return false
		}
	}
	if corner && from == 1 && first == 0 {
		return true
	}
	last := first + len(cells) - from - 1
	return first <= 1 && last >= 2 && len(cells) > 2 && !t.words.listed(strconv.Itoa(last)) &&
		from < len(t.kinds) && t.kinds[from] == ofFlips
}
