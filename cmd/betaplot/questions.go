package main

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/posterior/sample"
	"github.com/betaplot/betaplot/render"
)

const (
	minNull            = 1e-100
	minLevel, maxLevel = 1e-4, 1 - 1e-12
	maxLevels          = 5 // more could not be told apart in a figure
)

// settleQuestions reads --null and --range as values of μ or, for a figure that compares groups, of any sign.
func (r *request) settleQuestions() (err error) {
	readNull, readEnd := parseNull, parseProbability
	if r.command.isFigure() && r.command.Uses&render.UsesControl != 0 {
		readNull, readEnd = parseNumber, parseNumber
	}
	if r.typed("null") {
		if r.look.Questions.Null, err = optional(readNull)(r.null); err != nil {
			return wrongValue("null", r.null, err)
		}
	}
	if r.typed("range") {
		span, err := parseSpan(r.span, readEnd)
		if err != nil {
			return wrongValue("range", r.span, err)
		}
		r.look.Questions.Range = &posterior.Interval{Low: span.Min, High: span.Max}
	}
	return nil
}

func parseNull(text string) (float64, error) {
	p, err := parseProbability(text)
	if err == nil && 0 < p && p < minNull {
		err = errors.New("it must be 0, or from 1e-100 to 1")
	}
	return p, err
}

// setLevels reads a list of levels in any order. The widest is the main one.
func (r *request) setLevels(text string) error {
	var levels []float64
	for item := range strings.SplitSeq(text, ",") {
		level, err := parseProbability(item)
		if err != nil {
			return err
		}
		if level < minLevel || level > maxLevel {
			return errors.New("it must be from 0.0001 to 1 − 1e-12, such as 0.95")
		}
		levels = append(levels, level)
	}
	slices.Sort(levels)
	levels = slices.Compact(levels)
	if len(levels) > maxLevels {
		return errors.New("the limit is 5 levels")
	}
	widest := len(levels) - 1
	r.look.Questions.Level, r.look.Questions.OtherLevels = levels[widest], levels[:widest]
	return nil
}

// setIntervals reads eti, hdi or both. The first is the main one.
func (r *request) setIntervals(text string) error {
	var isHDI []bool
	for item := range strings.SplitSeq(text, ",") {
		kind, err := choice(namesOf(intervalKinds), false, true)(strings.TrimSpace(item))
		if err != nil {
			return err
		}
		isHDI = append(isHDI, kind)
	}
	r.look.Questions.HDI, r.look.Questions.BothIntervals = isHDI[0], slices.Contains(isHDI, !isHDI[0])
	return nil
}

// parseMark reads 3, 3:5, 3: or :5. A range with no upper end reaches the limit of flips.
func parseMark(text string) (posterior.CountRange, error) {
	first, last, isRange := strings.Cut(text, ":")
	count := between(0, sample.MaxFlips)
	if !isRange {
		heads, err := count(text)
		return posterior.CountRange{Low: heads, High: heads}, err
	}
	low, badLow := count(cmp.Or(first, "0"))
	high, badHigh := sample.MaxFlips, error(nil)
	if last != "" {
		high, badHigh = count(last)
	}
	if badLow != nil || badHigh != nil || low > high || text == ":" {
		return posterior.CountRange{}, errors.New("write counts of heads with the lower first, as in 3, 3:5, 3: or :3")
	}
	return posterior.CountRange{Low: low, High: high}, nil
}
