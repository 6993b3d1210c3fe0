package main

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/betaplot/betaplot/internal/formula"
	"github.com/betaplot/betaplot/internal/number"
	"github.com/betaplot/betaplot/internal/words"
	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/posterior/sample"
	"github.com/betaplot/betaplot/render"
)

const maxPlays = 1 << 16 // a GIF counts its repeats in 16 bits

// parseNumber reads 0.25, 1e6, 1/4 or 25%.
func parseNumber(text string) (float64, error) {
	above, below, _ := strings.Cut(strings.TrimSpace(text), "/")
	if percent, ok := strings.CutSuffix(text, "%"); ok {
		above = strings.TrimSpace(percent) + "e-2" // exact, where dividing by 100 is not
	}
	numerator, err1 := strconv.ParseFloat(above, 64)
	denominator, err2 := strconv.ParseFloat(cmp.Or(below, "1"), 64)
	v := numerator / denominator
	isFinite := math.Abs(v) <= math.MaxFloat64
	if err1 == nil && err2 == nil && isFinite && !strings.HasSuffix(text, "/") {
		return v + 0, nil // turns −0 into 0
	}
	return 0, fmt.Errorf("%.30q is not a number; write it as 0.25, 1e6, 1/4 or 25%%", text)
}

func numberIn(low, high float64) func(string) (float64, error) {
	return func(text string) (float64, error) {
		v, err := parseNumber(text)
		if err == nil && (v < low || v > high) {
			err = fmt.Errorf("it must be from %g to %g", low, high)
		}
		return v, err
	}
}

func between(low, high int) func(string) (int, error) {
	return func(text string) (int, error) {
		v, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
		if err != nil || v != math.Trunc(v) || v < float64(low) || v > float64(high) {
			limit := words.Words{}.Count(high)
			if high == sample.MaxFlips {
				limit = "1e9"
			}
			return 0, fmt.Errorf("it must be a whole number from %d to the limit of %s", low, limit)
		}
		return int(v), nil
	}
}

func parseSeed(text string) (uint64, error) {
	seed, err := strconv.ParseUint(text, 10, 64)
	if err != nil {
		return 0, errors.New("it must be a whole number, 0 or more")
	}
	return seed, nil
}

func parseProbability(text string) (float64, error) {
	p, err := parseNumber(text)
	if err == nil && (p < 0 || p > 1) {
		err = errors.New("a probability is from 0 to 1; write it as 0.25, 1/4 or 25%")
	}
	return p, err
}

// parseCounts reads 12/20, also with thousands grouped as the figures print them.
func parseCounts(text string) (c posterior.Counts, err error) {
	heads, flips, ok := strings.Cut(text, "/")
	if !ok {
		return c, errors.New("write heads/flips, such as 12/20")
	}
	var headsOK, flipsOK bool
	c.Heads, headsOK = number.ParseCount(heads, true)
	c.Flips, flipsOK = number.ParseCount(flips, true)
	switch {
	case !headsOK || !flipsOK:
		return c, errors.New("write whole numbers, as in 12/20, 12000/20000 or 12,000/20,000; " +
			"a point may be a decimal point")
	case c.Flips > sample.MaxFlips:
		return c, errors.New("the limit is 1e9 flips")
	case c.Heads > c.Flips:
		return c, errors.New("there are more heads than flips; write heads/flips, such as 12/20")
	}
	return c, nil
}

func parseName(text string) (string, error) {
	if text == "" {
		return "", errors.New("it is empty")
	}
	return text, nil
}

func parseSpan(text string, parse func(string) (float64, error)) (span render.Span, err error) {
	low, high, ok := strings.Cut(text, ",")
	if !ok {
		return span, errors.New("write two numbers, such as 0.45,0.55")
	}
	span.Min, err = parse(low)
	if err == nil {
		span.Max, err = parse(high)
	}
	if err == nil && span.Min >= span.Max {
		err = errors.New("the lower number comes first")
	}
	return span, err
}

func parseLimits(text string) (render.Span, error) { return parseSpan(text, parseNumber) }

func parseTime(text string) (time.Duration, error) {
	if _, err := strconv.ParseFloat(text, 64); err == nil {
		text += "s"
	}
	duration, err := time.ParseDuration(text)
	if err != nil || duration < 0 {
		return 0, errors.New("write a time, such as 2s or 500ms")
	}
	return duration, nil
}

func parsePositiveTime(text string) (time.Duration, error) {
	duration, err := parseTime(text)
	if err == nil && duration == 0 {
		err = errors.New("it must be above 0")
	}
	return duration, err
}

func parsePlays(text string) (int, error) {
	if text == "forever" {
		return 0, nil
	}
	plays, err := between(1, maxPlays)(text)
	if err != nil {
		return 0, fmt.Errorf("%w, or forever", err)
	}
	return plays, nil
}

// parseLabel reads text that may hold mathematics.
func parseLabel(text string) (string, error) {
	text, err := parseText(text)
	return text, cmp.Or(err, formula.Check(text), formula.CheckClosing(text))
}

func parseText(text string) (string, error) {
	if !utf8.ValidString(text) {
		return "", errors.New("it is not UTF-8")
	}
	if utf8.RuneCountInString(text) > words.MaxLength {
		return "", errors.New("the limit is 1,000 characters")
	}
	return text, nil
}
