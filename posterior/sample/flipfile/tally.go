package flipfile

import (
	"slices"
	"strings"

	"github.com/betaplot/betaplot/posterior/sample"
)

// maxSpellings bounds what a tally remembers of the cells that it has seen.
const maxSpellings = 32

// A tally reads a span of columns as flips. It carries on past a bad value, so
// that a column with a typo can be told from one that holds something else.
type tally struct {
	words vocabulary
	span
	ragged     bool // rows end where they like, and the rest is not missing
	surelyRuns bool // the user has said that 110 is three flips
	unasked    bool // the span is one of several, and no flag chose it

	groups     []tallyGroup
	symbols    [256]meaning // of the one-byte spellings
	spellings  []value      // of the longer ones
	values     []value      // each as first spelled
	excluded   family       // the known pairs that these values rule out
	meaningOfT meaning      // once H or F has settled it

	singles, runs, bad int // cells
	firstRun, firstBad value
	digitRuns          digitRuns
}

type tallyGroup struct {
	record   sample.Record
	missing  int
	pendingT int // flips that wait for the meaning of T
}

type value struct {
	text    string
	meaning meaning
	line    int
}

func (c *tally) add(r row, group int) error {
	for group >= len(c.groups) {
		c.groups = append(c.groups, tallyGroup{})
	}
	g, last := &c.groups[group], c.last
	if c.ragged {
		last = r.width() - 1
	}
	for column := c.first; column <= last; column++ {
		cell := trim(r.cell(column))
		m := c.recall(cell)
		if m == unseen {
			if c.addRun(g, cell, r.line) {
				continue
			}
			m = c.learn(cell, r.line)
		}
		if c.record(g, m); m <= letterT {
			c.singles++
		}
	}
	if g.record.Len()+g.pendingT > sample.MaxFlips {
		return tooManyFlips(r.line)
	}
	return nil
}

// addRun records a cell if it is a run.
func (c *tally) addRun(g *tallyGroup, cell string, line int) bool {
	familiar := len(cell) > len("NA") && !c.words.wordy
	for i := 0; familiar && i < len(cell); i++ {
		m := c.symbols[cell[i]]
		familiar = m == heads || m == tails
	}
	switch {
	case familiar:
		for i := range len(cell) {
			g.record.Flip(c.symbols[cell[i]] == heads)
		}
	case c.words.isRun(normal(cell)):
		for flip := range c.words.flipsOf(cell) {
			m := c.recall(flip)
			if m == unseen {
				m = c.learn(flip, line)
			}
			c.record(g, m)
		}
	default:
		return false
	}
	if c.runs++; c.runs == 1 {
		c.firstRun = value{text: cell, line: line}
	}
	c.digitRuns.add(cell)
	return true
}

func (c *tally) record(g *tallyGroup, m meaning) {
	if m == letterT && c.meaningOfT != unseen {
		m = c.meaningOfT
	}
	switch {
	case m <= heads:
		g.record.Flip(m == heads)
	case m == letterT:
		g.pendingT++
	case m == missing:
		g.missing++
	default:
		c.bad++
	}
}

func (c *tally) recall(cell string) meaning {
	switch len(cell) {
	case 0:
		return missing
	case 1:
		return c.symbols[cell[0]]
	}
	for i := range c.spellings {
		if s := &c.spellings[i]; s.text == cell {
			return s.meaning
		}
	}
	return unseen
}

// learn works out the meaning of a new spelling.
func (c *tally) learn(cell string, line int) meaning {
	name := normal(cell)
	v := value{text: cell, line: line}
	if i := slices.IndexFunc(c.values, func(v value) bool { return normal(v.text) == name }); i >= 0 {
		v.meaning = c.values[i].meaning
	} else {
		if c.words.given() {
			v.meaning = c.byLists(name)
		} else {
			v.meaning = c.byFamily(name)
		}
		if garbled(cell) {
			v.meaning = invalid
		}
		if v.meaning == invalid && c.firstBad.text == "" {
			c.firstBad = v
		}
		if v.meaning != missing && (v.meaning != invalid || len(c.values) < maxSpellings) {
			c.values = append(c.values, v)
		}
	}
	if v.meaning == letterT && c.meaningOfT != unseen {
		v.meaning = c.meaningOfT
	}
	if len(cell) == 1 {
		c.symbols[cell[0]] = v.meaning
	} else if len(c.spellings) < maxSpellings {
		c.spellings = append(c.spellings, v)
	}
	return v.meaning
}

func (c *tally) byFamily(name string) meaning {
	f, m := known(name)
	if m == missing {
		return m
	}
	if f &^= c.excluded; f == 0 {
		return invalid
	}
	c.excluded = anyFamily &^ f
	if c.meaningOfT == unseen && (f == coin || f == truth) {
		c.meaningOfT = tails
		if f == truth {
			c.meaningOfT = heads
		}
		c.symbols['T'], c.symbols['t'] = unseen, unseen // to be learnt again
		for i := range c.groups {
			for g := &c.groups[i]; g.pendingT > 0; g.pendingT-- {
				g.record.Flip(c.meaningOfT == heads)
			}
		}
	}
	return m
}

func (c *tally) byLists(name string) meaning {
	other := tails
	if len(c.words.success) == 0 {
		other = heads
	}
	f, m := known(name)
	switch {
	case slices.Contains(c.words.success, name):
		return heads
	case slices.Contains(c.words.failure, name):
		return tails
	case m == missing:
		return missing
	case !c.words.open() || c.shows(other):
		return invalid
	}
	// Y is not the opposite of yes, nor T of tails, nor "cured." of cured.
	if slices.ContainsFunc(c.words.lists(), func(word string) bool {
		g, n := known(word)
		return f&g != 0 && (m == n || name[0] == 't' && word[0] == 't') || c.words.wordy && strings.Trim(name, ".,;!?*'\"") == word
	}) {
		return invalid
	}
	return other
}

func (c *tally) shows(m meaning) bool {
	return slices.ContainsFunc(c.values, func(v value) bool { return v.meaning == m || v.meaning == letterT && c.meaningOfT == m })
}
