package table

import (
	"context"
	"iter"
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/betaplot/betaplot/internal/cores"
	"github.com/betaplot/betaplot/internal/words"
	"github.com/betaplot/betaplot/posterior"
)

// A draft is a row for people before it is rounded, which takes all the rows.
type draft struct {
	numbers                []float64 // by column; NaN for a text or a list
	texts                  []string  // of the text columns, in their order
	hdis                   []posterior.Interval
	decimals, liftDecimals int // that the row earns
}

func (t *Table) draftOf(r *row) draft {
	d := draft{numbers: make([]float64, len(t.columns))}
	for i := range t.columns {
		c := &t.columns[i]
		d.numbers[i] = math.NaN()
		switch {
		case c.text != nil:
			d.texts = append(d.texts, OneLine(c.text(r)))
			continue
		case c.intervals != nil:
			d.hdis = c.intervals(r)
		case c.shown != nil:
			d.numbers[i] = c.shown(r)
		default:
			d.numbers[i] = c.number(r)
		}
		switch c.rounding {
		case asEstimate, asGap, asLoss:
			d.decimals = r.decimals()
		case asLift:
			d.liftDecimals = r.liftDecimals()
		}
	}
	return d
}

// notationOf returns the notation that suits a column, and those that are read with it.
func (t *Table) notationOf(index int, drafts []draft, w words.Words) notation {
	rounding := t.columns[index].rounding
	var numbers []float64
	earned := 0
	for i, c := range t.columns {
		if i != index && (c.rounding != rounding || !rounding.joinsColumns()) || c.text != nil {
			continue
		}
		for _, d := range drafts {
			if c.intervals != nil {
				for _, in := range d.hdis {
					numbers = append(numbers, in.Low, in.High)
				}
			} else if v := d.numbers[i]; !math.IsNaN(v) && !math.IsInf(v, 0) {
				numbers = append(numbers, v)
			}
			if rounding == asLift {
				earned = max(earned, d.liftDecimals)
			} else {
				earned = max(earned, d.decimals)
			}
		}
	}
	return rounding.notationFor(numbers, earned, w)
}

// notations returns one for each column of numbers.
func (t *Table) notations(drafts []draft, w words.Words) []notation {
	all := make([]notation, len(t.columns))
	joint := map[rounding]notation{}
	for i, c := range t.columns {
		if all[i] = joint[c.rounding]; all[i] == nil && c.text == nil {
			all[i] = t.notationOf(i, drafts, w)
		}
		if c.rounding.joinsColumns() {
			joint[c.rounding] = all[i]
		}
	}
	return all
}

// readableLines yields the rounded cells of each row, until the context ends.
func (t *Table) readableLines(ctx context.Context) iter.Seq[[]string] {
	const blockLength = 5000
	return func(yield func([]string) bool) {
		w := t.options.Words
		if t.format.reader == atTerminal {
			w = words.Words{InPercent: w.InPercent}
		}
		drafts := slices.AppendSeq(make([]draft, 0, t.Length()), eachRow(ctx, t, t.draftOf))
		notations := t.notations(drafts, w)
		for block := range slices.Chunk(drafts, blockLength) {
			for _, cells := range cores.Map(len(block), func(i int) []string { return t.rounded(block[i], notations, w) }) {
				if ctx.Err() != nil || !yield(cells) {
					return
				}
			}
		}
	}
}

func (t *Table) rounded(d draft, notations []notation, w words.Words) []string {
	cells := make([]string, len(t.columns))
	for i, v := range d.numbers {
		switch c := &t.columns[i]; {
		case c.text != nil:
			cells[i], d.texts = d.texts[0], d.texts[1:]
			continue
		case c.intervals != nil:
			cells[i] = unionOf(d.hdis, notations[i], w)
		case math.IsNaN(v), math.IsInf(v, 1):
			cells[i] = w.Fixed(v, 0)
		default:
			cells[i] = notations[i](v)
		}
		if t.format.reader == atTerminal {
			cells[i] = inASCII(cells[i])
		}
	}
	return cells
}

// OneLine turns control characters, which could rewrite a terminal, into spaces.
func OneLine(text string) string {
	return strings.Map(func(char rune) rune {
		if unicode.IsControl(char) {
			return ' '
		}
		return char
	}, text)
}
