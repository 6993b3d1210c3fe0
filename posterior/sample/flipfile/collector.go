package flipfile

import (
	"fmt"
	"slices"

	"github.com/betaplot/betaplot/internal/formula"
	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/posterior/sample"
)

// settings are the options of one pass over the files.
type settings struct {
	Options
	lines            lineList
	words            vocabulary
	settlesTotals    bool // --lines has said which rows count
	hasSeveralTables bool
	isTyped          bool

	depth    int // how many questions a trial has answered; 0 if it is no trial
	maxCells int // that a trial reads past the head of a table
}

// A collector gathers the flips of every table into groups.
type collector struct {
	settings
	data    Data
	tables  []*table
	groups  []*group
	times   times
	lastRow int
}

// A group's single flips go straight to its record. Counts, and whatever has a
// time, wait as batches until their order is known.
type group struct {
	name, origin  string
	record        sample.Record
	timeline      sample.Timeline
	batches       []batch
	sum           posterior.Counts
	rows, missing int
	firstRow      int
}

func byFirstRow(a, b *group) int { return a.firstRow - b.firstRow }

// collect makes one pass over the files.
func collect(s settings, read func(*collector) error) (*collector, error) {
	s.lines, s.words = parseLines(s.Lines), newVocabulary(s.Options)
	c := &collector{settings: s, times: times{ids: map[string]int{}}}
	if err := s.Check(); err != nil {
		return c, err
	}
	if err := read(c); err != nil {
		return c, err
	}
	return c, c.finish()
}

func (c *counter) addTo(g *group, r *row, got *rowCounts) error {
	g.sum, g.rows, g.missing = g.sum.Plus(got.Counts), g.rows+1, g.missing+got.missing
	if g.sum.Flips > sample.MaxFlips && c.Rows != rowsTotals || got.Flips > sample.MaxFlips {
		return errorAt(r.line, "a group has more than the limit of %d flips", sample.MaxFlips)
	}
	next := batch{Counts: got.Counts, moment: r.order, line: r.line}
	switch {
	case got.Flips == 0 && got.missing > 0 && (c.Rows == rowsTotals || !c.hasCounts()):
		return nil
	case c.Time != "":
		next.moment = c.flips.times.id(c.timeOf(r, c.time), g.origin, r.line)
	case c.Weight != "":
		next.moment = 0 // frequencies have no order
	case !c.hasCounts():
		for _, isHeads := range got.ordered {
			g.record.Flip(isHeads)
		}
		if g.name != "" {
			g.timeline.Add(r.order, got.Flips)
		}
		return nil
	}
	if last := len(g.batches) - 1; last >= 0 && g.batches[last].moment == next.moment && !c.hasCounts() {
		g.batches[last].Counts = g.batches[last].Plus(next.Counts)
	} else {
		g.batches = append(g.batches, next)
	}
	return nil
}

func (c *collector) finish() error {
	names, moments, err := c.times.order()
	if err != nil {
		return err
	}
	slices.SortStableFunc(c.groups, byFirstRow) // a row that might have been a total is counted late
	byMoment := func(a, b batch) int { return a.moment - b.moment }
	isNamed := map[string]bool{}
	byOrigin := map[string][][]batch{}
	for _, g := range c.groups {
		if isNamed[g.name] {
			return fmt.Errorf("%s: two groups are called %s", g.origin, quote(g.name))
		}
		isNamed[g.name] = true
		if c.Time != "" {
			for i, b := range g.batches {
				g.batches[i].moment = moments[b.moment]
			}
		}
		if !slices.IsSortedFunc(g.batches, byMoment) {
			slices.SortStableFunc(g.batches, byMoment)
		}
		byOrigin[g.origin] = append(byOrigin[g.origin], g.batches)
	}
	for _, g := range c.groups {
		if c.hasCounts() && c.Rows == "" && mayBeTotals(byOrigin[g.origin]) {
			const cause = "%s: the counts only grow or only shrink, as running totals do"
			return ask(answers("rows", rowsTotals, rowsBatches), cause, g.origin)
		}
		delete(byOrigin, g.origin)
		if c.Rows == rowsTotals {
			if g.batches, err = differences(g.batches, c.Time != "", c.lastRow); err != nil {
				return fmt.Errorf("%s: %w", g.origin, err)
			}
		}
		g.recordBatches()
		g.timeline.Times = names
		read := sample.Group{Name: formula.Disarm(g.name), Flips: &g.record, Missing: g.missing}
		// Of a lone run of flips, no moments were kept.
		if g.name != "" || len(g.batches) > 0 {
			read.Timeline = &g.timeline
		}
		c.data.Sample = append(c.data.Sample, read)
	}
	for _, t := range c.tables {
		t.note(&c.data)
	}
	return nil
}

// recordBatches records the batches, with those of one moment as one.
func (g *group) recordBatches() {
	var atMoment posterior.Counts
	for i, b := range g.batches {
		atMoment = atMoment.Plus(b.Counts)
		if i+1 == len(g.batches) || g.batches[i+1].moment != b.moment {
			g.record.Batch(atMoment)
			g.timeline.Add(b.moment, atMoment.Flips)
			atMoment = posterior.Counts{}
		}
	}
}
