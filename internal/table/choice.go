package table

import (
	"slices"

	"github.com/betaplot/betaplot/posterior/sample"
)

// Need is something without which a column has no value.
type Need string

// What a column may need.
const (
	NeedTimes  Need = "times"
	NeedNull   Need = "a null value"
	NeedRange  Need = "a range"
	NeedNext   Need = "flips to predict"
	NeedGroups Need = "groups"
	NeedLists  Need = "a format that has lists"
)

// lacks returns what a column needs and the table does not have.
func (t *Table) lacks(c column) (need Need, lacks bool) {
	questions := t.options.Questions
	has := map[Need]bool{
		NeedTimes:  t.history.Times != nil,
		NeedNull:   questions.Null != nil,
		NeedRange:  questions.Range != nil,
		NeedNext:   questions.Next > 0,
		NeedGroups: t.hasGroups(),
	}
	switch {
	case c.needs != "" && !has[c.needs]:
		return c.needs, true
	case c.list != nil && !t.format.hasLists:
		return NeedLists, true
	}
	return "", false
}

// showsUnasked reports whether a column is printed when no keys are named.
func (t *Table) showsUnasked(c column) bool {
	if _, lacks := t.lacks(c); lacks {
		return false
	}
	return t.format.reader == byProgram || c.forPeople == nil || c.forPeople(t)
}

// hasRoom reports whether the table is printed down the page, a line for each key.
func (t *Table) hasRoom() bool { return t.format.reader == atTerminal && t.length() == 1 }

func (t *Table) hasGroups() bool {
	return slices.ContainsFunc(t.series, func(s sample.Series) bool { return s.Name != "" })
}

func (t *Table) showsLabel() bool { return t.hasRoom() || len(t.series) > 1 || t.hasGroups() }

func (t *Table) showsMissing() bool {
	return t.hasRoom() || slices.ContainsFunc(t.series, func(s sample.Series) bool { return s.Missing > 0 })
}

func (t *Table) showsBothIntervals() bool { return t.hasRoom() && !t.options.OneInterval }

func (t *Table) showsETI() bool { return t.showsBothIntervals() || !t.options.Questions.HDI }

func (t *Table) showsHDI() bool { return t.showsBothIntervals() || t.options.Questions.HDI }
