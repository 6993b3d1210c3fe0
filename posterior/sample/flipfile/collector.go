package flipfile

import (
	"fmt"
	"slices"
	"unicode/utf8"

	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/posterior/sample"
)

// A collector gathers the flips of every table into groups.
type collector struct {
	Options
	data   Data
	groups []*group
	named  map[string]bool
	times  times
	row    int // counts the rows of all tables, which is their order in time without --time
}

// A group's single flips go straight to its record. Counts, and whatever has a
// time, wait as batches until their order is known.
type group struct {
	name, origin string
	record       sample.Record
	timeline     sample.Timeline
	batches      []batch
	sum          posterior.Counts
	missing      int
}

func newCollector(o Options) *collector {
	return &collector{Options: o, named: map[string]bool{}, times: times{ids: map[string]int{}}}
}

func (c *collector) newGroup(name, origin string) (*group, error) {
	switch {
	case !utf8.ValidString(name):
		return nil, errEncoding
	case c.named[name]:
		return nil, fmt.Errorf("two groups are called %s", quote(name))
	case len(c.groups) == sample.MaxGroups:
		return nil, fmt.Errorf("there are more groups than the limit of %d", sample.MaxGroups)
	}
	g := &group{name: name, origin: origin}
	c.groups, c.named[name] = append(c.groups, g), true
	return g, nil
}

func (c *collector) add(g *group, got reading, ordered []bool, time string, line int) error {
	g.sum, g.missing = g.sum.Plus(got.Counts), g.missing+got.missing
	if g.sum.Flips > sample.MaxFlips && c.Rows != RowsTotals || got.Flips > sample.MaxFlips {
		return errorAt(line, "a group has more than the limit of %d flips", sample.MaxFlips)
	}
	next := batch{Counts: got.Counts, moment: c.row, line: line}
	switch {
	case got.Flips == 0 && got.missing > 0 && (c.Rows == RowsTotals || !c.hasCounts()):
		return nil
	case c.Time != "":
		next.moment = c.times.id(time, g.origin, line)
	case c.Weight != "":
		next.moment = 0 // frequencies have no order
	case !c.hasCounts():
		for _, isHeads := range ordered {
			g.record.Flip(isHeads)
		}
		if g.name != "" {
			g.timeline.Add(c.row, got.Flips)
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

func (c *collector) finish() (Data, error) {
	names, moments, err := c.times.order()
	if err != nil {
		return Data{}, err
	}
	byOrigin := map[string][][]batch{}
	for _, g := range c.groups {
		if c.Time != "" {
			for i, b := range g.batches {
				g.batches[i].moment = moments[b.moment]
			}
			slices.SortStableFunc(g.batches, func(a, b batch) int { return a.moment - b.moment })
		}
		byOrigin[g.origin] = append(byOrigin[g.origin], g.batches)
	}
	for _, g := range c.groups {
		if c.hasCounts() && c.Rows == "" && mayBeTotals(byOrigin[g.origin]) {
			return Data{}, fmt.Errorf("%s: %w", g.origin, errTotals)
		}
		delete(byOrigin, g.origin)
		if c.Rows == RowsTotals {
			if g.batches, err = differences(g.batches, c.Time != "", c.row); err != nil {
				return Data{}, fmt.Errorf("%s: %w", g.origin, err)
			}
		}
		g.recordBatches()
		g.timeline.Times = names
		read := sample.Group{Name: g.name, Flips: &g.record, Missing: g.missing}
		// Of a lone run of flips, no moments were kept.
		if g.name != "" || len(g.batches) > 0 {
			read.Timeline = &g.timeline
		}
		c.data.Sample = append(c.data.Sample, read)
	}
	return c.data, nil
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
