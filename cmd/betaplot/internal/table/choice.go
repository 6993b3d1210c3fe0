package table

import (
	"slices"

	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/posterior/sample"
)

// Need is something without which a column has no value.
type Need string

// What a column may need.
const (
	NeedTimes   Need = "times"
	NeedNull    Need = "a null value"
	NeedRange   Need = "a range"
	NeedNext    Need = "flips to predict"
	NeedGroups  Need = "groups"
	NeedMark    Need = "counts to mark"
	NeedControl Need = "a control group"
	NeedPriors  Need = "several priors"
	NeedParts   Need = "a prior of several parts"
	NeedLists   Need = "a format that has lists"
)

// lacks returns what a column needs and the table does not have.
func (t *Table) lacks(c column) (need Need, lacks bool) {
	questions := t.options.Questions
	has := map[Need]bool{
		NeedTimes:   t.history.Times != nil,
		NeedNull:    questions.Null != nil,
		NeedRange:   questions.Range != nil,
		NeedNext:    questions.Next > 0,
		NeedGroups:  t.hasGroups(),
		NeedMark:    questions.Mark != nil && questions.Next > 0,
		NeedControl: t.hasControl(),
		NeedPriors:  len(t.views) > 1,
		NeedParts:   slices.ContainsFunc(t.views, func(v *priorView) bool { return len(v.parts) > 1 }),
	}
	isReadable := t.format.hasLists || c.intervals != nil && t.format.reader != byProgram
	switch {
	case c.needs != "" && !has[c.needs]:
		return c.needs, true
	case c.json != nil && !isReadable:
		return NeedLists, true
	}
	return "", false
}

// showsUnasked reports whether a column is printed when no keys are named.
func (t *Table) showsUnasked(c column) bool {
	if _, lacks := t.lacks(c); lacks || c.unasked != nil && !c.unasked(t) {
		return false
	}
	return t.format.reader == byProgram || c.forPeople == nil || c.forPeople(t)
}

// hasRoom reports whether the table is printed down the page, a line for each key.
func (t *Table) hasRoom() bool { return t.format.reader == atTerminal && t.Length() == 1 }

func (t *Table) hasGroups() bool {
	return slices.ContainsFunc(t.series, func(s sample.Series) bool { return s.Name != "" })
}

func (t *Table) hasSteps() bool { return len(t.history.Steps) > 1 }

func (t *Table) hasControl() bool {
	return t.options.Questions.Control != "" || t.options.Questions.Relative
}

func (v *priorView) isBeta() bool {
	_, ok := v.prior.(posterior.Beta)
	return ok
}

func (t *Table) hasBeta() bool { return slices.ContainsFunc(t.views, (*priorView).isBeta) }

// hasSplitHDI reports whether an HDI may be several intervals. That of a Beta is while it is U-shaped.
func (t *Table) hasSplitHDI() bool {
	return slices.ContainsFunc(t.series, func(s sample.Series) bool {
		beta, ok := s.Belief(0).(posterior.Beta)
		return !ok || beta.A < 1 && beta.B < 1
	})
}

func (t *Table) showsPriorParameters() bool { return t.hasRoom() && t.hasBeta() }

func (t *Table) showsLevel() bool { return t.hasRoom() || len(t.levels) > 1 }

func (t *Table) showsLabel() bool { return t.hasRoom() || len(t.series) > 1 || t.hasGroups() }

func (t *Table) showsMissing() bool {
	return t.hasRoom() || slices.ContainsFunc(t.series, func(s sample.Series) bool { return s.Missing > 0 })
}

func (t *Table) showsBothIntervals() bool {
	return t.options.Questions.BothIntervals || t.hasRoom() && !t.options.OneInterval
}

func (t *Table) showsETI() bool { return t.showsBothIntervals() || !t.options.Questions.HDI }

func (t *Table) showsHDI() bool { return t.showsBothIntervals() || t.options.Questions.HDI }

func (t *Table) showsHDIEnds() bool { return t.showsHDI() && !t.hasSplitHDI() }

// showsHDIList reports whether people get the HDI in one column, since it may be several intervals.
func (t *Table) showsHDIList() bool { return t.showsHDI() && t.hasSplitHDI() }

// showsControl reports whether the control needs a column. In a document the headings name it.
func (t *Table) showsControl() bool { return t.format.reader == atTerminal }

func (t *Table) controlName() string { return OneLine(t.history.Tracks[t.control].Name) }

func (t *Table) showsDifference() bool { return !t.options.Questions.Relative }

func (t *Table) showsLift() bool { return t.options.Questions.Relative }
